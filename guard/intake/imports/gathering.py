"""Put together one matter from the rows that carry its number."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from guard.domain.matter import Matter
from guard.domain.values import Addresses, Role
from guard.errors import GuardError
from guard.intake.imports.columns import role_of
from guard.intake.imports.sheets import Row
from guard.intake.places import checked_locale, checked_zone
from guard.kinds import FieldError
from guard.kinds.fields import explained
from guard.language.names import name_words
from guard.language.terms import folded

_ADDRESSES: TypeAdapter[tuple[str, ...]] = TypeAdapter(Addresses)
_MAILBOX = re.compile(r"[^\s<>(),;:\"“”]+@[^\s<>(),;\"“”]+")


class RowError(GuardError):
    """One matter cannot be imported; the others can."""


@dataclass(frozen=True, slots=True)
class Defaults:
    people: Mapping[str, str]
    supervisor: str | None
    firm_domains: tuple[str, ...]
    locale: str


class Gathered:
    def __init__(self, rows: list[Row], existing: Matter | None, defaults: Defaults) -> None:
        self.first, self.existing, self.defaults = rows[0], existing, defaults
        self.notes: list[str] = []
        self.given: dict[str, str] = {}
        self.clients = {folded(row.cells["client"]) for row in rows if "client" in row.cells}
        self.team = list(existing.team) if existing else []
        self.references = list(existing.references) if existing else []
        self.domains = list(existing.firm_domains if existing else defaults.firm_domains)
        self.parties = {folded(each.name): each.model_dump() for each in existing.parties} if existing else {}
        for row in rows:
            self._read(row)

    def matter(self) -> Matter:
        fields: dict[str, Any] = {"id": self.first.cells["id"], "locale": self.defaults.locale}
        fields |= {"supervisor": self.defaults.supervisor} | (dict(self.existing) if self.existing else {}) | self.given
        for column, what in (("title", "Description"), ("supervisor", "Responsible Attorney Email")):
            if not fields.get(column):
                remedy = f"fill it in, under the heading {self.first.headings.get(column, what)}"
                raise RowError(self.first.error(column, f"is missing for {fields['id']}; {remedy}"))
        if not self.existing and "supervisor" not in self.given:
            self.notes.append(f"{fields['id']} names no supervisor, so {fields['supervisor']} was taken.")
        if len(self.clients) > 1 and re.fullmatch(r"\d{1,4}", fields["id"]):  # a serial within each client
            remedy = "add a Client No column, or put joint clients in one cell with semicolons between"
            raise RowError(self.first.error("id", f"{fields['id']} is given to {len(self.clients)} clients; {remedy}"))
        if len(self.clients) > 1:
            remedy = "If they are separate matters, add a Client No column."
            self.notes.append(f"{fields['id']} has rows for {len(self.clients)} different clients. {remedy}")
        for party in self.parties.values():
            if not party["addresses"]:
                self.notes.append(f"{fields['id']}: {party['name']} has no address, so mail to them is not recognised.")
        lists = {"team": self.team, "references": self.references}
        lists["firm_domains"] = self.domains or [fields["supervisor"].partition("@")[2]]
        fields |= {name: list(dict.fromkeys(values)) for name, values in lists.items()}
        try:
            return Matter.model_validate(fields | {"parties": list(self.parties.values())})
        except ValidationError as error:
            problem = explained(error, Matter.model_fields)
            raise RowError(self.first.error(problem.field, problem.problem)) from None

    def _read(self, row: Row) -> None:
        cells = row.cells
        for column, check in (("title", str), ("locale", checked_locale), ("timezone", checked_zone)):
            try:
                if column in cells:
                    self._give(row, column, check(" ".join(cells[column].split())))
            except FieldError as error:
                raise RowError(row.error(column, error.problem)) from None
        for address in self._staff(row, "supervisor_email" if "supervisor_email" in cells else "supervisor")[:1]:
            self._give(row, "supervisor", address)
        self.team += self._staff(row, "team_email" if "team_email" in cells else "team")
        self.references += _split(cells.get("references", ""))
        self.domains += self._addresses(row, "firm_domains")
        for role in Role:
            self._party(row, role, role.value, f"{role}_email")
        if "role" in cells or "name" in cells:
            self._contact(row)

    def _give(self, row: Row, column: str, value: str) -> None:
        if folded(earlier := self.given.setdefault(column, value)) != folded(value):
            raise RowError(row.error(column, f"is “{value}”, but an earlier row says “{earlier}”; make them agree"))

    def _contact(self, row: Row) -> None:
        written = row.cells.get("role", "")
        role = role_of(written)
        if role is None:
            # A plaintiff or a buyer may be on either side, and a wrong guess would switch the guard off for them.
            problem = f"“{written}” is not a role that the guard knows" if written else "is empty"
            raise RowError(row.error("role", f"{problem}; use one of {', '.join(Role)}, supervisor or team"))
        if role not in {"supervisor", "team"}:
            self._party(row, Role(role), "name", "email")
        elif role == "team":
            self.team += self._staff(row, "email" if "email" in row.cells else "name")
        else:
            for address in self._staff(row, "email" if "email" in row.cells else "name")[:1]:
                self._give(row, "supervisor", address)

    def _party(self, row: Row, role: Role, name_column: str, address_column: str) -> None:
        written = row.cells.get(name_column, "")
        addresses = [*self._addresses(row, address_column), *(each.lower() for each in _MAILBOX.findall(written))]
        names = names_in(written) or addresses[:1]
        for n, name in enumerate(names):
            party = self.parties.setdefault(folded(name), {"name": name, "addresses": (), "short_names": ()})
            own = addresses[n : n + 1] if len(addresses) == len(names) else addresses
            short = _split(row.cells.get("short_names", "")) if name_column == "name" else []
            if party.get("role", role) != role:
                self.notes.append(f"{row.where}: the role of {name} changes from {party['role']} to {role}.")
            party["role"] = role
            party["addresses"] = tuple(dict.fromkeys([*party["addresses"], *own]))
            party["short_names"] = tuple(dict.fromkeys([*party["short_names"], *short]))

    def _addresses(self, row: Row, column: str) -> list[str]:
        cell = row.cells.get(column, "")
        entries = [part for each in re.split(r"[;|\n]", cell) for part in _entries(each)]
        try:
            return list(_ADDRESSES.validate_python(entries))
        except ValidationError as error:
            raise RowError(row.error(column, explained(error, ()).problem)) from None

    def _staff(self, row: Row, column: str) -> list[str]:
        """The firm's people in this cell, each given by address or by a name that the firm knows."""
        found = []
        for entry in _split(row.cells.get(column, "")):
            if "@" in entry:
                found += self._addresses(Row(row.where, {column: entry}, row.headings), column)
                continue
            # "Reyes, Anna" is one person, and "Anna Reyes, Tom Okafor" two.
            for name in [entry] if self._called(entry) or " " not in entry.partition(",")[0] else entry.split(","):
                if len(addresses := self._called(name)) != 1:
                    problem = "could be more than one person" if addresses else "is nobody whom the guard knows"
                    raise RowError(row.error(column, f"“{name.strip()}” {problem}; give their email address instead"))
                found += addresses
        return found

    def _called(self, name: str) -> list[str]:
        words = name_words(name)
        return sorted({address for each, address in self.defaults.people.items() if name_words(each) == words})


def names_in(cell: str) -> list[str]:
    return _split(re.sub(r"[<(]\s*[>)]", "", _MAILBOX.sub("", cell)))


def _split(cell: str) -> list[str]:
    return [each.strip() for each in re.split(r"[;|\n]", cell) if each.strip()]


def _entries(text: str) -> list[str]:
    """ "Stone, Pat <pat@x.example>" is one address, and "a@x.example, x.example" two."""
    return re.findall(r"<([^<>]+)>", text) or [each for each in re.split(r"[,\s]+", text) if each]
