"""Connections and transactions, which behave alike on SQLite and PostgreSQL."""

from __future__ import annotations

import os
import re
import sqlite3
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlmodel import Session

from guard.errors import GuardError
from guard.store.moving import OpenedFile

_PATIENCE = 20  # seconds that a writer waits for its turn
_SILENT_SERVER = 120  # seconds after which a server that says nothing counts as down
_WRITER_LOCK = 0x6775617264  # "guard"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Connection, read-only, sign-in, no such database, resources, lock wait, shutdown, input and output.
_OUTAGES = ("08", "25", "28", "3D", "42501", "53", "55", "57", "58")


class StoreUnavailableError(GuardError):
    """Nothing was committed, and the same call may work later. A door defers or answers 503; it never passes."""


class NoStoreError(GuardError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"There is no store at {name}. Check GUARD_HOME and GUARD_STORE, "
            "or start one with `guard matter import FILE` or `guard serve`."
        )


class Store:
    """`reading()` and `writing()` give a SQLModel session. Inside `writing()`, both join that same transaction.

    Writers take turns, across processes. That keeps the audit chain single, and makes "read, then write" safe.
    """

    def __init__(self, url: str) -> None:
        self.url = _understood(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite(self.url) if self.is_sqlite else _postgresql(self.url)
        event.listen(self.engine, "before_cursor_execute", _storable, retval=True)
        self._file = OpenedFile(Path(str(self.url.database))) if self.is_sqlite else None
        if self._file:
            for moment in ("do_connect", "checkout"):  # connecting would make an empty file where the store was
                event.listen(self.engine, moment, self._require_in_place)
        self._turn = threading.Lock()  # SQLite's own wait polls, and can starve a thread
        self._current = threading.local()
        self.refused_a_write = False  # the last time that one was tried
        self.is_new = False  # `open` made its tables

    @classmethod
    def open(cls, url: str, *, create: bool = True) -> Store:
        """Creates the store, or brings it up to date. A mistyped path must not pass for an empty, sound store."""
        from guard.store.schema import upgrade

        named = _understood(url)
        if not create and named.get_backend_name() == "sqlite" and not Path(str(named.database)).exists():
            raise NoStoreError(str(named.database))
        store = cls(url)
        try:
            store.is_new = upgrade(store, create=create)
        except BaseException:
            store.close()
            raise
        return store

    @property
    def name(self) -> str:
        return str(self.url.database) if self.is_sqlite else str(self.url.set(drivername="postgresql"))

    def close(self) -> None:
        self.engine.dispose()

    def reading(self) -> AbstractContextManager[Session]:
        return self._session(write=False)

    def writing(self) -> AbstractContextManager[Session]:
        """Commits when the outermost block ends, and rolls back if it raises."""
        return self._session(write=True)

    @contextmanager
    def snapshot(self) -> Iterator[Session]:
        """For long reads that must see one moment, while others go on writing."""
        with self._explained(), self.engine.connect() as connection, Session(connection) as session:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield session

    @contextmanager
    def _session(self, *, write: bool) -> Iterator[Session]:
        if (outer := getattr(self._current, "session", None)) is not None:
            yield outer
        elif not write:
            with self._explained(), Session(self.engine, expire_on_commit=False) as session:
                yield session
        elif not self._turn.acquire(timeout=_PATIENCE):
            raise StoreUnavailableError("The store is too busy to take this. Try again shortly.")
        else:
            try:
                with self._explained(), Session(self.engine, expire_on_commit=False) as session:
                    self._take_turn(session.connection())
                    self._current.session = session
                    yield session
                    self._require_in_place()
                    session.commit()
                self.refused_a_write = False
            except StoreUnavailableError:
                self.refused_a_write = True
                raise
            finally:
                self._current.session = None
                self._turn.release()

    def _require_in_place(self, *_event: object) -> None:
        if self._file and (problem := self._file.problem()):
            raise StoreUnavailableError(problem)

    def _take_turn(self, connection: Connection) -> None:
        # The limits are set again, since a pooler may give each transaction another connection.
        locking = f"SELECT {_limits(local=True)}, pg_advisory_xact_lock({_WRITER_LOCK})"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else locking)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except PoolTimeoutError:
            raise StoreUnavailableError("The store is too busy to take this. Try again shortly.") from None
        except ConnectionError:  # pg8000 lets this through when the server dies while it connects
            raise StoreUnavailableError(f"The store at {self.name} dropped the connection. Try again.") from None
        except DBAPIError as error:
            if not (cause := self._outage(error)):
                raise
            remedy = "Check GUARD_STORE, the disk and the database server, then try again."
            raise StoreUnavailableError(f"The store at {self.name} cannot be used: {cause}. {remedy}") from None

    def _outage(self, error: DBAPIError) -> str | None:
        detail = error.orig.args[0] if error.orig and error.orig.args else ""
        if isinstance(detail, dict):
            return str(detail.get("M")) if str(detail.get("C")).startswith(_OUTAGES) else None
        if isinstance(error, IntegrityError):
            return None
        if self.is_sqlite:
            return None if getattr(error.orig, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR" else str(detail)
        return "the server cannot be reached" if "connection to host" in str(detail) else str(detail)


def _understood(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.drivername.partition("+")[0]
    if backend in {"postgres", "postgresql"}:
        if "@" in f"{url.host}{url.database}":  # the rest of the password would be printed as the store's name
            raise GuardError(
                "GUARD_STORE has an @ out of place. Write postgresql://USER:PASSWORD@HOST/DATABASE, "
                "with %40 for an @ in the password."
            )
        return url.set(drivername="postgresql+pg8000")
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return url
    raise GuardError("GUARD_STORE must be a file, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE.")


def _sqlite(url: URL) -> Engine:
    file = Path(str(url.database))
    try:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Only when it is new: closing a second descriptor would drop this process's locks on the file.
        os.close(os.open(file, os.O_CREAT | os.O_EXCL, 0o600))
    except OSError as error:
        if not file.exists():
            raise StoreUnavailableError(f"{file} cannot be created: {error.strerror}. Check GUARD_STORE.") from None
    # isolation_level=None stops the driver from opening transactions by itself; `writing` opens them.
    arguments = {"timeout": _PATIENCE, "isolation_level": None, "check_same_thread": False}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True, pool_size=8, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: Any) -> None:
        _use_wal(connection)
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """When two processes meet on a new file, SQLite refuses one of them at once instead of making it wait."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _limits(*, local: bool) -> str:
    """A writer that hangs or is cut off must not keep the whole firm's turn."""
    limits = {"lock_timeout": f"{_PATIENCE}s", "synchronous_commit": "on", "tcp_keepalives_idle": "30"}
    return ", ".join(f"set_config('{name}', '{value}', {local})" for name, value in limits.items())


def _postgresql(url: URL) -> Engine:
    arguments: dict[str, Any] = {"application_name": "guard", "timeout": _SILENT_SERVER}
    query = {name: str(value) for name, value in url.query.items()}
    mode, authority = query.pop("sslmode", "prefer"), query.pop("sslrootcert", None)
    if mode in {"verify-ca", "verify-full"}:
        try:
            arguments["ssl_context"] = ssl.create_default_context(cafile=authority)
        except OSError:
            raise GuardError(f"sslrootcert in GUARD_STORE names {authority}, which is no certificate file.") from None
        arguments["ssl_context"].check_hostname = mode == "verify-full"
    elif mode in {"require", "disable"}:
        arguments["ssl_context"] = mode == "require"
    elif mode not in {"prefer", "allow"}:
        raise GuardError("sslmode in GUARD_STORE must be disable, prefer, require, verify-ca or verify-full.")
    if folder := query.pop("host", None):
        arguments["unix_sock"] = f"{folder}/.s.PGSQL.{query.pop('port', None) or url.port or 5432}"
    if query or not url.username:
        problem = f"has the option {next(iter(query))}, which is not supported" if query else "names no user"
        raise GuardError(f"GUARD_STORE {problem}. Write postgresql://USER:PASSWORD@HOST/DATABASE?sslmode=verify-full.")
    engine = create_engine(
        url.set(query={}),
        connect_args=arguments,
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=8,
        max_overflow=16,
        pool_timeout=_PATIENCE,
    )

    engine.dialect.use_insertmanyvalues_wo_returning = True  # or pg8000 makes a round trip for every row

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: Any) -> None:
        # Not as start-up parameters, which PgBouncer refuses.
        connection.cursor().execute(f"SELECT {_limits(local=False)}")
        connection.commit()

    @event.listens_for(engine, "handle_error")
    def lost(context: Any) -> None:
        # pg8000 lets a reset socket through as it is.
        if isinstance(context.original_exception, OSError):
            context.is_disconnect = True
            if not context.is_pre_ping:
                raise StoreUnavailableError("The connection to the store was lost. Try again shortly.")

    return engine


def _storable(_conn: Any, _cursor: Any, statement: str, values: Any, _context: Any, _many: bool) -> tuple[str, Any]:
    """PostgreSQL refuses NUL, and neither driver can encode half a surrogate pair. Mail holds both."""

    def cleaned(value: Any) -> Any:
        if isinstance(value, str):
            return _UNSTORABLE.sub("\ufffd", value)
        return type(value)(map(cleaned, value)) if type(value) in (list, tuple) else value

    return statement, cleaned(values)
