"""How the commands print for a person. Users' text is never read as markup or as terminal codes."""

from __future__ import annotations

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from datetime import date

    from rich.console import Console

    from guard.domain.constraint import Constraint
    from guard.domain.matter import Matter
    from guard.domain.verdict import Explanation, ListedConflict, Verdict

T = TypeVar("T")

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_PASSAGE = 400


@cache
def _console(stream: str, /) -> Console:
    from rich.console import Console

    return Console(stderr=stream == "stderr", markup=False, highlight=False, emoji=False)


def printable(text: object) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return _CONTROL.sub(" ", str(text)).encode(encoding, "replace").decode(encoding)


def aside(text: str) -> None:
    """For the person at the terminal, and kept out of output that a program reads."""
    print(printable(text), file=sys.stderr)


def say(text: str = "", *, style: str = "", indent: int = 0, whole: bool = False) -> None:
    """Wraps for a terminal. Leaves the line whole for a pipe, or where it is meant to be copied."""
    from rich.padding import Padding
    from rich.text import Text

    console = _console("stdout")
    if console.is_terminal and not text:
        console.print()
    elif console.is_terminal and not whole:
        console.print(Padding(Text(printable(text), style=style), (0, 0, 0, indent), expand=False))
    else:
        print(" " * indent + printable(text), flush=True)


def say_json(value: Any) -> None:
    """One line, in ASCII, so that it survives any console's code page."""
    print(json.dumps(value, default=lambda each: getattr(each, "isoformat", each.__str__)()), flush=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    cells = [["" if cell is None else printable(cell).replace("\n", " ") for cell in row] for row in rows]
    if not _console("stdout").is_terminal:
        widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
        for row in (headings, *cells):
            print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
        return
    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        drawn.add_column(heading, overflow="fold")
    for row in cells:
        drawn.add_row(*map(Text, row))
    _console("stdout").print(drawn)


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """Shows a bar on a terminal, when there is enough to wait for."""
    if len(items) < 5 or not sys.stderr.isatty():
        yield from items
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # Where both streams are one terminal, printing has to go through the bar's console or it tears the bar.
    shared = sys.stdout.isatty()
    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=_console("stdout" if shared else "stderr"), transient=True, redirect_stdout=False
    ) as bar:
        yield from bar.track(items)


def show_verdict(name: str, verdict: Verdict, *, matter: str | None = None, every: bool = False) -> None:
    from guard.deciding.silence import silence_policy

    about = ", ".join(each for each in (matter, verdict.constraint) if each)
    about = f" ({about})" if about else ""
    if verdict.verdict == "silent":
        why = f" ({silence_policy()[verdict.reason].title.rstrip('.')})" if verdict.reason else ""
        say(f"{name}: silent{why}", style="dim")
    elif verdict.level == "stop":
        say(f"{name}: STOP{', unchecked' if verdict.verdict == 'unchecked' else ''}{about}", style="bold red")
    else:
        say(f"{name}: {'WARNING' if verdict.verdict == 'warn' else 'UNCHECKED'}{about}", style="bold yellow")
    if every and len(verdict.conflicts) > 1:
        _show_conflicts(verdict.conflicts)
    else:
        _show_place(verdict, 2)
        if (more := len(verdict.conflicts) - 1) > 0:
            say(f"{count(more, 'more conflict')}. Add --all to list every one.", indent=2)
    for part in verdict.unread:
        if part not in (verdict.sentence or ""):
            say(f"Not read: {part}", style="dim", indent=2)


def _show_conflicts(conflicts: Sequence[ListedConflict]) -> None:
    from guard.kinds.kind import MOST_FINDINGS

    for n, each in enumerate(conflicts, 1):
        about = ", ".join(filter(None, (each.constraint, each.level)))
        say(f"{n} of {len(conflicts)} ({about})", style="bold", indent=2)
        _show_place(each, 4)
    for key, places in Counter(each.constraint for each in conflicts).items():
        if places >= MOST_FINDINGS:
            say(f"There may be more for {key}: a constraint lists at most {MOST_FINDINGS} places.", indent=2)


def _show_place(said: Verdict | ListedConflict, indent: int) -> None:
    if said.sentence:
        say(said.sentence, indent=indent)
    if said.passage:
        cut = said.passage[:_LONGEST_PASSAGE] + ("…" if len(said.passage) > _LONGEST_PASSAGE else "")
        say(f"“{cut}”", style="italic", indent=indent + 2)
    if said.where:
        say(f"in {said.where}", style="dim", indent=indent + 2)


def show_explanations(explanations: Iterable[Explanation]) -> None:
    for each in explanations:
        say(f"- {each.constraint.key} [{each.reason or 'spoke'}]: {each.detail}", indent=2)


def show_constraint(constraint: Constraint, matter: Matter, today: date, *, note: str = "") -> None:
    from guard.intake.reach import coming, unreached
    from guard.kinds import read_back

    missed = unreached(constraint, matter) if constraint.in_force(today) and not note else None
    if constraint.in_force(today):
        state = ", ".join(["cannot fire" if missed and missed.wholly else "in force", *coming(constraint, today, str)])
    else:
        lifted = constraint.lifted and constraint.lifted <= today
        state = f"lifted on {constraint.lifted}" if lifted else f"ended on {constraint.until}"
    about = [f"version {constraint.version}", constraint.kind or "not understood", constraint.level, note or state]
    say(f"{constraint.key} ({', '.join(about)})", style="bold" if constraint.in_force(today) else "dim")
    say(f"“{constraint.says}” ({constraint.source}, {constraint.recorded})", indent=2)
    say(read_back(constraint, matter), style="dim", indent=2)
    if missed:
        say(missed.sentence, style="yellow", indent=2)
