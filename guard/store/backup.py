"""A backup is a ZIP of one JSON-lines file a table, with the key. Either database reads what the other wrote."""

from __future__ import annotations

import base64
import json
import os
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import Column, Connection, Date, DateTime, LargeBinary, MetaData, Table, func, inspect, select, tuple_

from guard.domain.scope import is_scope
from guard.errors import GuardError
from guard.store import chain
from guard.store.database import Store
from guard.store.schema import all_tables, migrate, revisions_of, unmake

FORMAT = 1
_MANIFEST, _KEY = "manifest.json", "secret.key"
_BATCH = 500
_UNFINISHED = ".backup-"
_ABANDONED = 3600  # seconds without a write


@dataclass(frozen=True, slots=True)
class Manifest:
    format: int
    made: str
    revisions: list[str]
    checkpoint: str
    columns: dict[str, list[str]]  # by table, parents before children
    rows: dict[str, int]


@dataclass(frozen=True, slots=True)
class Holdings:
    matters: int
    closed: int  # of those
    scopes: int
    events: int


def write(store: Store, file: Path, secret: str | None, now: datetime) -> Manifest:
    """Of one moment, while checks go on. The file appears whole or not at all, readable by its owner alone."""
    columns = {table.name: [column.name for column in table.columns] for table in all_tables().sorted_tables}
    _clear_remains(file.parent)
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=_UNFINISHED) as folder:
            (part := Path(folder, "part")).touch(0o600)
            with part.open("wb") as raw:
                with store.snapshot() as session, ZipFile(raw, "w", ZIP_DEFLATED, compresslevel=3) as archive:
                    connection, rows = session.connection(), {}
                    for name, table in _reflected(connection, list(columns)).items():
                        with archive.open(f"tables/{name}.jsonl", "w", force_zip64=True) as out:
                            rows[name] = 0
                            for batch in _batches(connection, table, columns[name]):
                                lines = (json.dumps(list(row), default=_written) + "\n" for row in batch)
                                out.write("".join(lines).encode())
                                rows[name] += len(batch)
                    end = str(chain.checkpoint(session))
                    manifest = Manifest(FORMAT, now.isoformat(), revisions_of(connection), end, columns, rows)
                    archive.writestr(_MANIFEST, json.dumps(asdict(manifest), indent=1))
                    if secret:
                        archive.writestr(_KEY, secret)
                raw.flush()
                os.fsync(raw.fileno())
            part.replace(file)
    except OSError as error:
        raise GuardError(f"{file} cannot be written: {error.strerror}. Choose another place.") from None
    return manifest


def _clear_remains(folder: Path) -> None:
    """A backup that was killed leaves its unfinished file, with privileged text, where nobody would look for it."""
    with suppress(OSError):
        for part in list(folder.glob(f"{_UNFINISHED}*/part")):
            if time.time() - part.stat().st_mtime > _ABANDONED:
                part.unlink()
                part.parent.rmdir()


def restore(store: Store, file: Path, place_key: Callable[[str | None], None]) -> Manifest:
    """Into a store with nothing in it, in one transaction. `place_key` is called last, and may still refuse."""
    try:
        with ZipFile(file) as archive, store.writing() as session:
            fields = json.loads(archive.read(_MANIFEST))
            if fields["format"] != FORMAT:
                raise GuardError(f"{file} was made by a newer version of the guard. Upgrade the guard first.")
            manifest, connection = Manifest(**fields), session.connection()
            _require_empty(connection, store)
            if revisions_of(connection) not in ([], manifest.revisions):  # made, and never used, by another version
                unmake(connection)
            migrate(connection, manifest.revisions)
            tables = _reflected(connection, list(manifest.columns))
            for table in reversed(tables.values()):
                if table.name != "event":
                    connection.execute(table.delete())
            for name, table in tables.items():
                with archive.open(f"tables/{name}.jsonl") as lines:
                    if _fill(connection, table, manifest.columns[name], lines) != manifest.rows[name]:
                        raise ValueError(name)
            migrate(connection)
            place_key(archive.read(_KEY).decode() if _KEY in archive.namelist() else None)
            return manifest
    except OSError as error:
        raise GuardError(f"{file} cannot be read: {error.strerror}. Nothing was restored.") from None
    except (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
        raise GuardError(f"{file} is damaged, or is not a backup of the guard. Nothing was restored.") from None


def _require_empty(connection: Connection, store: Store) -> None:
    if inspect(connection).has_table("event") and connection.exec_driver_sql("SELECT 1 FROM event LIMIT 1").first():
        raise GuardError(
            f"The store at {store.name} has events in its log, and a restore never overwrites one that has. Stop every "
            "server and gateway. Then move its folder aside, or point GUARD_STORE at a new file or an empty database."
        )


def holdings(file: Path, manifest: Manifest) -> Holdings:
    """Counted from the rows, since the manifest takes the firm and its clients for matters."""
    key, closed_at = (manifest.columns["matter"].index(name) for name in ("id", "closed_at"))
    with ZipFile(file) as archive, archive.open("tables/matter.jsonl") as lines:
        rows = [(is_scope(row[key]), bool(row[closed_at])) for row in map(json.loads, lines)]
    matters = [is_closed for is_standing, is_closed in rows if not is_standing]
    return Holdings(len(matters), sum(matters), len(rows) - len(matters), manifest.rows["event"])


def _reflected(connection: Connection, names: Sequence[str]) -> dict[str, Table]:
    """As the database has them: an old backup's tables are not today's models."""
    (metadata := MetaData()).reflect(connection, only=names)
    return {name: metadata.tables[name] for name in names}


def _batches(connection: Connection, table: Table, names: Sequence[str]) -> Iterator[Sequence[Any]]:
    key = list(table.primary_key)
    query = select(*(table.c[name] for name in names)).order_by(*key).limit(_BATCH)
    batch = connection.execute(query).all()
    while batch:
        yield batch
        last = tuple(batch[-1][names.index(column.name)] for column in key)
        batch = connection.execute(query.where(tuple_(*key) > last)).all()


def _written(value: Any) -> str:
    if isinstance(value, datetime):
        return (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _reader(column: Column[Any]) -> Callable[[Any], Any]:
    readers = {DateTime: datetime.fromisoformat, Date: date.fromisoformat, LargeBinary: base64.b64decode}
    read: Any = next((read for kind, read in readers.items() if isinstance(column.type, kind)), None)
    return lambda value: read(value) if read and value is not None else value


def _fill(connection: Connection, table: Table, names: Sequence[str], lines: Any) -> int:
    readers, filled = {name: _reader(table.c[name]) for name in names}, 0
    while batch := [json.loads(line) for line in islice(lines, _BATCH)]:
        rows = [{name: readers[name](value) for name, value in zip(names, row, strict=True)} for row in batch]
        connection.execute(table.insert(), rows)
        filled += len(rows)
    serial = table.autoincrement_column
    if filled and serial is not None and connection.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(f'"{table.name}"', serial.name)
        connection.execute(select(func.setval(sequence, func.max(serial))))
    return filled
