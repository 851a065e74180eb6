"""Finds the tables and applies the migrations. `python -m guard.store.schema "what changed"` writes a new one."""

from __future__ import annotations

import pkgutil
import sys
import tempfile
import threading
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData
from sqlmodel import SQLModel

from guard.errors import GuardError
from guard.store.database import NoStoreError, Store

_HERE = Path(__file__).parent
_ONE_AT_A_TIME = threading.Lock()  # Alembic keeps its context in a module


@cache
def all_tables() -> MetaData:
    for module in pkgutil.iter_modules([str(_HERE)]):
        if not module.ispkg:
            import_module(f"guard.store.{module.name}")
    return SQLModel.metadata


def is_modelled(name: str | None, type_: str, _parents: Any) -> bool:
    """Keeps what a migration made by hand, such as a full-text index, out of comparisons with the models."""
    return type_ != "table" or name in all_tables().tables


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_HERE / "migrations").replace("%", "%%"))
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def heads() -> list[str]:
    return sorted(_scripts().get_heads())


def revisions_of(connection: Connection) -> list[str]:
    return sorted(MigrationContext.configure(connection).get_current_heads())


def migrate(connection: Connection, revisions: Iterable[str] = ("heads",)) -> None:
    _require_known([*revisions_of(connection), *revisions])
    with _ONE_AT_A_TIME:
        for revision in revisions:
            command.upgrade(_config(connection), revision)


def unmake(connection: Connection) -> None:
    """Drops all that the migrations made, and nothing else that shares the database."""
    _require_known(revisions_of(connection))
    (made := MetaData()).reflect(connection, only=lambda name, _: name in {*all_tables().tables, "alembic_version"})
    made.drop_all(connection)
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("DROP FUNCTION IF EXISTS event_no_change()")


def _require_known(revisions: Iterable[str]) -> None:
    if not {"heads", *(script.revision for script in _scripts().walk_revisions())}.issuperset(revisions):
        raise GuardError("This was written by a newer version of the guard. Upgrade the guard, then try again.")


def upgrade(store: Store, *, create: bool = True) -> bool:
    """True if there was no store until now."""
    all_tables()
    with store.reading() as session:
        revisions = revisions_of(session.connection())
    if not revisions and not create:
        raise NoStoreError(store.name)
    if revisions != heads():
        with store.writing() as session:
            migrate(session.connection())
    return not revisions


def _write_revision(message: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store.open(f"sqlite:///{folder}/scratch.db")
        with store.writing() as session:
            command.revision(_config(session.connection()), message, autogenerate=True)
        store.close()


if __name__ == "__main__":
    _write_revision(" ".join(sys.argv[1:]) or sys.exit('Say what changed: python -m guard.store.schema "add notes"'))
