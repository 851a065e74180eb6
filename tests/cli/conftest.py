import json
import sys
from dataclasses import dataclass

import pytest

from guard.doors.cli.main import main
from guard.shipped import DEMO


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def guard(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in an empty folder with a store of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "home"))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["guard", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def stored(guard):
    """The same, with Project Heron in the store. Its constraints need no model."""
    assert guard("matter", "import", DEMO / "matters" / "heron.yaml").out == "MER-077: added, with 2 constraints.\n"
    return guard
