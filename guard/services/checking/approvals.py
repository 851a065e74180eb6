"""A `stop` waits for the supervisor. An approval covers the very draft that she was shown, until it has left."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

from sqlmodel import Session, col, select

from guard.deciding.policy import needs
from guard.domain.verdict import Needs, Reason
from guard.errors import GuardError
from guard.services.access import Actor, NotAllowedError, NotFoundError, Standing, matters_of, require_person
from guard.services.checking.answers import excuses_for
from guard.services.checking.checks import Check
from guard.services.checking.events import Conflict, Stage, parts_of
from guard.services.checking.lookup import CheckLookup, is_sender
from guard.services.checking.requests import (
    GRANTED,
    OUT_OF_DATE,
    REFUSED,
    WAITING,
    are_current,
    conflicts_put,
    is_over,
    requests_for,
    requests_in,
    withdraw_waiting,
)
from guard.services.checking.views import setting_at
from guard.services.clock import Clock
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text
from guard.store.audit_tables import ApprovalRow, CheckRow
from guard.store.database import Store
from guard.store.key import Key
from guard.store.tables import MatterRow, PersonRow

__all__ = ["WAITING", "Approval", "Approvals"]


@dataclass(frozen=True, slots=True)
class Approval:
    id: str
    state: str  # waiting, granted, refused or out_of_date
    check: Check
    requested_by: Who
    requested_at: datetime
    note: str
    decided_at: datetime | None
    # These are empty for a sender outside the matter's team. To learn whom to notify, `get` it as the operator.
    matter_id: str | None = None
    matter_title: str | None = None
    supervisor: str | None = None
    conflicts: tuple[Conflict, ...] = ()
    decided_by: Who | None = None
    reply: str = ""
    refused_before: tuple[str, ...] = ()  # the supervisor's reply at each earlier refusal of this send
    has_gone: bool = False  # the email, in this version or another
    sender_has_left: bool = False  # the firm


class Approvals:
    def __init__(
        self, store: Store, key: Key, clock: Clock, trail: AuditTrail, matters: MatterLookup, lookup: CheckLookup
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._matters = matters
        self._lookup = lookup

    def request(self, actor: Actor, check_id: str, note: str = "") -> tuple[Approval, ...]:
        """One for each matter that stopped the draft, which is nearly always one. Asking again asks nothing new."""
        require_person(actor, "ask for approval")
        note = checked_text(note, "The note", required=False)
        with self._store.writing() as session:
            check, story, seen = self._lookup.require(session, actor, check_id)
            if not (is_sender(actor, check) or actor.operator):
                raise NotAllowedError("Only the sender can ask for approval of a draft.")
            if not seen.needs_approval:
                raise GuardError("This draft needs no approval. Give a reason to go ahead, or change it.")
            if is_over(check):
                raise GuardError("This email has already been sent, so there is nothing left to approve.")
            rows, standing = [], {row.matter_id: row for row in requests_for(session, check, story)}
            setting = setting_at(story[0], self._lookup.view(session, actor, story, check))
            for part in parts_of(story):
                stored = self._matters.stored(session, part.matter_id)
                needed = {needs(each.level, setting, unchecked=each.unchecked) for each in part.conflicts()}
                if not stored or stored.erased_at or needed <= {Needs.NOTHING, Needs.SENDER}:
                    continue
                row = standing.get(stored.matter.id)
                if row is None or (row.state in (REFUSED, OUT_OF_DATE) and row.check_id != check.id):
                    if check.stage == Stage.BEFORE:
                        withdraw_waiting(session, self._trail, actor, check.send_id, stored.matter.id)
                    row = ApprovalRow(
                        id=uuid4().hex,
                        check_id=check.id,
                        matter_id=stored.matter.id,
                        person_id=actor.id,
                        state=WAITING,
                        requested_at=self._clock.now(),
                        note=note,
                    )
                    session.add(row)
                    self._log(session, actor, row, note)
                rows.append(row)
            return tuple(self._seen(session, actor, row) for row in rows)

    def grant(self, actor: Actor, approval_id: str, reply: str = "") -> Approval:
        return self._decide(actor, approval_id, GRANTED, reply)

    def refuse(self, actor: Actor, approval_id: str, reply: str = "") -> Approval:
        return self._decide(actor, approval_id, REFUSED, reply)

    def get(self, actor: Actor, approval_id: str) -> Approval:
        with self._store.reading() as session:
            return self._seen(session, actor, session.get(ApprovalRow, approval_id))

    def list(
        self,
        actor: Actor,
        *,
        state: str | None = WAITING,
        matter_id: str | None = None,
        check_id: str | None = None,
        own: bool = False,
        limit: int = 100,
    ) -> tuple[Approval, ...]:
        """Newest first: those put to the actor as supervisor or, with `own`, those that the actor asked for."""
        query = select(ApprovalRow).join(MatterRow, col(MatterRow.id) == col(ApprovalRow.matter_id))
        query = query.where(ApprovalRow.person_id == actor.id if own else matters_of(actor, Standing.SUPERVISOR))
        with self._store.reading() as session:
            if matter_id:
                matter_id = self._matters.require(session, actor, matter_id).matter.id
            for column, value in (
                (ApprovalRow.state, state),
                (ApprovalRow.matter_id, matter_id),
                (ApprovalRow.check_id, check_id),
            ):
                query = query.where(column == value) if value else query
            rows = session.exec(query.order_by(col(ApprovalRow.requested_at).desc()).limit(limit)).all()
            return tuple(self._seen(session, actor, row) for row in rows if actor.signed_in)

    def _decide(self, actor: Actor, approval_id: str, state: str, reply: str) -> Approval:
        reply = checked_text(reply, "The reply", required=False)
        with self._store.writing() as session:
            self._seen(session, actor, session.get(ApprovalRow, approval_id))
            row = session.get_one(ApprovalRow, approval_id)
            try:
                self._matters.require(session, actor, row.matter_id, Standing.SUPERVISOR)
            except NotFoundError:  # its message would name the matter to a sender behind the wall
                raise NotAllowedError("Only the matter's supervising lawyer can do that.") from None
            if row.state not in (WAITING, OUT_OF_DATE, state):
                raise GuardError(f"This request was already {row.state}. The sender can check the draft and ask again.")
            if row.state == WAITING:
                shown, check = conflicts_put(session, row), session.get_one(CheckRow, row.check_id)
                stale = is_over(check) or not are_current(session, self._matters, shown, row.matter_id)
                if state == GRANTED and stale:
                    state = OUT_OF_DATE
                row.state, row.decided_at, row.decided_by, row.reply = state, self._clock.now(), actor.id, reply
                self._log(session, actor, row, reply)
                if state == GRANTED:
                    session.add_all(excuses_for(self._key, check, shown, Reason.APPROVED))
            return self._seen(session, actor, row)

    def _log(self, session: Session, actor: Actor, row: ApprovalRow, note: str) -> None:
        facts, text = {"approval": row.id, "state": row.state}, {"note": note} if note else None
        self._trail.add(
            session, actor, "approval", matter_id=row.matter_id, check_id=row.check_id, facts=facts, text=text
        )

    def _seen(self, session: Session, actor: Actor, row: ApprovalRow | None) -> Approval:
        missing = NotFoundError("There is no such request for approval, or it is not yours.")
        if row is None:
            raise missing
        try:
            check_row, story, check = self._lookup.require(session, actor, row.check_id)
        except NotFoundError:
            raise missing from None
        own = is_sender(actor, check_row)
        view = self._lookup.view(session, actor, story, check_row if own else None)
        place = view.standings[row.matter_id]
        if not own and place != Standing.SUPERVISOR:
            raise missing
        people = who_are(session, {row.person_id, row.decided_by or row.person_id})
        common = row.id, row.state, check, people[row.person_id], row.requested_at, row.note, row.decided_at
        if place == Standing.OUTSIDE:
            return Approval(*common)
        matter = view.matters[row.matter_id].matter
        conflicts, decided_by = conflicts_put(session, row), people.get(row.decided_by or "")
        refusals = tuple(
            each.reply
            for each, asked in requests_in(session, check_row.send_id)
            if (each.matter_id, each.state) == (row.matter_id, REFUSED) and asked.seq < check_row.seq
        )
        about = matter.id, matter.title, matter.supervisor, conflicts, decided_by, row.reply, refusals
        asker = session.get(PersonRow, row.person_id)
        return Approval(*common, *about, has_gone=is_over(check_row), sender_has_left=bool(asker and not asker.active))
