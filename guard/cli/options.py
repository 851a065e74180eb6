"""Values that several commands take, each refused with the option's name and the remedy."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from guard.errors import GuardError

if TYPE_CHECKING:
    from guard.services.firm import Firm
    from guard.settings import Settings


def day(text: str | None, option: str) -> date | None:
    if text is None:
        return None
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise GuardError(f"{option} {text!r} is not a day; write it as 2026-02-03.") from None


def mailbox(text: str, option: str) -> str:
    from pydantic import TypeAdapter, ValidationError

    from guard.domain.values import Mailbox

    try:
        return TypeAdapter(Mailbox).validate_python(text)
    except ValidationError as error:
        raise GuardError(f"{option}: {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from None


def mailboxes(texts: Iterable[str], option: str) -> tuple[str, ...]:
    """Takes a line pasted from a mail client too: "Lee, Jo <jo@a.example>; sam@b.example"."""
    found: list[str] = []
    for text in texts:
        parts = [part for part in re.split(r"[;,]", text) if "@" in part] or [text]
        found += [mailbox(part, option) for part in parts]
    return tuple(found)


def firm(settings: Settings | None = None) -> Firm:
    """The store, opened for the length of the command."""
    import atexit

    from guard.services.firm import Firm

    opened = Firm.open(settings)
    atexit.register(opened.close)
    return opened
