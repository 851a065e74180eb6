"""What stands on a page, wherever it was read from. In points or pixels, from the top left corner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(slots=True)
class Line:
    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool = False
    pieces: Sequence[Line] = ()  # its stretches, if wide gaps part it

    @property
    def parts(self) -> Sequence[Line]:
        return self.pieces or (self,)


class Rule(NamedTuple):
    """A drawn line: where it stands, and where it starts and ends along its length."""

    at: float
    start: float
    end: float


@dataclass(slots=True)
class Sheet:
    """The lines of one page, in reading order."""

    where: str
    height: float
    lines: list[Line] = field(default_factory=list)
    across: list[Rule] = field(default_factory=list)
    down: list[Rule] = field(default_factory=list)


@dataclass(slots=True)
class Slot:
    """One cell of a table on a page."""

    column: int
    lines: list[Line] = field(default_factory=list)
    span: int = 1
    merged: bool = False  # with the cell above


@dataclass(slots=True)
class Grid:
    """The part of a table that is on one page."""

    rows: list[list[Slot]]
    edges: list[float]  # the left of each column
    ruled: bool

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for slot in row for line in slot.lines]


def joined(pieces: Sequence[Line]) -> Line:
    if len(pieces) == 1:
        return pieces[0]
    first, text = pieces[0], " ".join(each.text for each in pieces)
    return Line(text, first.left, pieces[-1].right, first.base, first.size, all(each.bold for each in pieces))
