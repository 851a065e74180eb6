"""What standing instructions need beyond a matter's own tables: finding a client's, and the exceptions to them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import bindparam, delete, literal, or_, union
from sqlmodel import Field, Session, SQLModel, col, select

from guard.domain.scope import FIRM, SCOPE_ID
from guard.store.signs import chunks
from guard.store.tables import MatterRow

IS_SCOPE = col(MatterRow.id).regexp_match(SCOPE_ID)
WAITING, GRANTED, REFUSED, WITHDRAWN = "waiting", "granted", "refused", "withdrawn"


class ClientKeyRow(SQLModel, table=True):
    """A name or address of a client that has standing instructions."""

    __tablename__ = "client_key"

    key: str = Field(primary_key=True)
    matter_id: str = Field(foreign_key="matter.id", primary_key=True, index=True)  # the client's scope


_KEYED = select(ClientKeyRow.matter_id).where(col(ClientKeyRow.key).in_(bindparam("keys", expanding=True)))
_SCOPES_WITH = select(MatterRow.id, MatterRow.revision).where(
    col(MatterRow.id).in_(union(_KEYED, select(literal(FIRM))))
)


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


@dataclass(frozen=True, slots=True)
class Grant:
    """An exception that was once granted. It is cached with its matter, so every change to one touches that."""

    number: int
    until: date | None
    granted_at: datetime
    withdrawn_at: datetime | None

    def holds(self, day: date, left_at: datetime | None = None) -> bool:
        """`left_at` is for mail that has already left."""
        if self.until and day > self.until:
            return False
        if left_at is None:
            return self.withdrawn_at is None
        return self.granted_at <= left_at and (self.withdrawn_at is None or left_at < self.withdrawn_at)


def grants_of(session: Session, matter_id: str) -> tuple[Grant, ...]:
    return tuple(
        Grant(row.number, row.until, row.granted_at, None if row.state == GRANTED else row.decided_at)
        for row in exceptions_of(session, matter_id)
        if row.granted_at
    )


def exceptions_of(session: Session, matter_id: str) -> Sequence[ExceptionRow]:
    """Oldest first."""
    query = select(ExceptionRow).where(ExceptionRow.matter_id == matter_id)
    return session.exec(query.order_by(col(ExceptionRow.asked_at))).all()


def index_client(session: Session, scope_id: str, keys: Collection[str]) -> None:
    session.exec(delete(ClientKeyRow).where(col(ClientKeyRow.matter_id) == scope_id))
    session.add_all(ClientKeyRow(key=key, matter_id=scope_id) for key in keys)


def scopes_with(session: Session, keys: Collection[str]) -> dict[str, int]:
    """The firm and the open clients that have one of these keys, with their revisions. Every check asks this."""
    run = session.connection().execute
    return {row.id: row.revision for some in chunks([*keys, ""]) for row in run(_SCOPES_WITH, {"keys": some})}
