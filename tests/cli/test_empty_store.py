"""A mistyped GUARD_HOME must not look like a firm with nothing to say."""

import os
import subprocess
import sys
from itertools import takewhile

import pytest

from guard.domain.scope import FIRM
from guard.doors.cli.doctor import examine
from guard.services.access import OPERATOR
from guard.services.empty_store import empty_store_warning
from guard.services.firm import Firm
from tests.gateway.test_commands import USUAL
from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401
from tests.store.office import at, furnish, secret, settings
from tests.store.postgres import postgres, store_url  # noqa: F401

NEW, EMPTY = "so a new, empty one was made", "has no open matter or standing instruction"
WITHOUT_MODELS = (
    "import guard.deciding.warming as warming; warming.warm_up = lambda reader: None; "
    "from guard.doors.cli.main import main; main()"
)


def doctor_on_the_store():
    before_the_model = takewhile(lambda each: each.subject != "model", examine())
    return [(each.state, each.text) for each in before_the_model if each.subject == "store"]


def test_the_warning_lasts_while_there_is_nothing_to_apply(store_url, tmp_path):  # noqa: F811
    with Firm.open(settings(store_url, tmp_path)) as firm:
        assert f"no store at {firm.store.name}, {NEW}" in empty_store_warning(firm)
    with Firm.open(settings(store_url, tmp_path)) as firm:
        assert f"{firm.store.name} {EMPTY}" in empty_store_warning(firm)
        furnish(firm)
        assert empty_store_warning(firm) is None
        firm.matters.close(OPERATOR, "HAR-014")
        firm.scopes.begin_firm(OPERATOR, at("priya"))
        assert EMPTY in empty_store_warning(firm)
        firm.constraints.save(OPERATOR, FIRM, secret("merger", "Osprey"))
        assert empty_store_warning(firm) is None
        firm.constraints.lift(OPERATOR, FIRM, "merger", firm.clock.now().date())
        assert EMPTY in empty_store_warning(firm)


def test_the_doctor_makes_no_store_and_warns_of_an_empty_one(guard, tmp_path, monkeypatch):
    monkeypatch.setattr("guard.doors.cli.doctor._Doctor.model", lambda _: iter([("ok", "")]))
    [(state, text)] = doctor_on_the_store()
    assert state == "FAIL" and f"no store at {tmp_path / 'home' / 'guard.db'}. Check GUARD_HOME" in text
    assert not (tmp_path / "home").exists()
    Firm.open().close()
    assert [(state, EMPTY in text) for state, text in doctor_on_the_store()] == [("ok", False), ("WARN", True)]


@pytest.mark.parametrize(("command", "words"), [("serve", NEW), ("gateway", NEW), ("gateway", EMPTY)])
def test_a_server_starts_and_says_so_on_the_terminal_and_in_the_log(microsoft, tmp_path, command, words):  # noqa: F811
    if words == EMPTY:
        Firm.open(settings(None, tmp_path)).close()
    own = os.environ | microsoft.environment() | USUAL | {"GUARD_HOME": str(tmp_path), "GUARD_PORT": "0"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", WITHOUT_MODELS, command], env=own, **pipes) as process:
        said = list(takewhile(lambda line: not line.startswith("Ready"), process.stdout))
        assert process.poll() is None
        process.terminate()
        logged = process.stderr.read()
    assert said[-1].startswith("Warning: ") and words in said[-1] and str(tmp_path / "guard.db") in said[-1]
    assert " WARNING " in logged and said[-1].removeprefix("Warning: ") in logged
