"""Find instructions, verified facts and finished steps in a client's email, a memo or an attendance note."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.intake.plain import Question, Understanding
from guard.intake.plain.keys import key_for
from guard.intake.suggest.changes import changed_fields, earlier_version, finished_steps
from guard.intake.suggest.instructions import instructions_in
from guard.intake.suggest.proposal import Proposal
from guard.intake.suggest.voices import Voice, voices_in
from guard.kinds import build_constraint, read_back
from guard.language.sentences import sentences_of

__all__ = ["Proposal", "suggest"]


def suggest(draft: Draft, matter: Matter, today: date, *, source: str | None = None) -> tuple[Proposal, ...]:
    """At most one proposal a key, in the order of the text. Only the client's and the firm's own words count.

    `source` is what warnings will cite; by default "client email", "internal email" or the document's name.
    """
    day = min(draft.dated.date(), today) if draft.dated else today
    proposals: dict[str, Proposal] = {}
    for voice in voices_in(draft, matter):
        sentences = sentences_of(voice.passage.text)
        for proposal in _steps_done(sentences, voice, matter, day):
            proposals.setdefault(proposal.constraint.key, proposal)
        for words, read, is_meant in instructions_in(sentences, voice, matter, day):
            # What this letter has proposed already counts as recorded, so that it is not proposed twice.
            pending = tuple(each.constraint for each in proposals.values() if each.action == "new")
            known = matter.model_copy(update={"constraints": matter.constraints + pending})
            if proposal_ := _proposal(words, read, voice, known, day, source or voice.source, is_meant=is_meant):
                proposals.setdefault(proposal_.constraint.key, proposal_)
    return tuple(proposals.values())


def _steps_done(sentences: tuple[str, ...], voice: Voice, matter: Matter, day: date) -> Iterator[Proposal]:
    for sentence in sentences:
        for step, done in finished_steps(sentence, matter, day):
            marked = step.model_copy(update={"done": done})
            yield Proposal("done", marked, sentence, voice.passage.where, read_back(marked, matter))


def _proposal(
    words: str, read: Understanding, voice: Voice, matter: Matter, day: date, source: str, *, is_meant: bool
) -> Proposal | None:
    record = {"says": words, "source": source, "recorded": day}
    new = build_constraint(read.fields | record | {"key": key_for(read.fields, matter)}, locale=matter.locale)
    where = voice.passage.where
    side_assumed = any(each.field in {"min", "max"} for each in read.questions)
    if not (old := earlier_version(new, matter, side_assumed=side_assumed)):
        return (
            Proposal("new", new, words, where, read_back(new, matter), read.questions, read.not_kept)
            if is_meant
            else None
        )
    changes = changed_fields(new, old, matter, side_assumed=side_assumed)
    if not changes or voice.is_earlier:
        return None
    newer = build_constraint(old.as_fields() | record | changes, locale=matter.locale)
    questions = [each for each in read.questions if each.field in changes and not side_assumed]
    if day < old.recorded:
        questions.append(
            Question("recorded", f"This is older than {old.key} as it stands. Is it still the instruction?")
        )
    return Proposal("supersede", newer, words, where, read_back(newer, matter), tuple(questions), read.not_kept)
