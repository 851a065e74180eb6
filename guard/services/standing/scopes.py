"""Setting up the firm's and a client's standing instructions. `Constraints` then records them as it does a matter's.

The firm's are kept by the risk partner, and everyone in the firm may read them. A client's are kept by the supervisor
who began them. Others read them only on the page of a matter of that client, and the owner learns of no matter that
they are not on.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from guard.deciding.inheriting import clients_of
from guard.domain.matter import Matter
from guard.domain.scope import FIRM, NEW_CLIENT, is_scope, scope_id, serial_of
from guard.errors import GuardError
from guard.services.access import (
    Actor,
    NotAllowedError,
    NotFoundError,
    Standing,
    matters_of,
    require_person,
    standing,
)
from guard.services.matters.inheritance import clients_over, heirs_of
from guard.services.matters.lifecycle import Matters, Saved
from guard.services.matters.lookup import MatterLookup
from guard.services.trail import AuditTrail
from guard.services.validation import mailbox
from guard.store import chain, erasure
from guard.store.audit_tables import EventRow
from guard.store.database import Store
from guard.store.mailboxes import directory
from guard.store.scopes import IS_SCOPE
from guard.store.tables import ConstraintRow, MatterRow

FIRM_TITLE = "The firm"
_DECLINED = "pack_declined"


@dataclass(frozen=True, slots=True)
class ScopeSummary:
    id: str
    title: str
    owner: str
    constraints: int  # lifted ones included
    closed: bool


class Scopes:
    def __init__(
        self, store: Store, trail: AuditTrail, matters: MatterLookup, saving: Matters, risk_contact: str | None
    ) -> None:
        self._store = store
        self._trail = trail
        self._matters = matters
        self._saving = saving
        self._risk_contacts = set(re.findall(r"[\w.+'-]+@[\w.-]+\w", (risk_contact or "").lower()))

    def firm(self, actor: Actor) -> Matter | None:
        """None until the risk partner has been named."""
        with self._store.reading() as session:
            stored = self._matters.stored(session, FIRM)
        return stored.matter if stored and standing(actor, stored) else None

    def get(self, actor: Actor, scope: str) -> Matter:
        """One that the actor owns."""
        with self._store.reading() as session:
            return self._owned(session, actor, scope)

    def list(self, actor: Actor) -> tuple[ScopeSummary, ...]:
        """Those that the actor owns: the firm's first, and then the clients' by name."""
        query = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR), IS_SCOPE)
        with self._store.reading() as session:
            ids = session.exec(query.where(col(MatterRow.erased_at).is_(None))).all()
            found = [self._matters.require(session, actor, each) for each in ids]
        return tuple(
            ScopeSummary(m.id, m.title, m.supervisor, len(m.constraints), each.closed_at is not None)
            for each in sorted(found, key=lambda each: (each.matter.id != FIRM, each.matter.title.casefold()))
            if (m := each.matter)
        )

    def is_risk_contact(self, actor: Actor) -> bool:
        """The firm's settings name them, so they need no administrator to make them the risk partner."""
        return not self._risk_contacts.isdisjoint(actor.addresses)

    def usual_details(self) -> dict[str, Any]:
        """The firm's domains and its commonest locale, as far as the store knows them."""
        commonest = select(MatterRow.locale).group_by(col(MatterRow.locale)).order_by(func.count().desc()).limit(1)
        with self._store.reading() as session:
            locale = session.exec(commonest).first() or "en-US"
            return {"firm_domains": tuple(sorted(directory(session).domains)), "locale": locale}

    def blank_firm(self, owner: str) -> Matter:
        """Not yet saved."""
        owner, usual = mailbox(owner), self.usual_details()
        usual["firm_domains"] = sorted({*usual["firm_domains"], owner.rpartition("@")[2]})
        return Matter(id=FIRM, title=FIRM_TITLE, supervisor=owner, **usual)

    def begin_firm(self, actor: Actor, owner: str) -> None:
        """Names the risk partner. A second press changes nothing."""
        with self._store.writing() as session:
            if (stored := self._matters.stored(session, FIRM)) is None:
                self.save(actor, self.blank_firm(owner))
            elif stored.matter.supervisor != mailbox(owner):
                raise GuardError(f"{stored.matter.supervisor} is already the risk partner. They can name a successor.")

    def begin_client(self, actor: Actor, matter_id: str, name: str) -> str:
        """For a client of a matter that the actor supervises. Returns the id of the client's scope."""
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=True).matter
            parties = tuple(each for each in clients_of(matter) if each.name == name)
            if is_scope(matter.id) or not parties:
                raise NotFoundError(f"{matter.id} has no client called {name[:100]}. Check the matter's parties.")
            like = matter.model_dump(include={"supervisor", "firm_domains", "locale", "timezone"})
            scope = Matter(id=NEW_CLIENT, title=name, parties=parties, **like)
            if known := clients_over(session, self._matters, scope):
                return known[0].matter.id
            return self._write(session, actor, scope, None).matter_id

    def save(self, actor: Actor, scope: Matter) -> Saved:
        """Saves the details, and each constraint that differs. A client's is known by its parties, and not its id."""
        require_person(actor, "save standing instructions")
        with self._store.writing() as session:
            if scope.id == FIRM:
                known = FIRM if self._matters.stored(session, FIRM) else None
            else:
                ids = [each.matter.id for each in clients_over(session, self._matters, scope)]
                known = scope.id if scope.id in ids else next(iter(ids), None)
            if not known:
                self._require_leave_to_begin(actor, scope)
            return self._write(session, actor, scope, known)

    def change(self, actor: Actor, scope: Matter) -> Saved:
        """As `save`, of the scope with this very id, which may give it other names."""
        with self._store.writing() as session:
            return self._write(session, actor, scope, self._owned(session, actor, scope.id).id)

    def matters(self, actor: Actor, client_id: str) -> tuple[tuple[str, str], ...]:
        """The ids and titles of the client's open matters, as far as the actor is on them."""
        with self._store.reading() as session:
            return heirs_of(session, self._owned(session, actor, client_id), matters_of(actor, Standing.TEAM))

    def offers_pack(self, actor: Actor) -> bool:
        """Whether the firm has yet to answer the offer of the recommended pack, and this person could."""
        with self._store.reading() as session:
            if (stored := self._matters.stored(session, FIRM)) is None:
                return actor.administrator or self.is_risk_contact(actor)
            if stored.matter.constraints or standing(actor, stored) != Standing.SUPERVISOR:
                return False
            return not session.exec(select(EventRow.seq).where(EventRow.kind == _DECLINED).limit(1)).first()

    def decline_pack(self, actor: Actor) -> None:
        with self._store.writing() as session:
            self._owned(session, actor, FIRM)
            if self.offers_pack(actor):
                self._trail.add(session, actor, _DECLINED, matter_id=FIRM)

    def erase_mail(self, actor: Actor) -> None:
        """Deletes the words logged under the firm: those of mail with no matter. Its constraints stay in force."""
        with self._store.writing() as session:
            self._owned(session, actor, FIRM)
            erasure.erase(session, FIRM, but={str(ConstraintRow.__tablename__), "standing_exception"})
            self._trail.add(session, actor, chain.ERASED, matter_id=FIRM)
        erasure.scrub(self._store)

    def _owned(self, session: Session, actor: Actor, scope: str) -> Matter:
        found = self._matters.require(session, actor, scope, Standing.SUPERVISOR).matter
        if not is_scope(found.id):
            raise NotFoundError(f"{found.id} is a matter, and not the firm or a client. Check the id against the list.")
        return found

    def _require_leave_to_begin(self, actor: Actor, scope: Matter) -> None:
        if actor.operator:
            return
        if scope.id != FIRM:
            raise NotAllowedError("Begin a client's standing instructions on the page of one of its matters.")
        if scope.supervisor in actor.addresses:
            if not self.is_risk_contact(actor):
                raise NotAllowedError(
                    "You cannot make yourself the risk partner. Ask an administrator or the operator."
                )
        elif not actor.administrator or scope.constraints:
            raise NotAllowedError("An administrator names the risk partner, who then records the firm's instructions.")

    def _write(self, session: Session, actor: Actor, scope: Matter, known: str | None) -> Saved:
        if known:
            try:
                self._matters.require(session, actor, known, Standing.SUPERVISOR, to_change=True)
            except NotFoundError:  # the same words as for a client who has none, so that no client is given away
                self._require_leave_to_begin(actor, scope)
                raise
        _check(scope)
        new = FIRM if scope.id == FIRM else scope_id(1 + max(map(serial_of, _all(session)), default=0))
        team = () if scope.id == FIRM else (scope.supervisor,)
        details = {"id": known or new, "team": team, "references": ()}
        return self._saving.write(session, actor, scope.model_copy(update=details))


def _all(session: Session) -> Iterable[str]:
    return session.exec(select(MatterRow.id).where(col(MatterRow.id).startswith(NEW_CLIENT, autoescape=True), IS_SCOPE))


def _check(scope: Matter) -> None:
    if scope.id == FIRM and scope.parties:
        raise GuardError("The firm's standing instructions have no parties. Remove them.")
    if scope.id != FIRM and (not scope.parties or clients_of(scope) != scope.parties):
        raise GuardError("A client's standing instructions list the client's names, each with the role client.")
    if not scope.firm_domains:
        raise GuardError("The firm has no domain. Give the part of its addresses after the @.")
    for each in scope.constraints:
        if each.kind is None:  # it would leave every send of every matter unchecked
            raise GuardError(f"{each.key} could not be understood, so nothing was saved. Reword it, or give it a kind.")
