"""Whether a document bears a legend, as against mentioning it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from guard.domain.draft import Document
from guard.language.terms import find_phrase


@dataclass(frozen=True, slots=True)
class Legend:
    phrase: str
    text: str
    where: str


def legend_on(document: Document, phrases: Sequence[str]) -> Legend | None:
    for phrase in phrases:
        for each in document.passages:
            if find_phrase(phrase, each.text) and (each.running or len(each.text.split()) <= len(phrase.split()) + 4):
                return Legend(phrase, each.text, each.where)
    return None
