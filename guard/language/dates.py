"""Find days in text, as lawyers write them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth"
_TEENS = "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
_ORDINALS = {word: n for n, word in enumerate(f"{_FIRST_NINE} {_TEENS}".split(), 1)}
_ORDINALS |= {f"twenty-{word}": n for n, word in enumerate(_FIRST_NINE.split(), 21)}
_ORDINALS |= {"thirtieth": 30, "thirty-first": 31}

_MONTH = rf"(?P<month>{'|'.join(_MONTHS)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b"
_WORD_DAY = "|".join(word.replace("-", "[- ]") for word in reversed(_ORDINALS))
_DAY = rf"(?P<day>\d{{1,2}}(?:st|nd|rd|th)?|{_WORD_DAY})"
_YEAR = r"(?P<year>(?:19|20)\d\d|['’]\d\d)(?!\d|[,.]\d{3})"
_FORMS = [
    re.compile(form.replace(r"\s", r"[\s\u00a0\u202f]"), re.IGNORECASE | re.ASCII)
    for form in (
        r"(?<![\w/.-])(?P<year>(?:19|20)\d\d)([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?![\d/-])",
        r"(?<![\w/.-])(?P<first>\d\d?)([-/.])(?P<second>\d\d?)\2(?P<year>(?:19|20)\d\d|\d\d)(?![\w/-]|\.\d)",
        rf"\b(?P<day>\d\d?)[-/]{_MONTH}[-/](?P<year>\d{{4}}|\d\d)\b",
        rf"(?<![\w£$€.,]){_DAY}\s+(?:(?:day\s+)?of\s+)?{_MONTH}(?!\.?\s\d\d?(?:st|nd|rd|th)?,?\s\d{{4}})"
        rf"(?:\.?,?\s+{_YEAR})?",
        rf"\b{_MONTH}\.?\s+(?:the\s+)?{_DAY}\b(?![,.:]\d{{2,3}}\b)(?:,?\s*(?:of\s+)?{_YEAR})?",
        rf"\b{_MONTH}\.?,?\s+(?:of\s+)?{_YEAR}",
        r"(?:(?<=\bon )|(?<=\bby ))(?P<first>\d\d?)/(?P<second>\d\d?)(?![\w/])",
    )
]
_MONTH_FIRST = {"US", "PH", "PR"}


@dataclass(frozen=True, slots=True)
class DayMention:
    """A day, perhaps without its year ("3rd March") or its day ("March 2026")."""

    year: int | None
    month: int
    day: int | None
    text: str
    start: int
    end: int

    @property
    def exact(self) -> date | None:
        return date(self.year, self.month, self.day) if self.year and self.day else None

    def agrees_with(self, other: DayMention) -> bool:
        parts = ((self.year, other.year), (self.month, other.month), (self.day, other.day))
        return all(mine is None or theirs is None or mine == theirs for mine, theirs in parts)


def days_in(text: str, locale: str) -> list[DayMention]:
    found: list[DayMention] = []
    taken: set[int] = set()
    for form in _FORMS:
        for match in form.finditer(text):
            if taken.isdisjoint(range(*match.span())) and (mention := _mention(match, locale)):
                found.append(mention)
                taken.update(range(*match.span()))
    return sorted(found, key=lambda mention: mention.start)


def _mention(match: re.Match[str], locale: str) -> DayMention | None:
    parts = match.groupdict()
    year = int(parts["year"].lstrip("'’")) if parts.get("year") else None
    if year is not None and year < 100:
        year += 2000 if year < 60 else 1900
    day: int | None
    if parts.get("first"):
        if "." in match[0] and len(parts["year"]) == 2 and len(match[0]) < 8:
            return None  # clause 3.2.10
        day, month = int(parts["first"]), int(parts["second"])
        if month > 12 or (locale[-2:].upper() in _MONTH_FIRST and day <= 12):
            day, month = month, day
    else:
        name, written = parts["month"], parts.get("day")
        if name in {"may", "march", "mar"} and year is None:
            return None  # "clause 3 may apply"
        month = int(name) if name.isdigit() else [each[:3] for each in _MONTHS].index(name[:3].casefold()) + 1
        day = _day_number(written) if written else None
    try:
        date(year or 2000, month, 1 if day is None else day)
    except ValueError:
        return None
    return DayMention(year, month, day, match[0], *match.span())


def _day_number(written: str) -> int:
    digits = re.match(r"\d+", written)
    return int(digits[0]) if digits else _ORDINALS.get(written.casefold().replace(" ", "-"), 0)
