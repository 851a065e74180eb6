"""A table in a flow of text, as it is being read."""

from __future__ import annotations

from dataclasses import dataclass, field

from guard.reading.found import tidy
from guard.reading.structure.blocks import Block
from guard.reading.structure.grid import Box, Row, is_one_passage


@dataclass(slots=True)
class Table:
    cell: list[Block] = field(default_factory=list)  # the paragraphs of the cell being read
    rows: list[Row] = field(default_factory=list)  # those that were data
    places: list[int] = field(default_factory=list)  # where each of those was put
    _cells: list[tuple[Box, list[Block]]] = field(default_factory=list)
    _column: int = 0
    _spanned: int = 0  # how many of the columns before that one the last cell reached across

    @property
    def is_empty(self) -> bool:
        return not (self.cell or self.rows or self._cells or self._column)

    def end_cell(self, span: int = 1, *, merged: bool = False) -> None:
        if self.cell or merged:
            self._cells.append((Box("", self._column, span, merged=merged), self.cell))
        self.cell, self._column = [], self._column + span
        self._spanned = span - 1

    def cover(self, count: int) -> None:
        """Places that a merged cell lies over, in formats that list them: from the left, or else from above."""
        beyond, self._spanned = count - self._spanned, max(0, self._spanned - count)
        if beyond > 0:
            self.end_cell(beyond, merged=True)
            self._spanned = 0

    def end_row(self, *, declared: bool) -> tuple[Row | None, list[Block]]:
        """The row, if it is data, and what stands apart: a table inside it, or else all its paragraphs."""
        self.end_cell()
        cells, self._cells, self._column = self._cells, [], 0
        blocks = [block for _, cell in cells for block in cell]
        own = [[block for block in cell if block.text.strip() and not block.cells] for _, cell in cells]
        if not is_one_passage([[block.text for block in cell] for cell in own if cell], under_rows=bool(self.rows)):
            return None, blocks
        boxes = [
            box._replace(text=tidy(" ".join(each.text for each in cell)), bold=all(each.bold for each in cell))
            for (box, _), cell in zip(cells, own, strict=True)
        ]
        return Row(boxes, declared, blocks[0].number), [block for block in blocks if block.cells]
