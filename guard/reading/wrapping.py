"""Rejoins hard-wrapped lines, and keeps greetings, headings, list items and signature lines apart."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from guard.reading.structure.blocks import in_capitals
from guard.reading.structure.labels import label_of

LIST_ITEM = re.compile(
    r"(?:[-*+•·◦▪‣●■§–\uf0b7\uf0a7]|\d{1,3}(?:\.\d{1,3})*[.)]|\(\w{1,4}\)|[a-zA-Z]\)|[a-z]\.|[ivx]{2,4}[.)])\s+\S"
)
_SUBCLAUSE = re.compile(r"\d{1,2}(?:\.\d{1,2})+\s+[A-Z]|[A-Z]\.\s+[A-Z]|[IVX]{2,4}\.\s")
_FIELD = re.compile(r"[A-Z][\w-]{0,14}(?: [\w-]{1,10})?:\s")
_ENDED = re.compile(r"[.!?:。！？][\"'”’)\]]*$")
_TITLE = re.compile(r"(?:^|\s)(?:Mr|Mrs|Ms|Dr|Prof|No|Nos|v|vs|St|para|[A-Z])\.$")
_RUNS_ON = re.compile(
    r"\s(?:the|a|an|of|to|in|on|at|by|for|from|with|and|or|that|is|are|was|were|be|not|than|our|your|its|their)$"
)
_CLOSING = re.compile(r"(?:(?:kind|best|warm|many) \w+|regards|thanks|thank you|yours \w+|sincerely|best),?$", re.I)
_NO_SPACES = re.compile("[\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_NARROWEST, _WIDEST = 50, 135


def ends_sentence(line: str) -> bool:
    return bool(_ENDED.search(line[-8:])) and not _TITLE.search(line[-8:])


def runs_on(line: str) -> bool:
    return bool(_RUNS_ON.search(line[-8:]))


def starts_item(line: str, following: str) -> bool:
    """Whether `following` opens a list item, and is not "clause / 12." or a dash carried over by the wrap."""
    if not (LIST_ITEM.match(following) or _SUBCLAUSE.match(following)):
        return False
    if following[0].isupper() and following[1] == "." and len(line) > _NARROWEST and line.rpartition(" ")[2].isalpha():
        return not line.rpartition(" ")[2].istitle()  # "with whom Aaron / M. Frey"
    return not runs_on(line) or line.endswith((" and", " or"))


def parts_labels(line: str, following: str) -> bool:
    """Whether a label such as "RESPONSE:" opens the following line, or is the whole of this one."""
    if (label := label_of(following)) and not following[0].islower() and not runs_on(line):
        return label.certain or ends_sentence(line)
    return len(line) < 70 and line[0].isupper() and (label := label_of(line)) is not None and label.alone


def join(lines: Sequence[str]) -> str:
    parts = list(lines[:1])
    for before, line in pairwise(lines):
        unspaced = _NO_SPACES.match(before[-1:]) and _NO_SPACES.match(line[:1])
        hyphenated = before.endswith("-") and before[-2:-1].isalnum() and not line.startswith(("and ", "or "))
        parts.append(line if unspaced or hyphenated else f" {line}")
    return "".join(parts)


def paragraphs_of(lines: Sequence[str]) -> Iterator[str]:
    for filled, block in groupby((line.strip() for line in lines), key=bool):
        if filled:
            yield from _paragraphs_in(list(block))


def _paragraphs_in(block: list[str]) -> Iterator[str]:
    width = max((len(line) for line in block if len(line) <= _WIDEST and " " in line), default=0)
    pairs = list(pairwise(block))
    apart = [starts_item(line, following) or parts_labels(line, following) for line, following in pairs]
    full = [not each and _is_full(*pair, width) for each, pair in zip(apart, pairs, strict=True)]
    wrapped = any(each and not ends_sentence(line) for each, (line, _) in zip(full, pairs, strict=True))
    start, wraps = 0, sum(full)
    for index, (line, following) in enumerate(pairs):
        # The last of several one-line items is the widest line only by chance.
        listed = start == index > 0 and apart[index - 1] and not 66 <= len(line) <= 80 and wraps < 2
        if apart[index] or not _continues(line, following, full=full[index] and not listed, wrapped=wrapped):
            yield join(block[start : index + 1])
            start = index + 1
    yield join(block[start:])


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would not have fitted on this line."""
    if _NO_SPACES.match(line[-1]):
        return 28 <= len(line) <= 45
    reach = len(line) + 1 + len(following.split(None, 1)[0])
    return len(line) <= _WIDEST and width >= _NARROWEST and reach > max(min(width - 6, 72), _NARROWEST + 8)


def _continues(line: str, following: str, *, full: bool, wrapped: bool) -> bool:
    if _CLOSING.match(following) or not any(map(str.isalnum, line[-40:])):
        return False
    if ends_sentence(line):
        return full and wrapped and not line.endswith(":") and not _FIELD.match(following)
    if runs_on(line):
        return True
    if in_capitals(following) and not line.isupper() and not wrapped:
        return False
    first = following.split(None, 1)[0]
    if first[0].islower() and "@" not in first and not first.startswith(("http", "www.")):
        return len(line) >= 30 or (wrapped and not line.endswith(","))
    heading = line.isupper() and not following.isupper()
    return full and not heading and not _FIELD.match(following) and " | " not in line
