"""A table's cells to rows that know their headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guard.domain.draft import Cell
from guard.reading.found import names, tidy
from guard.reading.structure.blocks import Block, may_head

ITEM = re.compile(r"#?(?:[A-Z]?\d{1,3}(?:\.\d{1,2}){0,4}[a-z]?[.)]?|\(?(?:[a-zA-Z]|[ivx]{2,4}|\d{1,3})[.)]|[A-Z•·*–-])")
AMOUNT = re.compile(r"[-(~]?(?:[A-Z]{0,3} ?[$£€¥₹]|[A-Z]{3} )? ?-?\d[\d,. ]*(?:%|[kmKM]|bn| million| [A-Z]{3})?\)?")
_FIGURE = re.compile(r"[-(~]?(?:[A-Z]{0,3} ?[$£€¥₹] ?|[A-Z]{3} )?\d|[A-Z][a-z]{2,8}\.? \d{1,2}(?:\w\w)?,? \d{4}$")
_PERIOD = re.compile(r"(?:.{0,14} )?(?:19|20)\d\d(?:[/-]\d{2,4})?|\d(?:st|nd|rd|th) .{1,30}")
_CONTACT = re.compile(
    r"\w@\w|www\.|https?:|\+\d[\d ().-]{8}|\(?\b\d{3}\)?[ .-]\d{3,4}[ .-]\d{4}|\b0\d{2,4} \d{3,4} ?\d{3}"
)
_HEADS = names(
    "item term issue point topic subject matter description detail particular date deadline event step milestone "
    "amount sum value figure total cost price fee rate position proposal offer response answer reply request question "
    "comment note status name party role clause provision section no ref head category type document action task "
    "claimant defendant plaintiff respondent buyer seller landlord tenant our your their payment instalment "
    "installment due when what who component element field period year month quantity allegation loss summary"
)
_NEVER_VALUES = names("description detail particular comment note status amount value response")
_WIDEST, _LONGEST_HEADING = 256, 200


class Box(NamedTuple):
    text: str
    column: int
    span: int = 1
    bold: bool = False
    merged: bool = False  # with the cell above


class Row(NamedTuple):
    boxes: Sequence[Box]  # empty ones may be left out
    declared: bool = False  # the file marks it as a row of headings
    number: str = ""  # automatic


def row_of(texts: Sequence[str], *, declared: bool = False) -> Row:
    return Row([Box(tidy(text), column) for column, text in enumerate(texts)], declared)


def is_one_passage(cells: Sequence[Sequence[str]], *, under_rows: bool) -> bool:
    """Whether these cells' paragraphs are a row of data, and not a page that was laid out with a table."""
    if len(cells) < 2:
        return under_rows and sum(map(len, cells)) == 1
    length = sum(len(text) + 1 for cell in cells for text in cell)
    if under_rows:
        return length <= 6000
    labelled = len(cells[0]) == 1 and len(cells[0][0]) <= 60
    return length <= (2000 if labelled else 600) and max(map(len, cells)) <= (8 if labelled else 2)


def is_signature(rows: Sequence[Row]) -> bool:
    texts = [" ".join(box.text for box in row.boxes) for row in rows[:9]]
    if len(rows) > 8 or any(row.declared for row in rows) or re.search(r"[$£€¥₹] ?\d", " ".join(texts)):
        return False
    return 3 * sum(bool(_CONTACT.search(text[:400])) for text in texts) >= len(rows)


def blocks_of(rows: Sequence[Row]) -> Iterator[Block]:
    """One for each row."""
    filled = [[box for box in row.boxes if box.text] for row in rows]
    first = next((at for at, boxes in enumerate(filled) if len(boxes) > 1 or _has_corner(filled, at)), 0)
    header = range(first, first + _header_rows(rows[first : first + 12], filled[first : first + 12]))
    columns: dict[int, str] = {}
    for at in header:
        for box in filled[at]:
            for column in range(box.column, box.column + min(box.span, _WIDEST)):
                columns[column] = f"{columns.get(column, '')} {box.text}".strip()[:_LONGEST_HEADING]
    repeated = [[box.text for box in filled[at]] for at in header]
    above = ""
    for at, (row, boxes) in enumerate(zip(rows, filled, strict=True)):
        texts = [box.text for box in boxes]
        text = " | ".join(texts)
        if at < first or not boxes:
            yield Block(text, may_head(text))
        elif texts in repeated:
            yield Block(text, True, cells=tuple(map(Cell, texts)))
        else:
            numbered = len(boxes) > 1 and boxes[0].column <= filled[first][0].column and ITEM.fullmatch(texts[0])
            telling: Box | None = boxes[1 if numbered else 0]
            if telling and any(box.merged and box.column < telling.column for box in row.boxes) and above:
                telling = None
            elif telling and AMOUNT.fullmatch(telling.text) and not _PERIOD.fullmatch(telling.text):
                telling, above = None, ""
            elif telling:
                above = telling.text[:_LONGEST_HEADING]
            cells = (Cell(box.text, "" if box is telling else above, _over(box, columns)) for box in boxes)
            yield Block(text, number=texts[0].rstrip(".") if numbered else row.number, cells=tuple(cells))


def _over(box: Box, columns: dict[int, str]) -> str:
    if box.span == 1:
        return columns.get(box.column, "")
    spanned = dict.fromkeys(columns.get(box.column + step, "") for step in range(min(box.span, _WIDEST)))
    return "" if len(spanned) > 1 and box.column == 0 else " / ".join(filter(None, spanned))[:_LONGEST_HEADING]


def _has_corner(filled: list[list[Box]], at: int) -> bool:
    """One heading, over the values of a table whose labels have none."""
    own, below = filled[at], filled[at + 1] if at + 1 < len(filled) else []
    return len(own) == 1 and len(below) == 2 and below[1].column == own[0].column


def _header_rows(rows: Sequence[Row], filled: list[list[Box]]) -> int:
    if len(rows) < 2 or not filled[0] or not _is_header(rows[0], filled[0], [each for each in filled[1:] if each]):
        return 0
    grouped = any(box.span > 1 for box in filled[0]) and len(rows) > 2
    under = {box.column for box in filled[1]} - {box.column for box in filled[0]}
    second = (
        grouped and bool(under) and all(may_head_column(box.text) or _PERIOD.fullmatch(box.text) for box in filled[1])
    )
    return 2 if second or (len(rows) > 2 and rows[1].declared and not rows[2].declared) else 1


def _is_header(row: Row, boxes: list[Box], below: list[list[Box]]) -> bool:
    if not below:
        return False
    texts = [box.text for box in boxes]
    priced = any(AMOUNT.fullmatch(text) and not _PERIOD.fullmatch(text) for text in texts[1:])
    bold = all(box.bold for box in boxes) and not all(box.bold for each in below[:2] for box in each)
    if (row.declared or bold) and not priced:
        return True
    if row.number or ITEM.fullmatch(texts[0]) or texts[0].endswith(":"):
        return False
    cornered = boxes[0].column > min(each[0].column for each in below)
    periods = len(texts) > 2 - cornered and all(_PERIOD.fullmatch(text) for text in texts[1:])
    if not (all(map(may_head_column, texts)) or (periods and (cornered or may_head_column(texts[0])))):
        return False
    if len(texts) > 2 or cornered:
        return True
    if len(texts) < 2 or any(len(text.split()) > 5 for text in texts):
        return False
    left, right = ([word.removesuffix("s") for word in re.findall(r"[^\W\d_]{2,}", text.lower())] for text in texts)
    figures = all(_FIGURE.match(each[-1].text) for each in below)
    if not _HEADS.isdisjoint(right) and (figures or _NEVER_VALUES.issuperset(right) or not _HEADS.isdisjoint(left)):
        return True
    wider = 2 * sum(len(each) > 2 for each in below) > len(below)
    return left[-1:] == right[-1:] or (not wider and all(AMOUNT.fullmatch(b.text) for each in below for b in each))


def may_head_column(text: str) -> bool:
    return len(text) <= 90 and not _FIGURE.match(text) and not (text.endswith(".") and len(text.split()) > 3)
