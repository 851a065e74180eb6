"""A draft as it was read, with the offending words marked."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from guard.domain.draft import Draft, Layer, Passage
from guard.services.checking.events import Conflict

_SHOWN_WHOLE = 25  # paragraphs; of a longer part, only the opening and what surrounds a mark


@dataclass(frozen=True, slots=True)
class Paragraph:
    pieces: tuple[tuple[str, bool], ...]  # its text, and whether that is marked
    layer: Layer = Layer.TEXT

    @property
    def marked(self) -> bool:
        return any(marked for _, marked in self.pieces)


def marked_draft(draft: Draft, conflicts: Iterable[Conflict]) -> list[tuple[str, list[Paragraph | int]]]:
    """Each part under its name. A number stands for that many paragraphs left out."""
    conflicts = [each for each in conflicts if each.passage]
    lines = (("To", draft.to), ("Cc", draft.cc), ("Bcc", draft.bcc), ("Subject", (draft.subject,)))
    heading = [Passage(f"{name}: {', '.join(values)}", "") for name, values in lines if any(values)]
    parts = [("The message", (*heading, *draft.body)), *((each.name, each.passages) for each in draft.documents)]
    return [(name, _abridged([_marked(each, conflicts) for each in part])) for name, part in parts if part]


def _marked(passage: Passage, conflicts: Iterable[Conflict]) -> Paragraph:
    spans = []
    for conflict in conflicts:
        # The same words may stand, harmlessly, in quoted history or in the other side's document.
        if passage.where and passage.where != conflict.where:
            continue
        words = (conflict.passage or "").strip("… ").split()
        found = re.search(r"\s+".join(map(re.escape, words)), passage.text) if words else None
        if found or passage.where:
            spans.append(found.span() if found else (0, len(passage.text)))
    pieces, at = [], 0
    for start, end in sorted(spans):
        if end > at:
            pieces += [(passage.text[at : max(at, start)], False), (passage.text[max(at, start) : end], True)]
            at = end
    return Paragraph((*pieces, (passage.text[at:], False)), passage.layer)


def _abridged(paragraphs: list[Paragraph]) -> list[Paragraph | int]:
    near = {n + step for n, each in enumerate(paragraphs) if each.marked for step in (-1, 0, 1)} | {0, 1, 2}
    shown: list[Paragraph | int] = []
    for n, paragraph in enumerate(paragraphs):
        if n in near or len(paragraphs) <= _SHOWN_WHOLE:
            shown.append(paragraph)
        elif isinstance(last := shown[-1], int):
            shown[-1] = last + 1
        else:
            shown.append(1)
    return shown
