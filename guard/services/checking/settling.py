"""Writes a send's one outcome, on the last check that interrupted it."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import update
from sqlmodel import Session, col

from guard.domain.verdict import Reason
from guard.services.access import Actor
from guard.services.checking.counting import warnings_in
from guard.services.checking.events import WAITING, Conflict, Event, Outcome, parts_of
from guard.services.checking.requests import GRANTED, overall, requests_for, withdraw_waiting
from guard.services.checking.sends import Send
from guard.services.trail import AuditTrail
from guard.store.audit_tables import CheckRow, WarningRow


def fate(session: Session, send: Send, final: CheckRow, story: Sequence[Event], *, unanswered: bool) -> Outcome | None:
    """What became of the send's last interruption, if `final` is the check of the mail that left."""
    if (last := send.interruption) is None:
        return None
    first = next(parts_of(send.stories(session)[last.id])[0].objections())
    kept = [each for each in _all_in(story) if _is_same(each, first) and each.withheld != Reason.SHADOW]
    if overall(requests_for(session, final, story)) == GRANTED or any(e.withheld == Reason.APPROVED for e in kept):
        return Outcome.APPROVED
    # Mail that was read in full only after it had gone still left unchecked.
    if first.unchecked and (kept or final not in send.presses):
        return Outcome.SENT_UNCHECKED
    if kept:
        return Outcome.SENT_UNWARNED if unanswered else Outcome.SENT_ANYWAY
    unchanged = (final.content, final.recipients, final.unnamed) == (last.content, last.recipients, last.unnamed)
    return Outcome.CLEARED if unchanged else Outcome.CHANGED_AND_SENT


def settle(
    session: Session, trail: AuditTrail, actor: Actor, send: Send, outcome: Outcome, message_id: str | None = None
) -> bool:
    """Whether it was written. A send that was never interrupted has no outcome, and mail that has left stays so."""
    row = send.interruption
    if row is None or row.outcome == outcome or (row.outcome != WAITING and Outcome(row.outcome or "").has_left):
        return False
    _log(session, trail, actor, row, outcome, message_id)
    session.exec(update(WarningRow).where(warnings_in(send.id)).values(outcome=outcome.value))
    if outcome in (Outcome.CHANGED_AND_SENT, Outcome.CLEARED, Outcome.APPROVED):
        withdraw_waiting(session, trail, actor, send.id)
    if outcome == Outcome.SENT_UNWARNED:
        said = col(WarningRow.heard) == "said"
        session.exec(update(WarningRow).where(warnings_in(send.id), said).values(heard="late"))
    return True


def supersede(session: Session, trail: AuditTrail, actor: Actor, send: Send) -> None:
    """The send has been interrupted again, so it is still here, and the new check will carry its outcome."""
    if row := send.interruption:
        _log(session, trail, actor, row, Outcome.SUPERSEDED)


def _log(
    session: Session, trail: AuditTrail, actor: Actor, row: CheckRow, outcome: Outcome, message_id: str | None = None
) -> None:
    row.outcome = outcome.value
    # Words are erased with their matter, so with no matter none are kept.
    facts, text = {"outcome": outcome}, {"message_id": message_id[:1000]} if message_id and row.matter_id else None
    trail.add(session, actor, "outcome", matter_id=row.matter_id, check_id=row.id, facts=facts, text=text)


def _all_in(story: Sequence[Event]) -> list[Conflict]:
    return [each for part in parts_of(story) for each in (*part.objections(), *part.objections(withheld=True))]


def _is_same(one: Conflict, other: Conflict) -> bool:
    return (one.matter_id, one.number, one.unchecked) == (other.matter_id, other.number, other.unchecked)
