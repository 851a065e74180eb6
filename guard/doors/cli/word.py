"""`guard word manifest`."""

from __future__ import annotations

from typing import Annotated

import typer


def manifest(
    version: Annotated[
        str | None, typer.Option(metavar="N.N.N.N", help="Give a higher one each time that you upload it again.")
    ] = None,
) -> None:
    """Print the manifest of the firm's task pane for Word, to upload in the Microsoft 365 admin center."""
    from guard.doors import word
    from guard.doors.cli.manifests import warn_of_lower_version
    from guard.doors.cli.misspelt import warn_of_unknown_settings
    from guard.microsoft.settings import OutlookSettings

    warn_of_unknown_settings()
    typer.echo(word.manifest(OutlookSettings.load(), version))
    warn_of_lower_version(version, word.VERSION)


def register(app: typer.Typer) -> None:
    word = typer.Typer(help="Install the guard in Word.", no_args_is_help=True, rich_markup_mode=None)
    word.command()(manifest)
    app.add_typer(word, name="word")
