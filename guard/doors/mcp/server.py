"""Serves the tools over MCP. It opens no store and loads no model, and so starts before anyone has signed in."""

from __future__ import annotations

import logging
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from guard.doors.mcp.tools import TOOLS, Recall, input_schema
from guard.errors import GuardError
from guard.protocol.client import Client, NotSignedInError, sign_in_file

log = logging.getLogger(__name__)


class _Connection:
    """Follows the sign-in file, so that signing in, out or as someone else needs no restart."""

    def __init__(self) -> None:
        self._kept: tuple[bytes, Client] | None = None

    def client(self) -> Client:
        try:
            saved = sign_in_file().read_bytes()
        except OSError:
            raise NotSignedInError from None
        if self._kept is None or self._kept[0] != saved:
            self._kept = saved, Client.signed_in()
        return self._kept[1]


def make_server() -> Server[Any]:
    connection = _Connection()

    async def list_tools(_context: Any, _params: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(
                name=name,
                description=" ".join(str(call.__doc__).split()),
                input_schema=input_schema(call),
                annotations=types.ToolAnnotations(read_only_hint=True) if call is Recall else None,
            )
            for name, call in TOOLS.items()
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await anyio.to_thread.run_sync(_answer, connection, params.name, params.arguments or {})

    return Server("guard", version=version("presend-guard"), on_list_tools=list_tools, on_call_tool=call_tool)


def _answer(connection: _Connection, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    """Only silence is empty. Whatever goes wrong comes back as words that the agent's model will see."""
    if (call := TOOLS.get(name)) is None:
        return _result(f"There is no such tool. Use one of: {', '.join(TOOLS)}.", failed=True)
    try:
        client = connection.client()
        return _result(call.model_validate(arguments).run(client))
    except NotSignedInError as error:
        problem = f"Ask your user to sign in from a terminal, then call again. {error}"
    except GuardError as error:
        problem = str(error)
    except ValidationError as error:
        wrong = (f"{'.'.join(map(str, each['loc']))[:60]}: {each['msg']}" for each in error.errors()[:5])
        problem = f"{'; '.join(wrong)}. The arguments are: {', '.join(call.model_fields)}."
    except Exception as error:
        # The type alone: an exception's message may quote the draft, and hosts keep this stream in a log.
        log.error("%s failed with %s", name, type(error).__name__)
        problem = "The guard had a fault. Try again, and tell your user if it goes on."
    return _result(call.failed + problem, failed=True)


def _result(text: str | None, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)] if text else [], is_error=failed)


def serve() -> None:
    async def over_stdio() -> None:
        server = make_server()
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    anyio.run(over_stdio)
