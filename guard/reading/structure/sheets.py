"""A spreadsheet's rows to tables. One sheet can hold a title, a few labelled values and several tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from guard.reading.structure.blocks import Block
from guard.reading.structure.grid import Box, Row, blocks_of, may_head_column

MOST_ROWS = 5000  # of one sheet that get cells: beyond that it is a database, and costs seconds


def sheet_blocks(rows: Sequence[Row]) -> Iterator[Block]:
    """One for each row, empty ones too."""
    filled = [[box for box in row.boxes if box.text] for row in rows]
    start = widest = 0
    titles: int | None = None  # where the latest run of empty and one-cell rows began
    for at, boxes in enumerate(filled):
        if len(boxes) < 2:
            titles = at if titles is None and (not boxes or not at or not filled[at - 1]) else titles
            continue
        if widest and _opens_table(boxes, filled[at + 1 : at + 3], widest, apart=titles is not None):
            cut = at if titles is None else titles
            yield from blocks_of(rows[start:cut])
            start, widest = cut, 0
        widest, titles = max(widest, len(boxes)), None
    yield from blocks_of(rows[start:])


def _opens_table(boxes: list[Box], below: list[list[Box]], widest: int, *, apart: bool) -> bool:
    if not (apart or len(boxes) > 2 == widest) or not any(below):
        return False
    if not all(may_head_column(box.text) for box in boxes):
        return False
    return len(boxes) > widest or any(not may_head_column(box.text) for row in below for box in row)
