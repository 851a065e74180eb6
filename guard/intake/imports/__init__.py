"""Matters, parties and team from the CSV or Excel export of a practice-management system."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from guard.domain.matter import Matter
from guard.intake.imports.gathering import Defaults, Gathered, RowError
from guard.intake.imports.sheets import Row, rows_of
from guard.language.terms import folded

__all__ = ["Imported", "import_matters"]


@dataclass(frozen=True, slots=True)
class Imported:
    matters: tuple[Matter, ...]  # ready to save; one that existed keeps its constraints, parties and team
    problems: tuple[str, ...]  # why a matter is not among them, with file, line, column and remedy
    notes: tuple[str, ...]  # what was passed over or assumed


def import_matters(
    name: str,
    content: bytes,
    *,
    existing: Iterable[Matter] = (),
    people: Mapping[str, str] | None = None,
    supervisor: str | None = None,
    firm_domains: Sequence[str] = (),
    locale: str = "en-US",
) -> Imported:
    """Read an export. Raises GuardError only if the file as a whole cannot be read.

    `people` gives the address of each of the firm's people by name, for exports that name a lawyer and no more.
    `supervisor`, `firm_domains` and `locale` stand in where the file is silent.
    """
    notes: list[str] = []
    problems: list[str] = []
    by_id: dict[str, list[Row]] = {}
    last: Row | None = None
    for row in rows_of(name, content, notes):
        # A grouped report gives the matter's number once, above its parties.
        follows = last and last.headings is row.headings and "role" in row.cells and "title" not in row.cells
        if "id" in row.cells and len(row.cells) > 1:
            last = row
        elif len(row.cells) < 2:
            notes += [f"{row.where} was passed over: it has only “{cell}”." for cell in row.cells.values()]
            continue
        elif not follows or last is None:
            problems.append(row.error("id", "is empty; give the matter's number"))
            continue
        by_id.setdefault(folded(last.cells["id"]), []).append(row)

    known = {folded(matter.id): matter for matter in existing}
    defaults = Defaults(people or {}, supervisor, tuple(firm_domains), locale)
    matters = []
    for key, rows in by_id.items():
        if rows[0].cells.get("status", "").lower() in {"closed", "archived", "inactive", "completed"}:
            notes.append(f"{rows[0].where}: {rows[0].cells['id']} was passed over because it is closed.")
            continue
        try:
            gathered = Gathered(rows, known.get(key), defaults)
            matters.append(gathered.matter())
            notes += gathered.notes
        except RowError as error:
            problems.append(str(error))
    return Imported(tuple(matters), tuple(problems), tuple(notes))
