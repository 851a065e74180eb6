"""Find, in a sentence, the values of the same sort as a verified one, and tell the wrong from the right."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal

from guard.domain.matter import Matter
from guard.language.dates import DayMention, days_in
from guard.language.figures import Figure, figures_in, only_figure
from guard.language.names import name_words, names_in
from guard.language.terms import folded
from guard.language.wording import day_in_words, number_in_words

Stated = list[tuple[str, bool]]  # each value as it is written, and whether it is the right one

YEARS_APART = 10
_ROUGHLY = re.compile(r"(?:about|around|approx\w*\.?|roughly|some|circa|c\.|~|region of|order of|close to)\s?$", re.I)
_AT_LEAST = re.compile(r"(?:over|more than|in excess of|at least|upwards of|north of|above|exceed\w*)\s$", re.I)
_AT_MOST = re.compile(r"(?:under|nearly|almost|less than|fewer than|below|up to|short of|shy of)\s$", re.I)
_REFERENCE = re.compile(r"(?<![\w£$€])(?=[\w:/.,-]*\d)\w+(?:[-/:.,]\w+)*")


def as_recorded(value: str, locale: str) -> str:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value) and (days := days_in(value, locale)) and days[0].exact:
        return day_in_words(days[0].exact, locale)
    return number_in_words(Decimal(value), locale) if re.fullmatch(r"(?!19|20|0)\d{4,6}(\.\d+)?", value) else value


def values_like(value: str, about: str, matter: Matter) -> Callable[[str], Stated]:
    locale = matter.locale
    if days := days_in(value, locale):
        return lambda text: [(day.text, day.agrees_with(days[0])) for day in _days(text, days[0], locale)]
    if re.fullmatch(r"(?:19|20)\d\d", value) and re.search(r"year|date|when", about, re.IGNORECASE):
        return lambda text: [(year, year == value) for year in re.findall(r"\b(?:19|20)\d\d\b", text)]
    is_reference = re.search(r"\b(?:number|no\.?|reference|code|id)\b(?! of)", about, re.IGNORECASE)
    figures = figures_in(value, locale)
    if figures and figures[0].start <= 14 and not is_reference and not re.search(r" [A-Z][a-z]", value):
        return lambda text: _figures(text, figures[0], only_figure(value, locale) is None, locale)
    if references := _REFERENCE.findall(value):
        return lambda text: _references(text, max(references, key=len), locale)
    return lambda text: _names(text, value, about)


def contradicts(other: str, value: str, about: str, matter: Matter) -> bool:
    """Whether one recorded value is more than another spelling or a rounding of the other."""
    stated = values_like(value, about, matter)(f"It is {as_recorded(other, matter.locale)}.")
    return not all(is_right for _, is_right in stated)


def _days(text: str, recorded: DayMention, locale: str) -> list[DayMention]:
    """A day from another era is about something else, unless only its year is wrong."""

    def could_be_meant(day: DayMention) -> bool:
        is_far = day.year and recorded.year and abs(day.year - recorded.year) > YEARS_APART
        return not is_far or (day.month, day.day) == (recorded.month, recorded.day)

    return list(filter(could_be_meant, days_in(text, locale)))


def _figures(text: str, recorded: Figure, has_unit: bool, locale: str) -> Stated:
    values = []
    for figure in figures_in(text, locale):
        value = figure.value
        if figure.sort == "count" and not figure.scaled and re.fullmatch(r"(?:19|20)\d\d|[Oo]ne", figure.text):
            continue
        if recorded.sort == figure.sort == "period":
            value = figure.in_periods_of(recorded.unit or "month")
        elif not _is_comparable(recorded, figure):
            continue
        # A figure of quite another size is about something else, unless it is a slip of the decimal point.
        slipped = value.normalize().as_tuple().digits == recorded.value.normalize().as_tuple().digits
        if recorded.value > 20 and not slipped and not recorded.value / 12 <= value <= recorded.value * 12:
            continue
        unit = (
            re.match(r"[\s-]?(?:(?:sq|square|cubic|metric)\.?\s)?[\w/²]+", text[figure.end :])
            if has_unit and figure.unit == recorded.unit
            else None
        )
        written = figure.text + (unit[0] if unit and figure.sort == "count" else "")
        values.append((written, _is_rounding(value, recorded.value, text[: figure.start][-20:])))
    return values


def _is_comparable(recorded: Figure, figure: Figure) -> bool:
    """Of one sort and currency; or one is a sum and the other a large number with nothing after it."""
    if recorded.sort == figure.sort:
        return figure.sort != "money" or figure.is_in(recorded.unit)
    bare = recorded if recorded.sort == "count" else figure
    return {recorded.sort, figure.sort} == {"money", "count"} and bare.value >= 1000 and not bare.counts_things


def _is_rounding(stated: Decimal, recorded: Decimal, before: str) -> bool:
    step, off = Decimal(10) ** int(stated.normalize().as_tuple().exponent), abs(stated - recorded)
    if _AT_LEAST.search(before):
        return recorded * Decimal("0.75") <= stated <= recorded
    if _AT_MOST.search(before):
        return recorded <= stated <= recorded * Decimal("1.25")
    if _ROUGHLY.search(before):
        return off <= max(step / 2, recorded / 50) and off <= recorded / 8
    # Cutting off the pence or the last digits is rounding too; swapping one round number for another is not.
    return not off or (off <= recorded / 50 and off < step and (off <= step / 2 or stated < recorded))


def _references(text: str, recorded: str, locale: str) -> Stated:
    def bare(reference: str) -> str:
        return re.sub(r"[\W_]", "", folded(reference))

    def digits(reference: str) -> int:
        return sum(letter.isdigit() for letter in reference)

    dated = {day.text for day in days_in(text, locale)}
    alike = [
        each for each in _REFERENCE.findall(text) if abs(digits(each) - digits(recorded)) <= 1 and each not in dated
    ]
    return [(each, bare(each) in bare(recorded) or bare(recorded) in bare(each)) for each in alike]


def _names(text: str, recorded: str, about: str) -> Stated:
    if not re.search(r"\s[A-Z]", text) or not re.search(r"\b[a-z]{2}", text):
        return []
    right, context = name_words(recorded), name_words(about)
    names = [(name, name_words(name)) for name in names_in(text)]
    return [
        (
            name,
            words <= right
            or right <= words
            or "".join(sorted(words)) == "".join(w[0] for w in recorded.lower().split()),
        )
        for name, words in names
        if words and not words <= context - right
    ]
