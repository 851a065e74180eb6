"""What was found in one draft, matter by matter, before it is logged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from guard.deciding.belonging import Unplaced
from guard.deciding.policy import gravity, verdict_for
from guard.domain.constraint import Constraint
from guard.domain.values import Level
from guard.domain.verdict import Decision, Finding, Objection, Reason, Verdict
from guard.services.matters.finder import Found, Placing


@dataclass(frozen=True, slots=True)
class Item:
    """A finding or a gap, and why it was withheld if it was."""

    constraint: Constraint
    sentence: str
    finding: Finding | None = None
    withheld: Reason | None = None
    overflow: bool = False


@dataclass(frozen=True, slots=True)
class Judged:
    """One draft against one matter."""

    found: Found
    day: date
    decision: Decision
    items: Sequence[Item]  # those to be shown first, gravest first
    allowed_by: Mapping[int, str] = field(default_factory=dict)  # waiting proposals, and the keys that they change

    @property
    def first(self) -> Item | None:
        return next((item for item in self.items if not item.withheld), None)

    @property
    def verdict(self) -> Verdict:
        """Of this matter alone, for its own event in the log."""
        objections = [
            Objection(e.constraint.key, e.constraint.level, e.sentence, e.finding is None, e.withheld)
            for e in self.items
        ]
        return verdict_for(objections, [self.decision.verdict.reason])

    @property
    def rank(self) -> tuple[Any, ...]:
        """Sorts the matter that should give the verdict first. Otherwise the surest matter keeps its place."""
        if self.first and self.first.finding:
            return 0, *gravity(self.first.finding)[:2], self.found.walled
        if self.first:
            return 1, self.first.constraint.level != Level.STOP, not self.first.overflow, self.found.walled
        return 2, self.verdict.reason not in (Reason.ACKNOWLEDGED, Reason.APPROVED), self.found.walled


@dataclass(frozen=True, slots=True)
class Judgment:
    """One draft against all its matters."""

    placing: Placing
    matters: Sequence[Judged]  # the one that gives the verdict first
    unplaced: Unplaced | None = None  # why its matter cannot be told: a gap that belongs to no constraint
    unplaced_answer: Reason | None = None
