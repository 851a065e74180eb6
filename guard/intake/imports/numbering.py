"""Which matter each row of an export is about."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from guard.deciding.inheriting import clients_of
from guard.domain.matter import Matter
from guard.intake.imports.columns import is_closed
from guard.intake.imports.ownership import Whose, names_another_client, whose
from guard.intake.imports.sheets import Row
from guard.language.terms import folded

_ROUNDED = re.compile(r"\d(?:[.,]\d+E\+?|E\+)\d+", re.IGNORECASE)


def by_matter(
    rows: list[Row], known: Mapping[str, Matter], problems: list[str], notes: list[str]
) -> dict[str, list[Row]]:
    """By the folded id, which the first row of each gives. `known` are the matters that exist, by the same."""
    numbers = _Numbers(rows, known)
    grouped: dict[str, list[Row]] = {}
    refused: set[str] = set()
    last: Row | None = None
    joined, is_refused = [], False
    for row in rows:
        # A grouped report gives the matter's number once, above its parties.
        follows = last and last.headings is row.headings and "role" in row.cells and "title" not in row.cells
        if len(row.cells) < 2:
            notes += [f"{row.where} was passed over: it has only “{cell}”." for cell in row.cells.values()]
            continue
        if problem := _problem(row, numbers.clients, follows=bool(follows)):
            problems.append(problem)
            last = None
            continue
        if "id" in row.cells:
            last = numbers.placed(row)
            joined += [last] if last.cells["id"] != row.cells["id"] and "client_number" in row.headings else []
            if doubt := numbers.doubt(row):
                problems += [] if doubt in refused else [row.error("id", doubt)]
                refused.add(doubt)
            is_refused = bool(doubt)
        if last and not is_refused:
            grouped.setdefault(folded(last.cells["id"]), []).append(row if "id" not in row.cells else last)
    if joined:
        headings, example = joined[0].headings, joined[0].cells["id"]
        notes.append(f"{headings['client_number']} and {headings['id']} were joined, as in {example}.")
    return grouped


class _Numbers:
    """The file's numbers beside those of the matters that exist. All rows of one client and number go one way."""

    def __init__(self, rows: list[Row], known: Mapping[str, Matter]) -> None:
        self._known, self._spelt = known, {_unpadded(matter.id): matter.id for matter in known.values()}
        self._exists = set(self._spelt)
        self._numbered: dict[str, Row] = {}  # the first row of each number that gives a client's
        self.clients: dict[str, set[str]] = {}
        for row in rows:
            if {"id", "client_number"} <= row.cells.keys():
                self.clients.setdefault(folded(row.cells["id"]), set()).add(_unpadded(row.cells["client_number"]))
                self._numbered.setdefault(folded(row.cells["id"]), row)
        self._rows: dict[tuple[str, str], list[Row]] = {}
        key = None
        for row in rows:
            key = _key(self._lead(row)) if "id" in row.cells else key if "role" in row.cells else None
            if key:
                self._rows.setdefault(key, []).append(row)
        self._whose = cache(self._whose_is)

    def placed(self, row: Row) -> Row:
        """With its matter's id. One that keeps its own number notes the client's, for the next import to go by."""
        lead = self._lead(row)
        if "client_number" not in lead.cells:
            return row
        whole = _joined(lead)
        if self._is_joined(lead):
            return replace(row, cells=row.cells | {"id": self._spelt.setdefault(_unpadded(whole), whole)})
        if _has_client(lead) or any(self._noted(*_key(lead))):
            return row
        return replace(row, cells=row.cells | {"references": f"{row.cells.get('references', '')};{whole}"})

    def doubt(self, row: Row) -> str | None:
        """Why it can neither update the matter with its number, nor safely open another."""
        key = _key(lead := self._lead(row))
        matter, rows = self._known.get(key[0]), self._rows[key]
        if not matter or is_closed(next((each.cells["status"] for each in rows if "status" in each.cells), "")):
            return None
        its = " and ".join(each.name for each in clients_of(matter))
        taken = (
            f"{matter.id} is already “{matter.title}”{f', for {its}' if its else ''}, and this may be another client's"
        )
        if "client_number" not in lead.cells:
            remedy = "if so, give its Client No, and if not, correct the matter's client under Details"
            return f"{taken}; {remedy}" if names_another_client(matter, rows) else None
        if _has_client(lead) or self._is_joined(lead) or self._whose(*key) == Whose.THEIRS:
            return None
        whole = _joined(lead)
        return f"{taken}; if so, number it {whole}, and if not, add {whole} to the matter's other names under Details"

    def _lead(self, row: Row) -> Row:
        """A sheet of parties may leave out the client's number that the sheet of matters gives."""
        number = folded(row.cells["id"])
        return self._numbered[number] if len(self.clients.get(number, ())) == 1 else row

    def _is_joined(self, row: Row) -> bool:
        if _unpadded(_joined(row)) in self._exists:
            return True
        number, client = _key(row)
        if number not in self._known or (_has_client(row) and len(self.clients[number]) == 1):
            return _needs_client(row, self.clients)
        # An earlier import took the number alone, and a second matter must not be opened beside that one.
        owners = [each for each in self.clients[number] if self._whose(number, each) == Whose.THEIRS]
        if owners == [client] or (client in owners and any(self._noted(number, client))):
            return False
        return _needs_client(row, self.clients) or self._whose(number, client) == Whose.ANOTHERS

    def _whose_is(self, number: str, client: str) -> Whose:
        return whose(self._known[number], self._rows[number, client], self._noted(number, client))

    def _noted(self, number: str, client: str) -> list[bool]:
        names = map(_unpadded, self._known[number].references if number in self._known else ())
        ending = f"-{_unpadded(number)}"
        return [each == f"{client}{ending}" for each in names if each.endswith(ending)]


def _key(row: Row) -> tuple[str, str]:
    return folded(row.cells["id"]), _unpadded(row.cells.get("client_number", ""))


def _joined(row: Row) -> str:
    return f"{row.cells['client_number']}-{row.cells['id']}"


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
    number = row.cells["id"]
    is_serial = "client_number" in row.headings and number.isdecimal() and not _has_client(row)
    return is_serial or len(clients.get(folded(number), ())) > 1


def _has_client(row: Row) -> bool:
    number, client = row.cells["id"], row.cells.get("client_number", "")
    return (len(number) > len(client) > 2 and number.startswith(client)) or number.startswith(f"{client}-")
