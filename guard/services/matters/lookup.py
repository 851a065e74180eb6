"""Fetches a matter for the other services, and says whether the actor may have it."""

from __future__ import annotations

from collections.abc import Collection

from sqlmodel import Session

from guard.domain.scope import is_scope
from guard.errors import GuardError
from guard.services.access import (
    OPERATOR,
    Actor,
    NotAllowedError,
    NotFoundError,
    Standing,
    standing,
)
from guard.store.matters import MatterCache, StoredMatter


class MatterLookup:
    def __init__(self) -> None:
        self._cache = MatterCache()

    def stored(self, session: Session, matter_id: str | None) -> StoredMatter | None:
        """Asks nobody's leave, so it is for services, never for doors."""
        return self._cache.get(session, matter_id) if matter_id else None

    def scopes(self, session: Session, keys: Collection[str]) -> list[StoredMatter]:
        """The clients with one of these `client_keys`, and then the firm. Like `stored`, it is for services."""
        return self._cache.scopes(session, keys)

    def require(
        self,
        session: Session,
        actor: Actor,
        matter_id: str,
        least: Standing = Standing.TEAM,
        *,
        to_change: bool = False,
    ) -> StoredMatter:
        """The matter, if the actor stands at least this high in it and, with `to_change`, it is still open."""
        stored = self.stored(session, matter_id)
        if stored is None or (place := standing(actor, stored)) == Standing.OUTSIDE:
            whose = "in the store" if actor.operator else "open to agents" if actor.agent else "among your matters"
            raise NotFoundError(f"There is no matter {matter_id[:100]} {whose}. Check the id against the list.")
        if is_scope(stored.matter.id) and (to_change or place < least) and place < Standing.SUPERVISOR:
            raise NotAllowedError(f"Only {stored.matter.supervisor}, who keeps these instructions, can do that.")
        if place < least:
            raise NotAllowedError("Only the matter's supervising lawyer can do that.")
        if to_change and stored.closed_at:
            remedy = "It has been erased." if stored.erased_at else "Reopen it first."
            raise GuardError(f"{stored.matter.id} is closed. {remedy}")
        return stored

    def overseen(self, session: Session, actor: Actor, matter_id: str, least: Standing = Standing.TEAM) -> str:
        """The matter's id as the store spells it, for the log and the report, which an auditor may read too."""
        return self.require(session, OPERATOR if actor.oversees else actor, matter_id, least).matter.id
