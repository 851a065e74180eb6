"""A fingerprint of a document: enough to know its words again, and too little to read them.

The words are cut into runs that do not overlap, and three bytes of each run's keyed hash are kept. Runs that overlapped
would let someone who knew one of them guess the rest of the text word by word. The key is the document's own, and
travels with the fingerprint, so that a matter can be exported to another store.
"""

from __future__ import annotations

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from guard.language.terms import folded

RUN = 5  # words
MOST_WORDS = 200_000
_MARK, _KEY, _WHOLE = 3, 15, 12  # bytes
_FORMAT = "f1."
_SKIPPED = 4  # runs in a row that a revision may have spoilt
_DRIFT = 12  # words that it may have put in or taken out between two runs
_PLACES = 8  # of one run in the document; a table of noughts has thousands
_WORD = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af]|[^\W_\u2e80-\u9fff\uac00-\ud7af]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(folded(text))


@dataclass(slots=True)
class Stretch:
    """Words of a text that follow the document. `start` and `end` count the text's words."""

    start: int
    end: int
    runs: list[int]  # which of the document's runs it holds


@dataclass(frozen=True)
class Fingerprint:
    key: bytes
    whole: bytes  # of the file's bytes, which is all that a drawing or a photograph has
    marks: bytes

    @classmethod
    def of(cls, words: Sequence[str], digest: str = "") -> Fingerprint:
        key = blake2b(" ".join(words or [digest]).encode(), digest_size=_KEY, person=b"document key").digest()
        marks = b"".join(_marks(key, words, range(0, len(words) - RUN + 1, RUN)))
        return cls(key, _whole(key, digest), marks)

    @classmethod
    def read(cls, written: str) -> Fingerprint:
        """Raises ValueError unless it is what `str` gave."""
        raw = base64.b64decode(written.removeprefix(_FORMAT), b"-_", validate=True)
        body, check = raw[:-_MARK], raw[-_MARK:]
        if not written.startswith(_FORMAT) or len(body) < _KEY + _WHOLE or check != _check(body):
            raise ValueError(written[:20])
        return cls(body[:_KEY], body[_KEY : _KEY + _WHOLE], body[_KEY + _WHOLE :])

    def __str__(self) -> str:
        body = self.key + self.whole + self.marks
        return _FORMAT + base64.urlsafe_b64encode(body + _check(body)).decode()

    @property
    def runs(self) -> int:
        return len(self.marks) // _MARK

    def is_of_file(self, digest: str) -> bool:
        return bool(digest) and _whole(self.key, digest) == self.whole

    @cached_property
    def _places(self) -> dict[bytes, list[int]]:
        places = defaultdict(list)
        for n in range(self.runs):
            places[self.marks[n * _MARK : (n + 1) * _MARK]].append(n)
        return {mark: runs for mark, runs in places.items() if len(runs) <= _PLACES}

    def stretches(self, words: Sequence[str]) -> list[Stretch]:
        """One run alone is a common phrase or an accident, so a stretch has two or more, in the document's order."""
        found: list[Stretch] = []
        ending_with: dict[int, Stretch] = {}
        for at, mark in enumerate(_marks(self.key, words, range(len(words) - RUN + 1))):
            for run in reversed(self._places.get(mark, ())):
                for skipped in range(min(_SKIPPED + 1, run)):
                    stretch = ending_with.get(run - skipped - 1)
                    if stretch and at >= stretch.end and abs(at - stretch.end - skipped * RUN) <= _DRIFT:
                        del ending_with[run - skipped - 1]
                        break
                else:
                    found.append(stretch := Stretch(at, at, []))
                stretch.end = at + RUN
                stretch.runs.append(run)
                ending_with[run] = stretch
        return [each for each in found if len(each.runs) > 1]


def _marks(key: bytes, words: Sequence[str], starts: Iterable[int]) -> Iterator[bytes]:
    keyed = blake2b(key=key, digest_size=_MARK)
    for at in starts:
        mark = keyed.copy()
        mark.update(" ".join(words[at : at + RUN]).encode("utf-8", "replace"))
        yield mark.digest()


def _whole(key: bytes, digest: str) -> bytes:
    return blake2b(digest.encode(), key=key, digest_size=_WHOLE).digest()


def _check(body: bytes) -> bytes:
    """A fingerprint that was cut short in copying would silently miss the end of its document."""
    return blake2b(body, digest_size=_MARK).digest()
