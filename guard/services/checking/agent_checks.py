"""An agent's check: a person's check, except that a matter closed to agents is never answered with silence."""

from __future__ import annotations

from dataclasses import replace

from guard.deciding.belonging import Tie
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import Needs, Verdict
from guard.services.access import Actor
from guard.services.checking.checks import Checks
from guard.services.matters.finder import Finder
from guard.services.trail import AuditTrail
from guard.store.database import Store

NOT_OPEN = (
    "This belongs to a matter that is not open to agents, so do not send it: "
    "ask the person you are working for to check it themselves."
)


class AgentChecks:
    def __init__(self, store: Store, trail: AuditTrail, finder: Finder, checks: Checks) -> None:
        self._store = store
        self._trail = trail
        self._finder = finder
        self._checks = checks

    def check(
        self, person: Actor, draft: Draft, *, matter_id: str | None = None, seconds: float | None = None
    ) -> Verdict:
        """The answer about a closed matter is the same whatever the draft says, so trying figures teaches nothing.

        A matter behind the person's own wall is answered as it is for them: only a conflict shows that it exists.
        """
        agent = person.as_agent()
        check = self._checks.check(agent, draft, door=Door.AGENT, matter_id=matter_id, seconds=seconds)
        with self._store.reading() as session:
            found = self._finder.find(session, replace(agent, agent=False), draft, matter_id).found
        closed = [
            f.stored.matter.id for f in found if not (f.walled or f.stored.open_to_agents or f.tie == Tie.MENTION)
        ]
        if not closed:
            return check.verdict
        with self._store.writing() as session:
            self._trail.add(session, agent, "agent_refused", matter_id=closed[0], check_id=check.id)
        return Verdict("unchecked", sentence=NOT_OPEN, level=Level.STOP, check_id=check.id, needs=Needs.APPROVAL)
