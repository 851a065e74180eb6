"""Where a check stands with the supervisor. A request belongs to the send, so another press of Send hides nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from sqlmodel import Session, col, select

from guard.services.access import Actor
from guard.services.checking.events import Conflict, Event, Stage, parts_of, stories
from guard.services.checking.sends import checks_in
from guard.services.matters.inheritance import governed
from guard.services.matters.lookup import MatterLookup
from guard.services.trail import AuditTrail
from guard.store.audit_tables import ApprovalRow, CheckRow

WAITING, GRANTED, REFUSED = "waiting", "granted", "refused"
OUT_OF_DATE = "out_of_date"  # the draft or a constraint changed before the supervisor answered


def requests_in(session: Session, send_id: str) -> Sequence[tuple[ApprovalRow, CheckRow]]:
    """Oldest first."""
    query = select(ApprovalRow, CheckRow).where(ApprovalRow.check_id == CheckRow.id, checks_in(send_id))
    return session.exec(query.order_by(col(CheckRow.seq), col(ApprovalRow.requested_at))).all()


def requests_for(session: Session, check: CheckRow, story: Sequence[Event]) -> list[ApprovalRow]:
    """For each matter, the last request that speaks for this check: one about this very draft, or a refusal."""
    found = {}
    for row, asked in requests_in(session, check.send_id):
        here = _on(row.matter_id, story)
        if asked.id == check.id or (here and (row.state == REFUSED or _shows_it(session, row, asked, check, here))):
            found[row.matter_id] = row
    return list(found.values())


def is_over(check: CheckRow) -> bool:
    """The draft has left its sender, so there is nothing for an approval to let through."""
    return check.stage == Stage.BEFORE and check.left_as is not None


def withdraw_waiting(session: Session, trail: AuditTrail, actor: Actor, send_id: str, matter_id: str = "") -> None:
    """The supervisor is not left to approve a version that the sender has moved on from."""
    for row, asked in requests_in(session, send_id):
        # Copies that the gateway holds are all still wanted.
        if row.state == WAITING and asked.stage == Stage.BEFORE and matter_id in ("", row.matter_id):
            row.state = OUT_OF_DATE
            facts = {"approval": row.id, "state": row.state}
            trail.add(session, actor, "approval", matter_id=row.matter_id, check_id=row.check_id, facts=facts)


def conflicts_put(session: Session, row: ApprovalRow) -> tuple[Conflict, ...]:
    """What the supervisor is shown."""
    return _on(row.matter_id, stories(session, [row.check_id])[row.check_id])


def are_current(session: Session, matters: MatterLookup, conflicts: Iterable[Conflict], matter_id: str | None) -> bool:
    stored = matters.stored(session, matter_id)
    stored = stored and governed(session, matters, stored)
    now = {(stored.numbers[each.key], each.version) for each in stored.matter.constraints} if stored else set()
    return all((each.number, each.version) in now for each in conflicts)


def overall(rows: Iterable[ApprovalRow]) -> str | None:
    states = {row.state for row in rows}
    return next((state for state in (REFUSED, OUT_OF_DATE, WAITING, GRANTED) if state in states), None)


def _on(matter_id: str, story: Sequence[Event]) -> tuple[Conflict, ...]:
    return tuple(each for part in parts_of(story) if part.matter_id == matter_id for each in part.conflicts())


def _shows_it(session: Session, row: ApprovalRow, asked: CheckRow, check: CheckRow, here: Sequence[Conflict]) -> bool:
    if asked.content != check.content or not set(check.recipients.split()) <= set(asked.recipients.split()):
        return False
    at_hook = asked.stage == check.stage == Stage.BEFORE
    unchanged = asked.exact is None or (asked.exact == check.exact if at_hook else asked.substance == check.substance)
    return unchanged and {each.point for each in here} <= {each.point for each in conflicts_put(session, row)}
