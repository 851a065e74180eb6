"""What of a draft the large model is shown, and where in the draft the words that it quotes are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from guard.domain.destination import DESTINATIONS, ROLE_IN_WORDS
from guard.domain.draft import Layer
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.language.terms import folded
from guard.large.drafts import quoted
from guard.meaning.lines import Line
from guard.meaning.scene import SUBJECT, Scene
from guard.turns import in_time

MOST_LETTERS = 24_000  # of a draft in one request: about 4,000 words
MOST_REQUESTS = 40  # in one review
_FRAME = MOST_LETTERS // 6  # for the cover note and the documents' openings, which go with every excerpt
_OPENING, _AROUND = 4, 2  # passages
_LAYERS = {
    Layer.TEXT: "Text",
    Layer.QUOTED: "Earlier mail",
    Layer.COMMENT: "Comments",
    Layer.DELETED: "Tracked deletions",
    Layer.HIDDEN: "Hidden text",
    Layer.REDACTED: "Text under a redaction",
    Layer.PROPERTIES: "Name or properties",
}


@dataclass(frozen=True, eq=False)
class Paragraph:
    """A passage as it is shown."""

    at: int
    part: str  # the heading that it is shown under
    lines: tuple[Line, ...]

    @property
    def where(self) -> str:
        return self.lines[0].where

    @cached_property
    def text(self) -> str:
        passage = self.lines[0].passage
        return passage.text if passage.number in passage.text[:20] else f"{passage.number} {passage.text}"

    def line_with(self, words: str) -> Line | None:
        """The one that holds most of the words, which must be here in that order, whatever their punctuation."""
        number = _words(self.text.removesuffix(self.lines[0].passage.text))
        own = [(word, self.lines[0]) for word in number] + [(w, each) for each in self.lines for w in _words(each.text)]
        wanted, have = _words(words), [word for word, _ in own]
        for at in range(len(have) if wanted else 0):
            if have[at] == wanted[0] and have[at : at + len(wanted)] == wanted:
                return Counter(line for _, line in own[at : at + len(wanted)]).most_common(1)[0][0]
        return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def setting_of(scene: Scene) -> list[str]:
    matter, draft = scene.matter, scene.draft
    parties = (
        f"- {' or '.join(map(quoted, (each.name, *each.short_names)))}: {_role(each.role)}" for each in matter.parties
    )
    recipients = "; ".join(dict.fromkeys(_who(each, matter) for each in draft.recipients))
    return [
        f"Matter: {quoted(matter.title)}. Dates and figures are written as in {matter.locale}.",
        *parties,
        f"The draft goes on {scene.day} to: {recipients or 'someone outside the firm'}",
    ]


def _role(role: Role) -> str:
    return "our client" if role == Role.CLIENT else ROLE_IN_WORDS[role]


def _who(address: str, matter: Matter) -> str:
    if address in DESTINATIONS:
        return address
    if "@" not in address:
        return quoted(address)
    roles = " and ".join(sorted(map(_role, matter.roles_of(address))))
    return f"{quoted(address)} ({roles or 'our firm'})"


def paragraphs_of(scene: Scene, *, hidden_too: bool) -> list[Paragraph]:
    """Only a secret can be given away by a comment or a hidden part, so without one they are not sent."""
    shown = (part for part in scene.all_parts if part)
    shown = (part for part in shown if hidden_too or part[0].passage.layer in (Layer.TEXT, Layer.QUOTED))
    runs = (tuple(lines) for part in shown for _, lines in groupby(part, lambda each: each.opening))
    return [Paragraph(at, _heading(lines[0], scene.matter), lines) for at, lines in enumerate(in_time(runs))]


def _heading(line: Line, matter: Matter) -> str:
    passage = line.passage
    if line.where == SUBJECT:
        return "The subject"
    place = f"the attachment {quoted(line.document.name)}" if line.document else "the message"
    author = f", written by {_who(passage.author, matter)}" if passage.author else ""
    return f"{_LAYERS[passage.layer]} of {place}{author}".replace("mail of", "mail in", 1)


def around(paragraphs: Sequence[Paragraph], places: Iterable[str]) -> list[Paragraph]:
    """All of a short draft. Of a long one, the frame and then these places, each with its neighbours."""
    if _size(paragraphs) <= MOST_LETTERS:
        return list(paragraphs)
    order = {where: n for n, where in enumerate(dict.fromkeys(places))}
    found = sorted((each for each in paragraphs if each.where in order), key=lambda each: order[each.where])
    near = (each for one in found for each in (one, *paragraphs[max(0, one.at - _AROUND) : one.at + _AROUND + 1]))
    return _in_order(_within(MOST_LETTERS, [*_frame(paragraphs), *near]))


def in_full(paragraphs: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Each excerpt has the frame, and begins a little before the last one ended."""
    if _size(paragraphs) <= MOST_LETTERS:
        return [list(paragraphs)]
    frame, excerpts = _frame(paragraphs), list[list[Paragraph]]([[]])
    room = MOST_LETTERS - _size(frame)
    for each in (each for each in in_time(paragraphs) if each not in frame and len(each.text) <= room):
        if _size(excerpts[-1]) + len(each.text) > room:
            if len(excerpts) == MOST_REQUESTS:
                break
            excerpts.append(_within(min(_FRAME, room - len(each.text)), excerpts[-1][-_AROUND:]))
        excerpts[-1].append(each)
    return [_in_order([*frame, *each]) for each in excerpts]


def _frame(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    def leading() -> Iterator[Paragraph]:
        yield from (e for e in paragraphs if not e.lines[0].document and e.lines[0].passage.layer == Layer.TEXT)
        for _, part in groupby(paragraphs, lambda each: each.part):
            yield from list(part)[:_OPENING]

    return _within(_FRAME, leading())


def _within(room: int, wanted: Iterable[Paragraph]) -> list[Paragraph]:
    kept = []
    for each in in_time(dict.fromkeys(wanted)):
        if len(each.text) <= room:
            kept.append(each)
            room -= len(each.text)
    return kept


def _in_order(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    return sorted(paragraphs, key=lambda each: each.at)


def _size(paragraphs: Iterable[Paragraph]) -> int:
    return sum(len(each.text) for each in in_time(paragraphs))
