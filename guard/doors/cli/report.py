"""`guard report`: does the guard earn its place?"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import say, say_json, table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from guard.services.audit.reports import Counts, Report, Row

_OF_WARNINGS = {
    "warnings": "Warnings",
    "changed": "Changed",
    "not_sent": "Not sent",
    "sent_anyway": "Sent anyway",
    "marked_wrong": "Marked wrong",
}


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    since: options.Since = None,
    until: options.Until = None,
    matter: options.OnlyMatter = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="Matters and constraints to list.")] = 20,
    as_json: options.AsJson = False,
) -> None:
    """Show where the guard changed outcomes and where it was theatre. Default: the last two weeks."""
    from guard.services.access import OPERATOR

    first, last = options.day(since, "--since"), options.day(until, "--until")
    with options.firm() as firm:
        pilot = firm.reports.pilot(OPERATOR, since=first, until=last, matter_id=matter, limit=limit)
    if as_json:
        say_json(_as_json(pilot))
        return
    say(f"Pilot report, {pilot.since} to {pilot.until}" + (f", for {matter}" if matter else ""), style="bold")
    if pilot.total.sends:
        _show_total(pilot.total)
        _show_sends("Matter", pilot.by_matter)
        _show_sends("Act", pilot.by_act)
        _show_warnings("Matter", pilot.by_matter)
        _show_warnings("Act", pilot.by_act)
        _show_warnings("Constraint", pilot.by_constraint)
        _show_warnings("Constraint’s age", pilot.by_age)
    if pilot.cut:
        say(f"\nOnly the first {limit} matters and constraints are listed. Raise --limit for more.", style="dim")
    if pilot.struggling:
        say("\nFor their supervisors to look at", style="bold")
        for each in pilot.struggling:
            say(f"{each.constraint} in {each.matter_id}: {each.advice}", indent=2)
    say("\nIn plain words", style="bold")
    for paragraph in pilot.reading:
        say(paragraph, indent=2)


def _show_total(total: Counts) -> None:
    from guard.services.audit.report_figures import percent

    lines = {
        "Sends checked": total.sends,
        f"  in silence ({percent(total.silent, total.sends)})": total.silent,
        "  unchecked": total.unchecked,
        "  that missed the hook": total.missed_hook,
        "Warnings": total.warnings,
        "  changed and sent": total.changed,
        "  not sent": total.not_sent,
        "  sent anyway": total.sent_anyway,
        "  sent with approval": total.approved,
        "  outcome unknown": total.unknown,
        "Warnings marked wrong": total.marked_wrong,
    }
    say()
    for label, number in lines.items():
        say(f"{label:26}{number:>10,}")


def _show_sends(heading: str, rows: Sequence[Row]) -> None:
    from guard.services.audit.report_figures import percent

    cells = [
        (row.label, f"{c.sends:,}", percent(c.silent, c.sends), f"{c.unchecked:,}", f"{c.missed_hook:,}")
        for row in rows
        if (c := row.counts).sends
    ]
    if cells:
        say()
        table((heading, "Sends", "In silence", "Unchecked", "Missed the hook"), cells)


def _show_warnings(heading: str, rows: Sequence[Row]) -> None:
    cells = [
        [
            row.label if row.matter_id in (None, row.label) else f"{row.label} ({row.matter_id})",
            *(f"{getattr(row.counts, name):,}" for name in _OF_WARNINGS),
        ]
        for row in rows
        if row.counts.warnings
    ]
    if cells:
        say()
        table((heading, *_OF_WARNINGS.values()), cells)


def _as_json(pilot: Report) -> dict[str, Any]:
    from dataclasses import asdict

    fields = asdict(pilot)
    fields["total"] |= {"silent_share": pilot.total.silent_share, "unknown": pilot.total.unknown}
    for shown, each in zip(fields["struggling"], pilot.struggling, strict=True):
        shown["advice"] = each.advice
    return fields
