"""Tries a reworded constraint on the passages of its past warnings, before it is saved. Nothing is logged."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from guard.domain.constraint import Constraint
from guard.domain.draft import Draft, Passage, Unread
from guard.domain.matter import Matter
from guard.domain.values import Level
from guard.domain.verdict import Reason, Verdict
from guard.kinds import Kind
from guard.services.access import Actor
from guard.services.audit.log import Audit, PastWarning
from guard.services.checking.decider import Decider
from guard.services.clock import Clock
from guard.services.matters.constraints import Constraints
from guard.services.matters.lifecycle import Matters

MOST_REPLAYED = 30
_SECONDS = 20
_THE_REST = Unread("The rest of the draft", "was not kept")
_WHATEVER_IT_SAYS = (Reason.NOT_IN_FORCE, Reason.OTHER_AUDIENCE, Reason.INTERNAL)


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
        deadline = time.monotonic() + _SECONDS
        history = self._constraints.history(actor, matter_id, reworded.key)
        versions = {each.constraint.version: each.constraint for each in history}
        replayed = []
        for warning in warnings:
            matter = self._matters.get(actor, warning.conflict.matter_id)  # a standing one warns in many matters
            retrial = _Retrial(self._decider, matter, warning, self._clock.day_of(warning.at, matter), deadline)
            replayed.append(Replayed(warning, retrial.fires(versions[warning.conflict.version], reworded)))
        return tuple(replayed)


@dataclass(frozen=True, slots=True)
class _Retrial:
    """One past warning. An answer is given only if the rest of its draft, which is gone, could not change it."""

    decider: Decider
    matter: Matter
    warning: PastWarning
    day: date
    deadline: float

    def fires(self, then: Constraint, now: Constraint) -> bool | None:
        if not (isinstance(then, Kind) and isinstance(now, Kind)):
            return None
        # The draft carried none of the old headings, and performed one of the old acts, if not in this passage.
        headings = tuple(each for each in now.unless_marked if each not in then.unless_marked)
        acts = () if then.acts and set(then.acts) <= set(now.acts) else now.acts
        then = then.model_copy(update={"acts": (), "unless_marked": ()})
        now = now.model_copy(update={"acts": acts, "unless_marked": ()})
        # A warning that its own version cannot raise again says nothing about the new wording.
        if self._verdict(then).verdict != "warn":
            return None
        if headings and self._verdict(now.model_copy(update={"unless_marked": headings}), ()).reason == Reason.MARKED:
            return False
        lacked_words = self._lacks_words(then)
        about_passage = then.reads_text and not lacked_words
        said = self._verdict(now)
        if said.verdict == "unchecked":
            return None
        if said.verdict == "silent":
            in_the_rest = said.reason == Reason.NO_ACT or (now.acts and said.reason == Reason.IN_DOUBT)
            in_the_rest = in_the_rest or (now.reads_text and not about_passage)
            return None if in_the_rest and said.reason not in _WHATEVER_IT_SAYS else False
        if headings:
            return None
        if self._lacks_words(now):
            return True if lacked_words and _folded(now.required_words) <= _folded(then.required_words) else None
        # To another kind it matters whose words the passage was, and the log does not say.
        return True if not now.reads_text or now.kind == then.kind or then.own_words_only else None

    def _lacks_words(self, constraint: Kind) -> bool:
        """Whether the conflict is with what the draft does not say, and so goes once part of the draft is unread."""
        return bool(constraint.required_words) and self._verdict(constraint, unread=(_THE_REST,)).verdict != "warn"

    def _verdict(
        self, constraint: Kind, body: tuple[Passage, ...] | None = None, unread: tuple[Unread, ...] = ()
    ) -> Verdict:
        warning, heard = self.warning, constraint.model_copy(update={"level": Level.WARN, "lifted": None})
        if body is None:
            body = (Passage(warning.conflict.passage, "the passage"),) if warning.conflict.passage else ()
        draft = Draft(warning.sender, warning.recipients, subject=warning.subject, body=body, unread=unread)
        alone = self.matter.model_copy(update={"constraints": (heard,)})
        return self.decider.decide(draft, alone, self.day, seconds=max(0.0, self.deadline - time.monotonic())).verdict


def _folded(phrases: Iterable[str]) -> set[str]:
    return {each.casefold() for each in phrases}
