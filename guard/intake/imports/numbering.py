"""Which matter each row of an export is about."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from guard.domain.matter import Matter
from guard.intake.imports.sheets import Row
from guard.language.terms import folded

_ROUNDED = re.compile(r"\d(?:[.,]\d+E\+?|E\+)\d+", re.IGNORECASE)


def by_matter(
    rows: list[Row], known: Mapping[str, Matter], problems: list[str], notes: list[str]
) -> dict[str, list[Row]]:
    """By the folded id, which the first row of each gives. `known` are the matters that exist, by the same."""
    clients: dict[str, set[str]] = {}
    for row in rows:
        if {"id", "client_number"} <= row.cells.keys():
            clients.setdefault(folded(row.cells["id"]), set()).add(folded(row.cells["client_number"]))
    grouped: dict[str, list[Row]] = {}
    last: Row | None = None
    joined, spelt = [], {_unpadded(matter.id): matter.id for matter in known.values()}
    for row in rows:
        # A grouped report gives the matter's number once, above its parties.
        follows = last and last.headings is row.headings and "role" in row.cells and "title" not in row.cells
        if len(row.cells) < 2:
            notes += [f"{row.where} was passed over: it has only “{cell}”." for cell in row.cells.values()]
            continue
        if problem := _problem(row, clients, follows=bool(follows)):
            problems.append(problem)
            last = None
            continue
        if "id" in row.cells:
            if _needs_client(row, clients) and not _is_known_alone(row, rows, clients, known):
                whole = f"{row.cells['client_number']}-{row.cells['id']}"
                row = replace(row, cells=row.cells | {"id": spelt.setdefault(_unpadded(whole), whole)})
                joined.append(row)
            last = row
        if last:
            grouped.setdefault(folded(last.cells["id"]), []).append(row)
    if joined:
        headings, example = joined[0].headings, joined[0].cells["id"]
        notes.append(f"{headings['client_number']} and {headings['id']} were joined, as in {example}.")
    return grouped


def _unpadded(number: str) -> str:
    """A spreadsheet drops leading zeros, so 1001-1 is 01001-0001."""
    return re.sub(r"\b0+(?=\d)", "", folded(number))


def _problem(row: Row, clients: Mapping[str, set[str]], *, follows: bool) -> str | None:
    for column in ("id", "client_number", "references"):
        for entry in re.split(r"[;|\n]\s*", row.cells.get(column, "")):
            if _ROUNDED.fullmatch(entry):
                remedy = "format the column as text, and export it again"
                return row.error(column, f"“{entry}” is a number whose digits a spreadsheet has cut off; {remedy}")
    if "id" not in row.cells:
        return None if follows else row.error("id", "is empty; give the matter's number")
    if "client_number" not in row.cells and _needs_client(row, clients):
        return row.error("client_number", f"is empty, and {row.cells['id']} alone could be any client's; fill it in")
    return None


def _needs_client(row: Row, clients: Mapping[str, set[str]]) -> bool:
    """A bare serial is counted within its client. A number such as HAR-014 or 1001.0002 is whole, unless shared."""
    number, client = row.cells["id"], row.cells.get("client_number", "")
    has_client = len(number) > len(client) > 2 and number.startswith(client)
    is_serial = "client_number" in row.headings and number.isdecimal() and not has_client
    return is_serial or len(clients.get(folded(number), ())) > 1


def _is_known_alone(row: Row, rows: list[Row], clients: Mapping[str, set[str]], known: Mapping[str, Matter]) -> bool:
    """An earlier import took the matter's number alone, and a second matter must not be opened beside that one."""
    number = folded(row.cells["id"])
    if number not in known or len(clients[number]) > 1:
        return False
    matter = known[number]
    named = {folded(each.name) for each in matter.parties if each.role == "client"}
    if "client" in row.cells and named:
        return folded(row.cells["client"]) in named
    same = (each for each in rows if each.cells.get("id") == row.cells["id"])
    return any(folded(each.cells.get("title", "")) == folded(matter.title) for each in same)
