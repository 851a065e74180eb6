"""Pairs each request with the answer that is set out after it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guard.reading.structure.labels import Label

_SIGNING_OFF = re.compile(
    r"dated?\b ?(?::|this|\w+ \d)|respectfully submitted|(?:(?:kind|best|many) \w+|regards|thanks|yours \w+),?$", re.I
)
_LONGEST, _MOST_ASKED, _MOST_ANSWERED = 600, 30, 8


class Part(NamedTuple):
    text: str
    label: Label | None
    is_heading: bool
    number: str


class Exchange(NamedTuple):
    request: range
    answer: range


def exchanges(parts: Sequence[Part]) -> Iterator[Exchange]:
    starts: list[tuple[int, int, int]] = []  # the request, its first answer's label and its last
    floor, asked = 0, None
    for at, part in enumerate(parts):
        if part.label is None:
            asked = None if part.is_heading and asked != at - 1 else asked
        elif not part.label.answers:
            asked = at
        else:
            if asked is not None and at - asked <= _MOST_ASKED:
                starts.append((asked, at, at))
            elif starts and _adds_to(parts, starts[-1], at):
                starts[-1] = (*starts[-1][:2], at)
            elif at > floor and not parts[at - 1].is_heading:
                starts.append((_unlabelled(parts, floor, at), at, at))
            floor, asked = at + 1 + part.label.alone, None
    for index, (request, first, last) in enumerate(starts):
        limit = starts[index + 1][0] if index + 1 < len(starts) else len(parts)
        end = _end(parts, last, limit, labelled=parts[request].label is not None)
        yield Exchange(range(request, first), range(first, end))


def _adds_to(parts: Sequence[Part], start: tuple[int, int, int], at: int) -> bool:
    """An objection and then a response, or a response and then its supplement, answer one request."""
    request, _, last = start
    label = parts[last].label
    if label and at <= last + 1 + label.alone:
        return True
    near = parts[request].label is not None and at - last <= _MOST_ANSWERED
    return near and not any(each.is_heading or each.number[:1].isdigit() for each in parts[last + 1 : at])


def _unlabelled(parts: Sequence[Part], floor: int, answer: int) -> int:
    """The paragraph above the answer or, if that is a sub-item, the numbered paragraph that it is in."""
    for at in range(answer - 1, max(floor, answer - _MOST_ASKED) - 1, -1):
        if parts[at].number[:1].isdigit():
            return at
        if not parts[at].number or parts[at].is_heading:
            break
    return answer - 1


def _end(parts: Sequence[Part], last: int, limit: int, *, labelled: bool) -> int:
    label = parts[last].label
    end = min(limit, last + 1 + bool(label and label.alone and last + 1 < limit and not parts[last + 1].label))
    listing = parts[end - 1].text.endswith(":")
    for part in parts[end : min(limit, end + _MOST_ANSWERED)]:
        if part.label or part.is_heading or _SIGNING_OFF.match(part.text):
            break
        if not (labelled or (part.number and (listing or not part.number[0].isdigit()))):
            break
        end += 1
    return end


def shortened(answer: str) -> str:
    """The middle goes, since the admission comes after a page of objections."""
    if len(answer) <= _LONGEST:
        return answer
    return f"{answer[: _LONGEST // 2].rpartition(' ')[0]} … {answer[-_LONGEST // 2 :].partition(' ')[2]}"
