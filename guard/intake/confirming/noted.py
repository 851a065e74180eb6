"""A note as it was read, made ready to be shown."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from guard.domain.matter import Matter
from guard.intake.instructions import Note, Understanding

_OWN = ("key", "says", "kind")


def keyed(note: Note, matter: Matter, key: str | None) -> Note:
    """Only the first instruction takes `key`, which may be in use, and no other replaces an unrelated constraint.

    KEY-2 is related where it was given at the same time as KEY and by the same source.
    """
    first, taken = matter.constraint(key or ""), set[str]()

    def is_free(name: str) -> bool:
        old = matter.constraint(name)
        related = old and first and old.kind == kind and (old.source, old.recorded) == (first.source, first.recorded)
        return name not in taken and (old is None or bool(related))

    instructions = []
    for each in note.instructions:
        base, kind = key or each.best.fields["key"], each.best.fields.get("kind")
        names = (f"{base}-{n}" if n > 1 else base for n in count(1))
        taken.add(name := key if key and not taken else next(filter(is_free, names)))
        instructions.append(replace(each, readings=tuple(_under(reading, name) for reading in each.readings)))
    return replace(note, instructions=tuple(instructions), form=_under(note.form, key) if key else note.form)


def _under(reading: Understanding, key: str) -> Understanding:
    return replace(reading, fields=reading.fields | {"key": key})


def found_in(fields: Mapping[str, Any]) -> dict[str, list[str]]:
    """What code alone found in words that were not read, each with the fields that could take it."""
    found: dict[str, list[str]] = {}
    for name, value in fields.items():
        if value and name not in _OWN:
            found.setdefault(", ".join(value) if isinstance(value, list | tuple) else str(value), []).append(name)
    return found
