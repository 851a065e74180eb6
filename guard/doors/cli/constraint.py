"""`guard constraint`: a stored matter's instructions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options, recording
from guard.doors.cli.printing import say, say_json, show_constraint
from guard.errors import GuardError

if TYPE_CHECKING:
    from guard.domain.constraint import Constraint

Key = Annotated[str, typer.Argument(metavar="KEY", help="The constraint's key.")]
On = Annotated[str | None, typer.Option("--on", metavar="YYYY-MM-DD", help="Default: today.")]


def register(app: typer.Typer) -> None:
    commands = options.group(app, "constraint", "Record, list and lift a matter's constraints.")
    commands.command()(recording.add)
    commands.command("list")(list_)
    for command in (lift, done, level):
        commands.command()(command)


def list_(
    matter: options.MatterId,
    on: Annotated[
        str | None, typer.Option("--on", metavar="YYYY-MM-DD", help="What the store held, in force, on that day.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="Every version, with who saved it and when.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """List a matter's constraints."""
    from guard.services.access import OPERATOR

    day = options.day(on, "--on")
    if day and history:
        raise GuardError("--on and --history ask for different lists. Give one of them.")
    with options.firm() as firm:
        found = firm.matters.get(OPERATOR, matter)
        listed: list[tuple[Constraint, dict[str, Any]]]
        if history:
            listed = [
                (each.constraint, {"change": each.change, "saved_at": each.saved_at, "saved_by": each.saved_by.name})
                for each in firm.constraints.history(OPERATOR, matter)
            ]
        else:
            listed = [
                (c, {}) for c in (firm.constraints.in_force_on(OPERATOR, matter, day) if day else found.constraints)
            ]
        for n, (constraint, saved) in enumerate(listed):
            if as_json:
                say_json(constraint.as_fields() | {"version": constraint.version} | saved)
                continue
            note = f"saved by {saved['saved_by']} on {firm.clock.day_of(saved['saved_at'], found)}" if saved else ""
            if n:
                say()
            show_constraint(constraint, found, day or firm.clock.today(found), note=note)
    if not listed and not as_json:
        say(
            f"The store held no constraint in force for {found.id} on {day}."
            if day
            else f"{found.id} has no constraint."
        )


def lift(matter: options.MatterId, key: Key, on: On = None) -> None:
    """End a constraint. It stays in the history."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        lifted = firm.constraints.lift(OPERATOR, matter, key, options.day(on, "--on"))
    say(f"{lifted.key} does not apply from {lifted.lifted} (version {lifted.version}).")


def done(matter: options.MatterId, key: Key, on: On = None) -> None:
    """Mark a prerequisite's step as done."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        step = firm.constraints.done(OPERATOR, matter, key, options.day(on, "--on"))
    say(f"{step.key} is marked done on {step.as_fields()['done']} (version {step.version}).")


def level(
    matter: options.MatterId, key: Key, level: Annotated[str, typer.Argument(metavar="warn|stop|shadow")]
) -> None:
    """Set whether a conflict warns, waits for approval, or is only logged."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        changed = firm.constraints.set_level(OPERATOR, matter, key, level)
    say(f"{changed.key} is now at the level {changed.level} (version {changed.version}).")
