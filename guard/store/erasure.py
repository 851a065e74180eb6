"""Deletes a matter's words from every table, including tables that this module has never heard of."""

from __future__ import annotations

from collections.abc import Collection

from sqlmodel import Session

from guard.store import signs
from guard.store.database import Store
from guard.store.schema import all_tables


def erase(session: Session, matter_id: str, *, but: Collection[str] = ()) -> None:
    signs.index(session, matter_id, ())
    session.flush()
    for table in reversed(all_tables().sorted_tables):
        if table.name in but:
            continue
        if "erase" in table.info:
            if table.info["erase"]:
                table.info["erase"](session, matter_id)
        elif "matter_id" in table.columns:
            session.connection().execute(table.delete().where(table.c.matter_id == matter_id))


def scrub(store: Store) -> None:
    """SQLite zeroes what it deletes, but older copies of those pages stay in its write-ahead log until this."""
    if store.is_sqlite:
        with store.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
