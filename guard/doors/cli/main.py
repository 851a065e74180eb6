"""The `guard` command. Each module adds its own commands, and imports nothing heavy until one runs."""

from __future__ import annotations

import atexit
import gc
import sys
from importlib import import_module

import typer

from guard.errors import GuardError

MODULES = (
    "check",
    "clean",
    "demo",
    "matter",
    "constraint",
    "standing",
    "exception",
    "suggest",
    "replay",
    "audit",
    "report",
    "people",
    "serve",
    "outlook",
    "word",
    "agents",
    "gateway",
    "operations",
)

app = typer.Typer(
    help="Checks a draft against what the supervising lawyer recorded, and says one sentence or nothing.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with its local variables would print privileged text.
    pretty_exceptions_enable=False,
)
for _name in MODULES:
    import_module(f"guard.doors.cli.{_name}").register(app)


def main() -> None:
    # A check of one draft is mostly imports. Looking through them for garbage, now and at the end, is a tenth of it.
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["check"]:
        gc.set_threshold(100_000)
    try:
        app()
    except GuardError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
