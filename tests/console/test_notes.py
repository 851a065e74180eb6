"""A note's instructions are chosen, tried and recorded together, exactly as they were shown."""

import pytest

from tests.console.office import ANNA, MATTER
from tests.console.test_recording import read, record

NOTE = "Never offer less than £250k in settlement. Copy me on everything to the court. Lunch is on Friday."
FLOOR, CEILING = (f"kind: amount | about: settlement | {bound}: £250k" for bound in ("min", "max"))
BOTH = f"{FLOOR} && kind: copy | required: me | to: court"
EXAMPLES = "//ul[@aria-label='Examples that were checked']/li"


def new(office):
    return office.matter().constraints[2:]


@pytest.fixture
def both(office, reading_as):
    reading_as({"Never offer": BOTH})
    return read(office, NOTE)


def test_several_instructions_are_recorded_together(office, both):
    assert "Your note holds 2 instructions" in both.text and new(office) == ()
    assert "“Lunch is on Friday.” went into no constraint." in both.text
    page = both.press("Confirm and record", {"source": "client call"})
    floor, copy = new(office)
    assert (floor.min, copy.required, floor.source, copy.source) == (250000, (ANNA,), "client call", "client call")
    assert [floor.says, copy.says] == [f"{each}." for each in NOTE.split(". ")[:2]] and copy.says in page.text
    assert "Recorded." in both.press("Confirm and record", {"source": "client call"}).text
    assert new(office) == (floor, copy)


def test_instructions_that_share_a_sentence_are_told_apart_on_the_list(office, both):
    page = read(office, "Never offer less than £250k in settlement, and copy me on everything to the court.")
    assert f"Always copy {ANNA}." in page.press("Confirm and record").text


def test_one_that_cannot_be_saved_stops_the_others(office, both):
    page = both.press("Correct instruction 2").press("Keep this, and go back to the note", {"acts": ["lunching"]})
    assert page.press("Confirm and record").status == 400 and new(office) == ()


def test_one_can_be_corrected_or_left_out(office, both):
    page = both.press("Correct instruction 1").press("Keep this, and go back to the note", {"amount.min": "£275k"})
    assert "less than £275,000" in page.text and new(office) == ()
    assert "Source: is empty" in page.press("Confirm and record", {"source": ""}).text
    page.press("Confirm and record", {"choice.1": "none"})
    (floor,) = new(office)
    assert (floor.min, floor.says[:31]) == (275000, "Never offer less than £275,000 ")


def test_one_can_supersede_and_keeps_the_stop(office, reading_as):
    record(office, "floor", kind="amount", about="settlement", min=200000, currency="GBP", level="stop")
    reading_as({"Never offer": BOTH})
    page = read(office, NOTE).press("Supersede floor with this")
    assert "No less than£200,000£250,000" in page.text
    record(office, "floor", kind="amount", about="settlement", min=210000, currency="GBP", level="stop")
    page = page.press("Confirm and record")
    assert "The record has changed" in page.text and len(new(office)) == 1
    page.press("Confirm and record")
    assert [(each.kind, each.level) for each in new(office)] == [("amount", "stop"), ("copy", "warn")]


def test_an_unsure_reading_must_be_chosen(office, reading_as):
    reading_as({"settlement": [FLOOR, CEILING]})
    page = read(office, "£250k is the line on settlement.")
    assert len(page.texts("//div[@class='offer']")) == 2 and not page.tree.xpath("//input[@checked]")
    page = page.press("Confirm and record")
    assert "Choose a reading" in page.text and new(office) == ()
    page.press("Confirm and record", {"choice.0": str(int("more than" in page.texts("//label/span")[1]))})
    assert [(each.min, each.max) for each in new(office)] == [(None, 250000)]


@pytest.mark.parametrize(("note", "forms"), [(NOTE.partition(" Copy")[0], FLOOR), (NOTE, BOTH)], ids=["one", "several"])
def test_what_is_saved_is_what_was_shown_though_the_model_changes(office, reading_as, note, forms):
    reading_as({"Never offer": forms})
    page = read(office, note)
    reading_as({"Never offer": CEILING})
    page.press("Confirm and record")
    assert (new(office)[0].min, new(office)[0].max, office.firm.reader.models.writer.asked) == (250000, None, [])


def test_the_read_back_shows_two_checked_examples_and_tries_the_partner_s_own(office, reading_as):
    reading_as({"sorry": "kind: wording | forbids: sorry"})
    page, events = read(office, "Never say sorry."), office.open(ANNA, "/audit?show=all").text
    wrong, right = page.texts(EXAMPLES)
    assert wrong.startswith("This would warn") and "This says “sorry”" in wrong and right.startswith("This would pass")
    page = page.press("Try it", {"trial": "We are so sorry."})
    assert page.texts("//*[@id='own']//li")[0].startswith("This would warn We are so sorry.To Stonewebb")
    page = page.press("Try it", {"trial_to": "ceo@harlow.example"})
    assert "No recipient is in its audience" in page.texts("//*[@id='own']//li")[0]
    assert "is not an address" in page.press("Try it", {"trial_to": "Harlow"}).text
    assert new(office) == () and office.open(ANNA, "/audit?show=all").text == events


def test_a_sentence_is_tried_against_all_that_are_chosen(office, both):
    page = both.press("Try it", {"trial": "Our reply follows.", "trial_to": "clerk@court.example"})
    assert f"leaves out {ANNA}" in page.texts("//*[@id='own']//li")[0]


def test_without_the_model_the_form_opens(office, reading_as):
    reading_as({"Never": None})
    page = read(office, "Never offer Brightwater less than £250k before 1 June 2026.")
    assert "could not be fetched" in page.text and "Confirm and record" not in page.text
    filled = (page.value(each) for each in ("amount.min", "amount.currency", "timing.not_before"))
    assert (*filled, page.tree.xpath("//input[@name='recipient.barred'][@checked]/@value")) == (
        *("250000", "GBP", "2026-06-01"),
        ["opponent"],
    )
    page = page.press("Read the form back", {"kind": "amount", "amount.about": "settlement sum"})
    assert "The floor and ceiling are the same" in page.text
    page.press("Read the form back", {"amount.max": ""}).press("Confirm and record")
    assert [(each.min, each.max, each.to) for each in new(office)] == [(250000, None, ("opponent",))]


def test_a_damaged_form_saves_nothing(office, both):
    assert both.press("Confirm and record", {"note": "{"}).status == 400 and new(office) == ()
    assert office.open(ANNA, MATTER).status == 200
