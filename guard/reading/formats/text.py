"""Plain text, and tables saved as CSV or with tabs."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter

from guard.domain.draft import Layer
from guard.reading.charsets import decode
from guard.reading.found import ENCRYPTED, Found
from guard.reading.structure.grid import row_of
from guard.reading.structure.sheets import MOST_ROWS, sheet_blocks
from guard.reading.structure.typed import typed_blocks

_ENCODED = re.compile(r"^(?:[A-Za-z0-9+/]{60,}+\r?\n){4}|^[A-Za-z0-9+/]{400}", re.M)


def read(content: bytes, found: Found) -> None:
    text = decode(content, found.charset)
    if rows := _rows(text, named=found.suffix in (".csv", ".tsv")):
        for number, block in enumerate(sheet_blocks([row_of(row) for row in rows[:MOST_ROWS]]), 1):
            found.add_block(block, f"row {number}")
        for number, row in enumerate(rows[MOST_ROWS:], MOST_ROWS + 1):
            found.add(" | ".join(cell for cell in row if cell.strip()), f"row {number}")
        # Prose can pass for a table, and a term can have a comma in it.
        for line in text.splitlines():
            if re.search(r"[,;] ", line) and '"' not in line:
                found.add(line, "its text as saved", Layer.PROPERTIES)
        return
    for number, block in enumerate(typed_blocks(text.splitlines()), 1):
        found.add_block(block, f"paragraph {number}")
    if "-----BEGIN PGP MESSAGE-----" in text:
        found.skip(ENCRYPTED)
    elif "-----BEGIN " not in text and _ENCODED.search(text):
        found.skip("holds encoded data that cannot be read")


def _rows(text: str, *, named: bool) -> list[list[str]]:
    """Commas make a table only if the name says so, or if they are regular and have no space after them."""
    sample = [line for line in text[:20000].splitlines() if line.strip()][:50]
    bare = [re.sub(r'"[^"]*"', "", line) for line in sample]

    def regularity(mark: str) -> int:
        counts = Counter(line.count(mark) for line in bare if mark in line)
        return max(counts.values(), default=0)

    mark = max("\t;,", key=regularity)
    prose = any(f"{mark} " in line or line.startswith("\t") or re.search(r"\d,\d{3}\b(?!,)", line) for line in bare)
    if not regularity(mark) or not (named or (len(sample) > 2 and regularity(mark) == len(sample) and not prose)):
        return []
    try:
        return list(csv.reader(io.StringIO(text.replace("\0", ""), newline=""), delimiter=mark))
    except csv.Error:
        return []
