"""Find new instructions, changed limits, finished steps and lifts in a client's email, a memo or an attendance note."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate

from guard.deciding.acts import Acts
from guard.domain.draft import Draft, Unread
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.intake.instructions import read_mail
from guard.intake.suggest.changes import free_key, proposal_for, substance
from guard.intake.suggest.paragraphs import prose_of
from guard.intake.suggest.proposal import Proposal
from guard.intake.suggest.runs import replied_to, runs_of
from guard.intake.suggest.voices import Voice, voices_in
from guard.models.reader import Reader

__all__ = ["Proposal", "Suggestions", "replied_to", "suggest"]

SURE_ENOUGH = 0.6  # the least confidence worth a supervisor's minute; `benchmarks/suggest.py --sweep` shows the trade
MOST_WORDS = 3000  # of one message: each paragraph takes the model up to a second or two


@dataclass(frozen=True, slots=True)
class Suggestions:
    proposals: tuple[Proposal, ...]  # in the order of the text
    unread: tuple[Unread, ...]


def suggest(
    draft: Draft,
    matter: Matter,
    today: date,
    reader: Reader,
    *,
    source: str | None = None,
    acts: Acts | None = None,
    least: float = SURE_ENOUGH,
) -> Suggestions:
    """Only the words of the client, a named insurer and the firm count. Raises ModelUnavailableError.

    `source` is what warnings will cite; by default "client email", "internal email" or the document's name.
    """
    if is_kept := reader.large and reader.large.is_kept_from(matter, draft):
        reader = reader.with_large(None)
    day = min(draft.dated.date(), today) if draft.dated else today
    paragraphs = _paragraphs(draft, matter)
    found: dict[str, Proposal] = {}
    room = accumulate(len(words.split()) for words, _ in paragraphs)
    fitting = sum(each <= MOST_WORDS for each in room)
    for run in runs_of(paragraphs[:fitting], draft, matter):
        author = run.paragraphs[0][1].address
        for heard in read_mail(
            run.words, matter, reader, today=day, author=author, acts=acts, answers=run.answers, read_on=today
        ):
            voice = run.voice_of(heard.passage)
            if heard.confidence < least:
                continue
            read = replace(heard, large_model=Use.KEPT) if is_kept else heard
            proposal = proposal_for(read, matter, day, source or voice.source, voice.passage.where)
            if proposal is None:
                continue
            keys = {each.constraint.key for each in found.values()}
            if proposal.action == "new":
                proposal = proposal.under(free_key(proposal.constraint.key, matter, keys))
            elif voice.is_earlier or (voice.passage.depth and proposal.constraint.key in keys):
                continue  # later mail may have overtaken it
            found.setdefault(substance(proposal), proposal)
    rest = paragraphs[fitting:]
    cut = [Unread(f"The text from {voice.passage.where} on", "is past the limit on length") for _, voice in rest[:1]]
    return Suggestions(tuple(found.values()), (*draft.all_unread, *cut))


def _paragraphs(draft: Draft, matter: Matter) -> list[tuple[str, Voice]]:
    """Each with its first speaker, since a chain repeats itself."""
    found: dict[str, Voice] = {}
    for voice in voices_in(draft, matter):
        if words := prose_of(voice.passage):
            found.setdefault(words, voice)
    return list(found.items())
