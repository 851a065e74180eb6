"""`guard outlook manifest`, `guard doctor`, `guard login`, `guard logout` and `guard send`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

Addresses = Annotated[list[str] | None, typer.Option(metavar="ADDRESS", help="Add a recipient. May be repeated.")]


def manifest(
    version: Annotated[
        str | None, typer.Option(metavar="N.N.N.N", help="Give a higher one each time that you upload it again.")
    ] = None,
) -> None:
    """Print the firm's add-in manifest, to upload in the Microsoft 365 admin center."""
    from guard.doors.cli.manifests import warn_of_lower_version
    from guard.doors.cli.misspelt import warn_of_unknown_settings
    from guard.doors.outlook import addin
    from guard.microsoft.settings import OutlookSettings

    warn_of_unknown_settings()
    typer.echo(addin.manifest(OutlookSettings.load(), version))
    warn_of_lower_version(version, addin.VERSION)


def doctor(
    outsider: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A mailbox that is not enrolled, to prove it is closed.")
    ] = None,
    notify: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Send a test notice here.")] = None,
) -> None:
    """Test the settings, store, model, Entra and Graph, and say how to mend each.

    Exit status: 0 nothing to mend, 1 otherwise.
    """
    from guard.doors.cli.doctor import examine

    failed = False
    for result in examine(outsider, notify):
        typer.echo(f"{result.state:<5} {result.subject:<12} {result.text}")
        failed |= result.state == "FAIL"
    raise typer.Exit(1 if failed else 0)


def login(
    server: Annotated[str, typer.Argument(help="The guard server, such as https://guard.firm.example.")],
    as_: Annotated[
        str | None, typer.Option("--as", metavar="ADDRESS", help="Who to be, on a demonstration server.")
    ] = None,
    device_code: Annotated[
        bool, typer.Option("--device-code", help="Enter a code on another machine, where this one has no browser.")
    ] = False,
) -> None:
    """Sign in to the firm's guard server, for `guard send` and `guard mcp`."""
    from guard.protocol.client import Client

    client = Client.sign_in(
        server, lambda words: typer.echo(words, err=True), device_code=device_code, demo_address=as_
    )
    typer.echo(f"Signed in to {client.server} as {client.request('GET', '/api/v1/me')['name']}.")


def logout() -> None:
    """Remove your sign-in from this machine."""
    from guard.protocol.client import sign_in_file

    sign_in_file().unlink(missing_ok=True)
    typer.echo("Signed out.")


def send(
    file: Annotated[Path, typer.Argument(help="A .eml message, or a letter to attach to a new one.")],
    to: Addresses = None,
    cc: Addresses = None,
    bcc: Addresses = None,
    subject: Annotated[str | None, typer.Option(help="Default: the message's, or the letter's name.")] = None,
    body: Annotated[str | None, typer.Option(help="The covering note for a letter.")] = None,
    matter: Annotated[str | None, typer.Option(metavar="ID", help="Default: worked out from the message.")] = None,
    reason: Annotated[
        str | None, typer.Option(help="Why to go ahead despite a warning. For a stop, asks the supervisor.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a message or letter, and send it as you if the guard is silent or you give a reason.

    Exit status: 0 sent, 1 held by a warning, 3 held as unchecked, 2 an error.
    """
    from guard.doors.cli.sending import check_and_send, compose
    from guard.protocol.client import Client

    message = compose(file, to=to or (), cc=cc or (), bcc=bcc or (), subject=subject, body=body)
    result = check_and_send(Client.signed_in(), message, matter, reason)
    answer = result.answer
    if result.sent:
        ending = "Sent."
    elif result.approval_asked:
        ending = "Not sent. The supervisor has been asked; once it is approved, run this again."
    elif answer.level == "stop":
        ending = "Not sent. To ask for the supervisor's approval, add --reason."
    elif answer.held:
        ending = "Not sent. Your firm holds mail until it can be checked."
    else:
        ending = "Not sent. To send it anyway, add --reason."
    if as_json:
        fields = answer.model_dump(exclude={"when_unchecked"})
        typer.echo(json.dumps({"file": str(file), "sent": result.sent, **fields}))
    else:
        # A reason covers every place, so every place is shown.
        places = [f"  {each.where}: {each.passage}" for each in answer.conflicts if answer.further and each.where]
        typer.echo("\n".join(filter(None, [answer.sentence, *places, ending])))
    raise typer.Exit(0 if result.sent else 1 if answer.verdict == "warn" else 3)


def register(app: typer.Typer) -> None:
    outlook = typer.Typer(help="Install the guard in Outlook.", no_args_is_help=True, rich_markup_mode=None)
    outlook.command()(manifest)
    app.add_typer(outlook, name="outlook")
    for command in (doctor, login, logout, send):
        app.command()(command)
