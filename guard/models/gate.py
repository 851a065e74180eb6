"""Say from its words alone whether a client's paragraph could be an instruction to the lawyers.

It is a logistic regression, and costs next to nothing. The writer takes any firm order for an instruction, and this
knows what instructions are about, so they seldom make the same mistake.
"""

from __future__ import annotations

import math
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from guard.language.sentences import sentences_of
from guard.models.notation import NO_INSTRUCTION, is_reply
from guard.models.protocols import FormWriter, ModelUnavailableError, Written, chance_of

FILE = "instructions-gate.safetensors"
PLACES = 2**17  # among the weights, which the words share by their hashes
SHUT_BELOW = 0.4  # log-odds, under which the writer is not asked
EVEN_AT, STEEPNESS = 0.8, 3  # the log-odds at which the writer is half believed, and how fast belief grows from there
_STEM, _FEW = 6, 20
_FIGURE, _NEAR = r"(?<![\d/:.-])(\d[\d,]*(?:\.\d+)?)(?![\d/:-])", 1.5
_SUBJECT = re.compile(r"\b(?:about|step|never|secret|terms|title): ([^|]*)")


def features(text: str, recorded: Sequence[str]) -> dict[int, float]:
    """How much each weight counts: the constant, two for echoing the record, and those of words and their pairs."""
    words = _words(text)
    places = {3 + zlib.crc32(each.encode()) % (PLACES - 3) for each in (*words, *map(" ".join, pairwise(words)))}
    subjects = ({word for word in _words(" ".join(_SUBJECT.findall(each))) if len(word) > 3} for each in recorded)
    echo = max((len(each.intersection(words)) / max(len(each), 2) for each in subjects), default=0)
    return {0: 1, 1: echo, 2: _is_near_a_limit(text, recorded)} | dict.fromkeys(places, max(len(places), _FEW) ** -0.5)


def _is_near_a_limit(text: str, recorded: Sequence[str]) -> bool:
    """Beside a limit of 180,000, "we can do 200" has nothing else to mark it."""
    figures, limits = (
        [size for each in re.findall(pattern, where) if (size := float(each.replace(",", "")))]
        for pattern, where in ((_FIGURE, text), (rf"\b(?:min|max): \D{{0,3}}{_FIGURE}", " ".join(recorded)))
    )
    apart = (math.log(figure / limit, 1000) for figure in figures for limit in limits if figure + limit < 1e15)
    return any(1000 ** abs(each - round(each)) <= _NEAR for each in apart)


def _words(text: str) -> list[str]:
    plain = re.sub(r"\d[\d,.]*", "0", text.lower().replace("’", "'"))
    return [each[:_STEM] for each in re.findall(r"[a-z']+|[0£$€%?]", plain)]


@dataclass
class Gated:
    """A writer that is believed about mail only as far as the gate agrees. Notes and bare replies go straight to it."""

    writer: FormWriter
    file: Path

    def __call__(self, words: str, recorded: Sequence[str] | None, /) -> Iterable[Written]:
        if recorded is None or is_reply(words):
            return self.writer(words, recorded)
        if (odds := self.odds(words, recorded)) < SHUT_BELOW:
            return [Written(NO_INSTRUCTION, 1)]
        belief, written = chance_of(STEEPNESS * (odds - EVEN_AT)), list(self.writer(words, recorded))
        nothing = 1 - belief * (1 - sum(each.chance for each in written if each.forms == NO_INSTRUCTION))
        forms = [Written(each.forms, each.chance * belief) for each in written if each.forms != NO_INSTRUCTION]
        return sorted([*forms, Written(NO_INSTRUCTION, nothing)], key=lambda each: -each.chance)

    def odds(self, words: str, recorded: Sequence[str] = ()) -> float:
        """Those of its likeliest sentence, or routine words around an instruction would bury it."""
        found = (features(each, recorded) for each in sentences_of(words) or [words])
        return max(sum(self._weights[place] * share for place, share in each.items()) for each in found)

    @cached_property
    def _weights(self) -> list[float]:
        from safetensors import SafetensorError
        from safetensors.numpy import load_file

        try:
            return list(load_file(self.file)["weights"].tolist())
        except (OSError, SafetensorError) as error:
            raise ModelUnavailableError(f"{self.file} is missing or damaged. Reinstall the guard.") from error
