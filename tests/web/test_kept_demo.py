import pytest
from fastapi.testclient import TestClient

from guard.doors.cli.server import create_server
from guard.doors.web.running import run
from guard.errors import GuardError
from guard.services import demo
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.fakes import fake_reader

TOM = "tom.okafor@reyeslaw.example"


def test_a_kept_demonstration_goes_on_where_it_stopped(tmp_path):
    folder = tmp_path / "new" / "pilot"
    with demo.demonstration(fake_reader(), keep=folder) as firm:
        check = next(demo.rehearse(firm))[2]
        before = firm.audit.verify(OPERATOR).events
    with demo.demonstration(fake_reader(), keep=folder) as firm:
        assert firm.checks.get(OPERATOR, check.id).verdict.verdict == "silent"
        assert firm.audit.verify(OPERATOR).events == before


def test_it_never_opens_a_real_firms_store(tmp_path):
    Firm.open(Settings(home=tmp_path)).close()
    with pytest.raises(GuardError, match="holds no demonstration"), demo.demonstration(keep=tmp_path):
        pass
    with pytest.raises(GuardError, match="cannot be used"), demo.demonstration(keep=tmp_path / "guard.db"):
        pass
    with pytest.raises(GuardError, match="add --demo"):
        run(create_server, demo=False, host=None, port=None, say=print, keep=tmp_path)


def test_it_holds_unchecked_mail_if_the_firm_would(monkeypatch):
    monkeypatch.setenv("GUARD_WHEN_UNCHECKED", "hold")
    with demo.demonstration(fake_reader()) as firm:
        browser = TestClient(create_server(firm, demo=True), base_url="http://127.0.0.1")
        assert '"whenUnchecked": "hold"' in browser.get("/outlook/guard.js").text


def test_a_store_that_is_moved_is_not_taken_for_an_unknown_caller(tmp_path):
    with demo.demonstration(fake_reader(), keep=tmp_path / "pilot") as firm:
        browser = TestClient(create_server(firm, demo=True), base_url="http://127.0.0.1")
        (tmp_path / "pilot").rename(tmp_path / "old")
        answer = browser.post("/api/v1/check", json={}, headers={"Authorization": "Bearer demo:" + TOM})
        assert answer.status_code == 503 and "restart every server" in answer.json()["detail"]
