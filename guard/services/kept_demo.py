"""The folder of `guard serve --demo --keep`. Anyone can be anyone there, so it must never be a real firm's."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from guard.domain.door import Door
from guard.errors import GuardError
from guard.store.contents import Users, users_of
from guard.store.database import Store

_MARK = "demonstration.txt"
_REAL_MAIL = {Door.GATEWAY}  # the one door that serves a firm in which nobody has signed in


def claim(folder: Path, tenant: str) -> Path:
    """A backup leaves out the mark, and another store can be restored beside one, so the store is asked too."""
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if any(folder.iterdir()):
            _require_demonstration(folder, tenant)
        (folder / _MARK).write_text("This folder holds the store of `guard serve --demo --keep`.\n", encoding="utf-8")
    except OSError as error:
        raise GuardError(f"{folder} cannot be used: {error.strerror}. Give --keep another folder.") from None
    return folder


def is_kept(folder: Path) -> bool:
    return (folder / _MARK).exists()


def _require_demonstration(folder: Path, tenant: str) -> None:
    users = _users(folder / "guard.db")
    if users is None and is_kept(folder):
        return
    if users is None or tenant not in users.tenants:
        raise GuardError(f"{folder} is not empty, and holds no demonstration. Give --keep a new or empty folder.")
    if not is_kept(folder) and (users.tenants != {tenant} or users.doors & _REAL_MAIL):
        raise GuardError(
            f"The store in {folder} began as a demonstration, but has since had real accounts or mail from the "
            "gateway. Serve it without --demo, with GUARD_HOME set to that folder. If anyone on this machine may read "
            f"all of it, create an empty file {folder / _MARK} and try again."
        )


def _users(file: Path) -> Users | None:
    if not file.is_file():
        return None
    with closing(Store(f"sqlite:///{file}")) as store, store.reading() as session:  # not migrated: it may be real
        return users_of(session)
