"""`guard mcp`, and `guard notes` to read what agents have kept."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import say, say_json

# A host starts its servers with an almost empty environment.
_PASSED_ON = ("GUARD_HOME", "GUARD_SETTINGS", "GUARD_CA_FILE", "GUARD_LOGIN_URL", "GUARD_GRAPH_URL")


def register(app: typer.Typer) -> None:
    app.command()(mcp)
    app.command()(notes)


def mcp(
    config: Annotated[
        bool, typer.Option("--config", help="Print the entry for an agent's settings, and stop.")
    ] = False,
) -> None:
    """Give an AI agent the tools remember, recall and check_before_send, over MCP.

    The agent's host starts this command. It acts as whoever ran `guard login`, on matters that are open to agents.
    """
    if config:
        entry: dict[str, object] = {"command": str(Path(sys.argv[0]).absolute()), "args": ["mcp"]}
        if variables := {name: os.environ[name] for name in _PASSED_ON if os.environ.get(name)}:
            entry["env"] = variables
        typer.echo(json.dumps({"mcpServers": {"guard": entry}}, indent=2))
        return
    if sys.stdin.isatty():
        typer.echo("Waiting for an agent on standard input. To set one up, run: guard mcp --config", err=True)

    from guard.doors.mcp.server import serve

    serve()


def notes(
    matter: options.MatterId,
    words: Annotated[str, typer.Argument(metavar="WORDS", help="Search for these, best match first.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="The most to show.")] = 50,
    as_json: options.AsJson = False,
) -> None:
    """Read the notes that AI agents have kept on a matter."""
    from guard.services.access import OPERATOR

    with options.firm() as firm:
        found = firm.notes.recall(OPERATOR, matter, query=words, limit=limit)
        for note in found:
            if as_json:
                say_json({"key": note.key, "author": note.author.name, "at": note.at.isoformat(), "text": note.text})
                continue
            say(", ".join(filter(None, [note.key, note.author.name, str(firm.clock.day_of(note.at))])), style="bold")
            for line in note.text.splitlines():
                say(line, indent=2)
    if not (found or as_json):
        say("No note matches." if words else f"{matter} has no notes.")
