"""Tells a message that has been read before from a new one that says the same again.

A row's `mark` is a digest of the words and their reading, and then a sign for each message that has said them.
Rows of earlier releases have no sign, and are known by their origin and day.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from guard.domain.constraint import Constraint
from guard.domain.draft import Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.intake.counterparts import on_same_thing
from guard.intake.suggest import Proposal
from guard.intake.suggest.changes import substance
from guard.kinds import build_constraint
from guard.language.sentences import sentences_of
from guard.services.matters.proposal_view import State
from guard.store.key import Key
from guard.store.proposals import ProposalRow

_MOST_SIGNS = 40  # the mark is indexed, and PostgreSQL limits an index's entries
_BY_ID, _BY_TEXT = "i", "t"  # a sign's first letter
_UNKNOWN = "-"  # stands for the message of a row that had no sign
_CLOCKS_DIFFER = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Received:
    """A message, a file or typed words, as far as they can be told from another."""

    origin: str  # its subject and sender, or the file's name
    draft: Draft

    @classmethod
    def of(cls, draft: Draft) -> Received:
        name = (draft.subject or ", ".join(each.name for each in draft.attachments) or "a message")[:300]
        return cls(f"{name}, from {draft.sender}" if draft.sender else name, draft)

    @classmethod
    def typed(cls, words: str, source: str) -> Received:
        return cls(source, Draft(body=(Passage(words, source),)))

    @property
    def is_typed(self) -> bool:
        """Nothing shows when such words were said, so they are taken to be said now."""
        return not (self.draft.sender or self.draft.message_id or self.draft.dated or self.draft.attachments)

    def said(self, new: Proposal) -> tuple[str, int]:
        """Its words, and their depth: 0 in the message itself, 1 in the one that it answers or forwards, and so on."""
        quoted = [each for each in self.draft.body if each.layer == Layer.QUOTED and each.where == new.where]
        # A quotation's banner can run on into the passage, so only the passage's end is surely the writer's.
        ends = (
            (words, each.depth) for each in quoted for words in sentences_of(each.text) if new.passage.endswith(words)
        )
        return next(ends, (new.passage[:4000], max((each.depth for each in quoted), default=0)))


class Repeats:
    """One message beside the matter's earlier proposals, which are oldest first."""

    def __init__(
        self, key: Key, received: Received, matter: Matter, earlier: Sequence[ProposalRow], now: datetime
    ) -> None:
        self._key, self._received, self._matter, self._earlier, self._now = key, received, matter, earlier, now

    def mark(self, new: Proposal) -> str:
        return f"{self._words(new)} {self._sign(self._received.said(new)[1])}"

    def absorb(self, new: Proposal) -> ProposalRow | None:
        """The row that already stands for it, if any. One that waits is marked with this message too."""
        (said, depth), words, newest = self._received.said(new), self._words(new), self._earlier[::-1]
        exact, sign = [row for row in newest if words_of(row) == words], self._sign(depth)
        # The reading of the same words changes with the record, and from one release to the next.
        alike = [row for row in newest if said in row.passage and self._is_about(row, new.constraint)]
        read = [row for row in (*exact, *alike) if self._was_read(row, sign, depth)]
        if self._received.is_typed and not depth:
            read = [row for row in read if not self._is_overtaken(row)]
        if read:
            return read[0]
        for row in exact:
            if row.state == State.WAITING and not self._is_overtaken(row):
                if len(_signs(row)) < _MOST_SIGNS:
                    row.mark = " ".join([words, *(_signs(row) or [_UNKNOWN]), sign])
                return row
        return None

    def _words(self, new: Proposal) -> str:
        return self._key.digest("proposal", new.passage, substance(new))

    def _sign(self, depth: int) -> str:
        """Of the message that said the words. In-Reply-To comes first in a thread, and names the one just below."""
        draft = self._received.draft
        if named := {0: draft.message_id, 1: next(iter(draft.thread), None)}.get(depth):
            return _BY_ID + self._key.digest("proposed in", named)
        texts = (each.text for each in (*draft.body, *(e for file in draft.documents for e in file.passages)))
        when = str(draft.dated and draft.dated.timestamp())
        return _BY_TEXT + self._key.digest("proposed in", self._received.origin, when, *texts)

    def _was_read(self, row: ProposalRow, sign: str, depth: int) -> bool:
        signs = _signs(row) or [_UNKNOWN]
        if sign in signs:
            return True
        if depth:  # quoted words are old, unless their Message-ID shows otherwise
            return not all(each.startswith(_BY_ID) for each in (sign, *signs))
        return _UNKNOWN in signs and row.origin == self._received.origin and not self._is_later_than(row)

    def _is_later_than(self, row: ProposalRow) -> bool:
        """For a row with no sign. A new instruction is recorded on the day of its mail."""
        if not (dated := self._received.draft.dated) or dated > self._now + _CLOCKS_DIFFER:
            return False
        if dated > row.at + _CLOCKS_DIFFER:
            return True
        if row.action not in ("new", "supersede"):
            return False
        slack = timedelta(days=1 if row.from_inbox else 0)  # such mail has the day of its arrival, in UTC
        return dated.date() > date.fromisoformat(row.fields["recorded"]) + slack

    def _is_overtaken(self, row: ProposalRow) -> bool:
        """Something else has been said on the same thing since, so to say this again is news."""
        now = self._matter.constraint(row.fields["key"])
        if row.state == State.CONFIRMED and now and now.as_fields() != row.fields:
            return True
        if row.state != State.CONFIRMED and now and row.replaces and now.version != row.replaces:
            return True
        later = (each for each in self._earlier if each.id > row.id and each.state != State.DISMISSED)
        own = build_constraint(row.fields, locale=self._matter.locale)
        return any(self._is_about(each, own) for each in later if set(_signs(each)).isdisjoint(_signs(row)))

    def _is_about(self, row: ProposalRow, other: Constraint) -> bool:
        return on_same_thing(build_constraint(row.fields, locale=self._matter.locale), other, self._matter)


def words_of(row: ProposalRow) -> str:
    """The same for rows that propose the same from the same words."""
    return row.mark.split()[0]


def _signs(row: ProposalRow) -> list[str]:
    return row.mark.split()[1:]
