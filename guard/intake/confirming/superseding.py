"""What a new instruction takes over from the one that it replaces, and what changes between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.values import Level
from guard.kinds.amount import Amount
from guard.kinds.kind import in_words
from guard.language.wording import day_in_words
from guard.meaning.stated_values import as_recorded

_SCOPE = ("to", "except", "acts", "unless_marked")
_AUDIENCES = ("to", "except", "barred", "only", "alongside", "required")


@dataclass(frozen=True, slots=True)
class Change:
    field: str  # as a matter file names it
    old: str  # in words; empty where it had none
    new: str

    def __str__(self) -> str:
        return f"{self.field}: {self.old or 'none'} -> {self.new or 'none'}"


def renewed(old: Constraint, today: date) -> dict[str, Any]:
    """The old fields, without any that would keep a new instruction from ever being heard."""
    spent = {"done", "lifted", *(["until"] if old.until and old.until < today else [])}
    spent |= {"level"} if old.level == Level.SHADOW else set()
    return {name: value for name, value in old.as_fields().items() if name not in spent}


def in_place_of(old: Constraint, fields: Mapping[str, Any]) -> dict[str, Any]:
    """A new instruction under the old key. "The floor is now £300k" does not say that it is no longer a stop."""
    inherited = ["level"] if old.level == Level.STOP else []
    inherited += _SCOPE if fields.get("kind") == old.kind else ()
    kept = {name: value for name, value in old.as_fields().items() if name in inherited}
    if set(kept.get("except", ())) & set(fields.get("to", ())):
        del kept["except"]
    return kept | dict(fields) | {"key": old.key}


def changes(old: Constraint, new: Constraint, matter: Matter) -> tuple[Change, ...]:
    was, now = (_in_words(each, matter.locale) for each in (old, new))
    names = (name for name in now | was if name != "key" and was.get(name) != now.get(name))
    return tuple(Change(name, was.get(name, ""), now.get(name, "")) for name in names)


def _in_words(constraint: Constraint, locale: str) -> dict[str, str]:
    words = {}
    for name, value in (constraint.as_fields() | {"level": constraint.level}).items():
        typed = getattr(constraint, name, None)
        if isinstance(typed, date):
            words[name] = day_in_words(typed, locale)
        elif isinstance(typed, Decimal) and isinstance(constraint, Amount):
            words[name] = constraint.written(typed, locale)
        elif name in _AUDIENCES:
            words[name] = in_words(value, "and")
        elif name == "fingerprint":
            words[name] = f"the fingerprint ending {value[-8:]}"
        elif isinstance(value, list):
            words[name] = "; ".join(map(str, value))
        else:
            words[name] = as_recorded(value, locale) if name == "value" else str(value)
    return words
