"""What kind of thing a store holds, for those who must not open the wrong one."""

from __future__ import annotations

from datetime import date

from sqlmodel import Session, col, select

from guard.store.matters import load
from guard.store.scopes import IS_SCOPE
from guard.store.tables import MatterRow


def has_something_to_apply(session: Session, day: date) -> bool:
    """An open matter, or a standing instruction that is in force."""
    still_open = select(MatterRow).where(col(MatterRow.closed_at).is_(None))
    if session.exec(still_open.where(~IS_SCOPE).limit(1)).first():
        return True
    scopes = session.exec(still_open.where(IS_SCOPE)).all()
    return any(each.in_force(day) for row in scopes for each in load(session, row).matter.constraints)
