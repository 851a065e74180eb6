"""A party's addresses: given by the supervisor, or learnt from the matter's mail and then confirmed by them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import ValidationError
from sqlalchemy import func
from sqlmodel import Session, col, select

from guard.domain.matter import Matter, Party, covers
from guard.domain.scope import is_scope
from guard.domain.values import Role
from guard.errors import GuardError
from guard.intake.likely_addresses import likely_addresses
from guard.services.access import Actor, NotFoundError, Standing, matters_of
from guard.services.matters.lifecycle import Matters
from guard.services.matters.lookup import MatterLookup
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, one_of
from guard.store.addresses import AddressProposalRow
from guard.store.database import Store
from guard.store.tables import MatterRow

MOST_KEPT = 100  # for one matter, dismissed ones included


@dataclass(frozen=True, slots=True)
class ProposedAddress:
    matter_id: str
    party: Party
    entry: str
    seen: str
    at: datetime


def learn(session: Session, matter: Matter, addresses: Iterable[str], now: datetime) -> None:
    """For the services that handle a matter's mail. It changes nothing that a check reads."""
    for party, entry, seen in () if is_scope(matter.id) else likely_addresses(matter, addresses):
        kept = session.exec(select(func.count()).where(AddressProposalRow.matter_id == matter.id)).one()
        if kept < MOST_KEPT and len(seen) <= 320 and not session.get(AddressProposalRow, (matter.id, entry)):
            name, role = party.name, party.role.value
            session.add(AddressProposalRow(matter_id=matter.id, entry=entry, party=name, role=role, seen=seen, at=now))


class Addresses:
    def __init__(self, store: Store, trail: AuditTrail, matters: MatterLookup, saving: Matters) -> None:
        self._store = store
        self._trail = trail
        self._matters = matters
        self._saving = saving

    def add(self, actor: Actor, matter_id: str, name: str, role: Role | str, addresses: Sequence[str]) -> None:
        """To the party with this name and role, who is listed if they are not yet. Nothing else changes."""
        name, role = checked_text(name, "The party's name", longest=200), one_of(Role, role, "a role")
        try:
            given = Party(name=name, role=role, addresses=tuple(addresses))
        except ValidationError as error:
            raise GuardError(error.errors()[0]["msg"].removeprefix("Value error, ") + ".") from None
        if not given.addresses:
            raise GuardError("The address is empty. Give a mailbox, such as jo@firm.example, or a whole domain.")
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=True).matter
            if own := [each for each in given.addresses if each in matter.firm_domains]:
                raise GuardError(f"{own[0]} is the firm's own domain. Give the party's.")
            old = _party(matter, given.name, role)
            merged = tuple(dict.fromkeys((*old.addresses, *given.addresses))) if old else ()
            parties = [e.model_copy(update={"addresses": merged}) if e is old else e for e in matter.parties]
            parties += [] if old else [given]
            self._saving.save(actor, matter.model_copy(update={"parties": tuple(parties), "constraints": ()}))

    def proposed(self, actor: Actor, matter_id: str | None = None) -> tuple[ProposedAddress, ...]:
        """Those waiting on the open matters that the actor supervises, and that the matter has not listed since."""
        query = select(AddressProposalRow).join(MatterRow).where(matters_of(actor, Standing.SUPERVISOR))
        query = query.where(col(MatterRow.closed_at).is_(None), ~col(AddressProposalRow.dismissed))
        query = query.where(AddressProposalRow.matter_id == matter_id) if matter_id else query
        found = []
        with self._store.reading() as session:
            for row in session.exec(query.order_by(col(AddressProposalRow.at), col(AddressProposalRow.entry))).all():
                matter = self._matters.require(session, actor, row.matter_id).matter
                is_listed = any(covers(each, row.seen) for party in matter.parties for each in party.addresses)
                if (party := _party(matter, row.party, row.role)) and not is_listed:
                    found.append(ProposedAddress(matter.id, party, row.entry, row.seen, row.at))
        return tuple(found)

    def dismiss(self, actor: Actor, matter_id: str, entry: str) -> None:
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=True).matter
            if (row := session.get(AddressProposalRow, (matter.id, entry))) is None:
                raise NotFoundError(f"{entry[:100]} has not been proposed for {matter.id}. Reload the page.")
            if not row.dismissed:
                row.dismissed = True
                self._trail.add(session, actor, "address_dismissed", matter_id=matter.id, text={"address": entry})


def _party(matter: Matter, name: str, role: str) -> Party | None:
    return next((each for each in matter.parties if (each.name.casefold(), each.role) == (name.casefold(), role)), None)
