"""Checks what people type into the services, and says how to mend it."""

from __future__ import annotations

from enum import StrEnum
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from guard.domain.values import Mailbox, as_name
from guard.errors import GuardError

E = TypeVar("E", bound=StrEnum)

_MAILBOX = TypeAdapter[str](Mailbox)


def checked_text(text: str, what: str, *, longest: int = 2000, required: bool = True) -> str:
    text = text.replace("\0", "").replace("\r\n", "\n").strip()
    if required and not text:
        raise GuardError(f"{what} is empty. Write a few words.")
    if len(text) > longest:
        raise GuardError(f"{what} has {len(text):,} characters. Shorten it to {longest:,}.")
    return text


def mailbox(text: str) -> str:
    try:
        return _MAILBOX.validate_python(checked_text(text, "The address", longest=320))
    except ValidationError as error:
        raise GuardError(error.errors()[0]["msg"].removeprefix("Value error, ") + ".") from None


def one_of(choices: type[E], text: str, what: str) -> E:
    try:
        return choices(as_name(text))
    except ValueError:
        raise GuardError(f"{text!r} is not {what}. Use one of: {', '.join(choices)}.") from None


def row_number(number: int) -> int:
    """A number from a URL, brought within what an integer column can be compared with."""
    return max(0, min(number, 2**31 - 1))
