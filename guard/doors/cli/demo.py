"""`guard demo`: one day's mail from an invented firm, really checked."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from guard.doors.cli.printing import count, say

if TYPE_CHECKING:
    from guard.services.checking.checks import Check


def register(app: typer.Typer) -> None:
    app.command()(demo)


def demo() -> None:
    """Check one day's mail from an invented firm. Nothing is kept."""
    from guard.domain.scope import FIRM
    from guard.services import demo as invented
    from guard.services.access import OPERATOR
    from guard.shipped import DEMO

    with invented.demonstration() as firm:
        firm.reader.load()
        say("Reyes & Co is an invented firm. Its partners have recorded instructions on these matters:", style="bold")
        for matter in firm.matters.list(OPERATOR):
            say(f"{matter.id}  {matter.title} ({count(matter.constraints, 'instruction')})", indent=2)
        standing = firm.matters.get(OPERATOR, FIRM).constraints
        say(f"The risk partner has recorded {count(len(standing), 'more instruction')} for every matter.", indent=2)
        say("\nHere is one day’s mail. The guard finds each draft’s matter and checks it, now.\n", style="bold")
        spoke = False
        for send, _draft, check in invented.rehearse(firm):
            if spoke or check.verdict.verdict != "silent":
                say()
            spoke = _show(send.what, check)
        total, log = firm.reports.pilot(OPERATOR).total, firm.audit.verify(OPERATOR)
    unchecked = f", {total.unchecked} could not be fully checked" if total.unchecked else ""
    say(
        f"\nOf {count(total.sends, 'send')}, {total.silent} passed in silence{unchecked} and {total.warnings} drew one "
        f"sentence. Each was logged, and the log’s chain {'verifies' if log.ok else 'does NOT verify'}.",
        style="bold",
    )
    say("\nTo see why a draft drew its sentence, or to try one of your own:")
    say(
        f"guard check --explain --matter {DEMO / 'matters' / 'harlow.yaml'} {DEMO / 'mail' / 'offer.eml'}",
        whole=True,
        indent=2,
    )
    say("To press Send in a browser, and to see the supervisor’s console:")
    say("guard serve --demo", indent=2)


def _show(what: str, check: Check) -> bool:
    verdict = check.verdict
    if verdict.verdict == "silent":
        say(f"silent   {what}", style="dim")
        return False
    word = "STOP" if check.needs_approval else "WARNING" if verdict.verdict == "warn" else "UNCHECKED"
    say(f"{word:8} {what}", style="bold red" if check.needs_approval else "bold yellow")
    if verdict.passage:
        say(f"Draft: “{verdict.passage}”", style="italic", indent=9)
    say(f"Guard: {verdict.sentence}", indent=9)
    return True
