"""`guard constraint add`, with models that read as they are told to."""

import io
from pathlib import Path

import pytest
import yaml

from guard.doors.cli import supervision
from guard.shipped import DEMO
from tests.fakes import fake_reader

M = "MER-077"
NOTE = "Never offer less than £250k as the price. Never write the word sorry."
FLOOR, CEILING = (f"kind: amount | about: price | {bound}: £250k" for bound in ("min", "max"))


@pytest.fixture
def add(stored, monkeypatch):
    forms = {
        "Never offer": f"{FLOOR} && kind: wording | forbids: sorry",
        "the line": [FLOOR, CEILING],
        "at least £250k": FLOOR,
        "at least £300k": FLOOR.replace("250", "300"),
        "insurer": "kind: recipient | barred: insurer",
        "Offline": None,
    }
    monkeypatch.setattr("guard.services.firm.reader_for", lambda _: fake_reader(forms=forms))

    def run(*arguments, typing=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(typing or ""))
        monkeypatch.setattr(supervision, "at_terminal", lambda: typing is not None)
        return stored("constraint", "add", M, *arguments), stored("constraint", "list", M, "--json").objects[2:]

    return run


def test_several_instructions_are_saved_together_or_not_at_all(add):
    assert add(NOTE, typing="\nn\n")[1] == add(NOTE, "--set", "2.acts=lunching", "--yes")[1] == []
    ran, saved = add(NOTE, "--key", "call", "--set", "2.level=stop", "--yes")
    assert [(each["key"], each.get("level")) for each in saved] == [("call", None), ("call-2", "stop")]
    assert "This would be stopped: “Our answer is this: sorry.”" in ran.out and ran.out.count("This would pass") >= 2


def test_one_can_be_left_out_and_is_mentioned(add):
    ran, saved = add(NOTE, "--choose", "1=none", "--yes")
    assert "Instruction 1 is left out" in ran.out and [each["kind"] for each in saved] == ["wording"]
    assert "none is number 3" in add(NOTE, "--set", "3.level=stop", "--yes")[0].err


def test_an_unsure_reading_is_never_saved_unchosen(add):
    ran, saved = add("£250k is the line on price.", "--yes")
    assert (ran.status, saved, "--choose 1=1" in ran.err) == (2, [], True)
    number = next(line.strip()[0] for line in ran.out.splitlines() if "more than" in line)
    assert add("£250k is the line on price.", typing=f"{number}\n\ny\n")[1][0]["max"] == 250000


def test_the_partner_s_own_sentence_is_checked_first(add):
    ran, saved = add(NOTE, "--try", "So sorry.", typing="Good morning.\n\nn\n")
    assert "This would warn: “So sorry.”" in ran.out and "This would pass: “Good morning.”" in ran.out and not saved


def test_superseding_keeps_the_stop_and_shows_old_beside_new(add):
    add("The price is at least £250k.", "--key", "floor", "--level", "stop", "--set", "lifted=2026-01-01", "--yes")
    ran, (floor,) = add("The price is at least £300k.", "--key", "floor", "--yes")
    assert "min: £250,000 -> £300,000" in ran.out and (floor["level"], floor.get("lifted")) == ("stop", None)
    _, (floor,) = add("The price is at least £300k.", "--key", "floor", "--set", "min=350k", "--yes")
    assert floor["says"] == "The price is at least £350,000."


def test_a_rule_that_cannot_fire_is_listed_so(add, stored):
    assert "so this cannot fire" in add("Never write to the insurer.", "--set", "lifted=2099-01-01", "--yes")[0].out
    assert "cannot fire, lifted from 2099-01-01" in stored("constraint", "list", M).out


def test_without_the_model_the_fields_can_be_given(add):
    ran, saved = add("Offline: £250k.", "--yes")
    assert "could not be fetched" in ran.err and not saved
    _, (floor,) = add("Offline: £250k.", "--set", "kind=amount", "--set", "about=price", "--set", "min=£250k", "--yes")
    assert (floor["min"], floor.get("max")) == (250000, None)


def test_a_person_is_asked_for_the_missing_address(add, stored):
    Path("parties.csv").write_text(f"Matter No,Insurer\n{M},Norland Mutual\n")
    stored("matter", "import", "parties.csv")
    ran, _ = add("Never write to the insurer.", typing="\ny\nnorland\nnorland.example\n")
    assert "'norland' is not an address" in ran.out and "cannot fire" not in stored("constraint", "list", M).out
    assert stored("matter", "show", M, "--json").objects[0]["parties"][-1]["addresses"] == ["norland.example"]


def test_an_import_that_raises_a_floor_and_not_its_sentence_says_so(stored):
    text = (DEMO / "matters" / "harlow.yaml").read_text(encoding="utf-8")
    for written in (text, text.replace("min: 250000", "min: 300000")):
        Path("harlow.yaml").write_text(written, encoding="utf-8")
        ran = stored("matter", "import", "harlow.yaml")
    assert "min: £250,000 -> £300,000" in ran.err and "its sentence still gives the old figure" in ran.err


@pytest.mark.parametrize(("command", "name"), [("matter", "NEW-1"), ("standing", "_firm")])
def test_an_import_shows_its_reading_and_a_later_model_does_not_change_it(guard, monkeypatch, command, name):
    plain = {"key": "line", "says": "£250k is the line on price.", "source": "call", "recorded": "2026-02-03"}
    matter = {"id": name, "title": "New", "supervisor": "a@firm.example", "firm_domains": ["firm.example"]}
    Path("new.yaml").write_text(yaml.safe_dump(matter | {"constraints": [plain]}), encoding="utf-8")
    for form in (FLOOR, CEILING):
        for place in ("guard.services.firm", "guard.services.readers", "guard.intake.matter_file"):
            monkeypatch.setattr(f"{place}.reader_for", lambda _, form=form: fake_reader(forms={"line": form}))
        assert "Read as: Never offer, demand or accept less than £250,000" in guard(command, "import", "new.yaml").err
        (saved,) = guard("constraint", "list", name, "--json").objects
        assert (saved["kind"], saved["min"], saved["version"]) == ("amount", 250000, 1)


def test_a_key_goes_to_the_instruction_of_its_own_kind(add):
    add("Hush.", "--key", "words", "--set", "kind=wording", "--set", "forbids=alas", "--yes")
    _, saved = add(NOTE, "--key", "words", "--yes")
    assert [(each["key"], each["kind"]) for each in saved] == [("words", "wording"), ("words-2", "amount")]
    assert "another kind of constraint" in add("The price is at least £250k.", "--key", "words")[0].out
