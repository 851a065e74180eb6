"""`guard gateway`, and `guard held` for the operator."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from guard.doors.cli import options

held = typer.Typer(help="Mail that the gateway is holding.", no_args_is_help=True, rich_markup_mode=None)
HeldId = Annotated[str, typer.Argument(metavar="ID", help="As `guard held list` or the notice's link gives it.")]


def gateway() -> None:
    """Run the SMTP filter behind Postfix, for mail from phones and programs."""
    from guard.doors.cli.misspelt import warn_of_unknown_settings
    from guard.doors.gateway.running import run

    warn_of_unknown_settings()
    run(say=typer.echo)


@held.command("list")
def list_held(as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False) -> None:
    """List what has not yet left, oldest first."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        waiting = firm.held_mail().list(OPERATOR)
    for each in waiting:
        check = each.check
        if as_json:
            fields = {"id": each.id, "state": each.state, "held_at": each.held_at.isoformat(), "told": each.told}
            fields |= {"sender": check.sender.address, "matter": check.matter_id, "check_id": check.id}
            typer.echo(json.dumps(fields | {"sentence": check.verdict.sentence}))
        else:
            state = each.state if each.told or each.state != "held" else "held, sender not yet told"
            about = f"{each.held_at:%Y-%m-%d %H:%M} UTC  {check.sender.address}  {check.matter_id or '-'}  ({state})"
            for line in (f"{each.id}  {about}", f"  {check.verdict.sentence}"):
                typer.echo("".join(letter if letter.isprintable() else " " for letter in line))
    if not (waiting or as_json):
        typer.echo("Nothing is held.")


@held.command()
def release(held_id: HeldId, reason: Annotated[str, typer.Option(help="Why, for the log.")]) -> None:
    """Let a message go, even past a stop. Its sender is told."""
    from guard.services.access import OPERATOR
    from guard.services.validation import checked_text

    with options.firm() as firm:
        firm.held_mail().release(OPERATOR, held_id.strip(), checked_text(reason, "The reason"))
    typer.echo("Released. A running gateway sends it within a few seconds.")


@held.command()
def discard(held_id: HeldId) -> None:
    """Delete a message without sending it. Its sender is told."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        firm.held_mail().discard(OPERATOR, held_id.strip())
    typer.echo("Discarded. It will not be sent.")


def register(app: typer.Typer) -> None:
    app.command()(gateway)
    app.add_typer(held, name="held")
