import json
from dataclasses import replace

import pytest

from guard.intake.matter_file import dump_matter
from guard.models.factory import local_models
from guard.services.access import OPERATOR
from tests.agents.harlow import CLIENT, COUNSEL, FORMS, SECRET, TOM, cli, harlow
from tests.fakes import with_forms
from tests.web.running import mail


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, reader):
    monkeypatch.setattr("guard.models.factory.local_models", lambda *_: with_forms(reader, FORMS).models)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "home"))
    (tmp_path / "harlow.yaml").write_text(dump_matter(harlow()), encoding="utf-8")
    (tmp_path / "client.eml").write_bytes(mail(SECRET, TOM, "Instructions", From=CLIENT).as_bytes())
    (tmp_path / "theirs.eml").write_bytes(mail(SECRET, TOM, From=COUNSEL).as_bytes())
    (tmp_path / "leak.eml").write_bytes(mail("Project Kestrel is off.", From=TOM).as_bytes())


def test_what_it_prints_for_a_matter_file_can_be_pasted_in(tmp_path):
    status, said = cli("suggest", "client.eml", "--matter", "harlow.yaml")
    assert status == 0 and not (tmp_path / "home").exists()
    bare = dump_matter(harlow().model_copy(update={"constraints": ()})).partition("constraints:")[0]
    (tmp_path / "harlow.yaml").write_text(f"{bare}constraints:\n{said[said.index('  - key:') :]}", encoding="utf-8")
    assert cli("check", "--matter", "harlow.yaml", "leak.eml")[0] == 1


def test_queue_list_confirm_and_dismiss():
    cli("matter", "import", "harlow.yaml")
    status, said = cli("suggest", "missing.eml", "client.eml", "theirs.eml", "--source", "Dana’s email")
    assert status == 2 and "missing.eml is not a file" in said
    assert "client.eml: 1 proposal waits for the supervisor of HAR-014." in said and "proposes nothing" in said
    assert json.loads(cli("proposal", "list", "--json")[1])["constraint"]["source"] == "Dana’s email"
    assert cli("proposal", "confirm", 1, input="n\n")[0] == 1
    assert cli("check", "leak.eml")[0] == 0
    assert "Saved in HAR-014" in cli("proposal", "confirm", 1, input="y\n")[1]
    assert cli("check", "leak.eml")[0] == 1
    assert "already been confirmed" in cli("proposal", "dismiss", 1)[1]
    assert cli("proposal", "list") == (0, "No proposal is waiting.\n")


def test_a_dismissed_proposal_is_recovered():
    cli("matter", "import", "harlow.yaml")
    cli("suggest", "client.eml")
    assert "guard proposal recover 1" in cli("proposal", "dismiss", 1)[1]
    assert cli("proposal", "recover", 1) == (0, "Proposal 1 is waiting again.\n")
    assert SECRET in cli("proposal", "list")[1]


def test_a_file_that_cannot_be_read_is_not_reported_as_holding_nothing(tmp_path):
    (tmp_path / "Note.docx").write_bytes(b"PK\x03\x04 cut short")
    status, said = cli("suggest", "Note.docx", "--matter", "harlow.yaml")
    assert status == 3 and "so it was not read" in said


def test_a_lawyer_hands_mail_in_through_the_server(server, sign_in):
    sign_in()
    status, said = cli("suggest", "client.eml", "--server")
    assert status == 0 and SECRET in said
    assert [each.proposed_by.address for each in server.firm.proposals.list(OPERATOR)] == [TOM]


def test_a_message_with_no_author_is_refused_by_the_server(server):
    refused = server.call("POST", "/api/v1/suggestions", json={"body": SECRET, "matter": "HAR-014"})
    assert (refused.status_code, "names no sender" in refused.text) == (400, True)


@pytest.mark.parametrize("matter", ["harlow.yaml", "HAR-014"])
def test_a_model_that_cannot_be_loaded_is_not_reported_as_no_instruction(matter, tmp_path, monkeypatch, reader):
    missing = local_models(tmp_path / "models", tmp_path / "cache").writer
    monkeypatch.setattr("guard.models.factory.local_models", lambda *_: replace(reader.models, writer=missing))
    cli("matter", "import", "harlow.yaml")
    status, said = cli("suggest", "client.eml", "--matter", matter)
    assert status == 2 and "is missing" in said and "flan-t5" in said
