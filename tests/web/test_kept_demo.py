import pytest
from fastapi.testclient import TestClient

from guard.doors.cli.server import create_server
from guard.doors.web.running import run
from guard.errors import GuardError
from guard.services import demo, operations
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.fakes import fake_reader
from tests.store.office import TENANT, draft, furnish, object_id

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


def restored(folder, into):
    operations.backup(Settings(home=folder), file := folder.with_suffix(".zip"))
    operations.restore(Settings(home=into), file)
    return into


def test_a_restored_pilot_goes_on_where_its_backup_was_made(tmp_path):
    with demo.demonstration(fake_reader(), keep=tmp_path / "pilot") as firm:
        check = next(demo.rehearse(firm))[2]
    with demo.demonstration(fake_reader(), keep=restored(tmp_path / "pilot", tmp_path / "new")) as firm:
        assert firm.checks.get(OPERATOR, check.id).verdict.verdict == "silent"


@pytest.mark.parametrize("marked", [False, True])
def test_a_real_firms_backup_is_refused_even_in_a_pilots_folder(tmp_path, marked):
    with Firm.open(Settings(home=tmp_path / "real")) as firm:
        furnish(firm)
    folder = restored(tmp_path / "real", tmp_path / "pilot")
    if marked:
        (folder / "demonstration.txt").touch()
    with pytest.raises(GuardError, match="holds no demonstration"), demo.demonstration(keep=folder):
        pass
    assert (folder / "demonstration.txt").exists() == marked


@pytest.mark.parametrize("use", ["account", "gateway"])
def test_a_restored_pilot_that_had_real_use_opens_only_once_it_is_marked(tmp_path, use):
    with demo.demonstration(fake_reader(), keep=tmp_path / "pilot") as firm:
        if use == "account":
            firm.people.sign_in(TENANT, object_id("anna"))
        else:
            firm.checks.check(firm.people.on_behalf(OPERATOR, TOM), draft("Lunch?", subject=""), door="gateway")
    folder = restored(tmp_path / "pilot", tmp_path / "new")
    with pytest.raises(GuardError, match=r"real accounts or mail.*demonstration\.txt"), demo.demonstration(keep=folder):
        pass
    (folder / "demonstration.txt").touch()
    with demo.demonstration(fake_reader(), keep=folder) as firm:
        assert len(firm.matters.list(OPERATOR)) == 3


@pytest.mark.parametrize("kept", [False, True])
def test_its_first_page_says_whether_anything_is_kept(tmp_path, kept):
    with demo.demonstration(fake_reader(), keep=tmp_path if kept else None) as firm:
        page = TestClient(create_server(firm, demo=True), base_url="http://127.0.0.1").get("/demo").text
    assert ("is kept on this machine" in page, "nothing is kept" in page) == (kept, not kept)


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
