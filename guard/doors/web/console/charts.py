"""The report's charts, as shapes in percentages, so that one SVG fits any width and its text keeps its size."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from guard.services.audit.reports import Counts, Row

FATES = {
    "changed": "Changed, then sent",
    "not_sent": "Not sent",
    "approved": "Approved",
    "sent_anyway": "Sent anyway",
    "unknown": "Not known",
}
SENDS = {"silent": "Silent", "spoke": "Warned", "unchecked": "Unchecked", "others": "Warned by another constraint"}
_MOST_COLUMNS = 45


@dataclass(frozen=True, slots=True)
class Slice:
    name: str
    number: int
    start: float
    size: float


@dataclass(frozen=True, slots=True)
class Column:
    first: date
    last: date
    left: float
    width: float
    slices: tuple[Slice, ...]


def _stacked(numbers: Mapping[str, int], whole: int) -> tuple[Slice, ...]:
    slices, start = [], 0.0
    for name, number in numbers.items():
        if number > 0:
            slices.append(Slice(name, number, round(start, 2), round(100 * number / whole, 2)))
            start += 100 * number / whole
    return tuple(slices)


def fates(counts: Counts, whole: int) -> tuple[Slice, ...]:
    """What became of the warnings, on a scale that ends at `whole`."""
    return _stacked({name: getattr(counts, name) for name in FATES}, whole)


def columns(days: Sequence[Row], *, standing: bool) -> tuple[list[Column], int]:
    """Sends by day, or by some weeks where the period is long, and the number at the top of the scale.

    In a `standing` report, the sends that only other constraints warned of are shown apart.
    """
    step = 1 if len(days) <= _MOST_COLUMNS else 7 * math.ceil(len(days) / 7 / _MOST_COLUMNS)
    groups = [days[n : n + step] for n in range(0, len(days), step)]
    names = ("sends", "silent", "unchecked", "spoke", "warnings", "missed_conflicts")
    sums = [{name: sum(getattr(e.counts, name) for e in g) for name in names} for g in groups]
    top, room = _round_above(max(each["sends"] for each in sums)), 100 / len(groups)
    drawn = []
    for n, (group, each) in enumerate(zip(groups, sums, strict=True)):
        own = min(each["spoke"], each["warnings"] + each["missed_conflicts"]) if standing else each["spoke"]
        warned = {"spoke": own, "others": each["spoke"] - own}
        slices = _stacked(warned | {"unchecked": each["unchecked"], "silent": each["silent"]}, top)
        first, last = (date.fromisoformat(group[end].label) for end in (0, -1))
        drawn.append(Column(first, last, round(room * (n + 0.15), 2), round(room * 0.7, 2), slices))
    return drawn, top


def _round_above(number: int) -> int:
    """A round number whose half is whole."""
    unit: int = 10 ** (len(str(number)) - 1)
    return next(unit * times for times in (2, 4, 6, 8, 10) if unit * times >= number)
