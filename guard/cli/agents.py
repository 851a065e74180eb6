"""`guard mcp`."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

# A host starts its servers with an almost empty environment.
_PASSED_ON = ("GUARD_HOME", "GUARD_SETTINGS", "GUARD_CA_FILE", "GUARD_LOGIN_URL", "GUARD_GRAPH_URL")


def register(app: typer.Typer) -> None:
    app.command()(mcp)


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

    from guard.agents.server import serve

    serve()
