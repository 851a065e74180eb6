"""Starter packs: the standing instructions of a kind of practice, from `rules/packs/`."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

import yaml

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.scope import FIRM
from guard.errors import GuardError
from guard.kinds import build_constraint, read_back
from guard.kinds.fields import not_one_of
from guard.shipped import RULES

FIRM_PACK = "firm"


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    title: str
    about: str
    entries: tuple[dict[str, Any], ...]
    for_firm: bool


@dataclass(frozen=True, slots=True)
class Starter:
    """One of a pack's constraints, made out for a matter."""

    constraint: Constraint
    why: str
    read_back: str


def load_packs(*, for_firm: bool = False) -> dict[str, Pack]:
    """The shipped packs for a matter, or those for the whole firm, by name."""
    return {pack.name: pack for pack in _shipped() if pack.for_firm == for_firm}


def starters(name: str, matter: Matter, today: date) -> tuple[Starter, ...]:
    """The pack's constraints for this matter, less those whose key it has or whose `needs` role it lacks."""
    packs = load_packs(for_firm=matter.id == FIRM)
    if name not in packs:
        raise GuardError(f"There is no starter pack called {name!r}; {not_one_of(name, packs)}")
    roles, found = {party.role for party in matter.parties}, []
    for entry in packs[name].entries:
        fields: dict[str, Any] = entry | {"source": f"{packs[name].title} pack", "recorded": today}
        why, needs = fields.pop("why"), fields.pop("needs", None)
        if "required" in fields:
            fields["required"] = [matter.supervisor if each == "supervisor" else each for each in fields["required"]]
        if not matter.constraint(fields["key"]) and (needs is None or needs in roles):
            constraint = build_constraint(fields, locale=matter.locale)
            found.append(Starter(constraint, why, read_back(constraint, matter)))
    return tuple(found)


@cache
def _shipped() -> tuple[Pack, ...]:
    written = {path.stem: yaml.safe_load(path.read_bytes()) for path in sorted((RULES / "packs").glob("*.yaml"))}
    return tuple(
        Pack(name, each["title"], each["about"], tuple(each["constraints"]), each.get("for") == "firm")
        for name, each in written.items()
    )
