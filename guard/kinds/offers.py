"""Gather the figures in a draft into offers: instalments and separate heads of one offer are one sum."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from guard.kinds.scene import Line
from guard.language.figures import Figure, figures_in

Measure = Callable[[Figure, str], Decimal | None]  # a figure's value in the constraint's unit, if it has one

_ADDS = re.compile(r"\b(?:plus|and|with|as well as|followed by|then|further|another|additional|on top)\b|[,;+]", re.I)
_BREAKS = re.compile(
    r"\b(?:but|rather|instead|not|no|against|reject\w*|your|their|or|from|of which|including|inclusive|less|minus"
    r"|leaving|although|though|given|because|since|whereas|while|already|previous\w*|earlier|counter\w*|offers?"
    r"|propos\w+|accepts?|between|claim(?:ed|s) (?:is|of|at)|worth|valued|exceeds?"
    r"|claimed|denied|were|was|ha(?:s|ve))\b",
    re.IGNORECASE,
)
_PART_OF = re.compile(
    r"\b(?:of which|including|compris\w+|made up|consisting|being|split|payable|allocated|as follows)\b|[:(]"
)
_GOES_ON = re.compile(
    r"\b(?:in addition|additional(?:ly)?|a further|also|on top|plus|another|second|third|final|followed by"
    r"|separately|deferred)\b",
    re.IGNORECASE,
)
_PAYS = re.compile(r"\b(?:pa(?:y|id)\w*|contribut\w+|instal+ments?|tranche|towards?|cover|add|consideration)\b", re.I)
_THEIRS = re.compile(
    r"\b(?:your|their)\s(?:client['’]s\s)?(?:(?:\w+\s)?(?:offer|demand|figure|proposal|claim) of\s)?$", re.I
)
_EACH_OF = re.compile(r"\s(?:\w+\s){0,2}each of (?:the )?(?:next |following )?(?:(\w+(?:, \w+)*,? and \w+)|(?=\w))")
_ITEM = re.compile(r"^(?:\(?(?:\d+(?:\.\d+)*|[a-z]|[ivx]+)[.)]?|[-•*–])\s")
_TIMES = re.compile(r"\s(?:[\w-]+\s){0,3}(?:instal+ments|payments|tranches)\s(?:each\s)?of\s|\s?[x×]\s?", re.IGNORECASE)
_EVERY = re.compile(r"\s(?:(?:a|per|each|every)\s(month|year|annum|week|quarter)|(month|year|week|quarter)ly)\b", re.I)
_RATE = re.compile(r"\b(?:per|monthly|annual|yearly|weekly|daily|hourly|rent|salary|rate|a month|a year)\b", re.I)


@dataclass(frozen=True, slots=True)
class Head:
    line: Line
    figure: Figure
    value: Decimal


@dataclass(frozen=True, slots=True)
class Offer:
    heads: tuple[Head, ...]

    @property
    def value(self) -> Decimal:
        return sum((head.value for head in self.heads), Decimal(0))

    @property
    def is_summed(self) -> bool:
        first = self.heads[0]
        return len(self.heads) > 1 or (first.figure.sort != "period" and first.value != first.figure.value)


def offers_in(lines: Sequence[Line], measure: Measure, about: str, locale: str, *, summed: bool) -> Iterator[Offer]:
    chain: list[Head] = []
    last_at = -9
    for at, line in enumerate(lines):
        for figure in figures_in(line.text, locale):
            if (value := measure(figure, line.text)) is None:
                continue
            head = Head(
                line, figure, value if not summed or _RATE.search(about) else value * _times(figure, line, locale)
            )
            if chain and not (summed and _continues(chain, head, at - last_at)):
                yield _settled(chain)
                chain = []
            chain.append(head)
            last_at = at
    if chain:
        yield _settled(chain)


def _times(figure: Figure, line: Line, locale: str) -> Decimal:
    """ "Four instalments of £50,000" and "£5,000 a month for two years"."""
    every, each_of = _EVERY.match(line.text, figure.end), _EACH_OF.match(line.text, figure.end)
    if each_of and each_of[1]:
        return Decimal(len(re.split(r",? and |, ", each_of[1])))
    for other in figures_in(line.text, locale):
        if other.sort == "count" and other.end < figure.start and _TIMES.fullmatch(line.text[other.end : figure.start]):
            return other.value
        if each_of and other.start == each_of.end() and other.sort != "money":
            return other.value
        if every and other.sort == "period" and re.search(r"(?:for|over) (?:the next )?$", line.text[: other.start]):
            unit = (every[1] or every[2]).lower().replace("annum", "year")
            return other.in_periods_of("month") / 3 if unit == "quarter" else other.in_periods_of(unit)
    return Decimal(1)


def _continues(chain: list[Head], head: Head, lines_on: int) -> bool:
    last, text = chain[-1], head.line.text
    if lines_on == 0:
        between = text[last.figure.end : head.figure.start]
        if (
            len(chain) == 1
            and head.value <= last.value
            and _PART_OF.search(between)
            and not re.search("and|plus", between)
        ):
            return True
        ranged = re.search(r"\bbetween $", text[: last.figure.start])
        theirs = _THEIRS.search(text[: last.figure.start][-30:])
        return bool(_ADDS.search(between)) and not (_BREAKS.search(between) or ranged or theirs)
    if _THEIRS.search(last.line.text[: last.figure.start][-30:]):
        return False
    if lines_on > 2 or re.search(
        r"\b(?:your|their|reject\w*|not)\b(?! (?:client|cost|legal|fee))", text[: head.figure.start]
    ):
        return False
    listed = _ITEM.match(text) and _ITEM.match(last.line.text) and (_PAYS.search(text) or len(text.split()) < 16)
    is_total = head.value == sum(each.value for each in chain)
    return bool(listed or is_total or (_GOES_ON.search(text[: head.figure.end + 16]) and _PAYS.search(text)))


def _settled(chain: list[Head]) -> Offer:
    """Where the draft states the total, its parts are not offers and are not added again."""
    total = sum(head.value for head in chain)
    for head in chain if len(chain) > 1 else ():
        if head.value * 2 == total and (len(chain) > 2 or not _is_second_payment(chain)):
            return Offer((head,))
    first = chain[0]
    if len(chain) > 1 and chain[1].line is first.line:
        between = first.line.text[first.figure.end : chain[1].figure.start]
        if _PART_OF.search(between) and total <= first.value * 2 and not re.search("and|plus", between):
            return Offer((first,))
    return Offer(tuple(chain))


def _is_second_payment(pair: list[Head]) -> bool:
    """Two equal sums are two payments, unless the second only repeats or breaks down the first."""
    first, second = pair
    start = first.figure.end if first.line is second.line else 0
    between = second.line.text[start : second.figure.start]
    multiplied = any(head.value != head.figure.value for head in pair)
    repeats = first.figure.text[0].isalpha() != second.figure.text[0].isalpha() or re.search(
        r"the (?:sum of )?$", between
    )
    return (
        not multiplied
        and not repeats
        and bool(re.search(r"\b(?:and|plus|with|then)\b", between) or _GOES_ON.search(between))
    )
