"""A matter with a change that is only being tried. Nothing is saved."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from difflib import get_close_matches
from typing import Any

from guard.deciding.acts import Acts
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.errors import GuardError
from guard.intake.instructions import read_note
from guard.kinds import KINDS, FieldError, build_constraint
from guard.models.reader import Reader

# What a sentence does not say, and so survives its rewording.
_KEPT = ("key", "source", "recorded", "level", "lifted")


def with_changes(matter: Matter, changes: Iterable[str], today: date, acts: Acts, reader: Reader) -> Matter:
    """Each change is KEY.FIELD=VALUE. A field given twice becomes a list, and one given empty is removed.

    A new `says` is read afresh as plain English, which also adds a constraint under a key that is not in use.
    """
    wanted: dict[str, dict[str, list[str]]] = {}
    for change in changes:
        place, equals, value = change.partition("=")
        key, _, field = place.strip().rpartition(".")
        if not (equals and key and field):
            raise GuardError(f"{change!r} is not a change. Write KEY.FIELD=VALUE, such as settlement-floor.min=300000.")
        wanted.setdefault(key, {}).setdefault(field, []).append(value.strip())
    constraints = {each.key: each for each in matter.constraints}
    for key, fields in wanted.items():
        given = {name: values if values[1:] else values[0] or None for name, values in fields.items()}
        constraints[key] = _changed(matter, key, given, today, acts, reader)
    return matter.model_copy(update={"constraints": tuple(constraints.values())})


def _changed(matter: Matter, key: str, given: dict[str, Any], today: date, acts: Acts, reader: Reader) -> Constraint:
    old = matter.constraint(key)
    if old is None and not given.get("says"):
        close = get_close_matches(key.lower(), [each.key for each in matter.constraints], 1)
        remedy = f"Did you mean {close[0]}?" if close else f"To try a new one, give {key}.says=SENTENCE."
        raise GuardError(f"{matter.id} has no constraint {key}. {remedy}")
    fields = old.as_fields() if old else {"key": key, "source": "trial", "recorded": today}
    if isinstance(given.get("says"), str):
        note = read_note(given["says"], matter, reader, today=today, acts=acts)
        if note.instructions[1:]:
            raise GuardError(f"{key}: This gives several instructions. Try each under a key of its own.")
        read = note.instructions[0].best if note.instructions else replace(note.form, fields={})
        if not read.placed and given.keys() == {"says"}:
            why = [note.refusal] if note.refusal else [each.text for each in read.questions]
            raise GuardError(" ".join([f"{key}: {read.read_back}", *why]))
        kind = KINDS.get(read.fields.get("kind") or "")
        done = {"done": fields.get("done")} if kind and "done" in kind.model_fields else {}
        fields = read.fields | {name: fields[name] for name in _KEPT if name in fields} | done
    try:
        constraint = build_constraint(fields | given, locale=matter.locale)
    except FieldError as error:
        raise GuardError(f"{key}.{error.field}: {error.problem}.") from None
    if unknown := [act for act in constraint.acts if act not in acts]:
        raise GuardError(f"{key}.acts: {unknown[0]!r} is not an act. Use one of: {', '.join(acts)}.")
    return constraint
