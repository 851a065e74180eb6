"""What supervisors have yet to hear of their proposals. The outbox sends each key once."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import func
from sqlmodel import Session, col, select

from guard.services import notice_wording as wording
from guard.services.matters.proposal_view import State
from guard.services.notice_wording import Notice
from guard.store.console import NoticeRow
from guard.store.following import FollowedRow, InboxRow, MissedMailRow, followed_now
from guard.store.key import Key
from guard.store.proposals import AllowedDraftRow, ProposalRow
from guard.store.tables import AliasRow, MatterRow, PersonRow

STALLED_AFTER = timedelta(hours=12)
_WAITING = (
    ProposalRow.matter_id == MatterRow.id,
    ProposalRow.state == State.WAITING,
    col(MatterRow.closed_at).is_(None),
    AliasRow.address == MatterRow.supervisor,
    AliasRow.person_id == PersonRow.id,
    col(PersonRow.active),
)


def daily(session: Session, key: Key, day: str, now: datetime) -> Iterator[tuple[str, Notice]]:
    """One for each person with proposals waiting, or whose client's mail has gone unread since they were last told."""
    waiting = dict(session.exec(select(PersonRow.id, func.count()).where(*_WAITING).group_by(col(PersonRow.id))).all())
    for person_id in sorted(waiting.keys() | {row.person_id for row in session.exec(followed_now())}):
        prefix = f"proposals {key.digest('notice', person_id)} "
        told = session.exec(select(NoticeRow).where(col(NoticeRow.key).startswith(prefix, autoescape=True))).all()
        if any(each.key == prefix + day for each in told):
            continue
        unread = _has_gone_unread(session, person_id, max((each.at for each in told), default=None), now)
        if (address := session.get_one(PersonRow, person_id).address) and (person_id in waiting or unread):
            yield prefix + day, wording.proposals_waiting(address, waiting.get(person_id, 0), unread=unread)


def allowed_drafts(session: Session, key: Key, since: datetime) -> Iterator[tuple[str, Notice]]:
    """One for each proposal, however many drafts or presses of Send it would have allowed."""
    drafts = select(AllowedDraftRow.proposal_id).where(~col(AllowedDraftRow.told), AllowedDraftRow.at >= since)
    query = select(ProposalRow.id, MatterRow.supervisor).where(*_WAITING, col(ProposalRow.id).in_(drafts))
    for number, supervisor in session.exec(query).all():
        if not session.get(NoticeRow, name := f"allows {number} {key.digest('notice', supervisor)}"):
            yield name, wording.proposal_would_allow(supervisor, number)


def _has_gone_unread(session: Session, person_id: str, told_at: datetime | None, now: datetime) -> bool:
    inbox = session.get(InboxRow, person_id)
    if inbox and inbox.failure and (inbox.read_to or inbox.since) < now - STALLED_AFTER:
        return True
    own = followed_now().where(FollowedRow.person_id == person_id, FollowedRow.matter_id == MissedMailRow.matter_id)
    return session.exec(own.where(MissedMailRow.noted_at > told_at) if told_at else own).first() is not None
