"""Adds what someone did to the audit chain, in the transaction that does it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlmodel import Session

from guard.services.access import Actor
from guard.services.clock import Clock
from guard.store import chain


class AuditTrail:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def add(
        self,
        session: Session,
        actor: Actor,
        kind: str,
        *,
        matter_id: str | None = None,
        check_id: str | None = None,
        facts: Mapping[str, Any] | None = None,
        text: Mapping[str, Any] | None = None,
    ) -> int:
        """Auditors see `facts` for ever, so words belong in `text`."""
        facts = {**(facts or {}), "agent": True} if actor.agent else facts
        return chain.append(
            session, kind, actor.id, self._clock.now(), matter_id=matter_id, check_id=check_id, facts=facts, text=text
        )
