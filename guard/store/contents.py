"""What kind of thing a store holds, for those who must not open the wrong one."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from sqlalchemy import inspect
from sqlmodel import Session, col, select

from guard.store.audit_tables import CheckRow, EventRow
from guard.store.matters import load
from guard.store.scopes import IS_SCOPE
from guard.store.tables import MatterRow, PersonRow


class Users(NamedTuple):
    tenants: set[str]  # of its people's accounts
    doors: set[str]  # of its checks


def has_something_to_apply(session: Session, day: date) -> bool:
    """An open matter, or a standing instruction that is in force."""
    still_open = select(MatterRow).where(col(MatterRow.closed_at).is_(None))
    if session.exec(still_open.where(~IS_SCOPE).limit(1)).first():
        return True
    scopes = session.exec(still_open.where(IS_SCOPE)).all()
    return any(each.in_force(day) for row in scopes for each in load(session, row).matter.constraints)


def users_of(session: Session) -> Users | None:
    """None if nothing has been logged. It reads only what every version's store has."""
    if not (inspect(session.connection()).has_table("event") and session.exec(select(EventRow.seq).limit(1)).first()):
        return None
    tenants = session.exec(select(PersonRow.tenant).distinct())
    return Users({each for each in tenants if each}, set(session.exec(select(CheckRow.door).distinct())))
