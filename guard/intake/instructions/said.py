"""Some words, and all that is needed to read them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from guard.deciding.acts import Acts
from guard.domain.matter import Matter


@dataclass(frozen=True)
class Said:
    words: str
    matter: Matter
    today: date
    author: str  # whom "me" stands for
    acts: Acts
