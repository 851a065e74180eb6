"""A paragraph or row with what its format says of it, before it has a place or a voice."""

from __future__ import annotations

import re
from typing import NamedTuple

from guard.domain.draft import Cell

_AMOUNT = re.compile(r"[$£€¥₹]\s?\d|\d,\d{3}|\d%")
_CLAUSE_END = re.compile(r"(?:[.,;!]|\s(?:and|or))[\"'”’)]*$")


class Block(NamedTuple):
    text: str
    is_heading: bool = False
    number: str = ""  # only an automatic one: the outline finds those that are typed
    cells: tuple[Cell, ...] = ()
    bold: bool = False
    lead_in: str = ""  # of a table inside another


def may_head(text: str, *, styled: bool = False) -> bool:
    """Agreements set whole clauses in a heading style, and letters put an offer in bold."""
    if len(text) > (200 if styled else 100) or not any(map(str.isalpha, text)):
        return False
    if styled:
        return not _CLAUSE_END.search(text.rstrip()) or len(text.split()) <= 2
    return len(text.split()) <= 12 and not _CLAUSE_END.search(text.rstrip()) and not _AMOUNT.search(text)


def in_capitals(text: str) -> bool:
    return text.isupper() and may_head(text) and " | " not in text and re.search(r"[^\W\d_]{4}", text) is not None
