"""One draft in one matter on one day, cut into the sentences that the kinds look at."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import OUR_SIDE, Matter
from guard.domain.values import Role
from guard.kinds.authorship import speaks_for_us
from guard.language.names import names_any, plain_name
from guard.language.sentences import sentences_of
from guard.language.voice import spoken_for, with_names
from guard.models.reader import Reader

SUBJECT = "the subject"
BANNER = re.compile(r"(?:From|To|Cc|Sent|Date|Subject):\s|On .{8,120} wrote:$")
_INHERITED = re.compile(r"^(?:\s*(?:re|fwd?|aw|wg|sv|tr)\s*:)+\s*", re.IGNORECASE)
_GREETING = re.compile(r"^(?:(?:dear|hi|hello|good \w+)\b[^,.:]{0,40}|[A-Z][\w.]*(?: [A-Z]\w+)?)\s*[,:–—-]\s*")
_PLEASANTRY = re.compile(r"$|(?:many )?thank|dear\b[^.]*$|i hope\b|without prejudice\b[^.]*$", re.IGNORECASE)
_REQUEST = re.compile(r"\?$|\b(?:confirm|admit|agree|let (?:me|us) know)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\b(?:that|this|it|so|agree\w*|right|correct|confirm|accept\w*)\b", re.IGNORECASE)
_ASSENT = re.compile(
    r"\b(?:yes|yep|yeah|agreed?|agrees|correct|right|confirm(?:ed|s)?|accept(?:ed|s|able)?|deal|fine|ok(?:ay)?|true"
    r"|admit(?:ted|s)?|conceded?|indeed|exactly|works|will do|sure|done|no (?:objection|problem|dispute|quarrel)"
    r"|(?:afraid|is|was) so|accurate|fair|understanding|live with|go ahead"
    r"|happy|content|have it|willing|agreeable|granted)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence, or a few, and the passage that they begin in."""

    text: str
    passage: Passage
    document: Document | None = None
    asked: str | None = None  # the quoted sentence that this one answers

    @property
    def where(self) -> str:
        return self.passage.where


def _lines(passages: Iterable[Passage], document: Document | None = None) -> list[Line]:
    return [Line(text, passage, document) for passage in passages for text in sentences_of(passage.text)]


@dataclass(frozen=True)
class Scene:
    draft: Draft
    matter: Matter
    day: date
    reader: Reader
    deadline: float | None = None

    def without(self, documents: Sequence[Document]) -> Scene:
        kept = tuple(each for each in self.draft.attachments if each not in documents)
        return replace(self, draft=replace(self.draft, attachments=kept))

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
        subject = [] if _INHERITED.match(self.draft.subject) else [self.subject]
        visible = [(each, [p for p in each.passages if p.layer == Layer.TEXT]) for each in self.our_documents]
        return [(None, subject), (None, list(self.new_text)), *visible]

    @cached_property
    def own_parts(self) -> list[list[Line]]:
        return [_lines(passages, document) for document, passages in self.own_passages]

    @cached_property
    def own_lines(self) -> list[Line]:
        return [line for part in self.own_parts for line in part]

    @cached_property
    def all_passages(self) -> list[tuple[Document | None, list[Passage]]]:
        """Everything that leaves, in runs of passages that read on from each other."""
        runs: list[tuple[Document | None, list[Passage]]] = [(None, [self.subject])]
        runs += [(None, run) for run in _runs(self.draft.body)]
        for document in self.draft.documents:
            runs.append((document, [Passage(document.name, f"the name of {document.name}", Layer.PROPERTIES)]))
            runs += [(document, run) for run in _runs(document.passages)]
        return runs

    @cached_property
    def all_parts(self) -> list[list[Line]]:
        return [_lines(passages, document) for document, passages in self.all_passages]

    @cached_property
    def answered(self) -> list[Line]:
        """The sentences of the message that this one answers."""
        latest = [each for each in self.draft.body if each.layer == Layer.QUOTED and each.depth <= 1]
        if re.match(r"\s*fwd?\s*:", self.draft.subject, re.IGNORECASE):
            return []
        return [line for line in _lines(latest) if len(line.text.split()) > 3 and not BANNER.match(line.text)][:40]

    @cached_property
    def put_to_us(self) -> list[Line]:
        """What a yes can be about. Where questions were asked, it is one of those, or what "Agreed?" points back to."""
        lines = self.answered
        asks = [n for n, line in enumerate(lines) if _REQUEST.search(line.text)]
        pointed_at = {n - 1 for n in asks if _POINTS_BACK.search(lines[n].text)}
        return [line for n, line in enumerate(lines) if n in asks or n in pointed_at] or lines

    @cached_property
    def assent(self) -> Line | None:
        """The opening of a reply that may say yes to something, and so borrow its words."""
        if not self.answered:
            return None
        lines = _lines(self.new_text[:4])
        opening = [e for e in lines if _ASSENT.search(e.text) or not _PLEASANTRY.match(_GREETING.sub("", e.text))][:3]
        agreeing = [n for n, line in enumerate(opening) if _ASSENT.search(line.text)]
        was_asked = any(line.text.endswith("?") for line in self.answered)
        if not agreeing and not (opening and was_asked):
            return None
        first, *rest = opening[agreeing[0] if agreeing else 0 :]
        if len(first.text.split()) < 5 and rest and rest[0].passage == first.passage:
            return replace(first, text=f"{first.text} {rest[0].text}")
        return first if len(first.text.split()) <= 32 else None

    def _sides(self, statement: str = "") -> tuple[str | None, str | None]:
        """Of several clients or opponents, "our client" and "your client" are taken as those in the statement."""

        def named(role: Role) -> str | None:
            parties = [party for party in self.matter.parties if party.role == role]
            parties.sort(key=lambda party: not names_any(statement, [party]))
            return plain_name(parties[0]) if parties else None

        return named(Role.CLIENT), named(Role.OPPONENT)

    def is_from_other_side(self, passage: Passage) -> bool:
        author = passage.author or ""
        return "@" in author and self.matter.is_among(author, (Role.OPPONENT, Role.OPPOSING_COUNSEL))

    @cached_property
    def named(self) -> Callable[[str], str]:
        client, opponent = self._sides()
        return lambda text: with_names(text, client, opponent)

    def scores(self, questions: Sequence[tuple[Line, str]]) -> list[float]:
        """For each line and statement: does the line put the statement forward?"""
        pairs = [(self._as_read(line, statement), self.named(statement)) for line, statement in questions]
        return self.reader.holds(pairs, self.deadline)

    def _as_read(self, line: Line, statement: str) -> str:
        client, opponent = self._sides(statement)
        if line.asked:
            # In the other side's question, "your client" is ours.
            theirs = not self.answered or not self.matter.is_among(self.answered[0].passage.author or "", OUR_SIDE)
            asked = with_names(line.asked, opponent, client) if theirs else line.asked
            return spoken_for(f"Asked: {asked} Reply: {line.text}", client, opponent)
        if self.is_from_other_side(line.passage):
            return spoken_for(line.text, opponent, client)
        return spoken_for(line.text, client, opponent)


def _runs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    by_voice: dict[tuple[Layer, str | None, int], list[Passage]] = {}
    for passage in passages:
        by_voice.setdefault((passage.layer, passage.author, passage.depth), []).append(passage)
    yield from by_voice.values()
