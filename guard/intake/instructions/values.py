"""Read the sums and days that a form copies from a note."""

from __future__ import annotations

import calendar
import re
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from babel.numbers import get_territory_currencies

from guard.intake.instructions.forms import BadFormError, Form
from guard.intake.instructions.result import Question
from guard.intake.instructions.said import Said
from guard.language.dates import DayMention, days_in
from guard.language.figures import MONTHS_IN, Figure, figures_in
from guard.language.numbers import numbers_in
from guard.language.wording import day_in_words, sum_in_words

BOUNDS = ("min", "max")
_RATE = r"(?:(psf|psm|pcm|p\.?a)|(?:per |an? |/)(square \w+|sq \w+|hour|day|week|month|year|annum|share|unit|head))\b"
_RATES = {"psf": "square foot", "psm": "square metre", "pcm": "month", "pa": "year", "p.a": "year", "annum": "year"}
_CITED = r"(?:cl|clause|rule|section|art|article|para|paragraph)\.?"
_SPELT = {"hrs": "hours", "hr": "hours", "mins": "minutes"}
_A_DAY = timedelta(days=1)
# "Not until after 5 May" allows the 6th, and "before 5 May" the 4th.
_OFF_BY_ONE = {"not_before": ("after", _A_DAY), "not_after": ("before", -_A_DAY), "until": ("before", -_A_DAY)}


def limits(form: Form, said: Said, earlier: dict[str, Any], asked: list[Question]) -> dict[str, Any]:
    """The bounds, with their currency or unit. `earlier` holds those of the limit that this one changes, if any."""
    figures = {name: _figure(form[name], said) for name in BOUNDS if name in form}
    measured = (_unit(each) for each in figures.values() if each.sort != "count" or "unit" not in form)
    unit = earlier.get("unit") or next(filter(None, measured), None) or form.get("unit")
    if unit and not any(each.sort == "money" for each in figures.values()):
        period = unit.removesuffix("s")
        return {"unit": unit} | {
            name: each.in_periods_of(period) if each.sort == "period" and period in MONTHS_IN else each.value
            for name, each in figures.items()
        }
    sums = [*figures.values(), *figures_in(said.words, said.matter.locale)]
    usual = earlier.get("currency") or usual_currency(said)
    sign = next((each for each in sums if each.sort == "money" and each.unit), None)
    currency = usual if not sign or sign.is_in(usual) else "USD" if sign.unit == "$" else str(sign.unit)
    nearby = [Decimal(str(earlier[name])) for name in BOUNDS if name in earlier] + [e.value for e in sums if e.scaled]
    fields: dict[str, Any] = {"currency": currency}
    for name, figure in figures.items():
        is_short = not figure.scaled and (figure.sort == "count" or len(figures) > 1)
        fields[name] = _in_scale(figure.value, nearby) if is_short else figure.value
        if fields[name] != figure.value or (not sign and not figure.scaled and not earlier):
            taken = sum_in_words(fields[name], currency, said.matter.locale)
            asked.append(Question(name, f"“{form[name]}” was taken as {taken}. Is that the sum?"))
    return fields


def is_in_measure_of(earlier: dict[str, Any], form: Form, said: Said) -> bool:
    """A period cannot change a sum of money. A bare number can change anything."""
    unit = earlier.get("unit", "").removesuffix("s")
    sort = "money" if not unit else "percent" if unit == "percent" else "period" if unit in MONTHS_IN else None
    given = {_figure(form[name], said).sort for name in BOUNDS if name in form} - {"count"}
    return given <= {sort} if sort else "money" not in given


def with_its_rate(form: Form, said: Said) -> str:
    """What a limit is about. Without "per square foot", a limit on the rent would be tested against a year's total."""
    bound = re.sub(rf"\s?{_RATE}$", "", form.get("max") or form.get("min") or "")
    found = re.search(rf"{re.escape(bound)}\s?{_RATE}", said.words) if bound else None
    if not found:
        if (rate := re.search(r"\bper (share|unit|head|hour)\b", form["about"])) and rate[1] not in said.words.lower():
            raise BadFormError(f"the words do not give “{rate[0]}”")
        return form["about"]
    if (rate := re.search(r"\bper (\w+)", form["about"])) and rate[1] not in f"{said.words} {_RATES.get(found[1], '')}":
        raise BadFormError(f"the words give another rate than “{rate[0]}”")
    each = _RATES.get(found[1] or found[2], found[1] or found[2])
    return form["about"] if each[:4] in form["about"].lower() else f"{form['about']} per {each}"


def usual_currency(said: Said) -> str:
    recorded = (getattr(each, "currency", None) for each in said.matter.constraints)
    country = said.matter.locale[-2:].upper()
    return str(next(filter(None, (*recorded, *get_territory_currencies(country), "USD"))))


def _figure(text: str, said: Said) -> Figure:
    """As the note has it, where a sign or a unit may stand beside what was copied."""
    locale = said.matter.locale
    copied = figures_in(f"of {text}", locale)
    if not copied:
        raise BadFormError(f"“{text}” is no figure")
    if re.search(rf"(?i)\b{_CITED} {re.escape(text)}", said.words):
        raise BadFormError(f"“{text}” is the number of a clause")
    same = [each for each in figures_in(said.words, locale) if each.value == copied[0].value or each.text == text]
    is_bare = copied[0].sort == "count" and not copied[0].unit
    if is_bare and (fuller := same or [e for e in figures_in(said.words, locale) if _number(e.text) == text]):
        return fuller[0]
    if same or text in said.words or any(each.value == copied[0].value for each in numbers_in(said.words, locale)):
        return copied[0]
    raise BadFormError(f"the words do not give “{text}”")


def _number(text: str) -> str:
    return re.sub(r"^\D+|\D+$", "", text)


def _unit(figure: Figure) -> str | None:
    if figure.sort == "count":
        # In "225 now" and "90 tops" the next word counts nothing.
        is_plural = figure.counts_things and str(figure.unit).endswith("s") and figure.unit not in {"tops", "is", "as"}
        if figure.unit in _SPELT:
            return _SPELT[figure.unit]
        return figure.unit if is_plural else "times" if figure.unit == "x" else None
    return {"percent": "percent", "period": f"{figure.unit}s"}.get(figure.sort)


def _in_scale(value: Decimal, nearby: list[Decimal]) -> Decimal:
    """Beside $180,000, "good for 225" means thousands."""
    sizes = (value * size for near in nearby for size in (1, 1000, 1_000_000) if near / 20 <= value * size <= near * 20)
    return next(sizes, value)


def day_of(field: str, text: str, said: Said, asked: list[Question], latest: date | None = None) -> date | None:
    """None for words such as "the hearing". A day with no year is the next one, or the last up to `latest`."""
    mention = _mention(text, said)
    if not mention:
        return None
    today, is_past = latest or said.today, latest is not None
    is_end = (
        field != "not_before" and not re.search(rf"before {re.escape(text)}", said.words)
    ) or "end" in text.lower()
    when = (mention.month, mention.day or (1 if is_past else 31))
    shift = -(when > (today.month, today.day)) if is_past else when < (today.month, today.day)
    year = mention.year or min(max(today.year + shift, 1900), 9000)
    length = calendar.monthrange(year, mention.month)[1]
    day = date(year, mention.month, min(mention.day or (length if is_end else 1), length))
    word, step = _OFF_BY_ONE.get(field, ("", timedelta()))
    if word and re.search(rf"(?i)(?<!\bor )\b{word} (?:the |\w+day,? )?{re.escape(text)}", said.words):
        day += step
    if not mention.exact:
        asked.append(
            Question(field, f"“{text}” was taken as {day_in_words(day, said.matter.locale)}. Is that the day?")
        )
    return day


def _mention(text: str, said: Said) -> DayMention | None:
    locale = said.matter.locale
    if found := days_in(f"on {text.title().replace(' Of ', ' of ')}", locale):
        # The note may give a year that the form left out.
        fuller = (each for each in days_in(said.words, locale) if each.exact and each.agrees_with(found[0]))
        return next(fuller, found[0]) if found[0].day else found[0]
    month = days_in(f"{text.title()} 2000", locale)
    return DayMention(None, month[0].month, None, text, 0, len(text)) if month else None
