"""One draft in one matter on one day, cut into the sentences that the kinds look at."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import Matter, Party
from guard.domain.stray import Stray
from guard.domain.values import Role
from guard.meaning.authorship import speaks_for_us
from guard.meaning.lines import Line, lines_of
from guard.meaning.sides import Side, as_named_in, side_of, with_names
from guard.models.reader import OutOfTimeError, Reader

_GRACE = 0.5  # seconds; the models may have used up the time, and code needs little
SUBJECT = "the subject"
BANNER = re.compile(r"(?:From|To|Cc|Sent|Date|Subject):\s|On .{8,120} wrote:$")
INHERITED = re.compile(r"^(?:\s*(?:re|fwd?|aw|wg|sv|tr)\s*:)+\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Scene:
    draft: Draft
    matter: Matter
    day: date
    reader: Reader
    deadline: float | None = None
    strays: tuple[Stray, ...] = ()
    document_key: bytes = field(default=b"", repr=False)  # the firm's, which seals stored fingerprints
    _embedding: threading.Lock = field(default_factory=threading.Lock, repr=False)

    def without(self, documents: Sequence[Document]) -> Scene:
        kept = tuple(each for each in self.draft.attachments if each not in documents)
        return replace(self, draft=replace(self.draft, attachments=kept))

    def mind_the_time(self) -> None:
        """For a search by code that a very large file could make long."""
        if self.deadline is not None and time.monotonic() > self.deadline + _GRACE:
            raise OutOfTimeError

    @cached_property
    def subject(self) -> Passage:
        return Passage(self.draft.subject, SUBJECT)

    @cached_property
    def new_text(self) -> tuple[Passage, ...]:
        return tuple(each for each in self.draft.body if each.layer == Layer.TEXT)

    @cached_property
    def our_documents(self) -> tuple[Document, ...]:
        return tuple(each for each in self.draft.documents if speaks_for_us(each, self.draft, self.matter))

    @cached_property
    def own_passages(self) -> list[tuple[Document | None, list[Passage]]]:
        """The sender's own words. The subject of a reply was written by whoever began the thread."""
        subject = [] if INHERITED.match(self.draft.subject) else [self.subject]
        visible = [(each, [p for p in each.passages if p.layer == Layer.TEXT]) for each in self.our_documents]
        return [(None, subject), (None, list(self.new_text)), *visible]

    @cached_property
    def own_parts(self) -> list[list[Line]]:
        return [lines_of(passages, document) for document, passages in self.own_passages]

    @cached_property
    def own_lines(self) -> list[Line]:
        return [line for part in self.own_parts for line in part]

    @cached_property
    def all_passages(self) -> list[tuple[Document | None, list[Passage]]]:
        return runs_in(self.draft)

    @cached_property
    def all_parts(self) -> list[list[Line]]:
        return [
            lines_of((each for each in passages if not self._repeats(each)), document)
            for document, passages in self.all_passages
        ]

    def _repeats(self, passage: Passage) -> bool:
        """An earlier message's banner says nothing, unless it had another subject."""
        if passage.layer != Layer.QUOTED or not BANNER.match(passage.text):
            return False
        _, has_subject, subject = passage.text.partition("Subject: ")
        return INHERITED.sub("", subject) in self.draft.subject if has_subject else len(passage.text) < 300

    @cached_property
    def answered(self) -> list[Line]:
        """The sentences of the message that this one answers, whose words a yes can adopt."""
        if re.match(r"\s*fwd?\s*:", self.draft.subject, re.IGNORECASE) or not self.new_text:
            return []
        latest = (each for each in self.draft.body if each.layer == Layer.QUOTED and each.depth <= 1)
        return lines_of(each for each in latest if not BANNER.match(each.text))

    def sides(self, statement: str = "") -> tuple[Side, Side]:
        """Ours and theirs."""
        return as_named_in(statement, self._sides, Role.CLIENT), as_named_in(statement, self._sides, Role.OPPONENT)

    @cached_property
    def _sides(self) -> dict[Party, Side]:
        openings = "\n".join(each.text[:600] for _, passages in self.own_passages for each in passages[:15])
        parties = (each for each in self.matter.parties if each.role in {Role.CLIENT, Role.OPPONENT})
        return {party: side_of(party, self.matter, openings) for party in parties}

    def is_from_other_side(self, passage: Passage) -> bool:
        author = passage.author or ""
        return "@" in author and self.matter.is_among(author, (Role.OPPONENT, Role.OPPOSING_COUNSEL))

    def nearness(self, texts: Sequence[str], topics: Sequence[str]) -> list[float]:
        """How near in meaning each text is to the nearest of the topics."""
        if not texts:
            return []
        ours, theirs = self.sides()
        named = [with_names(text, ours.name, theirs.name) for text in (*topics, *texts)]
        with self._embedding:  # constraints are applied side by side, and would all embed the same sentences
            vectors = self.reader.embed(named, self.deadline)
        return [float(each) for each in (vectors[len(topics) :] @ vectors[: len(topics)].T).max(axis=1)]


def runs_in(draft: Draft) -> list[tuple[Document | None, list[Passage]]]:
    """Everything that leaves, in runs of passages that read on from each other."""
    runs: list[tuple[Document | None, list[Passage]]] = [(None, [Passage(draft.subject, SUBJECT)])]
    runs += [(None, run) for run in _runs(draft.body)]
    for document in draft.documents:
        runs.append((document, [Passage(document.name, f"the name of {document.name}", Layer.PROPERTIES)]))
        runs += [(document, run) for run in _runs(document.passages)]
    return runs


def _runs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    by_voice: dict[tuple[Layer, str | None, int], list[Passage]] = {}
    for passage in passages:
        by_voice.setdefault((passage.layer, passage.author, passage.depth), []).append(passage)
    yield from by_voice.values()
