"""Takes the tables out of each page's lines, and joins those that run over a page."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from guard.reading.pages.aligned import aligned_grids
from guard.reading.pages.lines import Grid, Line, Sheet, Slot, joined
from guard.reading.pages.ruled import lines_of, ruled_grids
from guard.reading.structure.blocks import Block
from guard.reading.structure.grid import AMOUNT, Box, Row, blocks_of, is_one_passage, is_signature


@dataclass(slots=True)
class Table:
    edges: list[float]
    ruled: bool
    rows: list[tuple[str, list[Slot]]] = field(default_factory=list)  # each with its page

    def continues_in(self, grid: Grid) -> bool:
        pairs = zip(self.edges, grid.edges, strict=False)
        alike = grid.ruled == self.ruled and len(grid.edges) == len(self.edges)
        return alike and all(abs(one - other) < (4 if self.ruled else 40) for one, other in pairs)

    def extend(self, grid: Grid, where: str) -> None:
        rows = list(grid.rows)
        if self.rows:
            at = int(_texts(rows[0]) == _texts(self.rows[0][1]))  # under the headings, if they are repeated
            last = self.rows[-1][1]
            if at < len(rows) and len(rows[at]) == len(last) and _is_remainder(rows[at]):
                for slot, rest in zip(last, rows.pop(at), strict=True):
                    slot.lines += rest.lines
        self.rows += [(where, row) for row in rows]

    def blocks(self, text_of: Callable[[list[Line], str], str]) -> Iterator[tuple[Block, str]]:
        def box(slot: Slot, where: str) -> Box:
            text = text_of(lines_of(slot), where) if slot.lines else ""
            return Box(text, slot.column, slot.span, all(line.bold for line in slot.lines), slot.merged)

        rows = [Row([box(slot, where) for slot in row]) for where, row in self.rows]
        return zip(blocks_of(rows), (where for where, _ in self.rows), strict=True)


def take_grids(sheet: Sheet, carried: Table | None, in_margin: Callable[[Line], bool]) -> dict[int, Grid]:
    """Leaves one line in the sheet where each grid stood, and returns the grids by the id of that line."""
    grids = [each for each in (ruled_grids(sheet) if sheet.down else ()) if _is_data(each, carried, in_margin)]
    owners = {id(piece): grid for grid in grids for piece in grid.lines}
    free = [piece for line in sheet.lines for piece in line.parts if id(piece) not in owners]
    for grid in aligned_grids(free, sheet.across, carried.edges if carried else ()):
        if _is_data(grid, carried, in_margin):
            owners |= dict.fromkeys(map(id, grid.lines), grid)
    if not owners:
        return {}
    lines, placed, seen = [], {}, set[int]()
    for line in sheet.lines:
        rest = [piece for piece in line.parts if id(piece) not in owners]
        if rest:
            lines.append(line if len(rest) == len(line.parts) else joined(rest))
        for piece in line.parts:
            if (owner := owners.get(id(piece))) and id(owner) not in seen:
                seen.add(id(owner))
                lines.append(stand_in := replace(piece))
                placed[id(stand_in)] = owner
    sheet.lines = lines
    return placed


def _texts(row: list[Slot]) -> list[str]:
    return [" ".join(line.text for line in slot.lines) for slot in row]


def _is_remainder(row: list[Slot]) -> bool:
    """Of a row that the foot of the page cut in two."""
    texts = _texts(row)
    if texts[0]:
        return all(text[0].islower() for text in texts if text)
    return not all(AMOUNT.fullmatch(text) for text in texts if text)


def _is_data(grid: Grid, carried: Table | None, in_margin: Callable[[Line], bool]) -> bool:
    if carried and carried.continues_in(grid) and (grid.ruled or not all(map(in_margin, grid.lines))):
        return True
    if all(map(in_margin, grid.lines)):
        return False  # a letterhead
    rows = [[text for text in _texts(row) if text] for row in grid.rows]
    parted = [row for row in rows if len(row) > 1]
    if not parted or is_signature([Row([Box(" ".join(row), 0)]) for row in rows]):
        return False
    if any(len(row) == 1 and len(row[0]) > 700 for row in rows):
        return False  # a frame around the page's text
    if grid.ruled and len(rows) <= 3 and any(map(_holds_rows, grid.rows)):
        return False
    lone = [[line.text for line in lines_of(slot)] for slot in grid.rows[0] if slot.lines]
    return len(rows) > 1 or (grid.ruled and is_one_passage(lone, under_rows=False))


def _holds_rows(row: list[Slot]) -> bool:
    """Only the columns and the headings are ruled, so the rows must be told by their alignment."""
    figures = max(sum(bool(AMOUNT.fullmatch(line.text)) for line in slot.lines) for slot in row)
    return figures > 1 and len(row[0].lines) >= figures
