"""Hide all but the last four digits of some numbers, wherever and however a text repeats them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from guard.language.dates import days_in
from guard.language.identifiers import plain

DOT = "•"
_SHOWN = 4
_RUN = re.compile(r"\d(?:[\W_]{0,3}\d)*")
_RUN_WITH_LETTERS = re.compile(r"\d(?:\D{0,24}\d)*")  # an IBAN may name its bank between its digits


class Mask:
    """Call it on any text that is to be shown or logged. Of a day, only the year is left."""

    def __init__(self, written: Iterable[str] = (), locale: str = "en-US") -> None:
        self._locale, self._days, self._numbers = locale, set(), set()
        self._has_letters = False
        for each in written:
            days = days_in(each, locale)
            if days and days[0].text == each:
                self._days.add(days[0].exact)
            else:
                self._numbers.add(re.sub(r"\D", "", each))
                self._has_letters |= len(_RUN.findall(each)) > 1
        self._lengths = sorted({len(each) for each in self._numbers}, reverse=True)

    def __call__(self, text: str) -> str:
        if self._days:
            for day in reversed(days_in(plain(text) if len(plain(text)) == len(text) else text, self._locale)):
                if day.exact in self._days:
                    year = str(day.year) if str(day.year) in day.text else str(day.year)[2:]
                    text = f"{text[: day.start]}{DOT * 2}/{DOT * 2}/{year}{text[day.end :]}"
        if self._has_letters:
            text = _RUN_WITH_LETTERS.sub(self._masked, text)
        return _RUN.sub(self._masked, text) if self._numbers else text

    def _masked(self, run: re.Match[str]) -> str:
        places = [at for at, each in enumerate(run[0]) if each.isdecimal()]
        digits, hidden = plain("".join(run[0][at] for at in places)), set[int]()
        for length in self._lengths:
            for start in range(len(digits) - length + 1):
                if digits[start : start + length] in self._numbers:
                    hidden.update(places[start : start + length - _SHOWN])
        # A passage may have been cut in the middle of a number.
        is_cut = run.start() == 0 or run.string[run.end() : run.end() + 1] in ("", "…")
        if is_cut and not hidden and len(digits) > _SHOWN and any(digits in each for each in self._numbers):
            hidden.update(places)
        return "".join(DOT if at in hidden else each for at, each in enumerate(run[0]))
