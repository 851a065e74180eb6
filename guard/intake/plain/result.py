"""What the guard made of a sentence."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Any

from guard.domain.constraint import Constraint
from guard.kinds import build_constraint


@dataclass(frozen=True, slots=True)
class Question:
    """Something for the lawyer to settle. `field` is the matter file's name for where the answer goes."""

    field: str
    text: str


@dataclass(frozen=True, slots=True)
class Understanding:
    """Show all of it before saving: the read-back, then the questions, then what was not kept."""

    fields: dict[str, Any]  # as a matter file gives them, without source and recorded; partial if not `placed`
    placed: bool  # whether the fields make a whole constraint
    read_back: str
    questions: tuple[Question, ...] = ()  # what is missing or, if `placed`, what was assumed
    not_kept: tuple[str, ...] = ()  # a sentence for each condition that the guard cannot test

    def constraint(self, source: str, recorded: date) -> Constraint:
        """The typed constraint, or a plain one if the sentence was not placed."""
        fields = self.fields if self.placed else {name: self.fields[name] for name in ("key", "says")}
        return build_constraint(fields | {"source": source, "recorded": recorded})
