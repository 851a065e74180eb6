"""What the model that reads instructions may write next: only the form's grammar, and only the note's own names."""

from __future__ import annotations

import re
from itertools import pairwise

from guard.models.notation import NEXT_FIELD, NEXT_FORM, NO_INSTRUCTION, OPENINGS, UNCHECKABLE

_FIRST = (*OPENINGS, "change:", "done:", "lift:", NO_INSTRUCTION, UNCHECKABLE)
_LATER = (
    *("terms:", "value:", "min:", "max:", "unit:", "requires:", "forbids:", "not before:", "not after:", "on:"),
    *("alongside:", "as:", "acts:", "to:", "except:", "unless marked:", "until:", "level:", "untested:"),
)
_VERBATIM = {"value", "min", "max", "terms", "requires", "forbids", "stamp", "not before", "not after", "until", "on"}
_WORDED = {"never", "secret", "amount", "fact", "wait"}
_OF_THE_RECORD = {"change", "done", "lift"}
_COPY = re.compile(r"\b(?:copy|copied|cc)\b", re.IGNORECASE)
_AGAINST = re.compile(
    r"(?i)n['’]t\b|\b(?:no|not|never|nobody|nothing|dont|cannot|stop|off|out|drop|remove|only|bar\w*|ban\w*|blind)\b"
)
_WORD = re.compile(r"[^\W\d_]+|\d+")


class Spelling:
    def __init__(self, words: str) -> None:
        self._words = {word.casefold() for word in _WORD.findall(words)}
        self._text = " ".join(_WORD.findall(words.casefold()))
        # Words that ask for a copy and forbid nothing cannot bar anyone.
        asks_for_a_copy = _COPY.search(words) and not _AGAINST.search(words)
        self._first = tuple(each for each in _FIRST if not (asks_for_a_copy and each == "barred:"))

    def allows(self, text: str, *, is_whole: bool) -> bool:
        """Only the last field is looked at, since the text passed before its last token was added."""
        text = text.rstrip()
        if text.endswith((NEXT_FORM.rstrip(), NEXT_FIELD.rstrip())):
            return not is_whole and self.allows(text[:-1], is_whole=True)
        *earlier, field = text.rpartition(NEXT_FORM)[2].split(NEXT_FIELD)
        name, colon, value = field.partition(":")
        names = _LATER if earlier else self._first
        if not colon:
            return name in names if is_whole else any(each.startswith(name) for each in names)
        if name + colon not in names or any(each.startswith(name + colon) for each in earlier):
            return False
        if is_whole and not value.strip():
            return False
        if name in _WORDED and self._stammers(value, is_whole=is_whole):
            return False
        return name in _OF_THE_RECORD or all(
            self._is_given(found[0], is_whole=is_whole or found.end() < len(value))
            for found in _WORD.finditer(value)
            if name in _VERBATIM or not found[0].islower()
        )

    def _stammers(self, value: str, *, is_whole: bool) -> bool:
        """A word or three words twice, or the name of a field inside a statement."""
        words = _WORD.findall(value.casefold())[: None if is_whole else -1]
        runs = [" ".join(words[n : n + 3]) for n in range(len(words) - 2)]
        twice = [run for run in runs if runs.count(run) > 1] + [f"{a} {b}" for a, b in pairwise(words) if a == b]
        is_own = all(self._text.count(each) > (each in runs) for each in twice)
        return not is_own or any(each in value for each in ("never:", "secret:"))

    def _is_given(self, word: str, *, is_whole: bool) -> bool:
        word = word.casefold()
        if is_whole:
            return word in self._words or f"{word}s" in self._words
        return any(each.startswith(word) for each in self._words)
