"""Tries a reworded constraint on the passages of its past warnings, before it is saved. Nothing is logged."""

from __future__ import annotations

import time
from dataclasses import dataclass

from guard.domain.constraint import Constraint
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.domain.values import Level
from guard.services.access import Actor
from guard.services.audit.log import Audit, PastWarning
from guard.services.checking.decider import Decider
from guard.services.clock import Clock
from guard.services.matters.constraints import Constraints
from guard.services.matters.lifecycle import Matters

MOST_REPLAYED = 30
_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Replayed:
    warning: PastWarning
    fires: bool | None  # None: the passage alone does not settle it

    @property
    def as_wanted(self) -> bool:
        return self.fires is not None and self.fires != self.warning.marked_wrong


class Rewording:
    def __init__(
        self, clock: Clock, matters: Matters, constraints: Constraints, decider: Decider, audit: Audit
    ) -> None:
        self._clock = clock
        self._matters = matters
        self._constraints = constraints
        self._decider = decider
        self._audit = audit

    def replay(self, actor: Actor, matter_id: str, reworded: Constraint) -> tuple[Replayed, ...]:
        """Newest first. The log keeps a warning's passage, subject and recipients, and not the rest of its draft."""
        warnings = self._audit.past_warnings(actor, matter_id, reworded.key, limit=MOST_REPLAYED)
        if not warnings:
            return ()
        matter, deadline = self._matters.get(actor, matter_id), time.monotonic() + _SECONDS
        history = self._constraints.history(actor, matter_id, reworded.key)
        versions = {each.constraint.version: each.constraint for each in history}
        replayed = []
        for warning in warnings:
            then = versions[warning.conflict.version]
            # The draft did perform one of those acts, though the words that did so may not be the passage.
            performed = bool(then.acts) and set(then.acts) <= set(reworded.acts)
            # A warning that its own version cannot raise from the passage says nothing about the new wording.
            reproduced = self._fires(matter, then, warning, deadline, performed=True)
            fires = self._fires(matter, reworded, warning, deadline, performed=performed) if reproduced else None
            replayed.append(Replayed(warning, fires))
        return tuple(replayed)

    def _fires(
        self, matter: Matter, constraint: Constraint, warning: PastWarning, deadline: float, *, performed: bool
    ) -> bool | None:
        changes = {"level": Level.WARN, "lifted": None, "acts": () if performed else constraint.acts}
        alone = matter.model_copy(update={"constraints": (constraint.model_copy(update=changes),)})
        passage = Passage(warning.conflict.passage or "", "the passage")
        draft = Draft(to=warning.recipients, subject=warning.subject, body=(passage,) if passage.text else ())
        day, seconds = self._clock.day_of(warning.at, matter), max(0.0, deadline - time.monotonic())
        verdict = self._decider.decide(draft, alone, day, seconds=seconds).verdict.verdict
        return None if verdict == "unchecked" else verdict == "warn"
