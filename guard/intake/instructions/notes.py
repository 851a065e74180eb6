"""Read what a supervising lawyer typed."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from guard.deciding.acts import Acts, load_acts
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.intake.instructions.asserted import reweighed
from guard.intake.instructions.choosing import Candidate, Weighed, weighed
from guard.intake.instructions.doubts import only_allows
from guard.intake.instructions.forms import Form
from guard.intake.instructions.given import has_bar_given
from guard.intake.instructions.keys import free_key, key_for
from guard.intake.instructions.leftovers import conditions_lost, gives_an_order, not_kept
from guard.intake.instructions.prefilled import prefilled
from guard.intake.instructions.result import Instruction, Note, Understanding
from guard.intake.instructions.said import Said
from guard.intake.instructions.typed import UNPLACED, understood, untested
from guard.intake.instructions.words import pieces_of
from guard.intake.instructions.writers import forms_for
from guard.language.sentences import sentences_of
from guard.models.notation import UNCHECKABLE
from guard.models.protocols import ModelUnavailableError
from guard.models.reader import Reader

LONGEST = 1000  # characters
SURE = 0.7  # below this confidence the lawyer chooses
TOO_UNSURE = 0.1  # and below this nothing is offered
SECOND_LOOKS = 2
_NOTHING = "The guard found no instruction in this that it is sure enough of."
_ALLOWS = "This seems to allow something. To do that, lift or change the constraint that forbids it."
_UNCHECKABLE = "This seems to be an instruction that no check of outgoing mail can enforce."


def read_note(
    note: str,
    matter: Matter,
    reader: Reader,
    *,
    today: date,
    author: str | None = None,
    acts: Acts | None = None,
    key: str | None = None,
) -> Note:
    """Never raises on the note, nor for want of a model.

    `today` gives a year to "by 5 May". `author` is the address that "me" stands for, by default the supervisor's.
    The keys are new to the matter, or with `key` they are KEY, KEY-2 and so on.
    """
    words = " ".join(note.replace("\0", " ").split())
    whole = Said(words, matter, today, author or matter.supervisor, acts or load_acts())
    head = {"key": key or key_for({}, matter), "says": words}
    if not words or len(words) > LONGEST:
        return Note((), Understanding(head, False, UNPLACED), (), f"Write a note of at most {LONGEST:,} characters.")
    form = Understanding(head | prefilled(whole), False, UNPLACED)
    instructions: list[Instruction] = []
    lost: list[str] = []
    refusal, large = _ALLOWS if only_allows(words) else _NOTHING, Use.OFF
    for said in (replace(whole, words=piece) for piece in pieces_of(note)):
        try:
            written, use = forms_for(said, reader, partial(_candidate, said, head))
        except ModelUnavailableError as error:
            return Note((), form, (), str(error))
        written = reweighed(written, said.words, reader)
        large = large if large == Use.USED else use
        refusal = _UNCHECKABLE if written and written[0].forms == UNCHECKABLE else refusal
        found = [each for each in weighed(written, said, partial(_candidate, said, head)) if each[0][1] >= TOO_UNSURE]
        found += _overlooked(found, said, head, reader)
        forms = [readings[0][0].form for readings in found]
        for readings in found:
            taken = [each.best.fields["key"] for each in instructions]
            new_key = free_key(key, taken) if key else key_for(readings[0][0].reading.fields, matter, taken)
            instructions.append(_instruction(readings, new_key, said, forms))
        lost += not_kept(said.words, forms)
    return Note(tuple(instructions), form, tuple(lost), None if instructions else refusal, large)


def _overlooked(found: list[list[Weighed]], said: Said, head: dict[str, Any], reader: Reader) -> list[list[Weighed]]:
    """The model is apt to stop after one instruction, so what was left over and sounds like another is read alone."""
    known = [candidate for readings in found for candidate, _ in readings]
    lost, sentences = not_kept(said.words, [readings[0][0].form for readings in found]), sentences_of(said.words)
    # A limb such as "or that it was late" is an order only within its sentence.
    whole = (e if gives_an_order(e) else next((one for one in sentences if e in one), e) for e in lost)
    left = [each for each in dict.fromkeys(whole) if gives_an_order(each) and each != said.words]
    more = []
    for part in (replace(said, words=each) for each in left[:SECOND_LOOKS] if found):
        for (candidate, confidence), *_ in weighed(
            reader.write_forms(part.words), part, partial(_candidate, part, head)
        ):
            # Out of its setting, any remark can pass for a secret or a fact, and "it" for a statement.
            is_safe = candidate.form["kind"] not in {"disclosure", "fact"} and confidence >= SURE
            # A further word on a rule, or its audience, would become a rule for everyone.
            is_safe &= has_bar_given(candidate.form, (each.form for each in known), part)
            is_safe &= not any(each.form["kind"] == candidate.form["kind"] == "hygiene" for each in known)
            if is_safe and not any(candidate.is_like(each) for each in known):
                more.append([(candidate, confidence * SURE)])
                known.append(candidate)
    return more


def _candidate(said: Said, head: dict[str, Any], form: Form) -> Candidate:
    return Candidate(form, understood(form, said, head))


def _instruction(readings: list[Weighed], key: str, said: Said, forms: list[Form]) -> Instruction:
    def finished(candidate: Candidate) -> Understanding:
        lost = map(untested, conditions_lost(said.words, candidate.form, [candidate.form, *forms]))
        reading = candidate.reading
        return replace(reading, fields=reading.fields | {"key": key}, not_kept=reading.not_kept or tuple(lost))

    best, is_sure = readings[0][0], readings[0][1] >= SURE
    in_its_kind = min(sum(share for each, share in readings if each.form["kind"] == best.form["kind"]), 1)
    offered: dict[object, Understanding] = {}  # readings that the lawyer could not tell apart are one
    for each in (finished(each) for each, _ in readings[: 1 if is_sure else None]):
        offered.setdefault(each.read_back if each.placed else (each.fields["kind"], each.questions), each)
    return Instruction(tuple(offered.values()), is_sure, in_its_kind)
