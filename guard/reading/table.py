"""Which reader a file goes to. The type is told from the content; a new format is one module and one entry."""

from __future__ import annotations

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from guard.reading.found import DAMAGED, PARTLY_DAMAGED, UNKNOWN, Found, UnreadableError


class Format(NamedTuple):
    module: str
    recognises: Callable[[bytes], object]


FORMATS = (
    Format("pdf", lambda content: content.startswith(b"%PDF-")),
    Format("docx", lambda content: content.startswith(b"PK") and b"word/" in content),
    Format("mime", lambda content: re.match(rb"[\w-]+:", content) and re.search(rb"(?im)^(from|to):", content[:20000])),
    Format("text", lambda content: b"\0" not in content[:4000]),
)


def parse(content: bytes, found: Found) -> Found:
    try:
        module = next((each.module for each in FORMATS if each.recognises(content)), None)
        if module is None:
            raise UnreadableError(UNKNOWN)
        import_module(f"guard.reading.formats.{module}").read(content, found)
    except UnreadableError as error:
        found.skip(str(error))
    except Exception:
        found.skip(PARTLY_DAMAGED if found.passages else DAMAGED)
    return found
