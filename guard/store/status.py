"""Whose a private note is. The guard's own doubts belong to the matter, and go wherever it goes."""

from __future__ import annotations

from sqlalchemy import ColumnElement, or_, update
from sqlmodel import Session, col, select

from guard.store.tables import AliasRow, MatterRow, StatusRow

OWN, HANDED_OVER = "note", "handed_over"
IS_PRIVATE = col(StatusRow.kind).in_([OWN, HANDED_OVER])


def readable_by(person_id: str) -> ColumnElement[bool]:
    """For the matter's supervisor. A note from before authors were kept is theirs."""
    return or_(~IS_PRIVATE, col(StatusRow.person_id).is_(None), col(StatusRow.person_id) == person_id)


def sign_notes(session: Session, supervisor: str) -> None:
    """Call before a matter or this address changes hands, or notes without an author would go with it."""
    alias = session.get(AliasRow, supervisor)
    theirs = col(StatusRow.matter_id).in_(select(MatterRow.id).where(MatterRow.supervisor == supervisor))
    unsigned = update(StatusRow).where(IS_PRIVATE, theirs, col(StatusRow.person_id).is_(None))
    session.exec(unsigned.values(person_id=alias.person_id if alias else supervisor))
