"""Find a name, code word, sum or Bates number however it was typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from guard.language.citations import citation_pattern
from guard.language.compounds import is_locator, stands_out
from guard.language.dates import days_in
from guard.language.figures import Figure, figures_in, only_figure
from guard.language.inflections import inflections, is_surname, plurals, relatives, singulars
from guard.language.marks import unmarked
from guard.turns import in_time, mind_the_time

Span = tuple[int, int]
_BLOCK = 200  # characters that are passed over at a time
_STRETCH, _OVERLAP = 50_000, 5_000  # characters; no phrase is as long as the second
Forms = Callable[[list[str], int], set[str]]  # what else may stand for one of a phrase's words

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
_UNPLAIN = re.compile(r"[^\x00-\x5f\x61-\x7f]+")  # and the backtick


def folded(text: str) -> str:
    """Without letter case, accents, curly quotes or invisible characters."""
    if text.isascii():
        return text.lower()
    # Bytes lower only the plain letters. Translating those too takes ten times as long.
    lowered = text.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")
    return _UNPLAIN.sub(lambda run: run[0].translate(_FOLDING), lowered)


def find_phrase(phrase: str, text: str) -> Span | None:
    """Where these words stand in the text, whole and in order."""
    return next(phrase_places(phrase, text), None)


def phrase_places(phrase: str, text: str) -> Iterator[Span]:
    return _places(_pattern(phrase), text)


def find_legend(phrase: str, text: str) -> Span | None:
    """Like `find_phrase`, but also in the plural, or as another citation of the same rule."""
    return next(_places(_pattern(phrase, _either_number), text), None) or next(_citations(phrase, text), None)


def uses_of(phrase: str, text: str) -> list[Span]:
    """Where banned words stand, in any of their forms. The "Statute of Frauds" is a name, and no plural."""
    spans = {*_places(_pattern(phrase, _related), text), *_citations(phrase, text)}
    for start, end in _places(_pattern(phrase, _inflected), text):
        is_name = text[start:end].istitle() and re.search(
            r"\b(?:[a-z]+|M[rs]s?\.?)\s$", text[max(0, start - 30) : start]
        )
        if not is_name:
            spans.add((start, end))
    return sorted(spans)


def _places(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    done = done_folded = 0  # each place is counted on from the one before
    for found in _matches(pattern, text):
        span = _unfolded(text, (found.start() - done_folded, found.end() - done_folded), done)
        yield span
        done, done_folded = span[0], done_folded + len(folded(text[done : span[0]]))


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """In the folded text, a stretch at a time: nothing else runs during a search, nor is the deadline looked at."""
    mind_the_time()
    text, at = unmarked(text), 0
    if len(text) <= _STRETCH:
        yield from in_time(pattern.finditer(folded(text)))
        return
    text = "".join(folded(text[n : n + _STRETCH]) for n in in_time(range(0, len(text), _STRETCH)))
    for end in in_time(range(_STRETCH, len(text) + _STRETCH, _STRETCH)):
        for found in in_time(pattern.finditer(text, max(at, end - _STRETCH), end + _OVERLAP)):
            if found.start() >= end:
                break
            yield found
            at = found.end()


def _citations(phrase: str, text: str) -> Iterator[Span]:
    pattern = citation_pattern(folded(phrase).strip())
    return _places(pattern, text) if pattern else iter(())


def _either_number(words: list[str], n: int) -> set[str]:
    if n < len(words) - 1 or len(words[n]) < 3:
        return set()
    return plurals(words[n]) | (singulars(words[n]) if n else set())


def _inflected(words: list[str], n: int) -> set[str]:
    """A ban on "we agree" is none on "as we agreed"."""
    if words[0] in {"we", "i"}:
        return _either_number(words, n) if n > 1 else set()
    return inflections(words[n]) | _either_number(words, n) if len(words[n]) > 2 else set()


def _related(words: list[str], n: int) -> set[str]:
    return set() if words[0] in {"we", "i"} else relatives(words[n])


def find_term(term: str, text: str, locale: str) -> Span | None:
    """The first place of a sum, a day or a Bates number in any spelling, or of a name in any word that shows it."""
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
    plain = find_phrase(term, text)
    # Only what comes before it is left to search.
    return next(_within_words(term, text, plain[0] if plain else len(text)), plain)


def _within_words(term: str, text: str, stop: int) -> Iterator[Span]:
    """In the plural, or run together with other words."""
    for start, end in _places(_pattern(term, _either_number, whole=False), text):
        if start >= stop:
            return
        left, right = text[max(0, start - 200) : start], unmarked(text[end : end + 200])
        name, before, after = text[start:end], _leading(_LETTER, left[::-1])[::-1], _leading(_LETTER, right)
        rest = _leading(r"\S", right)
        in_locator = is_locator(_leading(r"\S", left[::-1])[::-1] + name + rest)
        if before or after:
            if stands_out(before, name, after, in_locator=in_locator, in_mailbox=rest[len(after) :][:1] == "@"):
                yield start, end
        elif len(term) <= 3:
            if name == f"{term.upper()}s":  # "NDAs", and not "its"
                yield start, end
        elif not is_surname(name) or left.lower().endswith("the "):
            # "Herons" are birds in small letters, unless the writer uses no others.
            line = left.rpartition("\n")[2] + name + right.partition("\n")[0]
            if in_locator or not name[0].islower() or term[0].islower() or line.islower():
                yield start, end


def _leading(letter: str, text: str) -> str:
    found = re.match(f"{letter}*", text)
    return found[0] if found else ""


@lru_cache(maxsize=4096)
def _pattern(phrase: str, forms: Forms | None = None, *, whole: bool = True) -> re.Pattern[str]:
    plain = folded(phrase).strip()
    tokens = list(_TOKEN.finditer(plain))
    if not tokens:
        return re.compile(re.escape(plain) or "(?!)")
    pattern, words = "", [token[0] for token in tokens]
    for n, token in enumerate(tokens):
        between = plain[tokens[n - 1].end() : token.start()].strip() if n else None
        if between == "&" or token[0] == "and":
            pattern += r"[\W_]{0,8}(?:and)?" + (r"[\W_]{0,8}" if between == "&" else "")
        elif between == "#":
            pattern += r"[\W_]{0,12}(?:(?:no|number)[\W_]{1,4})?"
        elif between:
            pattern += r"[\W_]{0,12}"
        elif between is not None:
            # A full stop and a space end a sentence, so "the project. Heron Ltd" is not "Project Heron".
            pattern += r"""(?:[\s_+"“”'*>&-]|%20|\.(?!\s)){0,40}"""
        if token[0] != "and":
            others = forms(words, n) if forms and token[0].isascii() and token[0].isalpha() else set()
            spelt = r"(?:-\s*\n\s*)?".join(map(re.escape, token[0]))
            # Inside a longer word, an "s" may be the next word's: "heronspa".
            ends = "" if whole else f"(?!{_LETTER})"
            pattern += f"(?:(?:{'|'.join(sorted(others))}){ends}|{spelt})" if others else spelt
    if len(tokens) == 1 and tokens[0][0] == "and":
        pattern = "and"
    first, last = tokens[0][0][0], tokens[-1][0][-1]
    opens, closes = (whole and re.match(_LETTER, each) for each in (first, last))
    opening = r"(?<!\d)(?<!\d[.,])" if first.isdigit() else f"(?<!{_LETTER})" if opens else ""
    closing = r"(?!\d|,\d{3})" if last.isdigit() else f"(?!{_LETTER})" if closes else ""
    # The sign is the point of "C++" and "40%".
    sign = re.match(r"[+#%]*", plain[tokens[-1].end() :])
    return re.compile(opening + pattern + closing + (rf"\s?{re.escape(sign[0])}" if sign and sign[0] else ""))


def _unfolded(text: str, span: Span, since: int = 0) -> Span:
    """`span` counts the folded characters from `since` on."""
    if text.isascii():
        return since + span[0], since + span[1]
    start, at = None, 0
    while at + len(block := folded(text[since : since + _BLOCK])) < span[0] and since + _BLOCK < len(text):
        since, at = since + _BLOCK, at + len(block)
    for n in range(since, len(text)):
        at += len(_FOLDING[ord(text[n])])
        if start is None and at > span[0]:
            start = n
        if at >= span[1]:
            return (n if start is None else start), n + 1
    return start or 0, len(text)


def _same_figure(wanted: Figure, text: str, locale: str) -> Span | None:
    at = 0
    for line in in_time(text.splitlines(keepends=True)):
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
    for found in _matches(re.compile(cited), text):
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
