"""`guard backup`, `guard restore` and `guard new-key`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import count, say

if TYPE_CHECKING:
    from guard.store.backup import Manifest


def register(app: typer.Typer) -> None:
    for command in (backup, restore, new_key):
        app.command()(command)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The ZIP file to write.")],
    with_key: Annotated[bool, typer.Option("--key/--no-key", help="Whether to include the secret key.")] = True,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Copy the whole store to one file. Servers may keep running."""
    from guard.services import operations
    from guard.settings import Settings

    made = operations.backup(Settings.load(), file, with_key=with_key, replace=replace)
    say(f"Wrote {file}: {_holdings(file, made)}.")
    say(f"It holds privileged text{' and the secret key' if with_key else ''}, and is not encrypted.")
    say(f"Checkpoint: {made.checkpoint}", whole=True)


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="What `guard backup` wrote.")]) -> None:
    """Fill a new, empty store from a backup, on either database. Exit status 1 if its log does not verify."""
    from guard.services import operations
    from guard.settings import Settings

    done = operations.restore(settings := Settings.load(), file)
    say(f"Restored {_holdings(file, done.manifest)} to {done.store}.")
    if not done.has_key:
        place = "GUARD_SECRET_KEY" if settings.secret_key else settings.key_file
        say(
            f"The backup holds no secret key, and the store will not open until its own key is in {place}. "
            "Put it there or, if it is lost, run `guard new-key`.",
            style="bold",
        )
    if done.verification.problem:
        say(f"The log does NOT verify. {done.verification.problem}", style="bold red")
        raise typer.Exit(1)
    say("The log verifies.")


def _holdings(file: Path, manifest: Manifest) -> str:
    from guard.store.backup import holdings

    held = holdings(file, manifest)
    closed = f" ({held.closed:,} closed)" if held.closed else ""
    standing = f", {count(held.scopes, 'set')} of standing instructions" if held.scopes else ""
    return f"{count(held.matters, 'matter')}{closed}{standing} and {count(held.events, 'event')}"


def new_key(yes: options.Yes = False) -> None:
    """Make the store accept a new secret key, after the old one was lost or changed."""
    from guard.services import operations
    from guard.settings import Settings

    say("Matters and the log are kept. Acknowledgements, approvals and threads from before will not be recognised.")
    say("Until the file of each `document` constraint is given again, mail that it covers will be unchecked.")
    options.confirm("Use a new key?", yes=yes)
    if operations.adopt_key(Settings.load()):
        say("The store has a new key. Give it to every process that shares the store, and restart them.")
    else:
        say("The present key is the store's own, so nothing was changed. To replace it, move its file away first.")
