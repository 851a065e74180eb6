"""Who is asking, and where they stand in a matter."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum

from sqlalchemy import ColumnElement, false, or_, true
from sqlmodel import col, select

from guard.domain.scope import FIRM
from guard.errors import GuardError
from guard.store.database import StoreUnavailableError
from guard.store.matters import StoredMatter
from guard.store.tables import MatterRow, MemberRow

__all__ = ["OPERATOR", "Actor", "NotAllowedError", "NotFoundError", "Standing", "StoreUnavailableError"]


class NotFoundError(GuardError):
    """It does not exist, or the actor may not know that it does. The two are never told apart."""


class NotAllowedError(GuardError):
    """The actor may know of it, but may not do this."""


class Standing(IntEnum):
    OUTSIDE = 0
    TEAM = 1
    SUPERVISOR = 2


@dataclass(frozen=True, slots=True)
class Actor:
    """Made by `People`, for one request."""

    id: str
    name: str
    address: str | None = None
    addresses: frozenset[str] = frozenset()  # empty until an administrator has said who this is
    auditor: bool = False
    administrator: bool = False
    signed_in: bool = False  # False where a door has only seen the address
    agent: bool = False
    operator: bool = False
    principals: tuple[Actor, ...] = ()  # those for whom this person is a delegate

    def as_agent(self) -> Actor:
        return replace(self, agent=True, operator=False, principals=())

    @property
    def oversees(self) -> bool:
        """Sees the whole firm's log and report, without their words."""
        return self.operator or (self.signed_in and not self.agent and (self.auditor or self.administrator))

    @property
    def in_firm(self) -> bool:
        """Counts as "everyone in the firm". Auditors and administrators must be named on a team to see its matter."""
        return bool(self.addresses) and not (self.auditor or self.administrator)


OPERATOR = Actor("operator", "the operator", signed_in=True, operator=True)


def place_in(actor: Actor, stored: StoredMatter) -> Standing:
    """Where the person stands, whether or not they have proved who they are. This decides ethical walls."""
    matter = stored.matter
    if actor.agent and not stored.open_to_agents:
        return Standing.OUTSIDE
    if actor.operator or matter.supervisor in actor.addresses:
        return Standing.TEAM if actor.agent else Standing.SUPERVISOR
    named = not actor.addresses.isdisjoint(matter.team) or (matter.id == FIRM and bool(actor.addresses))
    return Standing.TEAM if named or (actor.in_firm and not matter.team) else Standing.OUTSIDE


def standing(actor: Actor, stored: StoredMatter | None) -> Standing:
    """What the actor may open. An address alone grants nothing."""
    return place_in(actor, stored) if stored and actor.signed_in else Standing.OUTSIDE


def matters_of(actor: Actor, least: Standing) -> ColumnElement[bool]:
    """`standing`, as a condition on the matter table."""
    if actor.operator:
        return true()
    if not actor.signed_in or (actor.agent and least == Standing.SUPERVISOR):
        return false()
    if least == Standing.SUPERVISOR:
        return col(MatterRow.supervisor).in_(actor.addresses)
    named = col(MatterRow.id).in_(select(MemberRow.matter_id).where(col(MemberRow.address).in_(actor.addresses)))
    mine = or_(named, col(MatterRow.whole_firm)) if actor.in_firm else named
    return mine & col(MatterRow.open_to_agents) if actor.agent else mine


def require_person(actor: Actor, doing: str) -> None:
    if actor.agent or not actor.signed_in:
        raise NotAllowedError(f"Only a person who has signed in can {doing}.")
