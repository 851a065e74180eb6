"""Who is still to be told of an approval, or of yesterday's overrides.

This reads the store, so it does not matter at which door a request was made, or whether Graph was down just then.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from sqlalchemy import delete, literal
from sqlmodel import col, select

from guard.services.access import OPERATOR, Actor
from guard.services.checking.approvals import WAITING
from guard.services.checking.views import Check
from guard.services.days import zone
from guard.services.firm import Firm
from guard.store.audit_tables import ApprovalRow
from guard.store.console import NoticeRow
from guard.store.tables import MatterRow, PersonRow

DIGEST_HOUR = 7  # by the firm's clock
CATCH_UP_DAYS = 7  # a notice that could not be sent in this time is dropped


@dataclass(frozen=True, slots=True)
class Untold:
    key: str
    to: str
    about: Literal["asked", "answered", "overrides"]
    which: str  # an approval's id, or a day
    count: int = 1


def untold_approvals(firm: Firm) -> Iterator[Untold]:
    since = firm.now() - timedelta(days=CATCH_UP_DAYS)
    asked = select(ApprovalRow.id, MatterRow.supervisor).where(
        ApprovalRow.matter_id == MatterRow.id, ApprovalRow.state == WAITING, ApprovalRow.requested_at >= since
    )
    answered = select(ApprovalRow.id, PersonRow.address).where(
        ApprovalRow.person_id == PersonRow.id,
        col(ApprovalRow.decided_at) >= since,
        ApprovalRow.decided_by != ApprovalRow.person_id,
    )
    told = select(NoticeRow.key)
    with firm.store.reading() as session:
        new = session.exec(asked.where((literal("asked ") + ApprovalRow.id).not_in(told))).all()
        decided = session.exec(answered.where((literal("answered ") + ApprovalRow.id).not_in(told))).all()
    yield from (Untold(f"asked {which}", to, "asked", which) for which, to in new)
    yield from (Untold(f"answered {which}", to, "answered", which) for which, to in decided if to)


def untold_overrides(firm: Firm) -> Iterator[Untold]:
    """One for each supervisor and finished day. A day without overrides brings no mail."""
    today = firm.day_of(firm.now() - timedelta(hours=DIGEST_HOUR))
    for day in (today - timedelta(days=back) for back in range(CATCH_UP_DAYS, 0, -1)):
        for supervisor, checks in overrides_on(firm, OPERATOR, day).items():
            key = f"overrides {day} {firm.key.digest('notice', supervisor)}"
            with firm.store.reading() as session:
                sent = session.get(NoticeRow, key)
            if not sent:
                yield Untold(key, supervisor, "overrides", day.isoformat(), len(checks))


def overrides_on(firm: Firm, actor: Actor, day: date) -> dict[str, tuple[Check, ...]]:
    day = min(max(day, date(1971, 1, 1)), date(9998, 1, 1))
    start, end = (
        datetime.combine(each, time.min, zone(firm.settings.timezone)).astimezone(UTC)
        for each in (day, day + timedelta(days=1))
    )
    return firm.audit.overrides(actor, start, end)


def mark_told(firm: Firm, notice: Untold) -> None:
    now = firm.now()
    with firm.store.writing() as session:
        session.exec(delete(NoticeRow).where(col(NoticeRow.at) < now - timedelta(days=2 * CATCH_UP_DAYS)))
        session.merge(NoticeRow(key=notice.key, at=now))
