"""What standing instructions need beyond a matter's own tables: finding a client's, and the exceptions to them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import date, datetime

from sqlalchemy import delete, or_
from sqlmodel import Field, Session, SQLModel, col, select

from guard.domain.scope import SCOPE_ID
from guard.store.signs import chunks
from guard.store.tables import MatterRow

IS_SCOPE = col(MatterRow.id).regexp_match(SCOPE_ID)
WAITING, GRANTED, REFUSED, WITHDRAWN = "waiting", "granted", "refused", "withdrawn"


class ClientKeyRow(SQLModel, table=True):
    """A name or address of a client that has standing instructions."""

    __tablename__ = "client_key"

    key: str = Field(primary_key=True)
    matter_id: str = Field(foreign_key="matter.id", primary_key=True, index=True)  # the client's scope


def _erase_exceptions(session: Session, matter_id: str) -> None:
    either = or_(col(ExceptionRow.matter_id) == matter_id, col(ExceptionRow.scope_id) == matter_id)
    session.exec(delete(ExceptionRow).where(either))


class ExceptionRow(SQLModel, table=True):
    """A request that one standing instruction should not apply to one matter."""

    __tablename__ = "standing_exception"
    __table_args__ = {"info": {"erase": _erase_exceptions}}

    id: str = Field(primary_key=True)
    matter_id: str = Field(foreign_key="matter.id", index=True)
    scope_id: str = Field(foreign_key="matter.id", index=True)
    number: int  # the constraint's, as logged
    state: str
    reason: str
    until: date | None = None  # its last day
    asked_by: str
    asked_at: datetime
    reply: str = ""
    granted_at: datetime | None = None
    decided_by: str | None = None  # of its present state
    decided_at: datetime | None = None

    def holds(self, day: date, moment: datetime | None = None) -> bool:
        """`moment` is for mail that has already left."""
        if self.granted_at is None or (self.until and day > self.until):
            return False
        if moment is None:
            return self.state == GRANTED
        return self.granted_at <= moment and (self.state == GRANTED or moment < (self.decided_at or moment))


def exceptions_of(session: Session, matter_id: str) -> Sequence[ExceptionRow]:
    """Oldest first."""
    query = select(ExceptionRow).where(ExceptionRow.matter_id == matter_id)
    return session.exec(query.order_by(col(ExceptionRow.asked_at))).all()


def index_client(session: Session, scope_id: str, keys: Collection[str]) -> None:
    session.exec(delete(ClientKeyRow).where(col(ClientKeyRow.matter_id) == scope_id))
    session.add_all(ClientKeyRow(key=key, matter_id=scope_id) for key in keys)


def clients_with(session: Session, keys: Collection[str]) -> list[str]:
    """The open scopes that have one of these keys."""
    query = select(ClientKeyRow.matter_id)
    return sorted(
        {each for some in chunks(keys) for each in session.exec(query.where(col(ClientKeyRow.key).in_(some)))}
    )
