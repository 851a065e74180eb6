"""Structure that is typed into plain text: rows with bars or tabs, and "# " headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from guard.reading.structure.blocks import Block, may_head
from guard.reading.structure.grid import ITEM, blocks_of, is_signature, row_of
from guard.reading.structure.labels import label_of
from guard.reading.structure.numbers import BULLETS
from guard.reading.wrapping import paragraphs_of

_RULE = re.compile(r"[-=:+| ]+")
_HASHED = re.compile(r"#{1,6} +(?=[A-Z\"“(]|\d+\.)")
_BULLET = re.compile(r"([ \t]*)[-*+•] ")
_MEMO = re.compile(r"(?:from|to|b?cc|sent|subject|re):", re.I)


def typed_blocks(lines: Sequence[str]) -> Iterator[Block]:
    """`lines` keep their indents and tabs."""
    start = at = 0
    while at < len(lines):
        line, end, blocks = lines[at].strip(), at + 1, list[Block]()
        if (hashes := _HASHED.match(line)) and may_head(line, styled=True):
            blocks = [Block(line[hashes.end() :], is_heading=True)]
        elif "|" in line:
            end, blocks = _barred(lines, at)
        elif "\t" in line or (line and lines[at].startswith("\t")):
            end, blocks = _tabbed(lines, at)
        if blocks:
            yield from _prose(lines[start:at])
            yield from blocks
            start = end
        at = end
    yield from _prose(lines[start:])


def _prose(lines: Sequence[str]) -> Iterator[Block]:
    """An indent is all that tells a bullet from the one that it is under."""
    bullets = [(len(match[1].expandtabs(4)), line.strip()[:30]) for line in lines if (match := _BULLET.match(line))]
    outermost = min((indent for indent, _ in bullets), default=0)
    inner = {opening for indent, opening in bullets if indent > outermost + 1}
    for text in paragraphs_of(lines):
        yield Block(text, number=BULLETS[1] if inner and text[:30] in inner else "")


def _barred(lines: Sequence[str], start: int) -> tuple[int, list[Block]]:
    fenced = lines[start].lstrip().startswith("|")
    rows: list[list[str]] = []
    ruled, spaced, at = False, False, start
    while at < len(lines):
        line, taken = _unwrapped(lines, at, len(rows[0]) if rows else 0) if fenced else (lines[at].strip(), 1)
        if not line and (spaced or at == start + 1) and at + 1 < len(lines) and "|" in lines[at + 1]:
            spaced = True  # every line is a paragraph, as when a table is pasted into HTML
        elif _RULE.fullmatch(line) and ("-" in line or "=" in line):
            ruled = ruled or (len(rows) == 1 and "+" not in line.replace("-+-", "")) or "=" in line
        elif line.startswith("|") if fenced else " | " in line:
            rows.append((line[1:].removesuffix("|") if fenced else line).split("|"))
        else:
            break
        at += taken
    table = [row_of(row, declared=ruled and not index) for index, row in enumerate(rows)]
    if fenced:
        certain = any(len(row) > 1 for row in rows)
    else:  # people part their names from their titles with bars too
        figures = len(rows) > 2 or any(row[-1].strip()[:1] in tuple("$£€0123456789") for row in rows)
        even = len(rows) > 1 and len(set(map(len, rows))) == 1
        certain = ruled or (even and figures and not is_signature(table))
    return max(at, start + 1), list(blocks_of(table)) if certain else []


def _unwrapped(lines: Sequence[str], at: int, width: int) -> tuple[str, int]:
    """A row that a mail program has wrapped ends at its closing bar."""
    line = lines[at].strip()
    if line.startswith("|") and (not line.endswith("|") or line.count("|") <= width):
        for count, following in enumerate(map(str.strip, lines[at + 1 : at + 6]), 2):
            whole = following.count("|") >= line.count("|") > 1 or line.endswith("|")
            if not following or (following.startswith("|") and whole):
                break
            if following.endswith("|"):
                return " ".join(map(str.strip, lines[at : at + count])), count
    return line, 1


def _tabbed(lines: Sequence[str], start: int) -> tuple[int, list[Block]]:
    at, rows = start, []
    while at < len(lines) and _is_tabbed(lines[at], first=at == start):
        rows.append(lines[at].rstrip("\r\n").split("\t"))
        at += 1
    if len(set(map(len, rows))) > 1:  # as many tabs as it took to line the columns up
        packed = [[cell for cell in row if cell.strip()] for row in rows]
        doubled = any(not cell for row in rows for cell in row[1:-1])
        rows = packed if doubled and len(set(map(len, packed))) == 1 else rows
    table = [row_of(row) for row in rows]
    return max(at, start + 1), list(blocks_of(table)) if len(rows) > 1 and not is_signature(table) else []


def _is_tabbed(line: str, *, first: bool) -> bool:
    cells = [cell.strip() for cell in line.split("\t") if cell.strip()]
    if len(cells) < 2 or _MEMO.match(cells[0]):
        return False
    return len(cells) > 2 or not (ITEM.fullmatch(cells[0]) or len(cells[0]) == 1 or (not first and label_of(cells[0])))


def with_typed(lines: Sequence[Block]) -> Iterator[Block]:
    """Lines that markup has shaped stand as they are. The rest are read as plain text."""
    for shaped, run in groupby(lines, lambda line: bool(line.is_heading or line.number or line.cells)):
        blocks = list(run)
        yield from blocks if shaped else typed_blocks([line.text for line in blocks])
