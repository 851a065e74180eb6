"""Stand one letter in for each name, address, quotation, day and figure, so that the grammar sees only the frame.

"Don't offer Stone & Webb, P.C. less than £250,000" becomes "do not offer <who> less than <figure>". The stand-ins
are Yi syllables, because regular expressions count them as letters and no instruction is likely to hold one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from guard.domain.matter import Matter, Party
from guard.language.dates import DayMention, days_in
from guard.language.figures import CODES, Figure, figures_in
from guard.language.names import plain_name, short_forms

_FIRST, _EACH = 0xA000, 160
WHO, ADDRESS, QUOTE, DAY, FIGURE, BATES = (
    f"[{chr(_FIRST + n * _EACH)}-{chr(_FIRST + (n + 1) * _EACH - 1)}]" for n in range(6)
)
MARK = f"[{chr(_FIRST)}-{chr(_FIRST + 6 * _EACH - 1)}]"
_DOT = "\u2024"  # a full stop that ends no sentence

_ADDRESS = r"(?<![\w.+'-])(?:[\w.+'-]+@|@)?(?:[a-zA-Z0-9][\w-]+\.)+(?!(?:docx?|pdf|xlsx?|pptx?|txt|zip)\b)[a-z]{2,}\b"
_QUOTE = r"\"([^\"]+)\"|(?<![\w'])'(\w(?:[^']|(?<=\w)'(?=\w))*)'(?!\w)"
_BATES = (
    rf"(?<![\w-])(?!(?:{'|'.join(CODES)}) ?[1-9])"
    r"(?P<first>(?P<prefix>[A-Z]{2,}(?:[-_][A-Z]+)*[-_ ]?)(?:0\d{2,11}|\d{5,12}))\b"
    r"(?:\s?(?:-|–|to|through|thru)\s?(?P<last>(?P=prefix)?\d{2,12})\b)?(?![-/]\w)"
)
_TITLE = r"(?:(?:Mr|Mrs|Ms|Miss|Dr|Prof|Professor|Judge|Hon)\.? )?"
_VERBS = {"mark", "copy", "check", "hold", "keep", "grant", "bill", "label", "will", "use", "file", "serve", "first"}
_SPELT_OUT = {
    r"\b(?:can't|cannot)": "can not",
    r"\bwon't": "will not",
    r"\bshan't": "shall not",
    r"\b(do|does|did|is|are|was|were|has|have|had|must|should|would|could)n'?t\b": r"\1 not",
    r"\b(we|they|you)'re\b": r"\1 are",
    r"\b(we|they|you|I)'ve\b": r"\1 have",
    r"\b(we|they|you|I|he|she|it)'ll\b": r"\1 will",
    r"\b(it|that|there|he|she)'s\b": r"\1 is",
    r"\bI'm\b": "I am",
    r"\bI'd\b": "I would",
    r"\bno-one\b": "no one",
    r"\b(?:pls|plz)\b\.?": "please",
    r"\bw/o\b": "without",
    r"\bw/ ?": "with ",
    r"\b(b?cc)(?:'?d|'?ed)\b": "copied",
    r"\b(b?cc)'?ing\b": "copying",
    r"\b(Mr|Mrs|Ms|Dr|Prof|Hon|St|vs?|e\.g|i\.e|approx|incl|excl|para|cl)\.(?= )": rf"\1{_DOT}",
    r"\b(Nos?|Sec|Art|Ex|Fed|Civ|Evid|[A-Z])\.(?= (?:\d|[A-Z]\w*\.))": rf"\1{_DOT}",
}


class Marks:
    """A sentence's frame, and what each stand-in in it stands for."""

    def __init__(self, sentence: str, matter: Matter) -> None:
        self._held: dict[str, tuple[str, Any]] = {}
        self._used = dict.fromkeys((WHO, ADDRESS, QUOTE, DAY, FIGURE, BATES), 0)
        text = re.sub(MARK, "?", sentence.translate(str.maketrans("‘’ʼ“”„«»", '\'\'\'"""""')))
        text = re.sub(_QUOTE, lambda m: self._mark(QUOTE, m[0], (m[1] or m[2]).strip(" .,;")), text)
        text = re.sub(_ADDRESS, lambda m: self._mark(ADDRESS, m[0], m[0].lower().lstrip("@")), text)
        text = re.sub(_BATES, lambda m: self._mark(BATES, m[0], "-".join(filter(None, m.group("first", "last")))), text)
        text = self._all(text, DAY, days_in(text, matter.locale))
        text = self._parties(text, matter)
        text = self._all(text, FIGURE, (each for each in figures_in(text, matter.locale) if _is_measure(each, text)))
        for short, full in _SPELT_OUT.items():
            text = re.sub(short, full, text, flags=re.IGNORECASE)
        self.frame = text

    def value(self, mark: str) -> Any:
        """A tuple of parties, an address, the quoted words, a DayMention, a Figure or a Bates range."""
        return self._held[mark][1]

    def values(self, sort: str, text: str) -> list[Any]:
        return [self.value(mark) for mark in re.findall(sort, text)]

    def written(self, text: str) -> str:
        """Part of the frame, back in the lawyer's words."""
        while re.search(MARK, text):
            text = re.sub(MARK, lambda found: self._held[found[0]][0], text)
        return " ".join(text.replace(_DOT, ".").split())

    def _mark(self, sort: str, written: str, value: Any) -> str:
        if self._used[sort] == _EACH:
            return written
        mark = chr(ord(sort[1]) + self._used[sort])
        self._used[sort] += 1
        self._held[mark] = (written, value)
        return mark

    def _all(self, text: str, sort: str, found: Iterable[DayMention | Figure]) -> str:
        limit = len(text)
        for each in reversed(list(found)):
            if each.end <= limit:
                text, limit = text[: each.start] + self._mark(sort, each.text, each) + text[each.end :], each.start
        return text

    def _parties(self, text: str, matter: Matter) -> str:
        called: dict[str, list[Party]] = {}
        for party in matter.parties:
            full = re.sub(r"\s*\([^)]*\)", "", party.name)
            words = plain_name(party).split()
            starts = [" ".join(words[:n]) for n in range(2, len(words)) if words[n - 1][0].isupper()]
            initials = re.findall(r"\(([A-Z]{2,})\)", party.name)
            for form in {full, full.rstrip("."), *short_forms(party), *starts, *initials} - {""}:
                called.setdefault(form.replace("’", "'"), []).append(party)

        def mark(found: re.Match[str]) -> str:
            is_verb = found[0].lower() in _VERBS and re.match(r" (?:all|every|any|me|the|it)", text[found.end() :])
            return found[0] if is_verb else self._mark(WHO, found[0], tuple(called[found[1]]))

        either = "|".join(map(re.escape, sorted(called, key=len, reverse=True))) or "(?!)"
        return re.sub(rf"(?<!\w){_TITLE}({either})(?!\w)", mark, text)


def _is_measure(figure: Figure, text: str) -> bool:
    """The "one" of "no one", the year in "the 2023 will" and the 25 of "25-CV-019" measure nothing."""
    is_part = re.match(r"[-/:][A-Z]|[A-Z]+\d", text[figure.end :]) or re.search(
        r"\b(?:FRE|CRE|ER|CPR) $", text[: figure.start]
    )
    return figure.sort != "count" or not (is_part or re.fullmatch(r"one|(?:19|20)\d\d", figure.text, re.IGNORECASE))
