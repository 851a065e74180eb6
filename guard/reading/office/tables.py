"""A table in a flow of text, as it is being read."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from guard.domain.draft import Cell
from guard.reading.found import tidy
from guard.reading.structure.blocks import Block
from guard.reading.structure.grid import Box, Row, blocks_of, is_one_passage

_NEAR = 30  # twips


class Edge(NamedTuple):
    """Older formats give no columns, only where each cell of a row ends."""

    right: int
    merged: bool = False  # with the cell above


@dataclass(slots=True)
class Table:
    cell: list[Block] = field(default_factory=list)  # the paragraphs of the cell being read
    rows: list[Row] = field(default_factory=list)  # those that were data
    edges: list[Sequence[Edge]] = field(default_factory=list)  # of each of those, if its format gives them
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
        row = Row(boxes, declared, blocks[0].number)
        inside = [(box, [each for each in cell if each.cells]) for box, (_, cell) in zip(boxes, cells, strict=True)]
        placed = [(self._place(row, box), rows) for box, rows in inside if rows]
        return row, [each._replace(lead_in=place) for place, rows in placed for each in rows]

    def blocks(self) -> list[Block]:
        """One for each row of data."""
        grid: list[int] = []
        for right in sorted({edge.right for row in self.edges for edge in row}):
            if not grid or right > grid[-1] + _NEAR:
                grid.append(right)
        return list(blocks_of([_on_grid(*each, grid) for each in zip(self.rows, self.edges, strict=True)]))

    def _place(self, row: Row, box: Box) -> str:
        """A cell's headings and words, which say whose the table inside it is."""
        marked = Row([each._replace(text="…") if each is box else each for each in row.boxes])
        *_, block = blocks_of([*self.rows[:3], marked])
        cell = next((each for each in block.cells if each.text == "…"), Cell(""))
        return f"{', '.join(filter(None, (cell.row, cell.column)))}: {box.text[:200]}".strip(": ")


def _on_grid(row: Row, edges: Sequence[Edge], grid: list[int]) -> Row:
    if row.boxes[-1].column >= len(edges):
        return row
    starts = [0, *(bisect_right(grid, edge.right) for edge in edges)]
    boxes = [
        box._replace(column=starts[box.column], span=max(1, starts[box.column + 1] - starts[box.column]))
        for box in row.boxes
    ]
    merged = [Box("", starts[at], merged=True) for at, edge in enumerate(edges) if edge.merged]
    return row._replace(boxes=boxes + merged)
