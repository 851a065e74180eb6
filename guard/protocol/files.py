"""A draft as a script or an agent gives it: addresses as people write them, and files by their paths."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from guard.errors import GuardError
from guard.protocol.wire import Answer, Attachment, Message
from guard.services.validation import mailbox

if TYPE_CHECKING:
    from guard.protocol.client import Client

LARGEST_FILE = 150_000_000  # the most that Exchange can be set to send
_NAMED = re.compile(r"<([^<>]*)>")


def recipients(given: str | Iterable[str]) -> list[str]:
    """Takes "Lee, Jo <jo@a.example>; sam@b.example". A name with no address is refused, never passed over."""
    found = []
    for line in [given] if isinstance(given, str) else given:
        for entry in re.split(r"[;\n]|(?<=>)", line):
            parts = entry.split(",")
            if named := _NAMED.search(entry):
                parts = [*re.findall(r"[^\s,\"'<>()]+@[^\s,\"'<>()]+", entry[: named.start()]), named[1]]
            found += [mailbox(part) for part in parts if part.strip()]
    return list(dict.fromkeys(found))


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


def check_as_agent(client: Client, message: Message) -> Answer:
    body = message.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return Answer.model_validate(client.request("POST", "/api/v1/agent/check", json=body))
