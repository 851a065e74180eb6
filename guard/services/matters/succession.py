"""What follows when a matter's supervisor or team changes, by whichever door."""

from __future__ import annotations

from typing import Any

from sqlalchemy import delete, literal
from sqlmodel import Session, col, select

from guard.domain.matter import Matter
from guard.store.audit_tables import ApprovalRow, EventRow
from guard.store.console import NoticeRow
from guard.store.following import FollowedRow, MissedMailRow
from guard.store.mailboxes import LateNoticeRow
from guard.store.proposals import GUESSED, AllowedDraftRow, ProposalRow
from guard.store.status import sign_notes


def changes_of_access(before: Matter | None, after: Matter) -> dict[str, Any]:
    """Who gained or lost the matter, for the log."""
    old_team, old_supervisor = (before.team, before.supervisor) if before else ((), None)
    changes: dict[str, Any] = {
        "joined": [each for each in after.team if each not in old_team],
        "left": [each for each in old_team if each not in after.team],
    }
    if old_supervisor != after.supervisor:
        changes |= {"supervisor": after.supervisor, "former": old_supervisor}
    changes = {name: value for name, value in changes.items() if value}
    was_whole_firm = before is not None and not before.team
    return changes | ({"whole_firm": not after.team} if was_whole_firm != (not after.team) else {})


def access_in_words(before: Matter, after: Matter) -> tuple[str, ...]:
    """The same, for a person to read before it is saved."""
    changes, lines = changes_of_access(before, after), []
    if "supervisor" in changes:
        loses = "" if before.supervisor in after.team or not after.team else ", who loses access"
        lines.append(f"{after.supervisor} becomes the supervisor in place of {before.supervisor}{loses}.")
    if "whole_firm" in changes:
        whom = "Everyone in the firm gains" if changes["whole_firm"] else "Everyone in the firm outside the team loses"
        lines.append(f"{whom} access.")
    lines += [f"{each} joins the team." for each in changes.get("joined", ())]
    return (*lines, *(f"{each} leaves the team." for each in changes.get("left", ())))


def before_passing(session: Session, matter: Matter, successor: str) -> None:
    """Waiting requests belong to the matter, so they move with it. The successor has yet to be told of them."""
    sign_notes(session, matter.supervisor)
    _stop_following(session, matter)
    waiting = select(literal("asked ") + ApprovalRow.id).where(
        ApprovalRow.matter_id == matter.id, ApprovalRow.state == "waiting"
    )
    session.exec(delete(NoticeRow).where(col(NoticeRow.key).in_(waiting)))
    late = select(LateNoticeRow).where(
        LateNoticeRow.supervisor == matter.supervisor,
        LateNoticeRow.check_id == EventRow.check_id,
        EventRow.matter_id == matter.id,
    )
    for row in session.exec(late.distinct()).all():
        session.merge(LateNoticeRow(check_id=row.check_id, supervisor=successor))
        session.delete(row)


def _stop_following(session: Session, matter: Matter) -> None:
    """Leave to read an Inbox is its owner's to give. Mail that may be about another matter is not for the successor."""
    for table in (FollowedRow, MissedMailRow):
        session.exec(delete(table).where(col(table.matter_id) == matter.id))
    unconfirmed = select(ProposalRow).where(ProposalRow.matter_id == matter.id, ProposalRow.state != "confirmed")
    for row in session.exec(unconfirmed).all():
        if any(field == GUESSED for field, _ in row.questions):
            session.exec(delete(AllowedDraftRow).where(col(AllowedDraftRow.proposal_id) == row.id))
            session.delete(row)
