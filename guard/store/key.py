"""The firm's secret key. It lives outside the store, which holds only enough to notice a wrong one."""

from __future__ import annotations

import hmac
import os
import secrets
import tempfile
from pathlib import Path

from sqlmodel import Session

from guard.errors import GuardError
from guard.settings import Settings
from guard.store.database import Store
from guard.store.tables import StoreFactRow

_FACT = "key_check"
_SHORTEST = 32


class Key:
    def __init__(self, secret: str) -> None:
        self.secret = secret

    def derive(self, purpose: str) -> bytes:
        """32 bytes for one purpose, such as signing cookies, and the same in every process."""
        return hmac.digest(self.secret.encode(), f"derive\0{purpose}".encode(), "sha256")

    def digest(self, purpose: str, *parts: str) -> str:
        message = "\0".join(parts).encode("utf-8", "replace")
        return hmac.digest(self.derive(purpose), message, "sha256").hex()[:32]


def configured_secret(settings: Settings) -> str | None:
    if settings.secret_key:
        return settings.secret_key.get_secret_value()
    try:
        secret = settings.key_file.read_text(encoding="utf-8-sig", errors="replace").strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise GuardError(f"The secret key in {settings.key_file} cannot be read: {error.strerror}.") from None
    if len(secret) < _SHORTEST:
        raise GuardError(f"The secret key in {settings.key_file} is too short. Put back the copy from a backup.")
    return secret


def write_secret(file: Path, secret: str) -> None:
    """Whole or not at all, and readable by its owner alone."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False, encoding="utf-8") as new:
            new.write(secret + "\n")
            new.flush()
            os.fsync(new.fileno())
        Path(new.name).replace(file)
    except OSError as error:
        raise GuardError(f"The secret key cannot be saved as {file}: {error.strerror}. Set GUARD_HOME.") from None


def fits(session: Session, secret: str | None) -> bool:
    known = session.get(StoreFactRow, _FACT)
    return bool(secret and known and Key(secret).digest(_FACT) == known.value)


def load_key(store: Store, settings: Settings, *, adopt: bool = False) -> Key:
    """With `adopt`, the store takes the configured key, or a new one, in place of the key that it knew."""
    with store.reading() as session:
        known = session.get(StoreFactRow, _FACT)
    if known is None or adopt:
        with store.writing() as session:  # two first processes must not each make a key
            known = session.get(StoreFactRow, _FACT)
            if known is None or adopt:
                if not (secret := configured_secret(settings)):
                    write_secret(settings.key_file, secret := secrets.token_urlsafe(32))
                known = session.merge(StoreFactRow(name=_FACT, value=Key(secret).digest(_FACT)))
    secret = configured_secret(settings)
    if secret and Key(secret).digest(_FACT) == known.value:
        return Key(secret)
    place = "GUARD_SECRET_KEY" if settings.secret_key else settings.key_file
    problem = f"The secret key in {place} is not this store's" if secret else f"The secret key {place} is missing"
    raise GuardError(
        f"{problem}. Every process that shares a store needs the same key: copy it there, or set GUARD_SECRET_KEY. "
        "If it is lost, run `guard new-key`."
    )
