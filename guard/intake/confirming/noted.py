"""A note as it was read, made ready to be shown."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from guard.domain.matter import Matter
from guard.intake.instructions import Note, Understanding
from guard.language.sentences import sentences_of

_OWN = ("key", "says", "kind")


def keyed(note: Note, matter: Matter, key: str | None) -> Note:
    """`key` may be in use. The first instruction of its kind takes it, and no other replaces an unrelated constraint.

    KEY-2 is related where it was given at the same time as KEY and by the same source.
    """
    first, taken = matter.constraint(key or ""), {key}
    kinds = [each.best.fields.get("kind") for each in note.instructions]
    heir = kinds.index(first.kind) if first and first.kind in kinds else 0

    def is_free(name: str) -> bool:
        old = matter.constraint(name)
        related = old and first and old.kind == kind and (old.source, old.recorded) == (first.source, first.recorded)
        return name not in taken and (old is None or bool(related))

    instructions = []
    for place, each in enumerate(note.instructions):
        base, kind = key or each.best.fields["key"], each.best.fields.get("kind")
        names = (f"{base}-{n}" if n > 1 else base for n in count(1))
        taken.add(name := key if key and place == heir else next(filter(is_free, names)))
        instructions.append(replace(each, readings=tuple(_under(reading, name) for reading in each.readings)))
    return replace(note, instructions=tuple(instructions), form=_under(note.form, key) if key else note.form)


def with_own_sentences(note: Note) -> Note:
    """Where the note plainly has one sentence for each instruction, each is listed under its own and not under all."""
    said = sentences_of(str(note.form.fields["says"]))
    sentences = [each for each in said if each not in note.not_kept]
    if len(sentences) != len(note.instructions) or len(sentences) < 2:
        return note
    for own, instruction in zip(sentences, note.instructions, strict=True):
        words = _words(" ".join(f"{value}" for name, value in instruction.best.fields.items() if name not in _OWN))
        if any(len(words & _words(other)) > len(words & _words(own)) for other in sentences):
            return note
    instructions = (
        replace(each, readings=tuple(replace(e, fields=e.fields | {"says": own}) for e in each.readings))
        for own, each in zip(sentences, note.instructions, strict=True)
    )
    return replace(note, instructions=tuple(instructions))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", text.lower()))


def _under(reading: Understanding, key: str) -> Understanding:
    return replace(reading, fields=reading.fields | {"key": key})


def found_in(fields: Mapping[str, Any]) -> dict[str, list[str]]:
    """What code alone found in words that were not read, each with the fields that could take it."""
    found: dict[str, list[str]] = {}
    for name, value in fields.items():
        if value and name not in _OWN:
            found.setdefault(", ".join(value) if isinstance(value, list | tuple) else str(value), []).append(name)
    return found
