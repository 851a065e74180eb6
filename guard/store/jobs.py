"""Whose turn it is to run a periodic job, when several server processes share the store."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from sqlmodel import Field, SQLModel

from guard.store.database import Store


class JobRow(SQLModel, table=True):
    __tablename__ = "job"

    name: str = Field(primary_key=True)
    holder: str
    free_at: datetime  # when the holder's lease runs out or, once it has finished, when the job is next due


def claim(store: Store, name: str, holder: str, seconds: float) -> bool:
    """Takes the job for `seconds` if it is due and nobody has it."""

    def is_free(row: JobRow | None) -> bool:
        return row is None or row.free_at <= datetime.now(UTC)

    with store.reading() as session:  # most asks end here, and never queue behind a check's write
        if not is_free(session.get(JobRow, name)):
            return False
    with store.writing() as session:
        if free := is_free(session.get(JobRow, name)):
            session.merge(JobRow(name=name, holder=holder, free_at=datetime.now(UTC) + timedelta(seconds=seconds)))
        return free


def keep(store: Store, name: str, holder: str, seconds: float) -> None:
    """Keeps others off the job for `seconds` from now, unless one of them has already taken it over."""
    with store.writing() as session:
        if (row := session.get(JobRow, name)) and row.holder == holder:
            row.free_at = datetime.now(UTC) + timedelta(seconds=seconds)
