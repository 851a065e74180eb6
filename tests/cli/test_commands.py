import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from guard.shipped import DEMO

M, LEAK = "MER-077", DEMO / "mail" / "wall.eml"
PRIYA_ID = "0b1c2d3e-0000-4000-8000-000000000001"
FLOOR = "Don't offer the other side less than £250k"


def test_a_matter_goes_out_as_it_came_in(stored):
    assert stored("matter", "export", M, "-o", "out.yaml").status == 0
    assert stored("matter", "import", "out.yaml").out == "MER-077: no change.\n"
    assert [(each["id"], each["constraints"]) for each in stored("matter", "list", "--json").objects] == [(M, 2)]
    shown = stored("matter", "show", "mer-077").out
    assert all(words in shown for words in ("Askham Pryor LLP", "code-name (version 1, disclosure, stop, in force)"))


def test_one_bad_file_stops_the_whole_import(stored):
    Path("bad.yaml").write_text((DEMO / "matters" / "ostrander.yaml").read_text().replace("forbid:", "forbidd:"))
    ran = stored("matter", "import", DEMO / "matters" / "harlow.yaml", "bad.yaml")
    assert (ran.status, "bad.yaml" in ran.err, "forbidd" in ran.err) == (2, True, True)
    assert len(stored("matter", "list", "--json").objects) == 1


def test_a_sheet_adds_matters_and_leaves_constraints_alone(stored):
    rows = f"Matter number,Title,Client\nNEW-1,Lease of Unit 4,Dunmore Ltd\n{M},Tidewell purchase,Merrow Holdings plc\n"
    Path("matters.csv").write_text(rows)
    assert stored("matter", "import", "matters.csv", "--supervisor", "priya.shah@reyeslaw.example").status == 0
    listed = [(each["title"], each["constraints"]) for each in stored("matter", "list", "--json").objects]
    assert listed == [("Tidewell purchase", 2), ("Lease of Unit 4", 0)]


def test_a_sentence_is_read_back_and_saved_only_when_confirmed(stored, monkeypatch):
    for answer, status in (("n\n", 1), ("", 2)):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        ran = stored("constraint", "add", M, FLOOR)
        assert (ran.status, "£250,000" in ran.out) == (status, True)
    assert len(stored("constraint", "list", M, "--json").objects) == 2

    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert "as floor, version 1" in stored("constraint", "add", M, FLOOR, "--key", "floor", "--source", "call").out
    again = stored("constraint", "add", M, FLOOR, "--key", "floor", "--set", "min=300k", "--level", "stop", "--yes")
    assert "This supersedes floor" in again.out
    history = [
        each for each in stored("constraint", "list", M, "--history", "--json").objects if each["key"] == "floor"
    ]
    assert [(float(each["min"]), each["change"]) for each in history] == [
        (250_000, "recorded"),
        (300_000, "superseded"),
    ]


def test_a_sentence_that_cannot_be_placed_is_never_guessed(stored):
    ran = stored("constraint", "add", M, "Be nice.", "--yes")
    assert (ran.status, "Nothing was saved" in ran.err) == (2, True)
    fields = ["--set", "kind=wording", "--set", "forbids=idiot", "--set", "forbids=fool"]
    assert stored("constraint", "add", M, "Be nice.", *fields, "--yes").status == 0
    assert stored("constraint", "list", M, "--json").objects[-1]["forbids"] == ["idiot", "fool"]


def test_lifting_a_constraint_and_finishing_a_step(stored):
    assert "from 2026-03-01 (version 2)" in stored("constraint", "lift", M, "code-name", "--on", "2026-03-01").out
    assert stored("check", LEAK).status == 0
    stored("matter", "import", DEMO / "matters" / "harlow.yaml")
    assert "done on 2026-03-02" in stored("constraint", "done", "HAR-014", "board-approval", "--on", "2026-03-02").out
    assert "level shadow" in stored("constraint", "level", "HAR-014", "refinancing", "shadow").out
    assert "no constraint in force" in stored("constraint", "list", M, "--on", "2020-01-01").out


def test_the_log_and_the_report(stored):
    stored("check", LEAK, DEMO / "mail" / "deal.eml")
    assert "warn at cli, code-name v1" in stored("audit", "list", "--verdict", "warn").out
    stored("audit", "export", "-o", "log.csv", "--kind", "check")
    stored("audit", "export", "-o", "log.json")
    with Path("log.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["verdict"] for row in csv.DictReader(file)] == ["warn", "silent"]
    assert [each["seq"] for each in json.loads(Path("log.json").read_text())] == [1, 2, 3, 4, 5]
    assert "The guard checked 2 sends and was silent on 50%. It gave 1 warning." in stored("report").out
    assert stored("report", "--json", "--matter", M).objects[0]["total"]["silent_share"] == 0.5


def test_verify_fails_on_a_cut_log_given_a_checkpoint_and_on_no_store(stored, monkeypatch):
    stored("check", DEMO / "mail" / "deal.eml")
    Path("kept.txt").write_text(stored("audit", "checkpoint").out, encoding="utf-16")
    assert (
        stored("audit", "verify", "--checkpoint", "kept.txt").out == "The log verifies: 4 events, with 1 checkpoint.\n"
    )
    with closing(sqlite3.connect("home/guard.db")) as database:
        database.executescript("DROP TRIGGER event_no_delete; DELETE FROM event WHERE seq = 4")
    ran = stored("audit", "verify", "--checkpoint", "kept.txt")
    assert (ran.status, "its tail has been cut" in ran.out) == (1, True)
    monkeypatch.setenv("GUARD_STORE", "mistyped.db")
    assert (stored("audit", "verify").status, Path("mistyped.db").exists()) == (2, False)


def test_erase_and_restore(stored, monkeypatch):
    assert "1 matter and 3 events" in stored("backup", "backup.zip").out
    assert "Close it first" in stored("matter", "erase", M, "--yes").err
    stored("matter", "close", M)
    assert stored("matter", "erase", M, "--yes").status == stored("audit", "verify").status == 0
    assert "Heron" not in stored("matter", "show", M).out + stored("audit", "export").out
    monkeypatch.setenv("GUARD_HOME", "second")
    assert stored("restore", "backup.zip").out.endswith("The log verifies.\n")
    assert stored("check", LEAK).status == 1


def test_people(stored):
    priya, joan = "priya.shah@reyeslaw.example", "joan@reyeslaw.example"
    assert "cannot sign in" in stored("people", "add", joan, "--name", "Joan").out
    assert "both" in stored("people", "add", priya, "--tenant", "t").err
    stored("people", "add", priya, "--name", "Priya", "--tenant", "t", "--object-id", PRIYA_ID, "--auditor")
    stored("people", "delegate", joan, "--for", priya)
    stored("people", "set", priya, "--no-auditor", "--administrator")
    listed = " ".join(stored("people", "list").out.split())
    assert f"Joan {joan} delegate of Priya cannot sign in Priya {priya} administrator {PRIYA_ID}" in listed
    assert listed.endswith("unable to sign in: marcus.bell@reyeslaw.example.")
