"""Say from its words alone whether a client's paragraph could be an instruction to the lawyers.

It is a logistic regression, and costs next to nothing. The writer takes any firm order for an instruction, and this
knows what instructions are about, so they seldom make the same mistake.
"""

from __future__ import annotations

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
EVEN_AT, STEEPNESS = 0.4, 3  # the log-odds at which the writer is half believed, and how fast belief grows from there
_STEM, _FEW = 6, 20


def features(text: str) -> tuple[list[int], float]:
    """The places of its words and pairs of words, and how much each counts. The first place is the constant's."""
    plain = re.sub(r"\d[\d,.]*", "0", text.lower().replace("’", "'"))
    words = [each[:_STEM] for each in re.findall(r"[a-z']+|[0£$€%?]", plain)]
    places = {1 + zlib.crc32(each.encode()) % (PLACES - 1) for each in (*words, *map(" ".join, pairwise(words)))}
    return sorted(places), max(len(places), _FEW) ** -0.5


@dataclass
class Gated:
    """A writer that is believed about mail only as far as the gate agrees. Notes and bare replies go straight to it."""

    writer: FormWriter
    file: Path

    def __call__(self, words: str, recorded: Sequence[str] | None, /) -> Iterable[Written]:
        if recorded is None or is_reply(words):
            return self.writer(words, recorded)
        if (odds := self.odds(words)) < SHUT_BELOW:
            return [Written(NO_INSTRUCTION, 1)]
        belief, written = chance_of(STEEPNESS * (odds - EVEN_AT)), list(self.writer(words, recorded))
        nothing = 1 - belief * (1 - sum(each.chance for each in written if each.forms == NO_INSTRUCTION))
        forms = [Written(each.forms, each.chance * belief) for each in written if each.forms != NO_INSTRUCTION]
        return sorted([*forms, Written(NO_INSTRUCTION, nothing)], key=lambda each: -each.chance)

    def odds(self, words: str) -> float:
        """Those of its likeliest sentence, or routine words around an instruction would bury it."""
        return max(map(self._odds, sentences_of(words) or [words]))

    def _odds(self, text: str) -> float:
        places, share = features(text)
        return self._weights[0] + share * sum(self._weights[each] for each in places)

    @cached_property
    def _weights(self) -> list[float]:
        from safetensors import SafetensorError
        from safetensors.numpy import load_file

        try:
            return list(load_file(self.file)["weights"].tolist())
        except (OSError, SafetensorError) as error:
            raise ModelUnavailableError(f"{self.file} is missing or damaged. Reinstall the guard.") from error
