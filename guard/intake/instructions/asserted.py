"""Ask a judge which of the model's statements the note itself asserts.

A note nearly always asserts its secret, and nearly never what we must not say. The judge reads better than the model
that writes forms, so this tells a secret from a position, and a concession from our own line.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from guard.models.protocols import ModelUnavailableError, Written
from guard.models.question import Question, Task
from guard.models.reader import Reader

AGAINST = 0.1  # what a statement on the wrong side leaves of a form's chance
MOST_ASKED = 6  # statements
_STATEMENT = re.compile(r"\| (never|secret): (.+?)(?= \| | && |$)")


def reweighed(written: Sequence[Written], words: str, reader: Reader) -> list[Written]:
    """Chance moves among the forms, and their total stays the same."""
    stated = (text for each in written for _, text in _STATEMENT.findall(each.forms))
    statements = list(dict.fromkeys(stated))[:MOST_ASKED]
    if len(written) < 2 or not statements:
        return list(written)
    try:
        answers = reader.glance([Question(Task.DISCLOSURE, each, words) for each in statements])
    except ModelUnavailableError:
        return list(written)  # the forms stand without it, and a check reports the missing judge
    asserted = dict(zip(statements, answers, strict=True))

    def fit(name: str, text: str) -> float:
        chance = asserted.get(text, 0.5)
        return AGAINST + (1 - AGAINST) * (chance if name == "secret" else 1 - chance)

    weights = [each.chance * math.prod(fit(*one) for one in _STATEMENT.findall(each.forms)) for each in written]
    scale = sum(each.chance for each in written) / (sum(weights) or 1)
    again = (Written(each.forms, weight * scale) for each, weight in zip(written, weights, strict=True))
    return sorted(again, key=lambda each: -each.chance)
