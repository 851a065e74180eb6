"""`guard people`: who can sign in, under which addresses, and with which roles."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from guard.doors.cli import options, supervision
from guard.doors.cli.printing import count, say, say_json, table
from guard.errors import GuardError

if TYPE_CHECKING:
    from guard.services.people.directory import Person

Who = Annotated[str, typer.Argument(metavar="ADDRESS")]
Auditor = Annotated[bool | None, typer.Option("--auditor/--no-auditor", help="Sees the whole log, without its words.")]
Administrator = Annotated[
    bool | None, typer.Option("--administrator/--no-administrator", help="Manages people, and sees as an auditor.")
]


def register(app: typer.Typer) -> None:
    commands = options.group(app, "people", "Enrol people, and set their addresses, roles and delegates.")
    commands.command()(add)
    commands.command("import")(import_)
    commands.command("list")(list_)
    commands.command("set")(set_)
    for command in (delegate, remove_address):
        commands.command()(command)


def add(
    address: Who,
    name: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    tenant: Annotated[str | None, typer.Option(metavar="ID", help="The Entra tenant's id.")] = None,
    object_id: Annotated[str | None, typer.Option(metavar="ID", help="The user's object id in Entra.")] = None,
    alias: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help="Another address. May be repeated.")
    ] = None,
    auditor: Auditor = None,
    administrator: Administrator = None,
) -> None:
    """Enrol a person, or add to what is known of one. Only the two Entra ids let them sign in."""
    from guard.services.access import OPERATOR

    aliases = options.mailboxes(alias or (), "--alias")
    with options.firm(create=True) as firm, firm.store.writing():
        person = firm.people.enrol(OPERATOR, address, name=name, tenant=tenant, object_id=object_id, aliases=aliases)
        person = firm.people.set_roles(OPERATOR, person.id, auditor=auditor, administrator=administrator)
    _show(person)


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The CSV from Entra's Users, Download users.")],
    tenant: Annotated[str, typer.Option(metavar="ID", help="The Entra tenant's id.")],
) -> None:
    """Enrol the firm from Entra's list of users. If anything is wrong, nothing is saved."""
    from guard.services.access import OPERATOR
    from guard.services.people.roster import enrol_all

    content = options.content(file)
    with options.firm(create=True) as firm:
        enrolled, passed_over = enrol_all(firm.store, firm.people, OPERATOR, file.name, content, tenant)
    for note in passed_over:
        say(note, style="dim")
    say(f"{count(len(enrolled), 'person', 'people')} can sign in.")


def list_(as_json: options.AsJson = False) -> None:
    """List the people, and the team members who cannot sign in yet."""
    from dataclasses import asdict

    from guard.services.access import OPERATOR

    with options.firm(create=True) as firm:
        people, unlinked = firm.people.list(OPERATOR), firm.people.unlinked(OPERATOR)
        stranded = firm.supervision.stranded(OPERATOR)
    if as_json:
        for person in people:
            say_json(asdict(person))
        return
    names = {person.id: person.name for person in people}
    rows = [
        (
            each.name,
            ", ".join(each.addresses) or f"not enrolled; claims {each.claimed_address or 'no address'}",
            ", ".join([*_roles(each), *(f"delegate of {names.get(one, one)}" for one in each.delegate_for)]),
            each.object_id or "cannot sign in",
        )
        for each in people
    ]
    if rows:
        table(("Name", "Addresses", "Roles", "Entra object id"), rows)
    else:
        say("Nobody is enrolled. Use `guard people import` or `guard people add`.")
    if stranded:
        say(f"\nWithout a supervisor who can sign in: {supervision.listed(stranded)}.", style="yellow")
    if unlinked:
        say(f"\nOn a matter's team, and unable to sign in: {', '.join(unlinked)}.", style="yellow")


def set_(
    address: Who,
    auditor: Auditor = None,
    administrator: Administrator = None,
    active: Annotated[bool | None, typer.Option("--active/--left", help="A leaver cannot sign in.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Their new name. The old one is logged.")] = None,
    successor: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="With --left: who takes the matters that they supervise.")
    ] = None,
    with_notes: supervision.WithNotes = False,
    yes: options.Yes = False,
) -> None:
    """Change a person's name or roles, or mark them as having left."""
    from guard.services.access import OPERATOR

    if (successor is not None and active is not False) or (with_notes and successor is None):
        raise GuardError("Give --successor with --left, and --with-notes with both. Nothing was changed.")
    if auditor is administrator is active is None and name is None:
        raise GuardError("Say what to change, such as --name, --auditor, --no-administrator or --left.")
    with options.firm() as firm:
        matters = firm.supervision.supervised_by(OPERATOR, address) if active is False else ()
        if matters and successor is None and not yes and supervision.at_terminal():
            question = f"They supervise {supervision.listed(matters)}. Their successor's address (Enter for none yet)"
            successor = typer.prompt(question, default="", show_default=False).strip() or None
        with firm.store.writing():
            firm.people.set_roles(OPERATOR, address, auditor=auditor, administrator=administrator)
            if name is not None:
                firm.people.rename(OPERATOR, address, name)
            if successor is not None:
                matters = firm.supervision.withdraw(OPERATOR, address, successor, with_notes=with_notes)
            elif active is not None:
                firm.people.set_active(OPERATOR, address, active)
        _show(firm.people.get(OPERATOR, address))
        if matters and successor:
            heir = firm.people.get(OPERATOR, options.mailbox(successor, "--successor"))
            supervision.show_handed_over(heir, supervision.listed(matters), with_notes=with_notes)
        else:
            supervision.warn_of_stranded(matters)


def delegate(
    address: Who,
    principal: Annotated[str, typer.Option("--for", metavar="ADDRESS", help="Whose mailbox they send from.")],
    remove: Annotated[bool, typer.Option("--remove", help="End the delegation.")] = False,
) -> None:
    """Let an assistant see and answer the warnings on mail that they send for someone else."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        person = firm.people.set_delegate(OPERATOR, address, principal, allowed=not remove)
    say(f"{person.name} is {'no longer' if remove else 'now'} a delegate of {principal}.")


def remove_address(address: Who) -> None:
    """Take an address from the person who has it, and with it their place on teams that name it."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        address = options.mailbox(address, "ADDRESS")
        matters = [each for each in firm.supervision.supervised_by(OPERATOR, address) if each.supervisor == address]
        _show(firm.people.remove_address(OPERATOR, address))
    supervision.warn_of_stranded(matters)


def _roles(person: Person) -> list[str]:
    held = {"auditor": person.auditor, "administrator": person.administrator, "has left": not person.active}
    return [role for role, has in held.items() if has]


def _show(person: Person) -> None:
    say(f"{person.name}: {', '.join([*(person.addresses or ['no address']), *_roles(person)])}.")
    if not person.object_id:
        say("They cannot sign in until you add them with --tenant and --object-id.", indent=2)
