"""Turn a supervising lawyer's sentence into a typed constraint."""

from __future__ import annotations

import re
from datetime import date

from guard.domain.matter import Matter
from guard.intake.plain.result import Question, Understanding
from guard.kinds import read_back

__all__ = ["Question", "Understanding", "placed", "understand"]


def understand(sentence: str, matter: Matter, *, today: date | None = None, author: str | None = None) -> Understanding:
    """`today` gives a year to "by 5 May"; `author` is the address that "me" stands for, by default the supervisor's."""
    fields = {"key": "-".join(re.findall(r"\w+", sentence.lower())[-3:]), "says": sentence}
    if said := re.search(r"\b(?:not|n't|never|nobody)\b.*?\b(?:say|concede|admit)s? that (.+)", sentence, re.I):
        found = Understanding(fields | {"kind": "position", "never": said[1]}, True, "")
        return Understanding(found.fields, True, read_back(found.constraint("-", date.min), matter))
    return Understanding(fields, False, "The guard could not place this.", (Question("kind", "What kind is it?"),))


def placed(matter: Matter) -> Matter:
    return matter
