"""What people may do with held mail. Nothing here, or anywhere, sends or drops a message because time has passed."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from guard.domain.verdict import Needs
from guard.errors import GuardError
from guard.services.access import OPERATOR, Actor, NotAllowedError, NotFoundError, Standing, matters_of, require_person
from guard.services.checking.approvals import Approvals
from guard.services.checking.checks import Check
from guard.services.checking.events import Outcome, parts_of
from guard.services.checking.lookup import CheckLookup, is_sender
from guard.services.checking.outcomes import Outcomes
from guard.services.checking.replies import Replies
from guard.services.checking.requests import GRANTED, OUT_OF_DATE
from guard.services.clock import Clock
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text
from guard.store.audit_tables import ApprovalRow, CheckRow, EventRow
from guard.store.database import Store
from guard.store.held import DISCARDED, HELD, OPEN, RELEASED, HeldRow, SealedRow, unseal
from guard.store.key import Key
from guard.store.tables import MatterRow

STUCK_AFTER = timedelta(minutes=15)  # released, and no gateway has taken it


@dataclass(frozen=True, slots=True)
class Held:
    """One copy of a message, as one person may see it."""

    id: str
    message: str  # the same on every copy
    state: str  # held, released (and waiting for the gateway), sent or discarded
    held_at: datetime
    check: Check
    own: bool  # the viewer is its sender, or their delegate
    in_charge: bool  # the viewer supervises every matter that held it, or is the operator
    obstacle: str | None  # why the viewer cannot release it: see `explained`
    told: bool  # a notice has gone
    decided_at: datetime | None
    decided_by: Who | None


_OBSTACLES = {
    "approval": "This needs the supervising lawyer’s approval. Ask for it, or discard the message.",
    "waiting": "This is waiting for the supervising lawyer’s approval. You will be mailed when they answer.",
    "refused": "The supervising lawyer refused this. Discard it, and send a corrected message.",
    "out_of_date": "The instruction has changed since this was held. Ask the supervising lawyer to release it, or "
    "discard it and send it again.",
    "unchecked": "Your firm holds mail that cannot be checked. Ask the supervising lawyer to release it, or discard it "
    "and send it again without the part that was not read.",
    "other": "This was also held on a matter that you do not supervise, so only its sender can deal with it.",
}


def explained(obstacle: str) -> str:
    return _OBSTACLES[obstacle]


class HeldMail:
    def __init__(
        self,
        store: Store,
        key: Key,
        clock: Clock,
        trail: AuditTrail,
        lookup: CheckLookup,
        outcomes: Outcomes,
        replies: Replies,
        approvals: Approvals,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._lookup = lookup
        self._outcomes = outcomes
        self._replies = replies
        self._approvals = approvals

    def get(self, actor: Actor, held_id: str) -> tuple[Held, ...]:
        """Every copy of that message, for its sender, their delegates and the supervisor."""
        with self._store.reading() as session:
            return tuple(seen for _, seen in self._copies(session, actor, held_id))

    def list(self, actor: Actor) -> tuple[Held, ...]:
        """What has not yet left, oldest first."""
        query = select(HeldRow).join(CheckRow, col(CheckRow.id) == col(HeldRow.check_id))
        if not actor.operator:
            supervised = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR))
            on_mine = select(EventRow.seq).where(
                EventRow.check_id == HeldRow.check_id, col(EventRow.matter_id).in_(supervised)
            )
            senders = [each.id for each in (actor, *actor.principals)]
            query = query.where(col(CheckRow.person_id).in_(senders) | on_mine.exists())
        with self._store.reading() as session:
            rows = session.exec(query.where(col(HeldRow.state).in_(OPEN)).order_by(col(HeldRow.held_at))).all()
            return tuple(seen for row in rows if (seen := self._seen(session, actor, row)))

    def release(self, actor: Actor, held_id: str, reason: str = "", *, shown: Collection[str] | None = None) -> None:
        """`shown` has the ids of the checks that the person saw, so that a later one is not answered unseen."""
        reason = checked_text(reason, "The reason", required=False)
        with self._store.writing() as session:
            for row, seen in self._to_decide(session, actor, held_id, RELEASED, shown):
                if seen.obstacle:
                    raise NotAllowedError(explained(seen.obstacle))
                if unseal(self._key, session.get_one(SealedRow, row.id)) is None:
                    raise GuardError(
                        "This message cannot be opened, since the firm’s secret key has changed. "
                        "Discard it, and send it again from Sent Items."
                    )
                acknowledges = bool(reason) and seen.own and not seen.check.needs_approval
                if acknowledges:
                    self._replies.acknowledge(actor, row.check_id, reason)
                self._decide(session, actor, row, seen, RELEASED, "" if acknowledges else reason)

    def discard(self, actor: Actor, held_id: str, *, shown: Collection[str] | None = None) -> None:
        """Deletes the message for good. Its check stays in the log."""
        with self._store.writing() as session:
            for row, seen in self._to_decide(session, actor, held_id, DISCARDED, shown):
                session.exec(delete(SealedRow).where(col(SealedRow.id) == row.id))
                self._decide(session, actor, row, seen, DISCARDED)
                self._outcomes.record(actor if seen.own else OPERATOR, row.check_id, Outcome.NOT_SENT)

    def ask_approval(self, actor: Actor, held_id: str, note: str = "") -> None:
        with self._store.writing() as session:
            for row, seen in self._copies(session, actor, held_id):
                if row.state == HELD and seen.obstacle == "approval":
                    asked = self._approvals.request(actor, row.check_id, note)
                    # Outlook may have asked about this same draft already; that request then answers for both.
                    row.approvals, row.awaiting_approval = [each.id for each in asked], True

    def backlog(self) -> tuple[int, datetime | None]:
        """How many copies have not left, and when the oldest came."""
        query = select(func.count(), func.min(HeldRow.held_at)).where(col(HeldRow.state).in_(OPEN))
        with self._store.reading() as session:
            count, oldest = session.exec(query).one()
            return count, oldest

    def _to_decide(
        self, session: Session, actor: Actor, held_id: str, state: str, shown: Collection[str] | None
    ) -> tuple[tuple[HeldRow, Held], ...]:
        require_person(actor, "release or discard held mail")
        copies = self._copies(session, actor, held_id)
        waiting = tuple((row, seen) for row, seen in copies if row.state == HELD)
        if not waiting and all((row.state == DISCARDED) != (state == DISCARDED) for row, _ in copies):
            done = "released, and cannot be called back" if state == DISCARDED else "discarded. Send it again"
            raise GuardError(f"This message was already {done}.")
        if shown is not None and any(row.check_id not in shown for row, _ in waiting):
            raise GuardError("More has been found in this message since you opened it. Read the page again.")
        if not all(seen.own or seen.in_charge for _, seen in waiting):
            raise NotAllowedError(explained("other"))
        return waiting

    def _decide(self, session: Session, actor: Actor, row: HeldRow, seen: Held, state: str, reason: str = "") -> None:
        row.state, row.decided_at, row.decided_by = state, self._clock.now(), actor.id
        # A sender is told what someone else has done, and if what was released does not leave.
        row.by_sender, row.awaiting_approval = seen.own, False
        row.notice_due = (
            self._clock.now() + STUCK_AFTER if state == RELEASED else None if seen.own else self._clock.now()
        )
        matter_id = session.get_one(CheckRow, row.check_id).matter_id
        text = {"reason": reason} if reason else None
        self._trail.add(session, actor, state, matter_id=matter_id, check_id=row.check_id, text=text)

    def _copies(self, session: Session, actor: Actor, held_id: str) -> tuple[tuple[HeldRow, Held], ...]:
        first = session.get(HeldRow, held_id)
        if first is None or not self._seen(session, actor, first):
            raise NotFoundError("There is no such held message, or it is not yours. Sign in as the person who sent it.")
        rows = session.exec(select(HeldRow).where(HeldRow.message == first.message).order_by(col(HeldRow.held_at)))
        return tuple((row, seen) for row in rows.all() if (seen := self._seen(session, actor, row)))

    def _seen(self, session: Session, actor: Actor, row: HeldRow) -> Held | None:
        with suppress(NotFoundError):
            index, story, check = self._lookup.require(session, actor, row.check_id)
            view = self._lookup.view(session, actor, story, None)
            holding = [part for part in parts_of(story) if part.verdict != "silent"]
            supervised = [view.of(part) == Standing.SUPERVISOR for part in holding]
            own, in_charge = is_sender(actor, index), all(supervised)
            if actor.agent or not (own or any(supervised)):
                return None
            obstacle = None if in_charge else _obstacle(check) if own else "other"
            by = who_are(session, [row.decided_by])[row.decided_by] if row.decided_by else None
            common = row.id, row.message, row.state, row.held_at, check
            return Held(*common, own, in_charge, obstacle, row.notices > 0, row.decided_at, by)
        return None


def _obstacle(check: Check) -> str | None:
    if check.needs_approval:
        return {GRANTED: None, OUT_OF_DATE: "out_of_date"}.get(check.approval or "", check.approval or "approval")
    return "unchecked" if check.verdict.needs == Needs.FULL_CHECK else None


def approval_state(session: Session, row: HeldRow) -> str | None:
    query = select(ApprovalRow.state).where(
        col(ApprovalRow.id).in_(row.approvals) | (col(ApprovalRow.check_id) == row.check_id)
    )
    states = set(session.exec(query))
    return next((state for state in ("refused", "waiting", "granted") if state in states), None)
