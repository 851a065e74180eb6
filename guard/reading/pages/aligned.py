"""Tables that are told only by their columns lining up."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from guard.reading.pages.lines import Grid, Line, Rule, Slot
from guard.reading.structure.grid import ITEM
from guard.reading.structure.labels import label_of
from guard.reading.wrapping import runs_on

GUTTER = 0.8  # in heights of a line
_WIDEST = 40
Column = tuple[float, float]


class _Stretch(NamedTuple):
    left: float
    right: float
    pieces: list[Line]


class _Level(NamedTuple):
    """All that stands on one baseline."""

    base: float
    size: float
    stretches: list[_Stretch]


def aligned_grids(pieces: Sequence[Line], across: Sequence[Rule], carried: Sequence[float]) -> Iterator[Grid]:
    """`carried` is the columns of a table that ended the page before, of which one row may be left."""
    levels = _levels(pieces)
    floors = sorted(each.at for each in across if each.end - each.start > 100)
    at = done = 0
    while at < len(levels):
        if not _is_parted(levels[at]):
            at += 1
            continue
        start, end, columns = _extent(levels, at, done)
        if _are_columns(levels[start:end], columns, carried if start < 3 else ()):
            yield Grid(_rows(levels[start:end], columns, floors), [left for left, _ in columns], ruled=False)
            done = end
        at = end


def _levels(pieces: Sequence[Line]) -> list[_Level]:
    rows: list[list[Line]] = []
    for piece in sorted(pieces, key=lambda each: each.base):
        if rows and piece.base - rows[-1][0].base < 0.3 * piece.size:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    levels = []
    for row in rows:
        stretches: list[_Stretch] = []
        for piece in sorted(row, key=lambda each: each.left):
            if stretches and piece.left - stretches[-1].right < GUTTER * piece.size:
                stretches[-1].pieces.append(piece)
                stretches[-1] = stretches[-1]._replace(right=max(piece.right, stretches[-1].right))
            else:
                stretches.append(_Stretch(piece.left, piece.right, [piece]))
        levels.append(_Level(row[0].base, row[0].size, stretches))
    return levels


def _text(stretch: _Stretch) -> str:
    return " ".join(each.text for each in stretch.pieces)


def _is_parted(level: _Level) -> bool:
    """A number, bullet or label that hangs in the margin makes no column."""
    if len(level.stretches) < 2:
        return False
    hanging = 0
    for text in map(_text, level.stretches[:2]):
        label = label_of(text)
        if not (len(text) == 1 or ITEM.fullmatch(text) or (label and label.alone and text[-1] in ".:")):
            break
        hanging += 1
    return 2 <= len(level.stretches) - hanging <= _WIDEST


def _with(columns: list[Column], level: _Level) -> list[Column] | None:
    """The columns, widened to hold this level, unless it runs across a gutter."""
    spans = sorted([*((*each, 1) for each in columns), *((each.left, each.right, 0) for each in level.stretches)])
    widened: list[Column] = []
    held = 0
    for left, right, old in spans:
        if widened and left - widened[-1][1] < 0.6 * level.size:
            widened[-1], held = (widened[-1][0], max(right, widened[-1][1])), held + old
        else:
            widened.append((left, right))
            held = old
        if held > 1:
            return None
    return widened if len(widened) <= _WIDEST else None


def _extent(levels: list[_Level], seed: int, floor: int) -> tuple[int, int, list[Column]]:
    columns = reach = [(each.left, each.right) for each in levels[seed].stretches]
    start, end = seed, seed + 1
    for at in range(seed + 1, len(levels)):
        level, step = levels[at], levels[at].base - levels[at - 1].base
        if step > 3 * level.size or at - end > 12 or (wider := _with(reach, level)) is None:
            break
        reach = wider
        if len(level.stretches) > 1 or (at == end and _is_wrapped(levels[at - 1], level, columns)):
            end, columns = at + 1, reach
    # Cells that sit on the foot of their row begin above it.
    while start > max(floor, seed - 6) and levels[start].base - levels[start - 1].base < 1.15 * levels[start].size:
        above, first = levels[start - 1].stretches[0], _text(levels[start].stretches[0])
        wraps = above.left > columns[0][1] or first[0].islower() or runs_on(_text(above))
        if not wraps or not (wider := _with(columns, levels[start - 1])):
            break
        start, columns = start - 1, wider
    return start, end, columns


def _is_wrapped(above: _Level, level: _Level, columns: list[Column]) -> bool:
    own = level.stretches[0]
    return level.base - above.base < 1.35 * level.size and (own.left > columns[0][1] or _text(own)[0].islower())


def _are_columns(levels: list[_Level], columns: list[Column], carried: Sequence[float]) -> bool:
    lefts = [left for left, _ in columns]
    if sum(len(level.stretches) > 1 for level in levels) < 2:
        return len(lefts) == len(carried) and all(abs(a - b) < 20 for a, b in zip(lefts, carried, strict=True))
    held: list[list[_Stretch]] = [[] for _ in columns]
    for level in levels:
        for each in level.stretches:
            held[bisect_right(lefts, each.left) - 1].append(each)
    if len(columns) < 2 or any(len(own) > 1 and all(_text(each) in ")§:" for each in own) for own in held):
        return False  # a pleading's caption
    if all(median(len(_text(each)) for each in own) > 28 for own in held):
        return False  # prose in columns
    gaps = [after.left - before.right for level in levels for before, after in pairwise(level.stretches)]
    if len(gaps) < 4 and (median(gaps) < 1.5 * levels[0].size or _text(held[0][0])[0].islower()):
        return False  # wide spaces after full stops, one above the other by chance
    return all(_lines_up(own, levels[0].size / 3) for own in held)


def _lines_up(column: list[_Stretch], slack: float) -> bool:
    for sides in ([e.left for e in column], [e.right for e in column], [(e.left + e.right) / 2 for e in column]):
        usual = sorted(sides)[len(sides) // 2]
        if sum(abs(side - usual) <= slack for side in sides) >= 0.6 * len(sides):
            return True
    return False


def _rows(levels: list[_Level], columns: list[Column], floors: list[float]) -> list[list[Slot]]:
    lefts = [left for left, _ in columns]
    steps = [after.base - before.base for before, after in pairwise(levels)]
    bands = [bisect_right(floors, level.base - level.size / 2) for level in levels]
    ruled = len(set(bands)) > 3
    # Rows are told by the space between them, if they have more than the lines of a cell do.
    tight = max(min(steps, default=0), levels[0].size)
    spaced = tight < 1.35 * levels[0].size and sum(step > 1.2 * tight for step in steps) > (len(steps) > 3)
    rows: list[list[Slot]] = []
    for at, level in enumerate(levels):
        if not at or bands[at] != bands[at - 1]:
            new = True
        elif spaced or (ruled and steps[at - 1] < 1.35 * level.size):
            new = steps[at - 1] > 1.2 * tight
        else:
            new = steps[at - 1] > 1.35 * level.size or _opens_row(level, rows[-1], columns)
        if new:
            rows.append([Slot(column) for column in range(len(columns))])
        for each in level.stretches:
            rows[-1][bisect_right(lefts, each.left) - 1].lines += each.pieces
    return rows


def _opens_row(level: _Level, above: list[Slot], columns: list[Column]) -> bool:
    first = level.stretches[0]
    if len(level.stretches) < 2 or first.left > columns[0][1] or _text(first)[0].islower():
        return False
    return not (above[0].lines and runs_on(above[0].lines[-1].text))
