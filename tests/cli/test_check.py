import subprocess
import sys
from pathlib import Path

import pytest

from guard.models.factory import local_models
from guard.services import demo
from guard.services.access import OPERATOR
from guard.shipped import DEMO

HERON = DEMO / "matters" / "heron.yaml"
CLEAN, LEAK = DEMO / "mail" / "deal.eml", DEMO / "mail" / "wall.eml"


def test_one_object_a_line_in_order_and_no_store(guard):
    ran = guard("check", "--matter", HERON, "--json", CLEAN, LEAK)
    silent, warning = ran.objects
    quiet = {"verdict": "silent", "constraint": None, "sentence": None, "reason": "no_conflict", "unread": []}
    assert (ran.status, silent) == (1, {"file": str(CLEAN)} | quiet)
    assert (warning["verdict"], warning["constraint"], warning["level"]) == ("warn", "code-name", "stop")
    assert "Project Heron" in warning["passage"]
    assert "check_id" not in warning
    assert not Path("home").exists()


def test_neither_help_nor_a_matter_file_loads_what_it_does_not_need():
    code = "import sys; from guard.doors.cli.main import app; app(standalone_mode=False); print(*sys.modules)"
    calls = {("--help",): {"pydantic", "sqlalchemy", "rich"}, ("check", "--matter", HERON, CLEAN): {"sqlalchemy"}}
    for arguments, heavy in calls.items():
        ran = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, check=True)
        assert heavy.isdisjoint(ran.stdout.splitlines()[-1].split())


def test_exit_statuses_and_a_bare_document(guard):
    Path("Terms.pdf").write_bytes(b"%PDF-1.7 cut short")
    assert guard("check", "--matter", HERON, CLEAN).status == 0
    assert "--to ADDRESS" in guard("check", "--matter", HERON, "Terms.pdf").out
    ran = guard("check", "--matter", HERON, "--json", "--to", "Dale, Nick <Nick@dale.example>;", "Terms.pdf", CLEAN)
    assert (ran.status, ran.objects[0]["verdict"], ran.objects[0]["unread"]) == (3, "unchecked", ["Terms.pdf"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--matter", HERON, CLEAN, "missing.eml"], "missing.eml does not exist"),
        (["--matter", HERON, "."], "is a folder"),
        (["--matter", "missing.yaml", CLEAN], "missing.yaml"),
        (["--matter", HERON, "--on", "3/4/26", CLEAN], "write it as 2026-02-03"),
        (["--matter", HERON, "--to", "nick", CLEAN], "--to: 'nick' is not an address"),
        ([CLEAN], "--matter FILE.yaml"),
    ],
)
def test_a_wrong_call_says_why_and_prints_no_verdict(guard, arguments, cause):
    ran = guard("check", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_day_is_the_option_else_the_date_header(guard):
    Path("m.yaml").write_text(HERON.read_text().replace("level: stop", "until: 2026-03-04"))
    assert guard("check", "--matter", "m.yaml", LEAK).status == 1
    assert guard("check", "--matter", "m.yaml", "--on", "2026-03-05", LEAK).status == 0


def test_for_a_person_it_shows_the_sentence_the_passage_and_the_reasons_as_plain_text(guard):
    Path("a.eml").write_text("To: x@y.example\nSubject: Hi\n\n[bold]Project Heron[/bold] \x1b[2J closes soon.\n")
    out = guard("check", "--matter", HERON, "--explain", "a.eml", CLEAN).out
    assert out.startswith("a.eml: STOP (code-name)\n  This mentions “Project Heron”")
    assert "“[bold]Project Heron[/bold]" in out
    assert "\x1b" not in out
    assert "- subject-to-contract [other_audience]" in out
    assert out.endswith("2 checked: 1 silent, 1 warning, 0 unchecked.\n")


def test_with_the_store_it_finds_the_matter_keeps_the_wall_and_logs(stored, monkeypatch):
    Path("guard.env").write_text('\ufeffGUARD_RISK_CONTACT="Priya Shah"\r\nGUARD_OTHER_DOOR=1\r\n')
    monkeypatch.setenv("GUARD_SETTINGS", "guard.env")
    clean, walled = stored("check", "--json", "--explain", CLEAN, LEAK).objects
    assert (clean["matter"], clean["reason"]) == ("MER-077", "no_conflict")
    assert walled["sentence"] == "Please speak to Priya Shah before you send this."
    assert (walled["constraint"], walled["explain"], "matter" in walled, "passage" in walled) == (
        None,
        [],
        False,
        False,
    )
    [inside] = stored("check", "--json", "--matter", "mer-077", "--as", "marcus.bell@reyeslaw.example", LEAK).objects
    assert inside["constraint"] == "code-name"
    logged = stored("audit", "list", "--json", "--kind", "check").objects
    assert [each["check_id"] for each in logged] == [each["check_id"] for each in (clean, walled, inside)]
    assert "no matter MER-078" in stored("check", "--matter", "MER-078", CLEAN).err


def three_leaks():
    paragraphs = "Project Heron is on.", "Lunch?", "Project Heron is late.", "Project Heron!"
    Path("a.eml").write_text("\n\n".join(["To: x@y.example\nSubject: MER-077", *paragraphs]))
    return "a.eml"


@pytest.mark.parametrize("matter", [HERON, "MER-077"])
def test_all_lists_every_place_with_a_file_or_the_store(stored, matter):
    clean, leaks = stored("check", "--matter", matter, "--json", "--all", CLEAN, three_leaks()).objects
    assert clean["conflicts"] == []
    common = {"constraint": "code-name", "level": "stop", "sentence": leaks["sentence"]}
    assert leaks["conflicts"] == [
        common | {"passage": "Project Heron is on.", "where": "the message, paragraph 1"},
        common | {"passage": "Project Heron is late.", "where": "the message, paragraph 3"},
        common | {"passage": "Project Heron!", "where": "the message, paragraph 4"},
    ]
    assert "conflicts" not in stored("check", "--matter", matter, "--json", "a.eml").objects[0]


def test_a_person_is_told_how_many_more_there_are_unless_walled(stored):
    out = stored("check", three_leaks()).out
    assert out.endswith("    in the message, paragraph 1\n  2 more conflicts. Add --all to list every one.\n")
    lines = stored("check", "--all", "a.eml").out.splitlines()
    assert lines[1::4] == [f"  {n} of 3 (code-name, stop)" for n in (1, 2, 3)]
    assert lines[-2:] == ["      “Project Heron!”", "      in the message, paragraph 4"]
    for every in ([], ["--all"]):
        walled = stored("check", *every, "--as", "tom.okafor@reyeslaw.example", "a.eml").out
        assert walled == "a.eml: STOP\n  Please speak to the firm’s risk contact before you send this.\n"


def test_the_log_names_the_model(stored):
    [check] = stored("check", "--json", three_leaks()).objects
    version = local_models().version
    assert stored("audit", "list", "--json", "--kind", "check").objects[0]["model"] == version
    assert f"(check {check['check_id']}, model {version})" in stored("audit", "list").out


def test_a_wrong_setting_is_named_without_its_value(guard, monkeypatch):
    monkeypatch.setenv("GUARD_SECRET_KEY", "hunter2")
    ran = guard("check", "--matter", HERON, CLEAN)
    assert (ran.status, "GUARD_SECRET_KEY" in ran.err, "hunter2" in ran.err) == (2, True, False)


def test_the_demonstration_warns_of_each_conflict_and_of_nothing_else(reader):
    with demo.demonstration(reader) as firm:
        found = {send.what: check for send, _, check in demo.rehearse(firm)}
        said = {what: firm.checks.get(OPERATOR, check.id).verdict.constraint for what, check in found.items()}
    assert said == {send.what: send.conflicts_with for send in demo.sends()}


def test_the_demo_command_reads_well_and_keeps_nothing(guard):
    ran = guard("demo")
    assert ran.status == 0
    assert "WARNING  An offer below the client’s floor" in ran.out
    assert "Of 22 sends, 13 passed in silence and 9 drew one sentence" in ran.out
    assert list(Path().iterdir()) == []
