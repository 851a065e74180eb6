"""`guard constraint`: a stored matter's instructions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import say, say_json, show_constraint
from guard.errors import GuardError

if TYPE_CHECKING:
    from collections.abc import Mapping
    from datetime import date

    from guard.domain.constraint import Constraint
    from guard.domain.matter import Matter

Key = Annotated[str, typer.Argument(metavar="KEY", help="The constraint's key.")]
On = Annotated[str | None, typer.Option("--on", metavar="YYYY-MM-DD", help="Default: today.")]


def register(app: typer.Typer) -> None:
    commands = options.group(app, "constraint", "Record, list and lift a matter's constraints.")
    commands.command()(add)
    commands.command("list")(list_)
    for command in (lift, done, level):
        commands.command()(command)


def add(
    matter: options.MatterId,
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE", help="The instruction, in plain English.")],
    source: Annotated[str, typer.Option(metavar="TEXT", help="Cited in warnings: “client call”.")] = "file note",
    recorded: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Cited too. Default: today.")] = None,
    key: Annotated[
        str | None, typer.Option("--key", metavar="KEY", help="Its name. A key in use supersedes that constraint.")
    ] = None,
    level: Annotated[str | None, typer.Option(metavar="warn|stop|shadow", help="Default: warn.")] = None,
    corrections: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="FIELD=VALUE", help="Give or correct a field of the matter file. May be repeated."
        ),
    ] = None,
    yes: options.Yes = False,
) -> None:
    """Record an instruction. The guard reads back what it understood, and saves it once you confirm."""
    from guard.intake.plain import understand
    from guard.kinds import read_back
    from guard.services.access import OPERATOR
    from guard.services.validation import checked_text

    sentence, given = checked_text(sentence, "The sentence"), _fields(corrections or [])
    given |= {name: value for name, value in (("key", key), ("level", level)) if value}
    with options.firm() as firm:
        found = firm.matters.get(OPERATOR, matter)
        understood = understand(sentence, found, today=firm.clock.today(found))
        record = {
            "says": sentence,
            "source": source,
            "recorded": options.day(recorded, "--recorded") or firm.clock.today(found),
        }
        questions = [each for each in understood.questions if each.field not in given]
        if not understood.placed and not given.keys() - {"key", "level"}:
            asked = [f"  {each.text} (--set {each.field}=...)" for each in questions]
            raise GuardError(
                "\n".join(
                    ["The guard could not place this sentence.", *asked, "Nothing was saved. Reword it, or add --set."]
                )
            )
        constraint = _built(understood.fields, record | given, found)
        old = found.constraint(constraint.key)

        say(read_back(constraint, found), style="bold")
        for question in questions:
            say(f"{question.text} (--set {question.field}=...)", style="yellow", indent=2)
        for condition in understood.not_kept:
            say(condition, style="yellow", indent=2)
        if old:
            say(f"This supersedes {old.key}: “{old.says}”", style="yellow", indent=2)
        _show_clashes(constraint, found, firm.clock.today(found))
        options.confirm("Save it?", yes=yes)
        saved = firm.constraints.save(OPERATOR, found.id, constraint)
        say(f"Saved in {found.id} as {saved.key}, version {saved.version}.")
        _offer_companions(saved, firm.matters.get(OPERATOR, found.id))


def _fields(corrections: list[str]) -> dict[str, Any]:
    """A field that is given twice becomes a list, and one that is given empty is removed."""
    fields: dict[str, list[str]] = {}
    for correction in corrections:
        name, equals, value = correction.partition("=")
        if not equals:
            raise GuardError(f"--set {correction!r} has no value. Write FIELD=VALUE, such as --set to=opponent.")
        fields.setdefault(name.strip(), []).append(value.strip())
    return {name: values if values[1:] else values[0] or None for name, values in fields.items()}


def _built(understood: Mapping[str, Any], given: Mapping[str, Any], matter: Matter) -> Constraint:
    from guard.domain.constraint import Constraint
    from guard.kinds import FieldError, build_constraint

    if given.get("kind", understood.get("kind")) != understood.get("kind"):  # the other kind's own fields go
        common = {field.alias or name for name, field in Constraint.model_fields.items()}
        understood = {name: value for name, value in understood.items() if name in common}
    try:
        constraint = build_constraint({**understood, **given}, locale=matter.locale)
    except FieldError as error:
        raise GuardError(f"{error.field}: {error.problem}. Nothing was saved. Mend it with --set.") from None
    if constraint.kind is None:
        raise GuardError("The guard cannot tell what kind of instruction this is. Reword it, or add --set kind=...")
    return constraint


def _show_clashes(constraint: Constraint, matter: Matter, today: date) -> None:
    from guard.intake.review import concerns

    others = tuple(each for each in matter.constraints if each.key != constraint.key)
    for concern in concerns(matter.model_copy(update={"constraints": (*others, constraint)}), today):
        if concern.sort == "contradiction" and constraint.key in concern.keys:
            say(concern.sentence, style="yellow", indent=2)


def _offer_companions(constraint: Constraint, matter: Matter) -> None:
    from guard.intake.companions import companions

    for companion in companions(constraint, matter):
        say(f"Also consider: {companion.question}", style="dim", indent=2)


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
