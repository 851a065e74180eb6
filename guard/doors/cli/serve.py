"""`guard serve`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def serve(
    demo: Annotated[
        bool, typer.Option("--demo", help="An invented firm in a throw-away store, on this machine alone.")
    ] = False,
    keep: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="With --demo: keep its store here, and go on from it.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: GUARD_PORT, or 8000.")] = None,
    host: Annotated[str | None, typer.Option(help="Default: GUARD_HOST, or 127.0.0.1.")] = None,
) -> None:
    """Run the server: the add-ins for Outlook and Word, the API and the supervisor's console."""
    from guard.doors.cli.misspelt import warn_of_unknown_settings
    from guard.doors.cli.server import create_server
    from guard.doors.web.running import run

    warn_of_unknown_settings()
    run(create_server, demo=demo, host=host, port=port, say=typer.echo, keep=keep)


def register(app: typer.Typer) -> None:
    app.command()(serve)
