"""The words that a note and a form have in common."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from guard.language.sentences import sentences_of
from guard.language.terms import folded

SMALL_WORDS = frozenset(
    """a about after all an and any are as at be been before but by can could did do does each every for from had has
    have he her him his i if in into is it its may me must my no nor not of on or our shall she should so than that the
    their them there these they this those to until us was we were what when which who will with would you your
    """.split()  # noqa: SIM905
)
AT_A_TIME = 80  # words, which is as long as the notes that the model learnt from
_BULLET = re.compile(r"^\s*(?:[-*•]|\(?\d{1,2}[.)])\s+", re.MULTILINE)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"n't\b|'(?:s|re|ve|ll|d|m)\b", "", folded(text)))


def stems(text: str) -> set[str]:
    """Of the words that carry meaning. "Offered" and "offers" have the same one."""
    meant = (word for word in words_of(text) if word not in SMALL_WORDS)
    return {(re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word) if word.isalpha() else word)[:6] for word in meant}


def overlap(one: str, other: str) -> float:
    """From 0 to 1, which it is when all of the shorter is in the longer."""
    left, right = stems(one), stems(other)
    return len(left & right) / min(len(left), len(right)) if left and right else float(left == right)


def pieces_of(text: str) -> Iterator[str]:
    """Each item of a list, in runs of whole sentences that the model can take at once."""
    for item in _BULLET.split(text.replace("\0", " ")):
        yield from _runs(sentences_of(item))


def _runs(sentences: Iterable[str]) -> Iterator[str]:
    run = ""
    for sentence in sentences:
        if run and len(f"{run} {sentence}".split()) > AT_A_TIME:
            yield run
            run = ""
        run = f"{run} {sentence}".lstrip()
    if run:
        yield run
