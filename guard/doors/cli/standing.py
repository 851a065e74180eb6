"""`guard standing`: the firm's and the clients' instructions. `guard constraint` records them, under their ids."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options, supervision
from guard.doors.cli.matter import show_saved
from guard.doors.cli.printing import aside, count, say, say_json, table
from guard.errors import GuardError

if TYPE_CHECKING:
    from guard.domain.matter import Matter
    from guard.services.firm import Firm

Domains = Annotated[
    list[str] | None, typer.Option("--firm-domain", metavar="DOMAIN", help="Default: those that the store knows of.")
]


def register(app: typer.Typer) -> None:
    commands = options.group(app, "standing", "Set up, import and export the firm's and clients' instructions.")
    commands.command("list")(list_)
    commands.command("firm")(firm_)
    commands.command("import")(import_)
    for command in (client, pack, export, erase_mail):
        commands.command()(command)


def list_(as_json: options.AsJson = False) -> None:
    """List who has standing instructions, with the ids that other commands take in place of a matter's."""
    from dataclasses import asdict

    from guard.services.access import OPERATOR

    with options.firm() as firm:
        scopes = firm.scopes.list(OPERATOR)
    if as_json:
        for each in scopes:
            say_json(asdict(each))
    elif scopes:
        rows = [(e.id, e.title, e.owner, e.constraints, "closed" if e.closed else "open") for e in scopes]
        table(("Id", "For", "Kept by", "Constraints", "State"), rows)
    else:
        say("There are no standing instructions. Begin with `guard standing firm ADDRESS`.")


def firm_(
    owner: Annotated[str, typer.Argument(metavar="ADDRESS", help="The risk partner's.")],
    domains: Domains = None,
    yes: options.Yes = False,
) -> None:
    """Name the risk partner, who keeps the firm's instructions."""
    from guard.services.access import OPERATOR

    owner = options.mailbox(owner, "ADDRESS")
    with options.firm(create=True) as firm:
        before = firm.scopes.firm(OPERATOR) or firm.scopes.blank_firm(owner)
        scope = with_details(before, supervisor=owner, firm_domains=domains or before.firm_domains)
        supervision.question_addresses(firm, [scope], yes=yes)
        firm.scopes.save(OPERATOR, scope)
    say(f"{owner} keeps the firm's instructions, as {scope.id}. Its domains are {', '.join(scope.firm_domains)}.")
    if not before.constraints:
        say("See the recommended ones with `guard standing pack`.")


def client(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As the client's matters have it.")],
    owner: Annotated[str, typer.Option("--owner", metavar="ADDRESS", help="Who keeps them and grants exceptions.")],
    addresses: Annotated[
        list[str] | None, typer.Option("--address", metavar="ADDRESS", help="The client's domain or mailbox.")
    ] = None,
    yes: options.Yes = False,
) -> None:
    """Begin a client's instructions, which apply to all its matters, present and future."""
    from guard.domain.scope import NEW_CLIENT
    from guard.services.access import OPERATOR

    owner, party = options.mailbox(owner, "--owner"), {"name": name, "role": "client", "addresses": addresses}
    with options.firm(create=True) as firm:
        usual = firm.scopes.firm(OPERATOR) or firm.scopes.blank_firm(owner)
        scope = with_details(usual, id=NEW_CLIENT, title=name, supervisor=owner, parties=[party])
        supervision.question_addresses(firm, [scope], yes=yes)
        with firm.store.writing():
            saved = firm.scopes.save(OPERATOR, scope)
            if not saved.created:  # raising undoes the save
                raise GuardError(
                    f"{name} already has standing instructions, as {saved.matter_id}. Nothing was changed."
                )
        say(f"{owner} keeps the instructions of {name}, as {saved.matter_id}.")
        _show_heirs(firm, saved.matter_id)


def pack(
    keys: Annotated[list[str] | None, typer.Argument(metavar="[KEY]...", help="Those to record.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Record them all.")] = False,
) -> None:
    """List the recommended firm pack, or record some of it. Each rule starts in shadow."""
    from guard.domain.scope import FIRM
    from guard.intake.packs import FIRM_PACK, load_packs, starters
    from guard.kinds.fields import not_one_of
    from guard.services.access import OPERATOR

    entries = {each["key"]: each for each in load_packs(for_firm=True)[FIRM_PACK].entries}
    if unknown := [key for key in keys or () if key not in entries]:
        raise GuardError(f"The pack has no rule {unknown[0]!r}; {not_one_of(unknown[0], entries)}")
    if not (keys or everything):
        for key, each in entries.items():
            say(f"{key}: {each['says']}", style="bold")
            say(each["why"], indent=2)
        say("\nTry them with `guard replay --pack firm`. Record some with `guard standing pack KEY...`, or --all.")
        return
    with options.firm() as firm, firm.store.writing():
        if (scope := firm.scopes.firm(OPERATOR)) is None:
            raise GuardError("No risk partner has been named. Run `guard standing firm ADDRESS` first.")
        offered = (each.constraint for each in starters(FIRM_PACK, scope, firm.clock.today(scope)))
        added = [firm.constraints.save(OPERATOR, FIRM, e).key for e in offered if everything or e.key in (keys or ())]
    say(f"Recorded in shadow: {', '.join(added)}." if added else "The firm already has those.")
    if added:
        say(f"Nobody is warned until you run `guard constraint level {FIRM} KEY warn`.")


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Matter files whose id is _firm or _client.")],
    yes: options.Yes = False,
) -> None:
    """Add standing instructions or bring them up to date. If anything is wrong, nothing is saved."""
    from guard.domain.scope import FIRM, is_reserved
    from guard.intake.matter_file import load_matter
    from guard.services.access import OPERATOR

    with options.firm(create=True) as firm:
        stored = {each.id: firm.scopes.get(OPERATOR, each.id) for each in firm.scopes.list(OPERATOR)}.get
        scopes = [load_matter(file, acts=firm.acts, report=aside, reader=firm.reader, stored=stored) for file in files]
        scopes = [each.model_copy(update={"id": each.id.lower()}) for each in scopes]
        for file, scope in zip(files, scopes, strict=True):
            if not is_reserved(scope.id):
                raise GuardError(f"{file} is a matter. Give it the id _firm or _client, or use `guard matter import`.")
        supervision.question_addresses(firm, scopes, yes=yes)
        with firm.store.writing():
            saved = [firm.scopes.save(OPERATOR, each) for each in scopes]
        for each in saved:
            show_saved(each)
            if each.matter_id != FIRM:
                _show_heirs(firm, each.matter_id)


def export(
    scope: Annotated[str, typer.Argument(metavar="ID", help="_firm, or a client's id.")], output: options.Output = None
) -> None:
    """Write standing instructions as a file, with the latest version of each."""
    from guard.intake.matter_file import dump_matter
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        options.write([dump_matter(firm.scopes.get(OPERATOR, scope))], output)


def erase_mail(yes: options.Yes = False) -> None:
    """Delete the words that the log kept of mail with no matter. The firm's instructions stay in force."""
    from guard.domain.scope import FIRM
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        firm.scopes.get(OPERATOR, FIRM)
        options.confirm("Erase the subjects, passages and reasons of all mail with no matter, for good?", yes=yes)
        firm.scopes.erase_mail(OPERATOR)
    say("They are erased. Backups made before now still hold them.")


def with_details(scope: Matter, **details: Any) -> Matter:
    """Without its constraints."""
    from pydantic import ValidationError

    from guard.domain.matter import Matter
    from guard.kinds.fields import explained

    try:
        return Matter.model_validate(scope.model_dump(exclude={"constraints"}) | details)
    except ValidationError as error:
        raise GuardError(f"{explained(error, Matter.model_fields)}.") from None


def _show_heirs(firm: Firm, client_id: str) -> None:
    """A misspelt name would otherwise apply to nothing, in silence."""
    from guard.services.access import OPERATOR

    ids = [each for each, _ in firm.scopes.matters(OPERATOR, client_id)]
    listed = ", ".join(ids[:20]) + ("…" if ids[20:] else ".")
    say(f"They apply to {count(len(ids), 'open matter')}: {listed}" if ids else "No open matter has this client yet.")
