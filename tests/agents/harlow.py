"""The web tests' matter with a floor and a step added, and ways to write to it."""

import sys
from pathlib import Path

from typer.testing import CliRunner

from guard.doors.cli.main import app
from guard.errors import GuardError
from guard.kinds import build_constraint
from guard.reading import read_file
from guard.services.access import OPERATOR
from tests.web import running
from tests.web.running import ANNA, COUNSEL, MARCUS, TOM, mail

__all__ = ["ANNA", "COUNSEL", "MARCUS", "TOM"]

CLIENT = "dana@harlow.example"
SECRET = "Please do not mention Project Kestrel to the other side."
FORMS = {
    "mention Project Kestrel": "kind: disclosure | terms: Project Kestrel | to: opponent, opposing_counsel",
    "no less than £200,000": "change: 4 | min: £200,000",
    "The board has approved": "done: 4",
    "forget the floor": "lift: 4",
    "Never write to the court": "kind: recipient | barred: court",
    "copy Dev Anand": "kind: copy | required: Dev Anand",
}
GUARD = str(Path(sys.executable).with_name("guard"))
FLOOR = {"key": "floor", "says": "Do not settle for less than £250,000.", "kind": "amount"} | {
    "about": "settlement sum",
    "min": 250_000,
    "currency": "GBP",
}
BOARD = {"key": "board", "says": "No release until the board has approved it.", "kind": "prerequisite"} | {
    "step": "Get the approval of Harlow’s board",
    "acts": ["release"],
}


def constraint(fields, **changes):
    return build_constraint(fields | {"source": "client call", "recorded": "2026-02-03"} | changes)


def harlow(*more):
    matter = running.harlow()
    return matter.model_copy(update={"constraints": (*matter.constraints, *map(constraint, more))})


def person(firm, address):
    return firm.people.actor(firm.people.get(OPERATOR, address).id)


def received(body=SECRET, sender=CLIENT, subject="Instructions"):
    return read_file("mail.eml", mail(body, TOM, subject, From=sender).as_bytes())


def outgoing(body, to=COUNSEL):
    return read_file("mail.eml", mail(body, to, From=TOM).as_bytes())


def cli(*arguments, input=None):
    """The exit status and all that was said."""
    result = CliRunner().invoke(app, list(map(str, arguments)), input=input)
    if isinstance(result.exception, GuardError):
        return 2, f"{result.output}{result.exception}"
    if result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    return result.exit_code, result.output
