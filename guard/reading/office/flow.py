"""Runs of text to passages: the part that Word, RTF and OpenDocument files have in common."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from guard.domain.draft import Layer, TraceKind
from guard.reading.found import Found
from guard.reading.wrapping import ends_sentence

_LONGEST_ROW = 600


class _Run(NamedTuple):
    text: str
    layer: Layer
    inserted: bool


class Flow:
    """One story: the body, a header, a footnote, a comment. With no `where`, its paragraphs are numbered."""

    def __init__(self, found: Found, where: str = "", layer: Layer = Layer.TEXT, *, running: bool = False) -> None:
        self.found, self.layer, self.running = found, layer, running
        self._where, self._count = where, 0
        self._runs: list[_Run] = []
        self._cell: list[str] = []
        self._row: list[list[str]] = []

    @property
    def where(self) -> str:
        return self._where or f"paragraph {self._count + 1}"

    def beside(self, where: str) -> Flow:
        """A story that is anchored in this one, such as a text box."""
        return Flow(self.found, self._where or where, self.layer, running=self.running)

    def write(self, text: str, *, deleted: bool = False, hidden: bool = False, inserted: bool = False) -> None:
        self._runs.append(_Run(text, Layer.DELETED if deleted else Layer.HIDDEN if hidden else Layer.TEXT, inserted))

    def end_paragraph(self, *, in_table: bool = False) -> None:
        runs, self._runs = self._runs, []
        if not in_table:
            self.end_row()
        where = self.where
        shown = "".join(run.text for run in runs if run.layer is Layer.TEXT)
        if in_table:
            self._cell += [shown] if shown.strip() else []
        else:
            self.say(shown)
        if any(run.inserted or run.layer is not Layer.TEXT for run in runs):
            self._unseen(runs, where, partly=bool(shown.strip()))

    def end_cell(self) -> None:
        self.end_paragraph(in_table=True)
        if self._cell:
            self._row.append(self._cell)
            self._cell = []

    def end_row(self) -> None:
        """A row of data is one passage, so that a figure keeps its label. A table used for layout is not."""
        if not (self._row or self._cell):
            return
        row, self._row, self._cell = [*self._row, self._cell] if self._cell else self._row, [], []
        joined = " | ".join(" ".join(cell) for cell in row)
        is_data = len(row) > 1 and len(joined) <= _LONGEST_ROW and max(map(len, row)) <= 2
        for text in [joined] if is_data else [text for cell in row for text in cell]:
            self.say(text)

    def say(self, text: str) -> None:
        if not text.strip():
            return
        for part in text.split("\n\n"):
            if self.layer in (Layer.COMMENT, Layer.HIDDEN, Layer.DELETED):
                self.found.add_traced(part, self.where, self.layer)
            else:
                self.found.add(part, self.where, self.layer, running=self.running)
        self._count += 1

    def _unseen(self, runs: list[_Run], where: str, *, partly: bool) -> None:
        if self.layer is Layer.PROPERTIES:
            self.found.add("".join(run.text for run in runs), where, self.layer)
            return
        for layer in (Layer.DELETED, Layer.HIDDEN):
            groups = groupby((run for run in runs if run.text), lambda run: run.layer)
            pieces = ["".join(run.text for run in group) for each, group in groups if each is layer]
            for piece in pieces:
                self.found.add_traced(piece, where, layer)
            # A fragment says little alone: "£2[5]0,000" leaks the figure as the paragraph read before.
            if partly and any(piece.strip() and not ends_sentence(piece.strip()) for piece in pieces):
                kept = (run for run in runs if run.layer is layer or (run.layer is Layer.TEXT and not run.inserted))
                self.found.add("".join(run.text for run in kept), where, layer)
        changed = "".join(run.text for run in runs if run.inserted or run.layer is Layer.DELETED)
        deletion_traced = any(run.layer is Layer.DELETED and any(map(str.isalnum, run.text)) for run in runs)
        if changed and not deletion_traced:
            self.found.trace(TraceKind.TRACKED_CHANGES, where, changed)


def add_field(found: Found, instruction: str) -> None:
    """A field's code can hold a link, a path or an index entry. Page numbers and cross-references hold nothing."""
    words = instruction.split()
    if len(words) > 1 and words[0].upper() not in ("PAGE", "NUMPAGES", "PAGEREF", "TOC", "SEQ", "REF", "NOTEREF"):
        found.add(instruction, "a field", Layer.PROPERTIES)
