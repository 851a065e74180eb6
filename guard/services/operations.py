"""Backup, restore and the secret key. Whoever can reach the store's settings is its operator."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import inspect

from guard.errors import GuardError
from guard.settings import Settings
from guard.store import backup as archive
from guard.store import chain
from guard.store.database import Store
from guard.store.key import configured_secret, fits, load_key, write_secret


@dataclass(frozen=True, slots=True)
class Restored:
    manifest: archive.Manifest
    verification: chain.Verification
    store: str
    has_key: bool  # the store's own key is in place


def backup(settings: Settings, file: Path, *, with_key: bool = True, replace: bool = False) -> archive.Manifest:
    if file.is_dir() or (file.exists() and not replace):
        raise GuardError(f"{file} exists already. Name a new file{'' if file.is_dir() else ', or add --replace'}.")
    store = Store.open(settings.store_url, create=False)
    try:
        if file.resolve() in (Path(store.name).resolve(), settings.key_file.resolve()):
            raise GuardError(f"{file} is the store or its key. Name a new file.")
        return archive.write(store, file, load_key(store, settings).secret if with_key else None, datetime.now(UTC))
    finally:
        store.close()


def restore(settings: Settings, file: Path) -> Restored:
    if not file.is_file():
        raise GuardError(f"{file} is not a file. Name one that `guard backup` wrote.")
    store, present = Store(settings.store_url), configured_secret(settings)
    try:
        with store.reading() as session:
            # Any command run before the restore will have made an empty store, and a key for it.
            unused = bool(present) and inspect(session.connection()).has_table("store_fact") and fits(session, present)

        def place_key(secret: str | None) -> None:
            if not secret or secret == present:
                return
            if settings.secret_key or (present and not unused):
                place = "GUARD_SECRET_KEY" if settings.secret_key else settings.key_file
                raise GuardError(
                    f"The key in {place} is not the backup's, and may be another store's. Unset GUARD_SECRET_KEY and "
                    "point GUARD_SECRET_KEY_FILE at a new file. Nothing was restored."
                )
            if present:
                write_secret(settings.key_file.with_name(f"{settings.key_file.name}.before-restore"), present)
            write_secret(settings.key_file, secret)

        manifest = archive.restore(store, file, place_key)
        with store.snapshot() as session:
            verification = chain.verify(session, chain.Checkpoint.parse(manifest.checkpoint))
            return Restored(manifest, verification, store.name, fits(session, configured_secret(settings)))
    finally:
        store.close()


def adopt_key(settings: Settings) -> bool:
    """After a key is lost or changed. False if the store already had this one."""
    store = Store.open(settings.store_url, create=False)
    try:
        with store.writing() as session:
            if fits(session, configured_secret(settings)):
                return False
            load_key(store, settings, adopt=True)
            chain.append(session, "key_changed", "operator", datetime.now(UTC))
            return True
    finally:
        store.close()
