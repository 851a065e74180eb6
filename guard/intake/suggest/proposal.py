"""Something found in a client's email or a note, for the supervisor to confirm."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from guard.domain.constraint import Constraint
from guard.intake.instructions import Question

Action = Literal["new", "supersede", "done", "lift"]
UNFINISHED = "The guard needs more before it can check this."


@dataclass(frozen=True, slots=True)
class Proposal:
    """Confirming it means saving `constraint`. Unless the action is `new`, the matter has its key already."""

    action: Action
    constraint: Constraint
    passage: str
    where: str
    read_back: str
    questions: tuple[Question, ...] = ()
    not_kept: tuple[str, ...] = ()
    unfinished: dict[str, Any] | None = None  # the fields so far, where one such as an address is missing

    def under(self, key: str) -> Self:
        return replace(self, constraint=self.constraint.model_copy(update={"key": key}))
