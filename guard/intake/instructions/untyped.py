"""Give a kind to the constraints that a matter file has only in plain English.

Nobody can be asked, so where the model is unsure the likeliest reading is used and the others are reported. What it
cannot read stays untyped, and sends are then reported as unchecked.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from guard.deciding.acts import Acts
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.instructions.keys import free_key
from guard.intake.instructions.notes import read_note
from guard.intake.instructions.result import Instruction, Note, Understanding
from guard.intake.instructions.typed import UNPLACED
from guard.kinds import Plain, build_constraint, read_back
from guard.models.reader import Reader

LIKELY_ENOUGH = 0.25
_AS_BEFORE = "These words were not read again, so any doubts that their first import reported still stand."


def placed(
    matter: Matter, reader: Reader, acts: Acts, before: Matter | None = None
) -> tuple[Matter, list[tuple[str, str]]]:
    """Also gives sentences that say how each was read, by the key that it had in the file.

    Words that `before` holds typed under the same key are not read again, so a later model never changes their meaning.
    """
    constraints: list[Constraint] = []
    notes: list[tuple[str, str]] = []
    keys = [each.key for each in matter.constraints]
    for plain in matter.constraints:
        if not isinstance(plain, Plain):
            constraints.append(plain)
            continue
        stored = _as_stored(plain, before)
        note = stored or read_note(plain.says, matter, reader, today=plain.recorded, acts=acts)
        note = _without_guesses(note)
        has_step = any(each.best.fields.get("kind") == "prerequisite" for each in note.instructions)
        for n, instruction in enumerate(note.instructions):
            keys.append(free_key(plain.key, keys) if n else plain.key)
            given = _given(plain, instruction, has_step=has_step) | {"key": keys[-1]}
            fields = instruction.best.fields | given if instruction.best.placed else given
            fields = fields if stored else _for_negotiators(fields, matter)
            made = build_constraint(fields, locale=matter.locale, version=plain.version)
            constraints.append(made.read_with(note.large_model))
            notes += [(plain.key, f"{keys[-1]}: {each}") for each in _said(instruction, given, made, matter)]
        if stored:
            notes.append((plain.key, f"{plain.key}: {_AS_BEFORE}"))
        if note.refusal:
            constraints.append(plain.read_with(note.large_model))
            notes.append((plain.key, f"{plain.key}: {UNPLACED} {note.refusal}"))
        elif note.not_kept:
            notes.append((plain.key, f"{plain.key}: Not kept: {' '.join(f'“{each}”' for each in note.not_kept)}"))
    return matter.model_copy(update={"constraints": tuple(constraints)}), notes


def _without_guesses(note: Note) -> Note:
    """A guess that nobody confirms would pass for a check. Its words count as not kept."""
    kept = tuple(each for each in note.instructions if each.confidence >= LIKELY_ENOUGH)
    # Nor should a doubtful extra that lacks an address leave every send unchecked.
    kept = tuple(each for each in kept if each.is_sure or each.best.placed) or kept
    # Nor one that would stop all mail to someone, whatever it says.
    kept = tuple(each for n, each in enumerate(kept) if not n or each.is_sure or not _stops_all_mail(each.best))
    if kept == note.instructions:
        return note
    dropped = (each.best for each in note.instructions if each not in kept)
    lost = [f"perhaps: {each.read_back}" if each.placed else _wanting(each) for each in dropped]
    return Note(
        kept, note.form, (*note.not_kept, *lost), None if kept else "Give its kind and fields.", note.large_model
    )


def _wanting(reading: Understanding) -> str:
    return f"perhaps a further instruction, of the kind {reading.fields['kind']}. {reading.questions[0].text}"


def _stops_all_mail(reading: Understanding) -> bool:
    return reading.fields.get("kind") in {"recipient", "review"}


def _for_negotiators(fields: dict[str, Any], matter: Matter) -> dict[str, Any]:
    """A figure told to our own expert or insurer is no offer. The console asks about this, and a file cannot."""
    ours = [role.value for role in (Role.EXPERT, Role.INSURER) if matter.first(role)]
    is_open = fields.get("kind") == "amount" and not fields.keys() & {"to", "except"}
    return fields | {"except": ours} if ours and is_open else fields


def _as_stored(plain: Plain, before: Matter | None) -> Note | None:
    numbered = re.compile(rf"{re.escape(plain.key)}(?:-\d+)?")
    same = [e for e in (before.constraints if before else ()) if numbered.fullmatch(e.key) and e.says == plain.says]
    if not any(each.kind for each in same):
        return None
    same.sort(key=lambda each: (len(each.key), each.key))
    readings = [Understanding(each.as_fields(), bool(each.kind), "") for each in same]
    return Note(tuple(Instruction((each,)) for each in readings), readings[0])


def _given(plain: Plain, instruction: Instruction, *, has_step: bool) -> dict[str, Any]:
    """The file's own fields, which win over the reading."""
    given = plain.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
    if plain.done and instruction.best.placed and instruction.best.fields["kind"] != "prerequisite":
        del given["done"]
        if not has_step:  # the sentence waited for something, and that has happened
            given["lifted"] = min(filter(None, (plain.done, plain.lifted)))
    return given


def _said(instruction: Instruction, given: dict[str, Any], made: Constraint, matter: Matter) -> Iterator[str]:
    best, *others = instruction.readings
    asked = [each.text for each in best.questions if each.field not in given]
    if not best.placed:
        yield " ".join([UNPLACED, *asked])
        return
    yield f"Read as: {read_back(made, matter)}"
    if not instruction.is_sure:
        rivals = "".join(f" It could also mean: {each.read_back}" for each in others if each.placed)
        yield f"The guard is not sure of that reading. Give the kind and its fields to settle it.{rivals}"
    yield from (*asked, *best.not_kept)
