"""Something found in a client's email or a note, for the supervisor to confirm."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from guard.domain.constraint import Constraint
from guard.intake.plain import Question


@dataclass(frozen=True, slots=True)
class Proposal:
    """Confirming it means saving `constraint`. Unless the action is `new`, the matter has its key already."""

    action: Literal["new", "supersede", "done"]
    constraint: Constraint
    passage: str
    where: str
    read_back: str
    questions: tuple[Question, ...] = ()
    not_kept: tuple[str, ...] = ()
