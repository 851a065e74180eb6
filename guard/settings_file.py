"""What the settings file holds, and which of its lines set nothing. No value is shown, since it may be a secret."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

log = logging.getLogger(__name__)

_NAME = re.compile(r"[\w.-]+")
_BEGINS = re.compile(r"(?:export\s+|set\s+)?(GUARD_[A-Z_]+)\b")


class Contents(NamedTuple):
    names: set[str]
    faults: list[str]


def contents_of(file: str) -> Contents:
    found = Contents(set(), [])
    with Path(file).open(encoding="utf-8-sig") as lines:
        for each in parse_stream(lines):
            if each.key and each.value is not None and _NAME.fullmatch(each.key):
                found.names.add(each.key.upper())
            elif each.key or each.error:
                text = each.original.string.lstrip()
                line = each.original.line + each.original.string.removesuffix(text).count("\n")
                name = begins[1] if (begins := _BEGINS.match(text)) else "NAME"
                remedy = f"Write it as {name}=value, and close any quotation marks."
                found.faults.append(f"Line {line} of {file} is not understood, so it is ignored. {remedy}")
    return found


@contextmanager
def faults_explained(file: str | None) -> Iterator[None]:
    """In place of python-dotenv's message, which names no file, misses some lines and comes with every reading."""
    for fault in contents_of(file).faults if file else ():
        _warn_once(fault)

    def drop(_record: logging.LogRecord) -> bool:
        return False

    (theirs := logging.getLogger("dotenv.main")).addFilter(drop)
    try:
        yield
    finally:
        theirs.removeFilter(drop)


@cache
def _warn_once(fault: str) -> None:
    log.warning("Warning: %s", fault)
