"""Find a name, code word, sum or Bates number however it was typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from guard.language.dates import days_in
from guard.language.figures import Figure, figures_in, only_figure

Span = tuple[int, int]

_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "−": "-"} | dict.fromkeys("‘’‚ʼ`´", "'")
_UNSPACED = "\u0e00-\u0eff\u1000-\u11ff\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|\d+")
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_PREFIX = r"[a-z]+(?:[-_ .][a-z]+)*"
_BATES = re.compile(rf"({_PREFIX})[-_ .]?(\d{{1,12}})(?:\s*(?:-|to|through)\s*(\1[-_ .]?)?(\d{{1,12}}))?")


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letters = unicodedata.normalize("NFKD", _PLAIN.get(chr(code), chr(code)).casefold())
        kinds = ((letter, unicodedata.category(letter)) for letter in letters)
        kept = ("-" if kind == "Pd" else _PLAIN.get(each, each) for each, kind in kinds if kind not in {"Mn", "Cf"})
        self[code] = "".join(kept)
        return self[code]


_FOLDING = _Folding()


def folded(text: str) -> str:
    """Without letter case, accents, curly quotes or invisible characters."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


def find_phrase(phrase: str, text: str) -> Span | None:
    """Where these words stand in the text, whole and in order."""
    return next(phrase_places(phrase, text), None)


def phrase_places(phrase: str, text: str) -> Iterator[Span]:
    return (_unfolded(text, found.span()) for found in _pattern(phrase).finditer(folded(text)))


def find_term(term: str, text: str, locale: str) -> Span | None:
    """Like `find_phrase`, but a sum, a day or a Bates number also matches in its other spellings."""
    if span := _bates(term, text):
        return span
    figure = only_figure(term, locale)
    if figure and (figure.sort != "count" or figure.value >= 1000):
        span = _same_figure(figure, text, locale)
        return span or (None if figure.sort == "money" else find_phrase(term, text))
    days = days_in(term, locale)
    if days and days[0].text == term and days[0].exact:
        for day in days_in(text, locale):
            if day.exact == days[0].exact:
                return day.start, day.end
    return find_phrase(term, text)


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    plain = folded(phrase).strip()
    tokens = list(_TOKEN.finditer(plain))
    if not tokens:
        return re.compile(re.escape(plain) or "(?!)")
    pattern = ""
    for n, token in enumerate(tokens):
        between = plain[tokens[n - 1].end() : token.start()].strip() if n else None
        if between == "&" or token[0] == "and":
            pattern += r"[\W_]{0,8}(?:and)?" + (r"[\W_]{0,8}" if between == "&" else "")
        elif between:
            pattern += r"[\W_]{0,12}"
        elif between is not None:
            # A full stop and a space end a sentence, so "the project. Heron Ltd" is not "Project Heron".
            pattern += r"""(?:[\s_+"“”'*>&-]|%20|\.(?!\s)){0,40}"""
        if token[0] != "and":
            pattern += r"(?:-\s*\n\s*)?".join(map(re.escape, token[0]))
    if len(tokens) == 1 and tokens[0][0] == "and":
        pattern = "and"
    first, last = tokens[0][0][0], tokens[-1][0][-1]
    opening = r"(?<!\d)(?<!\d[.,])" if first.isdigit() else f"(?<!{_LETTER})" if re.match(_LETTER, first) else ""
    closing = r"(?!\d|,\d{3})" if last.isdigit() else f"(?!{_LETTER})" if re.match(_LETTER, last) else ""
    # The sign is the point of "C++" and "40%".
    sign = re.match(r"[+#%]*", plain[tokens[-1].end() :])
    return re.compile(opening + pattern + closing + (rf"\s?{re.escape(sign[0])}" if sign and sign[0] else ""))


def _unfolded(text: str, span: Span) -> Span:
    if text.isascii():
        return span
    start, at = None, 0
    for n, letter in enumerate(text):
        at += len(_FOLDING[ord(letter)])
        if start is None and at > span[0]:
            start = n
        if at >= span[1]:
            return (n if start is None else start), n + 1
    return start or 0, len(text)


def _same_figure(wanted: Figure, text: str, locale: str) -> Span | None:
    at = 0
    for line in text.splitlines(keepends=True):
        visible = line if line.isascii() else "".join(each for each in line if unicodedata.category(each) != "Cf")
        for figure in figures_in(visible.replace("_", " "), locale):
            if figure.value == wanted.value and _counts_the_same(wanted, figure):
                return at + figure.start, at + figure.end + len(line) - len(visible)
        at += len(line)
    return None


def _counts_the_same(wanted: Figure, figure: Figure) -> bool:
    if wanted.sort == figure.sort:
        return figure.is_in(wanted.unit) if wanted.sort == "money" else wanted.unit in {None, figure.unit}
    if wanted.sort == "count":
        return figure.sort == "money"
    # A bare 875,000 is the sum; 875,000 shares are not.
    is_bare = figure.sort == "count" and not figure.counts_things
    return wanted.sort == "money" and is_bare and figure.value >= 1000


def _bates(term: str, text: str) -> Span | None:
    wanted = _BATES.fullmatch(folded(term).strip())
    if not wanted or not (wanted[3] or wanted[2].startswith("0") or len(wanted[2]) > 4):
        return None
    low, high = _bounds(wanted[2], wanted[4])
    prefix = r"[-_ .]?".join(re.findall("[a-z]+", wanted[1])) + r"[-_ .#]{0,2}\s?"
    cited = rf"(?<![a-z]){prefix}(\d{{1,12}})(?!\d)(?:\s*(?:-|to|through|thru)\s*(?:{prefix})?(\d{{1,12}})(?!\d))?"
    for found in re.finditer(cited, folded(text)):
        first, last = _bounds(found[1], found[2])
        if first <= high and last >= low:
            return _unfolded(text, found.span())
    return None


def _bounds(first: str, last: str | None) -> tuple[int, int]:
    """ "004100-380" ends at 004380."""
    if not last:
        return int(first), int(first)
    end = int(last) if int(last) >= int(first) else int(first[: -len(last)] + last)
    return int(first), max(end, int(first))
