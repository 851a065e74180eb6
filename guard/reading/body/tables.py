"""An HTML table, whose cells have been read as lines, to rows. A table that only lays out a page keeps its lines."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from guard.reading.body.lines import RULE, Line
from guard.reading.found import tidy
from guard.reading.structure.grid import Box, Row, blocks_of, is_one_passage, is_signature

GONE = Line("", -1)  # stands in for a line that went into a row, so that no other line moves
_MOST_LINES, _WIDEST = 120, 64
_MAIL_FIELDS = frozenset({"from:", "to:", "subject:"})


@dataclass(slots=True)
class _Cell:
    start: int  # in the page's lines
    column: int
    span: int
    is_header: bool
    end: int = 0


@dataclass(slots=True)
class _Row:
    merged: list[int]  # the columns that a cell above reaches into
    cells: list[_Cell] = field(default_factory=list)


class Table:
    def __init__(self, lines: list[Line], attributes: Mapping[str, Any]) -> None:
        self._lines, self._rows = lines, list[_Row]()
        self._for_layout = attributes.get("role") in ("presentation", "none")
        self._reach: dict[int, int] = {}  # for each column, the row below its latest merged cell
        self.in_head = self.pictured = False

    @property
    def past_first_cell(self) -> bool:
        """Whether the next line opens a cell that has words to its left."""
        cells = self._rows[-1].cells if self._rows else []
        return len(cells) > 1 and cells[0].start < cells[-1].start == len(self._lines)

    def start_row(self) -> None:
        self._reach = {column: end for column, end in self._reach.items() if end > len(self._rows)}
        self._rows.append(_Row(list(self._reach)))

    def start_cell(self, tag: str, attributes: Mapping[str, Any]) -> None:
        if not self._rows:
            self.start_row()
        self.end_cell()
        row = self._rows[-1]
        column = row.cells[-1].column + row.cells[-1].span if row.cells else 0
        while column in row.merged:
            column += 1
        span, down = (_count(attributes.get(name, "")) for name in ("colspan", "rowspan"))
        if down > 1:
            self._reach |= dict.fromkeys(range(column, min(column + span, _WIDEST)), len(self._rows) - 1 + down)
        row.cells.append(_Cell(len(self._lines), column, span, tag == "th" or self.in_head, -1))

    def end_cell(self) -> None:
        if self._rows and (cells := self._rows[-1].cells) and cells[-1].end < 0:
            cells[-1].end = len(self._lines)

    def close(self) -> None:
        self.end_cell()
        joined: list[tuple[range, Row, bool]] = []
        seen = False
        for each in self._rows:
            span = range(each.cells[0].start, each.cells[-1].end) if each.cells else range(0)
            if 0 < len(span) <= _MOST_LINES and (read := self._read(each, span, under_rows=seen)):
                joined.append((span, *read))
                seen = True
        rows = [row for _, row, _ in joined]
        labels = {row.boxes[0].text.lower() for row in rows}
        lone = len(rows) == 1 and (self.pictured or not joined[0][2])
        if self._for_layout or lone or is_signature(rows) or len(labels & _MAIL_FIELDS) > 1:
            for span, row, simple in joined:
                if simple:
                    self._put(span, Line(_as_laid_out(row)))
            return
        for (span, row, _), block in zip(joined, blocks_of(rows), strict=True):
            self._put(span, Line(_as_laid_out(row), block=block))

    def _read(self, row: _Row, span: range, *, under_rows: bool) -> tuple[Row, bool] | None:
        """The row, and whether each of its cells is one line."""
        cells = [[line for line in self._lines[each.start : each.end] if line.text] for each in row.cells]
        lines = [line for cell in cells for line in cell]
        stray = sum(bool(self._lines[at].text) for at in span) != len(lines)
        if stray or len({line.level for line in lines}) != 1 or any(line.text == RULE for line in lines):
            return None
        if not under_rows and any(line.block and line.block.cells for line in lines):
            return None
        if not is_one_passage([[line.text for line in cell] for cell in cells if cell], under_rows=under_rows):
            return None
        boxes = [
            Box(tidy(" ".join(map(_flat, cell))), each.column, each.span, all(line.bold for line in cell))
            for each, cell in zip(row.cells, cells, strict=True)
            if cell
        ]
        declared = all(each.is_header for each, cell in zip(row.cells, cells, strict=True) if cell)
        boxes += [Box("", column, merged=True) for column in row.merged]
        return Row(boxes, declared), all(len(cell) < 2 for cell in cells)

    def _put(self, span: range, line: Line) -> None:
        level = next(self._lines[at].level for at in span if self._lines[at].text)
        self._lines[span.start : span.stop] = [line._replace(level=level), *[GONE] * (len(span) - 1)]


def _flat(line: Line) -> str:
    """A table inside a cell becomes part of the cell's text."""
    return f"{line.block.text.replace(' | ', ', ')};" if line.block and line.block.cells else line.text


def _as_laid_out(row: Row) -> str:
    """Thunderbird sets a forwarded message's From and Subject in a table."""
    texts = (box.text + (" " if box.text.endswith(":") else " | ") for box in row.boxes if box.text)
    return "".join(texts).removesuffix(" | ").strip()


def _count(value: str) -> int:
    return max(1, int(value)) if value.isascii() and value.isdigit() and len(value) < 5 else 1
