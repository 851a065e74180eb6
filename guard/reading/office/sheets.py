"""A workbook's cells, a row a passage. calamine gives the values; each format says what is hidden."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from guard.domain.draft import Layer
from guard.reading.found import LOCKED, PARTLY_DAMAGED, Found, UnreadableError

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
        for number, row in enumerate(cells.to_python(), top):
            filled = ((column, value) for column, value in enumerate(row, left) if value != "")
            texts = {column: shown(value, percent=(number, column) in looks.percentages) for column, value in filled}
            strings.update(value for value in row if isinstance(value, str))
            where = f"sheet {sheet.name}, row {number + 1}"
            if sheet.visible != SheetVisibleEnum.Visible or number in looks.rows:
                found.add_traced(" | ".join(texts.values()), where, Layer.HIDDEN)
                continue
            found.add(" | ".join(text for column, text in texts.items() if column not in looks.columns), where)
            if not looks.columns.isdisjoint(texts):
                unseen = (text for column, text in texts.items() if column in looks.columns)
                found.add_traced(" | ".join(unseen), where, Layer.HIDDEN)
    return strings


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
