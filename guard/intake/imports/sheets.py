"""The tables in a CSV file or a workbook, as rows of text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from guard.errors import GuardError
from guard.intake.imports.columns import columns_of
from guard.intake.typed_text import text_of

LARGEST = 50 * 2**20
HEADER_WITHIN = 30  # rows of titles and filters that may stand above the header

Lines = list[tuple[int, list[str]]]  # each row's cells, with the line that it starts on


@dataclass(frozen=True, slots=True)
class Row:
    where: str  # "matters.csv, line 4" or "Book.xlsx, sheet Parties, row 4"
    cells: dict[str, str]  # by our name for the column; empty cells are left out
    headings: dict[str, str]  # the file's own name for each column

    def error(self, column: str, problem: str) -> str:
        return f"{self.where}, {self.headings.get(column, column)}: {problem}"


def rows_of(name: str, content: bytes, notes: list[str]) -> list[Row]:
    """Every row under a header. Sheets and columns that are passed over are named in `notes`."""
    if len(content) > LARGEST:
        raise GuardError(f"{name} is over {LARGEST // 2**20} MB. Export fewer matters at a time.")
    is_workbook = content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    sheets = _workbook(name, content) if is_workbook else [(name, "line", _csv(name, content))]
    rows: list[Row] = []
    headed = False
    for place, unit, lines in sheets:
        if (at := _header(lines)) is not None:
            headed = True
            rows += _under(place, unit, lines[at:], notes)
        elif lines:
            notes.append(f"{place} was passed over: it has no column for the matter's number.")
    if not headed:
        raise GuardError(
            f"{name} has no header row that the guard knows. It needs a column headed Matter Number, Matter ID or "
            "Reference, beside others such as Description, Client and Responsible Attorney."
        )
    return rows


def _header(lines: Lines) -> int | None:
    known = [set(columns_of(cells)) - {None} for _, cells in lines[:HEADER_WITHIN]]
    counts = [len(each) if "id" in each else 0 for each in known]
    return counts.index(max(counts)) if counts and max(counts) > 1 else None


def _under(place: str, unit: str, lines: Lines, notes: list[str]) -> Iterator[Row]:
    header = lines[0][1]
    columns = columns_of(header)
    if unused := [cell for cell, column in zip(header, columns, strict=True) if cell and not column]:
        notes.append(f"{place}: these columns were not used: {', '.join(unused)}.")
    headings = {column: cell for cell, column in reversed(list(zip(header, columns, strict=True))) if column}
    for number, cells in lines[1:]:
        if columns_of(cells) == columns:
            continue  # a report repeats its header on every page
        where = f"{place}, {unit} {number}"
        if any(cells[len(header) :]):
            raise GuardError(f"{where} has more cells than the header. Put quotation marks round text with a comma.")
        named: dict[str, str] = {}
        for column, cell in zip(columns, cells, strict=False):
            if column and cell and cell.lower() not in {"-", "–", "—", "n/a", "#n/a", "na", "none", "null"}:
                named[column] = f"{named[column]}; {cell}" if column in named else cell
        yield Row(where, named, headings)


def _tidy(cell: str) -> str:
    """Excel's ways of keeping a cell as text, ="0042" and '0042, are no part of it."""
    cell = re.sub(r"""^="(.*)"$|^'(?=[\d=+@-])""", r"\1", cell.strip())
    return "\n".join(" ".join(line.split()) for line in cell.splitlines() if line.strip())


def _csv(name: str, content: bytes) -> Lines:
    text = re.sub(r'(?<=") +(?=[,;\t|]|$)', "", text_of(name, content), flags=re.MULTILINE)
    head = "\n".join(text.split("\n", HEADER_WITHIN * 3)[:-1] or [text])

    def known(delimiter: str) -> int:
        rows = (line.split(delimiter) for line in head.split("\n"))
        return max(len(set(columns_of([cell.strip(' "') for cell in cells])) - {None}) for cells in rows)

    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t|", key=known), skipinitialspace=True, strict=True)
    lines: Lines = []
    start = 1
    try:
        for cells in reader:
            if any(tidied := [_tidy(cell) for cell in cells]):
                lines.append((start, tidied))
            start = reader.line_num + 1
    except csv.Error:
        raise GuardError(
            f"{name}, line {start}: a quotation mark opens and never closes. Close it, or double it."
        ) from None
    return lines


def _workbook(name: str, content: bytes) -> list[tuple[str, str, Lines]]:
    from python_calamine import CalamineWorkbook

    def text(value: object) -> str:
        if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:  # Excel keeps 15 digits
            return str(int(value))
        return value.date().isoformat() if isinstance(value, datetime) else text_of(name, str(value).encode())

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tables = {each: book.get_sheet_by_name(each).to_python(skip_empty_area=False) for each in book.sheet_names}
    except Exception:  # calamine has an error of its own for each format
        raise GuardError(f"{name} is damaged, password-protected or no workbook. Save it again, or as CSV.") from None
    sheets = []
    for sheet, table in tables.items():
        lines = [(n, [_tidy(text(value)) for value in row]) for n, row in enumerate(table, 1)]
        sheets.append((f"{name}, sheet {sheet}", "row", [(n, cells) for n, cells in lines if any(cells)]))
    return sheets
