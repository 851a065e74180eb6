"""A workbook's cells, a row a passage. calamine gives the values; each format says what is hidden."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from guard.domain.draft import Layer
from guard.reading.found import LOCKED, PARTLY_DAMAGED, Found, UnreadableError, tidy
from guard.reading.structure.blocks import Block
from guard.reading.structure.grid import Box, Row
from guard.reading.structure.sheets import MOST_ROWS, sheet_blocks

Place = tuple[int, int]
_PRINT_CODES = re.compile(r'&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|\d+|[A-Z])')


@dataclass(slots=True)
class Looks:
    """Hidden rows and columns, and cells that are shown as percentages. Counted from 0."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    percentages: set[tuple[int, int]] = field(default_factory=set)


def read_cells(content: bytes, found: Found, sheets: Mapping[str, Looks]) -> set[str]:
    """Returns every string that a cell holds."""
    strings: set[str] = set()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise UnreadableError(LOCKED) from None
    except CalamineError:
        found.skip(PARTLY_DAMAGED)
        return strings
    for sheet in workbook.sheets_metadata:
        found.add(sheet.name, "a sheet's name", Layer.PROPERTIES)
        if sheet.typ in (SheetTypeEnum.ChartSheet, SheetTypeEnum.DialogSheet, SheetTypeEnum.Vba):
            continue
        try:
            cells = workbook.get_sheet_by_name(sheet.name)
        except CalamineError:
            found.skip(PARTLY_DAMAGED)
            continue
        looks, (top, left) = sheets.get(sheet.name, Looks()), cells.start or (0, 0)
        rows = cells.to_python()
        visible = sheet.visible == SheetVisibleEnum.Visible
        blocks = sheet_blocks(list(_rows(rows[:MOST_ROWS], top, left, looks, cells.merged_cell_ranges or ())))
        for number, row in enumerate(rows, top):
            strings.update(value for value in row if isinstance(value, str))
            where, block = f"sheet {sheet.name}, row {number + 1}", next(blocks, None)
            texts = _texts(row, number, left, looks) if block is None or looks.columns else {}
            block = block or Block(" | ".join(text for column, text in texts.items() if column not in looks.columns))
            if not visible or number in looks.rows:
                block = Block(" | ".join(texts.values())) if not looks.columns.isdisjoint(texts) else block
                found.add_block(block, where, Layer.HIDDEN)
                found.trace_layer(block.text, where, Layer.HIDDEN)
                continue
            found.add_block(block, where)
            if not looks.columns.isdisjoint(texts):
                unseen = (text for column, text in texts.items() if column in looks.columns)
                found.add_traced(" | ".join(unseen), where, Layer.HIDDEN)
    return strings


def _texts(row: Sequence[object], number: int, left: int, looks: Looks) -> dict[int, str]:
    filled = ((column, value) for column, value in enumerate(row, left) if value != "")
    return {column: shown(value, percent=(number, column) in looks.percentages) for column, value in filled}


def _rows(
    rows: Sequence[Sequence[object]], top: int, left: int, looks: Looks, merges: Sequence[tuple[Place, Place]]
) -> Iterator[Row]:
    sizes = {start: (end[0] - start[0] + 1, end[1] - start[1] + 1) for start, end in merges}
    reach: dict[int, int] = {}  # for each column, the row below its latest merged cell
    for number, row in enumerate(rows, top):
        reach = {column: end for column, end in reach.items() if end > number}
        boxes = [Box("", column, merged=True) for column in reach]
        for column, text in _texts(row, number, left, looks).items():
            down, span = sizes.get((number, column), (1, 1))
            if down > 1:
                reach[column] = number + down
            if column not in looks.columns:
                boxes.append(Box(tidy(text), column, span))
        yield Row(boxes)


def shown(value: object, *, percent: bool) -> str:
    if isinstance(value, float | int) and not isinstance(value, bool):
        return f"{value * 100:.12g}%" if percent else f"{value:.15g}"
    if isinstance(value, date):
        # In words, so that no locale can read the day as the month.
        clock = f" {value:%H:%M}" if isinstance(value, datetime) and value.time() != time() else ""
        return f"{value.day} {value:%B} {value.year}{clock}"
    return str(value)


def add_margin(found: Found, text: str) -> None:
    """A printed header or footer, without its formatting codes."""
    found.add("&".join(_PRINT_CODES.sub(" ", each) for each in text.split("&&")), "header or footer", running=True)
