"""Files that a script or an agent names by their paths."""

from __future__ import annotations

from pathlib import Path

from guard.errors import GuardError
from guard.protocol.wire import Attachment

LARGEST_FILE = 150_000_000  # the most that Exchange can be set to send


def content_of(path: Path) -> bytes:
    try:
        if not (path := path.expanduser()).is_file():
            raise GuardError(f"{path} is not a file. Give its whole path.")
        if path.stat().st_size > LARGEST_FILE:
            raise GuardError(f"{path} is over {LARGEST_FILE // 1_000_000} MB. Split it.")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise GuardError(f"{path} cannot be opened: {getattr(error, 'strerror', 'it is no path')}.") from None


def attachment(path: Path) -> Attachment:
    return Attachment.of(path.name, content_of(path))
