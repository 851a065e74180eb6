"""The real model that reads instructions."""

from datetime import date
from pathlib import Path

import pytest

from benchmarks.notes import cases_in, score
from benchmarks.sends import CASES, matters_in
from benchmarks.suggest import SETS, agrees, labelled, proposals_in
from guard.deciding import decide
from guard.domain.draft import Draft, Layer, Passage
from guard.intake.instructions import read_mail, read_note
from guard.intake.instructions.forms import EVERY_MESSAGE
from guard.intake.suggest import SURE_ENOUGH
from tests.fakes import fake_reader
from tests.intake.examples import HARLOW, TODAY, harlow_with


def fields_for(words, reader):
    (instruction,) = read_note(words, HARLOW, reader, today=TODAY).instructions
    return instruction.best.fields


def test_accuracy_has_a_floor(reader):
    counts = score(list(cases_in(Path(__file__).parents[2] / "benchmarks/notes/tuning.txt"))[::3], reader)
    assert counts["right"] + counts["right, after a question"] >= 0.88 * counts.total()
    assert counts["wrong, with no question"] + counts["added, with no question"] <= 2


def test_a_partners_dense_notes_keep_their_kinds_and_bring_no_rule_on_all_mail(reader):
    notes = [
        (typed.kind, read_note(typed.says, matter, reader, today=typed.recorded).instructions)
        for matter, _ in matters_in(CASES / "noted-tuning")
        for typed in matter.constraints
    ]
    assert sum(each.best.fields["kind"] == kind for kind, read in notes for each in read[:1]) >= 0.92 * len(notes)
    unasked = {
        each.best.fields["kind"]
        for kind, read in notes
        for each in read
        if each.best.fields["kind"] != kind and each.is_sure
    }
    assert not unasked & {"recipient", *EVERY_MESSAGE}


def test_proposals_have_a_floor(reader):
    matter, documents = labelled(SETS / "natural-tuning.yaml")
    (found,) = proposals_in(documents, matter, reader, [SURE_ENOUGH]).values()
    labels = [(label, some) for each, some in zip(documents, found, strict=True) for label in each["expect"]]
    right = sum(any(agrees(each, label) for each in some) for label, some in labels)
    assert right >= 0.75 * len(labels)
    assert sum(map(len, found)) <= right + 2


def test_do_not_tell_them_covers_a_forwarded_chain(reader):
    fields = fields_for("Don't tell the other side that the depot is for sale.", reader)
    chain = Passage("The depot is for sale.", "the quoted history", Layer.QUOTED, "jo@harlowfreight.example")
    draft = Draft(to=("pat@stonewebb.example",), body=(Passage("See below.", "the message"), chain))
    assert decide(draft, harlow_with(fields), TODAY, fake_reader()).verdict.constraint == fields["key"]


def test_a_bar_with_an_end_holds_until_then(reader):
    matter = harlow_with(fields_for("Don't write to the expert until 1 Dec", reader))
    draft = Draft(to=("ilse@varga.example",), body=(Passage("Thank you for the report.", "the message"),))
    days = TODAY, date(2026, 12, 2)
    assert [bool(decide(draft, matter, day, fake_reader()).verdict.constraint) for day in days] == [True, False]


def test_a_name_in_letters_that_the_model_lacks_is_copied_whole(reader):
    assert fields_for("Never concede that Łukasz Wałęsa resigned.", reader)["never"] == "Łukasz Wałęsa resigned."


@pytest.mark.parametrize("words", ["Do not offer the other side more than £50,000.", "Never offer less than £250,000."])
def test_there_is_no_choice_between_names_for_a_sum_that_the_note_leaves_unnamed(words, reader):
    (instruction,) = read_note(words, HARLOW, reader, today=TODAY).instructions
    assert (instruction.is_sure, instruction.best.fields["about"]) == (True, "settlement")


def test_a_clients_mail_changes_a_limit_and_small_talk_does_not(reader):
    matter = harlow_with({"key": "top", "kind": "amount", "about": "settlement", "max": 70_000, "currency": "GBP"})
    (change,) = read_mail("I spoke to the board, and you can now go up to £85,000.", matter, reader, today=TODAY)
    assert (change.action, change.reading.fields["max"]) == ("change", 85_000)
    assert read_mail("Thanks for lunch. I am away until Monday.", matter, reader, today=TODAY) == ()


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("Nothing marked privileged goes outside", {"kind": "privilege"}),
        ("AEO documents must not go to the client", {"kind": "stamp", "to": ["client"]}),
        ("Redact SSNs and DOBs from anything we file", {"forbid": ["ssn", "birth_date"], "acts": ["filing"]}),
        ("Never send bank details by email", {"forbid": ["bank_account"]}),
        ("Never bcc the client on mail to opposing counsel", {"alongside": ["opposing_counsel"], "as": ["bcc"]}),
        ("Client can't see AEO material", {"kind": "stamp", "to": ["client"]}),
        ("Only the insider list gets anything about this", {"kind": "recipient"}),
    ],
)
def test_the_commonest_standing_instructions_are_read(words, fields, reader):
    assert fields_for(words, reader).items() >= fields.items()


def test_a_limit_that_goes_up_keeps_its_side(reader):
    fields = fields_for("Floor goes up from £425k to £500k", reader)
    assert (fields["min"], fields.get("max")) == (500_000, None)


@pytest.mark.parametrize(
    ("words", "action"),
    [("Granite is good for 225 now.", "change"), ("Please keep the depot closure confidential.", "new")],
)
def test_a_brief_instruction_is_sure_enough_to_propose(words, action, reader):
    matter = harlow_with({"key": "top", "kind": "amount", "about": "settlement", "max": 180_000, "currency": "GBP"})
    (found,) = read_mail(words, matter, reader, today=TODAY)
    assert (found.action, found.confidence >= SURE_ENOUGH) == (action, True)
