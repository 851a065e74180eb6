"""Days, sums and lists, written the way that the matter's lawyers write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from babel.numbers import format_currency, format_decimal


def day_in_words(day: date, locale: str) -> str:
    month = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()[day.month - 1]  # noqa: SIM905
    return f"{month} {day.day}, {day.year}" if locale[-2:] in {"US", "CA", "PH"} else f"{day.day} {month} {day.year}"


def sum_in_words(value: Decimal, currency: str, locale: str) -> str:
    whole, where = value == value.to_integral_value(), locale.replace("-", "_")
    written = format_currency(value, currency, "¤#,##0" if whole else "¤#,##0.00", where, currency_digits=False)
    return written.replace(currency, f"{currency} ")


def number_in_words(value: Decimal, locale: str) -> str:
    return format_decimal(value, locale=locale.replace("-", "_"))


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    if len(text) <= limit:
        return text
    cut = text[: max(limit, 1) - 1]
    return (cut.rpartition(" ")[0] if " " in cut[limit // 2 :] else cut).rstrip(" ,;:.") + "…"


def first_words(text: str, most: int) -> str:
    words = text.split(maxsplit=most)
    return " ".join(words[:most]) + "…" * (len(words) > most)


def last_words(text: str, most: int) -> str:
    words = text.rsplit(maxsplit=most)
    return "…" * (len(words) > most) + " ".join(words[max(len(words) - most, 0) :])


def the(thing: str) -> str:
    """ "the settlement sum", but "Ms Kowal's salary"."""
    if re.match(r"(?:the|our|their|an?) ", thing, re.IGNORECASE):
        return thing[0].lower() + thing[1:]
    return thing if re.match(r"(?:[A-Z][\w.-]*\s?)+['’]s?\s", thing) else f"the {thing}"
