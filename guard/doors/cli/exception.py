"""`guard exception`: a matter's exceptions from the standing instructions that it inherits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import say, say_json, table

if TYPE_CHECKING:
    from guard.services.standing.exceptions import Exemption

Which = Annotated[str, typer.Argument(metavar="ID", help="From `guard exception list`.")]
Reply = Annotated[str, typer.Option(metavar="TEXT", help="Kept in the matter's log.")]


def register(app: typer.Typer) -> None:
    commands = options.group(app, "exception", "Ask for, grant and withdraw exceptions from standing instructions.")
    commands.command("list")(list_)
    for command in (ask, grant, refuse, withdraw):
        commands.command()(command)


def list_(
    waiting: Annotated[bool, typer.Option("--waiting", help="Only those that need an answer.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """List the exceptions, newest first."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        found = firm.exceptions.list(OPERATOR, waiting=waiting)
    names = "id", "matter", "constraint", "state", "until", "reason"
    rows = [(each.id, each.matter_id, each.key, each.state, each.until, each.reason) for each in found]
    if as_json:
        for row in rows:
            say_json(dict(zip(names, row, strict=True)))
    elif rows:
        table([name.capitalize() for name in names], rows)
    else:
        say("No request is waiting." if waiting else "Nobody has asked for an exception.")


def ask(
    matter: options.MatterId,
    key: Annotated[str, typer.Argument(metavar="KEY", help="As `guard matter show` has it, such as firm/privilege.")],
    reason: Annotated[str, typer.Argument(metavar="REASON")],
    until: options.Until = None,
) -> None:
    """Ask that an inherited constraint should not apply to one matter."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        _show(firm.exceptions.ask(OPERATOR, matter, key, reason, options.day(until, "--until")))


def grant(which: Which, reply: Reply = "") -> None:
    """Grant a waiting request."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        _show(firm.exceptions.grant(OPERATOR, which, reply))


def refuse(which: Which, reply: Reply = "") -> None:
    """Refuse a waiting request."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        _show(firm.exceptions.refuse(OPERATOR, which, reply))


def withdraw(which: Which, reply: Reply = "") -> None:
    """End an exception, or take back a request."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        _show(firm.exceptions.withdraw(OPERATOR, which, reply))


def _show(exception: Exemption) -> None:
    applies = "does not apply" if exception.state == "granted" else "applies"
    say(f"Exception {exception.id} is {exception.state}. {exception.key} {applies} to {exception.matter_id}.")
