"""Whether two constraints are instructions of one kind about one thing, whatever figure or day each gives."""

from __future__ import annotations

from datetime import date

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.topics import same_topic
from guard.language.terms import folded

_PHRASES = ("about", "step", "never", "secret", "title")
_LISTS = ("terms", "barred", "only", "required", "requires", "forbids", "forbid", "stamps")


def on_same_thing(one: Constraint, other: Constraint, matter: Matter) -> bool:
    mine, theirs = one.as_fields(), other.as_fields()
    if not one.kind or any(mine.get(name) != theirs.get(name) for name in ("kind", "currency", "unit")):
        return False
    if not (mine.keys() | theirs.keys()) & {*_PHRASES, *_LISTS}:  # such as a day to wait for
        return not (one.acts and other.acts and set(one.acts).isdisjoint(other.acts))
    both = mine.keys() & theirs.keys()
    return any(same_topic(mine[name], theirs[name], matter) for name in both.intersection(_PHRASES)) or any(
        set(map(folded, mine[name])) & set(map(folded, theirs[name])) for name in both.intersection(_LISTS)
    )


def live_instead_of(ended: Constraint, matter: Matter, today: date) -> list[Constraint]:
    """Those in force on the same thing. Empty while `ended` is in force itself."""
    if ended.in_force(today):
        return []
    others = (each for each in matter.constraints if each.key != ended.key and each.in_force(today))
    return [each for each in others if on_same_thing(ended, each, matter)]
