"""Turn a supervising lawyer's sentence into a typed constraint, and say what could not be settled or kept.

There is no trained parser. The sentence is reduced to a frame (`marks`), cut into clauses (`sentence`), and offered
to a reader for each kind in turn. `scope` then adds the audience, acts and end, and `conditions` looks for anything
that was left behind.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import takewhile
from typing import Any

from guard.deciding.acts import Acts, load_acts
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.instructions.result import Question, Understanding
from guard.intake.plain.amounts import read_amount
from guard.intake.plain.conditions import not_kept
from guard.intake.plain.facts import read_fact
from guard.intake.plain.form import read_hygiene, read_wording
from guard.intake.plain.grammar import find
from guard.intake.plain.keys import key_for
from guard.intake.plain.marks import Marks
from guard.intake.plain.positions import read_position
from guard.intake.plain.routing import read_copy, read_recipient
from guard.intake.plain.scope import scope_of
from guard.intake.plain.secrets import read_secret
from guard.intake.plain.sentence import Found, Sentence, taken_apart
from guard.intake.plain.steps import read_ban, read_prerequisite, read_timing
from guard.kinds import FieldError, Plain, build_constraint, read_back

__all__ = ["Question", "Understanding", "placed", "placed_with_notes", "understand"]

LONGEST = 1000  # characters

# The narrowest forms first: almost anything with a figure in it could pass for a fact.
_READERS = (
    read_hygiene,
    read_copy,
    read_wording,
    read_amount,
    read_timing,
    read_prerequisite,
    read_recipient,
    read_secret,
    read_ban,
    read_position,
    read_fact,
)
_FORBIDS_MORE = r"^(?:do not|never)(?!.*\b(?:it|that|this|them|one|else|other|otherwise|wrong|so)\b) \w+ \w"
_UNPLACED = "The guard could not place this sentence, so sends that it covers are reported as unchecked."
_WHICH_KIND = (
    "What should the guard look for: something never to be said, a verified fact, a floor or a ceiling, a secret, "
    "someone barred or to be copied, set wording, a step or a day to wait for, or marks of drafting?"
)


def understand(
    sentence: str, matter: Matter, *, today: date | None = None, author: str | None = None, acts: Acts | None = None
) -> Understanding:
    """Never raises on the sentence. The key is one that the matter does not have yet.

    `today` gives a year to "by 5 May". `author` is the address that "me" stands for, by default the supervisor's.
    """
    says = " ".join(sentence.replace("\0", " ").split())
    if not says or len(says) > LONGEST:
        problem = f"Can you put it in one sentence of at most {LONGEST:,} characters?"
        fields = {"key": key_for({}, matter), "says": says}
        return Understanding(fields, False, _UNPLACED, (Question("says", problem),))
    marks = Marks(says, matter)
    clauses, asides = taken_apart(marks.frame)
    parts = Sentence(
        marks, clauses, asides, matter, today or date.today(), author or matter.supervisor, acts or load_acts()
    )
    if not (found := _first_instruction(parts)):
        fields = {"key": key_for({"says": says}, matter), "says": says}
        return Understanding(fields, False, _UNPLACED, (Question("kind", _WHICH_KIND),))

    typed = {name: value for name, value in found.fields.items() if value is not None} | scope_of(parts, found)
    fields = {"says": says, "kind": found.kind} | typed
    fields = {"key": key_for(fields, matter)} | fields
    questions = tuple(dict.fromkeys(found.questions))
    lost = (*not_kept(parts, found, typed), *_other_instructions(parts, found))
    try:
        constraint = build_constraint(fields | {"source": "-", "recorded": parts.today}, locale=matter.locale)
    except FieldError as error:
        asked = questions if None in found.fields.values() else ()
        return Understanding(fields, False, _UNPLACED, asked or (Question(error.field, f"{error}."),), lost)
    return Understanding(fields, True, read_back(constraint, matter), questions, lost)


def _first_instruction(sentence: Sentence) -> Found | None:
    """In "offer no less than £250k, and copy me", the point of form is the afterthought."""
    found = _read(sentence)
    if found and found.kind in {"hygiene", "copy", "wording"}:
        before = tuple(takewhile(lambda each: each not in found.clauses, sentence.clauses))
        earlier = _read(replace(sentence, clauses=before, asides=())) if any(e.directs for e in before) else None
        is_reason = sentence.clauses[len(before) :][:1] and sentence.clauses[len(before)].joint == "so"
        if earlier and not is_reason and earlier.kind != "fact" and None not in earlier.fields.values():
            return earlier
    return found


def _read(sentence: Sentence) -> Found | None:
    """The first whole reading, or failing that the first that only lacks an answer."""
    partial = None
    for reader in _READERS:
        if found := reader(sentence):
            if None not in found.fields.values() and not (
                partial and found.kind == "fact" and partial.kind != "position"
            ):
                return found
            partial = partial or found
    return partial


def _other_instructions(sentence: Sentence, found: Found) -> Iterator[str]:
    for clause in sentence.clauses + sentence.asides:
        if clause in found.clauses or clause.is_reason or any(kept in clause.text for kept in found.kept):
            continue
        other = _read(replace(sentence, clauses=(clause,), asides=()))
        # "We cannot prove X, so never say it" gives one instruction twice.
        if other and other.kind == found.kind and any(each.joint == "so" for each in sentence.clauses):
            continue
        is_placed = other and other.kind != "fact" and (other.kind != found.kind or None not in other.fields.values())
        if is_placed or (not other and find(_FORBIDS_MORE, clause.text)):
            yield (
                f"“{sentence.marks.written(clause.text)}” is not kept: it seems a second instruction. Record it alone."
            )


def placed(matter: Matter, *, acts: Acts | None = None) -> Matter:
    """The matter with a kind for each plain constraint that can be given one. The others stay as they are."""
    return placed_with_notes(matter, acts=acts)[0]


def placed_with_notes(matter: Matter, *, acts: Acts | None = None) -> tuple[Matter, tuple[tuple[str, str], ...]]:
    """Also gives, by key, a sentence for each constraint not placed, each assumption and each lost condition."""
    notes: list[tuple[str, str]] = []
    constraints = []
    for each in matter.constraints:
        constraint, said = _placed(each, matter, acts) if isinstance(each, Plain) else (each, [])
        constraints.append(constraint)
        notes += [(each.key, note) for note in said]
    return matter.model_copy(update={"constraints": tuple(constraints)}), tuple(notes)


def _placed(plain: Plain, matter: Matter, acts: Acts | None) -> tuple[Constraint, list[str]]:
    understood = understand(plain.says, matter, today=plain.recorded, acts=acts)
    given: dict[str, Any] = plain.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
    asked = [each.text for each in understood.questions if each.field not in given or each.field == "says"]
    if not understood.placed:
        return plain, [" ".join([_UNPLACED, *asked])]
    notes = [*asked, *understood.not_kept]
    fields = understood.fields | given
    if plain.done and fields["kind"] != "prerequisite":
        # The sentence waited for something, and that has happened.
        fields["lifted"] = min(filter(None, (fields.pop("done") and plain.done, plain.lifted)))
        notes.append("It was not read as a step to wait for, so it is lifted from the day given under done.")
    return build_constraint(fields, locale=matter.locale, version=plain.version), notes
