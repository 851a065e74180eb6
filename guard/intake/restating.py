"""Keeps the figures and days in a constraint's sentence in step with its fields."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from guard.domain.constraint import Constraint
from guard.kinds.amount import Amount
from guard.kinds.fact import Fact
from guard.language.dates import days_in
from guard.language.figures import MONTHS_IN, figures_in
from guard.language.terms import find_term
from guard.language.wording import day_in_words
from guard.meaning.stated_values import as_recorded

Span = tuple[int, int]
Value = Decimal | date | str

_RESTATED = ("min", "max", "value", "not_before", "not_after", "until")


def in_step(new: Constraint, old: Constraint, locale: str) -> Constraint:
    """With its sentence restated, unless the lawyer has rewritten that too."""
    return new.model_copy(update={"says": restated(new.says, old, new, locale)}) if new.says == old.says else new


def restated(text: str, old: Constraint, new: Constraint, locale: str) -> str:
    """The text, with each of the old constraint's figures and days as the new one has it."""
    edits: dict[Span, str] = {}
    was, now = _values(old, locale), _values(new, locale)
    for name in [each for each in now if each in was]:
        written = _written(now[name], new, locale)
        if written == _written(was[name], old, locale):
            continue
        # "From £425k to £500k" already gives the new figure: it was misread, and is not out of date.
        is_said = now[name] not in was.values() and any(places(text, now[name], new, locale))
        if not is_said:
            edits |= dict.fromkeys(places(text, was[name], old, locale), written)
    for (start, end), written in sorted(edits.items(), reverse=True):
        text = text[:start] + written + text[end:]
    return text


def places(text: str, value: Value, constraint: Constraint, locale: str) -> Iterator[Span]:
    """Where the text gives this value of the constraint's, however it is written."""
    if isinstance(value, date):
        mentions = (each for each in days_in(text, locale) if each.year in (None, value.year))
        yield from ((each.start, each.end) for each in mentions if (each.month, each.day) == (value.month, value.day))
    elif isinstance(value, str):
        yield from filter(None, [find_term(value, text, locale)])
    elif isinstance(constraint, Amount):
        period = (constraint.unit or "").removesuffix("s")
        for each in figures_in(text, locale):
            if each.sort == "period":
                same = period in MONTHS_IN and each.in_periods_of(period) == value
            elif constraint.currency:  # "no less than 250" in a negotiation over hundreds of thousands
                scales = (1, 1000, 1_000_000) if each.sort == "count" else (1,)
                same = each.sort != "percent" and each.is_in(constraint.currency if each.sort == "money" else None)
                same = same and any(each.value * scale == value for scale in scales)
            else:
                same = each.sort != "money" and each.value == value
            if same:
                counted = f" {constraint.unit}" if text[each.end :].startswith(f" {constraint.unit}") else ""
                yield each.start, each.end + len(counted)


def _values(constraint: Constraint, locale: str) -> dict[str, Value]:
    values = {name: value for name in _RESTATED if (value := getattr(constraint, name, None)) is not None}
    if isinstance(constraint, Fact) and (days := days_in(constraint.value, locale)) and days[0].exact:
        values["value"] = days[0].exact
    return values


def _written(value: Value, constraint: Constraint, locale: str) -> str:
    if isinstance(value, date):
        return day_in_words(value, locale)
    if isinstance(value, Decimal) and isinstance(constraint, Amount):
        return constraint.written(value, locale)
    return as_recorded(str(value), locale)
