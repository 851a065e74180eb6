"""Matters, parties and team from the CSV or Excel export of a practice-management system."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from guard.domain.matter import Matter
from guard.intake.imports.columns import is_closed
from guard.intake.imports.gathering import Defaults, Gathered, RowError
from guard.intake.imports.numbering import by_matter
from guard.intake.imports.sheets import rows_of
from guard.language.terms import folded

__all__ = ["Imported", "import_matters"]


@dataclass(frozen=True, slots=True)
class Imported:
    matters: tuple[Matter, ...]  # ready to save; one that existed keeps its constraints, parties and team
    problems: tuple[str, ...]  # why a matter is not among them, with file, line, column and remedy
    notes: tuple[str, ...]  # what was passed over or assumed
    rows: int  # under a header
    rows_in: Mapping[str, int]  # that went into each matter, by its id

    def left_out(self, saved: Iterable[Matter]) -> int:
        """How many rows are in none of these matters."""
        return self.rows - sum(self.rows_in[each.id] for each in saved)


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
    read, known = rows_of(name, content, notes), {folded(matter.id): matter for matter in existing}
    notes += [] if read else [f"{name} has a header and no rows under it."]
    defaults = Defaults(people or {}, supervisor, tuple(firm_domains), locale)
    matters, rows_in = [], {}
    for key, rows in by_matter(read, known, problems, notes).items():
        if is_closed(next((row.cells["status"] for row in rows if "status" in row.cells), "")):
            still = " It is still open in the guard, until someone closes it there." * (key in known)
            notes.append(f"{rows[0].where}: {rows[0].cells['id']} was passed over because it is closed.{still}")
            continue
        try:
            gathered = Gathered(rows, known.get(key), defaults)
            matters.append(gathered.matter())
            rows_in[matters[-1].id] = len(rows)
            notes += gathered.notes
        except RowError as error:
            problems.append(str(error))
    return Imported(tuple(matters), tuple(problems), tuple(notes), len(read), rows_in)
