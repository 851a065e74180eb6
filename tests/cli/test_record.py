import io

import pytest

from guard.doors.cli import supervision
from guard.shipped import DEMO

M, PRIYA, ANNA = "MER-077", "priya.shah@reyeslaw.example", "anna.reyes@reyeslaw.example"
HARLOW = DEMO / "matters" / "harlow.yaml"


@pytest.fixture
def staffed(stored):
    stored("people", "add", PRIYA, "--name", "Priya")
    stored("people", "add", ANNA, "--name", "Anna")
    return stored


@pytest.fixture
def typing(monkeypatch):
    def type_(text):
        monkeypatch.setattr(supervision, "at_terminal", lambda: True)
        monkeypatch.setattr("sys.stdin", io.StringIO(text))

    return type_


def supervisors(guard):
    return [each["supervisor"] for each in guard("matter", "list", "--json").objects]


def test_a_warning_is_marked_wrong(stored):
    stored("check", DEMO / "mail" / "wall.eml")
    [check] = stored("audit", "list", "--verdict", "warn", "--json").objects
    assert f"against code-name on {M}" in stored("audit", "wrong", check["check_id"], "--note", "It is public").out
    assert all(words in stored("audit", "list").out for words in ("marked wrong", "It is public", check["subject"]))
    ran = stored("audit", "wrong", "nonsense")
    assert (ran.status, "guard audit list" in ran.err) == (2, True)


def test_a_script_is_told_of_an_unknown_address_and_goes_on(staffed):
    ran = staffed("matter", "import", HARLOW)
    assert (ran.status, "Nobody has the address tom.okafor@" in ran.err, len(supervisors(staffed))) == (0, True, 2)


def test_a_person_is_asked_about_it(staffed, typing):
    typing("n\n")
    assert (staffed("matter", "import", HARLOW).status, len(supervisors(staffed))) == (1, 1)
    assert (staffed("matter", "import", HARLOW, "--yes").status, len(supervisors(staffed))) == (0, 2)


def test_a_leavers_matters_go_to_the_successor_who_is_named_or_asked_for(staffed, typing):
    assert "with --left" in staffed("people", "set", PRIYA, "--successor", ANNA).err
    assert f"Anna now supervises {M}" in staffed("people", "set", PRIYA, "--left", "--successor", ANNA).out
    assert f"Priya ({PRIYA}): access withdrawn" in staffed("audit", "list").out
    staffed("people", "set", PRIYA, "--active", "--name", "Priya Shah")
    typing(f"{PRIYA}\n")
    assert "Priya Shah now supervises" in staffed("people", "set", ANNA, "--left").out


def test_a_script_still_locks_a_leaver_out_and_is_told_what_is_left(staffed):
    ran = staffed("people", "set", PRIYA, "--left")
    assert (ran.status, "has left" in ran.out, f"Nobody now supervises {M}" in ran.err) == (0, True, True)
    assert "handed over too" in staffed("matter", "supervisor", M, ANNA, "--with-notes").out
    assert supervisors(staffed) == [ANNA]
    assert f"Nobody now supervises {M}" in staffed("people", "remove-address", ANNA).err


def test_an_import_says_what_it_would_change_and_a_person_is_asked(staffed, typing, tmp_path):
    export = tmp_path / "export.csv"
    export.write_text(f"Matter number,Partner,Status\n{M},{ANNA},Open\nOLD-1,{ANNA},Closed - Settled\n")
    typing("n\n")
    ran = staffed("matter", "import", export)
    assert f"change of access: {ANNA} becomes the supervisor in place of {PRIYA}" in ran.err
    assert (ran.status, supervisors(staffed)) == (1, [PRIYA])
    assert "Not imported from export.csv: 1 of 2 rows." in staffed("matter", "import", export, "--yes").out

    staffed("constraint", "level", M, "code-name", "shadow")
    ran = staffed("matter", "import", DEMO / "matters" / "heron.yaml", "--yes")
    assert f"{M}, code-name, level: shadow -> stop" in ran.err and f"{PRIYA} becomes the supervisor" in ran.err
