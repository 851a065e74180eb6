"""Enrols a firm from the list of users that the Entra admin centre exports."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator

from guard.errors import GuardError
from guard.intake.typed_text import text_of
from guard.services.access import Actor
from guard.services.people.directory import People, Person
from guard.services.people.identity import checked_object_id
from guard.store.database import Store

_HEADINGS = {
    "id": "id",
    "objectid": "id",
    "mail": "mail",
    "email": "mail",
    "emailaddress": "mail",
    "userprincipalname": "login",
    "displayname": "name",
    "name": "name",
    "proxyaddresses": "aliases",
    "usertype": "type",
    "accountenabled": "enabled",
}


def enrol_all(
    store: Store, people: People, actor: Actor, name: str, content: bytes, tenant: str
) -> tuple[list[Person], list[str]]:
    """The people enrolled, and a note on each row that was passed over. Whole or not at all."""
    enrolled, notes = [], []
    with store.writing():
        for line, row in _rows(name, text_of(name, content)):
            # A guest has an account in the tenant, and is not one of the firm.
            if row.get("type", "").lower() == "guest" or "#ext#" in row.get("login", "").lower():
                notes.append(f"{name}, line {line}: a guest, so not enrolled.")
            elif row.get("enabled", "").lower() in {"false", "no", "0"}:
                notes.append(f"{name}, line {line}: disabled, so not enrolled. Mark a leaver with `people set --left`.")
            else:
                try:
                    enrolled.append(_enrol(people, actor, row, tenant))
                except GuardError as error:
                    raise GuardError(f"{name}, line {line}: {error} Nothing was imported.") from None
    return enrolled, notes


def _enrol(people: People, actor: Actor, row: dict[str, str], tenant: str) -> Person:
    object_id = checked_object_id(row.get("id", ""))
    aliases = re.findall(r"smtp:([^\s;,\"\]]+)", row.get("aliases", ""), re.IGNORECASE)
    address, *others = [each for each in (row.get("mail"), row.get("login")) if each] or [""]
    name, aliases = row.get("name"), [*others, *aliases]
    return people.enrol(actor, address, name=name, tenant=tenant, object_id=object_id, aliases=aliases, from_entra=True)


def _rows(name: str, text: str) -> Iterator[tuple[int, dict[str, str]]]:
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
        except csv.Error:
            continue
        for n, (_, header) in enumerate(lines[:20]):
            columns = [_HEADINGS.get(re.sub(r"[^a-z]", "", cell.lower())) for cell in header]
            if "id" in columns and {"mail", "login"}.intersection(columns):
                for line, cells in lines[n + 1 :]:
                    row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
                    if cells != header and (len(row) > 1 or any("@" in cell for cell in cells)):
                        yield line, row
                return
    raise GuardError(f"{name} has no header with the columns id and mail (or userPrincipalName). Save it as CSV.")
