"""`guard suggest` and `guard proposal`: from a client's email to the supervisor's queue, and out of it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import aside, say, say_json, with_progress
from guard.errors import GuardError

if TYPE_CHECKING:
    from guard.intake.suggest import Proposal
    from guard.services.matters.proposals import QueuedProposal

Found = dict[str, Any]  # as /api/v1/suggestions answers
Finder = Callable[[str, bytes], Found]
Number = Annotated[int, typer.Argument(metavar="NUMBER", help="As `guard proposal list` shows it.")]

_ACTIONS = {"new": "new", "supersede": "supersedes", "done": "marks done", "lift": "lifts"}


def register(app: typer.Typer) -> None:
    app.command()(suggest)
    commands = options.group(app, "proposal", "List, confirm, dismiss and recover proposed constraints.")
    commands.command("list")(list_)
    commands.command()(confirm)
    commands.command()(dismiss)
    commands.command()(recover)


def is_matter_file(named: str) -> bool:
    """A name that is plainly meant as a file counts even if it is missing, so that the error says so."""
    return Path(named).suffix.lower() in {".yaml", ".yml", ".json"} or Path(named).is_file()


def suggest(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Client emails, memos or attendance notes.")],
    matter: Annotated[
        str | None,
        typer.Option(
            "--matter",
            metavar="FILE|ID",
            help="A stored matter, or a matter file, for which nothing is queued. Default: find it in the store.",
        ),
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What warnings will cite. Default: “client email”, or the like.")
    ] = None,
    server: Annotated[bool, typer.Option("--server", help="Hand them to the server of `guard login`.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each file.")] = False,
) -> None:
    """Find instructions, changed limits, finished steps and lifts, and propose them to the supervisor.

    Exit status: 0 every file was read, 3 a part of one was not, 2 one could not be used or the call was wrong.
    """
    from guard.protocol.files import content_of

    in_file, status = bool(matter and is_matter_file(matter)), 0
    if server and (in_file or source):
        raise GuardError("With --server, give --matter as an id, and leave out --source.")
    with ExitStack() as stack:
        find = (
            _by_server(matter) if server else _for_file(matter, source) if in_file else _stored(stack, matter, source)
        )
        for file in with_progress(files, "Reading"):
            try:
                found = find(file.name, content_of(file))
            except GuardError as error:  # the others are still worth reading
                found, status = {"sentence": str(error), "error": True, "proposals": [], "unread": []}, 2
            status = status or 3 * bool(found["unread"])
            if as_json:
                say_json({"file": str(file)} | found)
                continue
            say(f"{file}: {found['sentence']}", style="bold red" if "error" in found else "bold")
            for each in found["proposals"]:
                _show(each)
    raise typer.Exit(status)


def _for_file(named: str | None, source: str | None) -> Finder:
    from guard.deciding.acts import load_acts
    from guard.intake.matter_file import load_matter
    from guard.intake.suggest import suggest
    from guard.reading import read_file
    from guard.services.days import day_of
    from guard.services.matters.proposals import outcome_in_words, with_unread
    from guard.services.readers import reader_with_large_model
    from guard.settings import Settings

    settings = Settings.load()
    acts, reader = load_acts(settings.acts_file), reader_with_large_model(settings)
    matter = load_matter(Path(str(named)), acts=acts, report=aside, reader=reader)

    def find(name: str, content: bytes) -> Found:
        draft, today = read_file(name, content), day_of(None, matter.timezone, settings.timezone)
        read = suggest(draft, matter, today, reader, source=source or None, acts=acts)
        found, unread = read.proposals, [str(each) for each in read.unread]
        advice = f"{len(found)} found. To confirm one, put it in {named}, in place of any constraint with its key."
        return {
            "matter": {"id": matter.id, "title": matter.title},
            "sentence": with_unread(advice if found else outcome_in_words(draft, matter, 0, 0), unread),
            "proposals": [_fields(each) for each in found],
            "unread": unread,
        }

    return find


def _stored(stack: ExitStack, matter: str | None, source: str | None) -> Finder:
    from guard.reading import read_file
    from guard.services.access import OPERATOR

    firm = stack.enter_context(options.firm())
    if matter:
        firm.matters.get(OPERATOR, matter)

    def find(name: str, content: bytes) -> Found:
        found = firm.proposals.suggest(OPERATOR, read_file(name, content), matter, source)
        return {
            "matter": {"id": found.matter_id, "title": found.matter_title},
            "sentence": found.sentence,
            "proposals": [_queued(each) for each in found.proposals],
            "unread": found.unread,
        }

    return find


def _by_server(matter: str | None) -> Finder:
    from guard.protocol.client import Client
    from guard.protocol.wire import Attachment

    client = Client.signed_in()

    def find(name: str, content: bytes) -> Found:
        message = {"file": Attachment.of(name, content).model_dump(exclude_defaults=True), "matter": matter}
        return dict(client.request("POST", "/api/v1/suggestions", json=message))

    return find


def _fields(found: Proposal | QueuedProposal) -> Found:
    from guard.services.matters.proposal_view import fields_of

    return {
        "action": found.action,
        "key": found.constraint.key,
        "says": found.constraint.says,
        "read_back": found.read_back,
        "passage": found.passage,
        "where": found.where,
        "questions": [each.text for each in found.questions],
        "not_kept": found.not_kept,
        "constraint": fields_of(found),
    }


def _queued(queued: QueuedProposal) -> Found:
    old = queued.replaces
    heading = {"id": queued.id, "state": queued.state, "matter": queued.matter_id, "origin": queued.origin}
    who = {"proposed_by": queued.proposed_by.name, "by_agent": queued.by_agent}
    return heading | who | _fields(queued) | {"replaces": old and old.as_fields(), "outdated": queued.outdated}


def _show(found: Found, heading: str = "") -> None:
    number = f"{found['id']}. " if "id" in found else ""
    state = f" ({found['state']})" if found.get("state", "waiting") != "waiting" else ""
    say(f"{number}{_ACTIONS[found['action']].capitalize()}: {found['key']}{state}{heading}", style="bold", indent=2)
    say(f"“{found['passage']}” ({found['where']})", style="italic", indent=4)
    say(found["read_back"], indent=4)
    if (old := found.get("replaces")) and (found["action"] != "done" or found["outdated"]):
        since = ", which has changed since this was proposed" if found["outdated"] else ""
        say(f"In place of “{old['says']}” ({old['source']}, {old['recorded']}){since}.", indent=4)
    for line in (*found["questions"], *found["not_kept"]):
        say(line, style="yellow", indent=4)
    if found.get("state") == "dismissed":
        say(f"To get it back, run: guard proposal recover {found['id']}", indent=4)
    if "id" not in found:
        import yaml

        written = yaml.safe_dump([found["constraint"]], allow_unicode=True, sort_keys=False, width=10_000)
        for line in written.splitlines():
            say(line, style="dim", indent=2, whole=True)


def _show_queued(queued: QueuedProposal) -> None:
    who = f"{queued.proposed_by.name}’s AI agent" if queued.by_agent else queued.proposed_by.name
    how = "found in the Inbox of" if queued.from_inbox else "handed in by"
    _show(_queued(queued) | {"where": queued.origin}, f", in {queued.matter_id}, {how} {who}")
    for line in queued.cautions:
        say(line, style="yellow", indent=4)
    if queued.has_later:
        say("A later proposal changes the same constraint.", style="yellow", indent=4)
    if queued.would_allow:
        say(
            f"A draft broke this constraint, and keeps to the proposal: {queued.would_allow[0]}",
            style="yellow",
            indent=4,
        )


def list_(
    matter: Annotated[str | None, typer.Argument(metavar="[MATTER]", help="Default: every open matter.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Confirmed and dismissed ones too.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """List the proposals that wait for a supervisor."""
    from guard.services.access import OPERATOR
    from guard.services.matters.proposals import State

    with options.firm() as firm:
        queue = firm.proposals.list(OPERATOR, matter, state=None if everything else State.WAITING, limit=None)
    for each in queue:
        if as_json:
            say_json(_queued(each))
        else:
            _show_queued(each)
    if not (queue or as_json):
        say("No proposal is waiting.")


def confirm(number: Number, yes: options.Yes = False) -> None:
    """Record a proposal, on the supervisor's word. From then on it warns."""
    from guard.services.access import OPERATOR
    from guard.services.matters.proposals import State

    with options.firm() as firm:
        queued = firm.proposals.get(OPERATOR, number)
        if queued.state == State.WAITING:
            _show_queued(queued)
            options.confirm("Confirm it?", yes=yes)
        # With --yes nobody has looked, so a proposal that is out of date is refused.
        seen = queued.replaces.version if queued.replaces and not yes else None
        saved = firm.proposals.confirm(OPERATOR, number, replacing=seen)
    say(f"Saved in {queued.matter_id} as {saved.key}, version {saved.version}.")


def dismiss(number: Number) -> None:
    """Take a proposal out of the queue."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        firm.proposals.dismiss(OPERATOR, number)
    say(f"Proposal {number} is dismissed. To get it back, run: guard proposal recover {number}")


def recover(number: Number) -> None:
    """Put a dismissed proposal back in the queue."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        firm.proposals.recover(OPERATOR, number)
    say(f"Proposal {number} is waiting again.")
