"""Imported by the process that the services are forked from. First uses would otherwise be most of a short life."""

import gc
import tempfile
from pathlib import Path

import uvicorn

import benchmarks.faults.processes  # noqa: F401
from guard.doors.cli.server import create_server
from guard.reading import read_file
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.gateway.office import LEAK, harlow, mail

with tempfile.TemporaryDirectory() as home, Firm.open(Settings(home=Path(home))) as firm:
    firm.matters.save(OPERATOR, harlow())
    firm.checks.check(OPERATOR, read_file("message.eml", mail(LEAK)), door="cli")
    uvicorn.Config(create_server(firm, demo=True), log_config=None).load()
gc.freeze()
