"""All that saving a constraint would do to the record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.values import Level
from guard.intake.companions import followers
from guard.intake.confirming.superseding import Change, changes
from guard.intake.counterparts import live_instead_of
from guard.intake.reach import Unreached, unreached
from guard.intake.restating import places
from guard.intake.review import Concern, clashes_with
from guard.kinds import read_back
from guard.kinds.amount import Amount
from guard.kinds.disclosure import Disclosure
from guard.kinds.timing import Timing
from guard.language.wording import day_in_words


@dataclass(frozen=True, slots=True)
class Preview:
    constraint: Constraint
    read_back: str
    old: Constraint | None  # the version that it replaces
    changes: tuple[Change, ...]
    followers: tuple[tuple[str, tuple[Change, ...]], ...]  # by key: the companions that change with it
    clashes: tuple[Concern, ...]
    unreached: Unreached | None
    cautions: tuple[str, ...]


def preview(constraint: Constraint, matter: Matter, today: date, beside: Iterable[Constraint] = ()) -> Preview:
    """`beside` are the others that would be saved with it."""
    record = {each.key: each for each in matter.constraints}
    old = record.get(constraint.key)
    moved = {each.key: each for each in followers(old, constraint, record, matter.locale)}
    together = record | {each.key: each for each in beside if each.key != constraint.key}
    staying = [each for each in record.values() if each.key not in moved and each.in_force(today)]
    return Preview(
        constraint,
        read_back(constraint, matter),
        old,
        changes(old, constraint, matter) if old else (),
        tuple((key, changes(record[key], each, matter)) for key, each in moved.items()),
        clashes_with(constraint, matter.model_copy(update={"constraints": tuple(together.values())}), today),
        unreached(constraint, matter),
        (
            *_never_heard(constraint, today, matter.locale),
            *left_alone(old or constraint, matter, today),
            *_one_value(constraint),
            *(_surprises(old, constraint) if old else ()),
            *_old_figures(old, constraint, staying, matter.locale),
        ),
    )


def left_alone(changed: Constraint, matter: Matter, today: date) -> Iterator[str]:
    """Whoever changes a constraint that has ended probably means the one that took its place."""
    for each in live_instead_of(changed, matter, today):
        yield (
            f"{changed.key} is not in force, but {each.key} is, on the same thing: “{each.says}” "
            f"Confirming this will not change {each.key}. To change that one, open it on the matter's page."
        )


def _never_heard(constraint: Constraint, today: date, locale: str) -> Iterator[str]:
    if not constraint.in_force(today):
        yield "It is lifted or past its last day, so it will warn nobody."
    elif (done := getattr(constraint, "done", None)) and done <= today:
        yield f"Its step is marked done on {day_in_words(done, locale)}, so it will warn nobody."


def _one_value(constraint: Constraint) -> Iterator[str]:
    """The form opens with a lone figure or day in both boxes."""
    if isinstance(constraint, Amount) and constraint.min == constraint.max:
        yield "The floor and ceiling are the same, so every other figure conflicts. Remove one unless you mean that."
    if isinstance(constraint, Timing) and constraint.not_before == constraint.not_after:
        yield "The first and last days are the same, so every other day conflicts. Remove one unless you mean that."


def _surprises(old: Constraint, new: Constraint) -> Iterator[str]:
    if old.kind and old.kind != new.kind:
        yield f"{old.key} is another kind of constraint, and would no longer apply. Keep both unless you mean that."
    if old.level == Level.STOP != new.level:
        yield f"{old.key} is a stop, and would no longer wait for your approval."
    own = type(new).model_fields.keys() - {*Constraint.model_fields, "done"}
    if old.kind and old.says == new.says and any(getattr(old, name, None) != getattr(new, name) for name in own):
        yield "The rule changes and its sentence does not. Check that the sentence still describes it."


def _old_figures(old: Constraint | None, new: Constraint, others: list[Constraint], locale: str) -> Iterator[str]:
    """A secret in the lawyer's own words may hold the same figure by chance, so it is pointed out and left alone."""
    if not isinstance(old, Amount):
        return
    kept = (new.min, new.max) if isinstance(new, Amount) else ()
    for bound in (each for each in (old.min, old.max) if each is not None and each not in kept):
        for each in others:
            if isinstance(each, Disclosure) and any(
                places("; ".join([each.unsayable, *each.terms]), bound, old, locale)
            ):
                yield f"{each.key} still guards the old figure, {old.written(bound, locale)}. Reword it afterwards."
