"""From a sentence to a constraint, and changing it afterwards."""

import pytest

from guard.doors.web.console.constraint_form import PLAIN, RECORD, SCOPE, SORTS
from guard.kinds import KINDS
from tests.console.office import ANNA, MATTER, TOM, constraint

READ_BACK = "//*[@id='read-back']/p[@class='words']"
OF_EACH_KIND = {
    "position": {"never": "Harlow was late."},
    "fact": {"about": "date of signing", "value": "14 March 2024"},
    "amount": {"about": "settlement sum", "min": 250000, "max": 400000.5, "currency": "GBP"},
    "disclosure": {"secret": "Harlow is for sale.", "terms": ["Heron", "£1,200", "ABC0001-ABC0009"]},
    "recipient": {"barred": ["opponent", "jo@x.example", "y.example"], "alongside": ["court"], "as": ["cc"]},
    "copy": {"required": ["a@firm.example", "b@firm.example"]},
    "wording": {"requires": ["without prejudice, save as to costs"], "forbids": ["sorry", "final offer"]},
    "prerequisite": {"step": "The board approves", "done": "2026-03-01"},
    "timing": {"not_before": "2026-03-04", "not_after": "2026-04-03"},
    "hygiene": {"forbid": ["tracked_changes", "hidden_text"]},
    "privilege": {},
    "stamp": {"stamps": ["Attorneys' Eyes Only", "Confidential, Outside Counsel"]},
    "document": {"title": "Board paper", "text": "The board is asked to approve a first offer for the depot. " * 3},
    "identifier": {"forbid": ["ssn", "birth_date"]},
    "review": {},
    "misdirected": {},
}


def record(office, key, **fields):
    return office.firm.constraints.save(office.actor(ANNA), "HAR-014", constraint(key, **fields))


def read(office, sentence):
    return office.open(ANNA, MATTER).press("Read it back", {"says": sentence})


def test_a_sentence_is_read_back_and_saved_only_when_confirmed(office, reading_as):
    reading_as({"": "kind: amount | about: settlement sum | min: £250k | to: opponent, opposing_counsel"})
    page = read(office, "Don't offer the other side less than £250k, net of costs")
    assert "less than £250,000" in page.texts(READ_BACK)[0] and "opposing counsel" in page.texts(READ_BACK)[0]
    assert "net of costs" in page.texts("//div[h3='What it will not check']")[0]
    assert len(office.matter().constraints) == 2
    page = page.press("Confirm and record", {"source": "client call"})
    saved = office.matter().constraints[-1]
    assert (saved.kind, saved.min, saved.currency, saved.source) == ("amount", 250000, "GBP", "client call")
    assert str(saved.recorded) == "2026-03-10"

    page.press("Yes: Keep the floor of £250,000 secret too?")
    assert "£250,000" in office.matter().constraints[-1].secret


def test_a_correction_is_read_back_before_it_is_saved(office):
    page = read(office, "Don't offer the other side less than £250k")
    page = page.press("Confirm and record", {"amount.min": "£275k", "level": "stop"})
    assert "not yet saved" in page.text and "£275,000" in page.texts(READ_BACK)[0]
    assert len(office.matter().constraints) == 2
    page.press("Confirm and record")
    assert (office.matter().constraints[-1].min, office.matter().constraints[-1].level) == (275000, "stop")


def test_what_cannot_be_placed_is_asked_about(office):
    page = read(office, "Be careful with Helen.")
    assert "Nothing is recorded yet" in page.text and "Confirm and record" not in page.text
    page = page.press("Read the form back", {"kind": "recipient", "recipient.barred.addresses": "Helen"})
    assert page.status == 400 and "Never write to: 'Helen' is neither a role nor an address" in page.text
    assert page.value("says") == "Be careful with Helen."
    page = page.press("Read the form back", {"recipient.barred.addresses": "Stone, Helen <Helen@stonewebb.example>"})
    page.press("Confirm and record")
    assert office.matter().constraints[-1].barred == ("helen@stonewebb.example",)


def test_the_form_has_a_box_for_every_field_of_every_kind():
    assert set(SORTS) == set(KINDS) == set(OF_EACH_KIND)
    for kind, model in KINDS.items():
        fields = {field.alias or name for name, field in model.model_fields.items()} - {"version"}
        assert {box.field for box in (*PLAIN, *RECORD, *SCOPE, *SORTS[kind].boxes)} == fields


@pytest.mark.parametrize("kind", OF_EACH_KIND)
def test_rewording_loses_no_field(office, kind):
    scope = {"except": ["expert", "e@x.example"], "acts": ["filing", "release"], "unless_marked": ["a, b", "c"]}
    scope |= {"until": "2027-01-02", "lifted": "2026-12-01", "level": "shadow"}
    scope |= {} if kind == "recipient" else {"to": ["court", "x.example"]}
    before = record(office, "a/b ~?#", kind=kind, **OF_EACH_KIND[kind], **scope)
    page = office.open(ANNA, MATTER).tree.xpath("//li[contains(., 'a/b ~?#')]//a/@href")[0]
    page = office.open(ANNA, page).follow("Reword").press("Read the form back", {"says": "Reworded."})
    assert "it has not been read again" in page.text
    page.press("Confirm and record")
    after = office.matter().constraint(before.key)
    assert (after.version, after.as_fields()) == (2, before.as_fields() | {"says": "Reworded."})


def test_reading_a_sentence_again_keeps_what_was_set_in_the_form(office):
    page = read(office, "Never offer less than £250k until 1 June 2026")
    assert page.value("until") == "2026-06-01"
    page = page.press("Read the sentence again", {"says": "Never offer less than £200k", "except": ["insurer"]})
    page.press("Confirm and record")
    saved = office.matter().constraints[-1]
    assert (saved.min, saved.except_, saved.until) == (200000, ("insurer",), None)


def test_a_contradiction_is_shown_before_saving_and_can_supersede(office):
    record(office, "floor", kind="amount", about="settlement sum", min=250000, currency="GBP")
    fields = {"says": "At least £300k.", "kind": "amount", "amount.about": "settlement sum", "amount.min": "£300k"}
    page = office.open(ANNA, f"{MATTER}/record").press("Read the form back", fields)
    assert "set two floors for the settlement sum" in page.text
    page = page.press("Supersede floor with this").press("Confirm and record")
    assert (office.matter().constraint("floor").min, len(office.matter().constraints)) == (300000, 3)
    assert page.texts("//ol/li//b") == ["Superseded", "Recorded"] and "£250,000" in page.texts("//ol/li")[1]


def test_a_new_instruction_is_not_cited_as_the_old_one(office):
    page = office.open(ANNA, office.path("memo")).follow("Supersede").press("Read the form back")
    assert "Warnings will cite: Anna, 10 Mar 2026" in page.text
    page.press("Keep both instead").press("Confirm and record")
    assert [each.key for each in office.matter().constraints] == ["refinancing", "memo", "memo-2"]


def test_a_version_saved_meanwhile_is_not_overwritten_unseen(office):
    page = office.open(ANNA, office.path("memo") + "/reword").press("Read the form back", {"level": "warn"})
    record(office, "memo", kind="disclosure", terms=["Osprey"])
    assert "Osprey" in page.press("Confirm and record").text
    assert office.matter().constraint("memo").terms == ("Osprey",)


def test_level_step_and_lifting(office):
    record(office, "board", kind="prerequisite", step="The board approves", acts=["release"])
    page = office.open(ANNA, office.path("board")).press("Set", {"level": "shadow"})
    page = page.press("Mark done", {"on": "04/03/2026"})
    assert "done on 4 Mar 2026" in page.text
    page = page.press("Reopen the step").press("Lift")
    assert "Lifted or ended (1)" in office.open(TOM, MATTER).text
    changes = ["Restored", "Lifted", "Step reopened", "Step done", "Level changed", "Recorded"]
    assert page.press("Put it back in force").texts("//ol/li//b") == changes


def test_stale_authority_is_pointed_out_until_it_is_confirmed(office):
    record(office, "floor", kind="amount", about="settlement sum", min=1, currency="GBP", recorded="2025-10-01")
    assert "160 days ago" in office.open(ANNA, MATTER).text
    office.open(ANNA, office.path("floor")).press("It still stands", {"source": "client email"})
    assert "Needs a second look" not in office.open(ANNA, MATTER).text


def test_a_starter_pack_adds_only_what_is_ticked(office):
    page = office.open(ANNA, MATTER).follow("start from a pack").follow("Transactions")
    page.press("Record those ticked", {"key": ["represented-party"]})
    assert [each.key for each in office.matter().constraints[2:]] == ["represented-party"]


def test_a_decision_in_the_procedure_log_can_become_a_position(office):
    said = {"kind": "decided", "text": "Do not argue that the contract was frustrated."}
    office.open(TOM, f"{MATTER}/procedure").press("Add", said)
    office.open(ANNA, f"{MATTER}/procedure").press("Make this a constraint").press("Confirm and record")
    saved = office.matter().constraints[-1]
    assert (saved.kind, saved.source) == ("position", "procedure log") and "frustrated" in saved.never


def test_a_constraint_that_keeps_being_wrong_is_put_to_the_supervisor_and_replayed(office):
    record(office, "apology", kind="wording", forbids=["sorry", "apologise"])
    for day in ("Monday", "Tuesday", "Friday"):
        office.firm.replies.mark_wrong(office.actor(TOM), office.check(f"Sorry to miss you on {day}.").id)
    office.check("We apologise for the delay.")
    assert "Reword it" not in office.open(TOM, MATTER).text
    home = office.open(ANNA, "/")
    assert "Of its 4 warnings, 3 were marked wrong" in home.text
    assert office.matter().constraint("apology").level == "warn"

    page = home.follow("Reword").press("Read the form back", {"wording.forbids": "miss you on Friday"})
    assert page.texts("//*[@id='replay']//li") == ["Right ones that still fire: 0 of 1", "Wrong ones that stop: 2 of 3"]
    page = page.press("Read the form back", {"wording.forbids": "apologise"})
    assert page.texts("//*[@id='replay']//li") == ["Right ones that still fire: 1 of 1", "Wrong ones that stop: 3 of 3"]
    assert office.matter().constraint("apology").version == 1

    home.press("Set to shadow")
    assert office.check("Sorry again.").verdict.verdict == "silent" and "Reword it" not in office.open(ANNA, "/").text
