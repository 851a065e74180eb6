from datetime import date
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.deciding import decide
from guard.deciding.acts import Act, load_acts
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.intake.plain import placed, placed_with_notes, understand
from guard.kinds import Plain
from guard.models.factory import local_models
from guard.models.reader import Reader
from tests.intake.examples import HARLOW, SENTENCES, TODAY, compared, harlow_with


@pytest.mark.parametrize(("matter", "kind", "says", "fields"), SENTENCES, ids=[each[2][:50] for each in SENTENCES])
def test_sentence(matter: Matter, kind: str, says: str, fields: dict[str, Any]) -> None:
    understood = understand(says, matter, today=TODAY)
    if kind == "unplaced":
        assert not understood.placed
        assert understood.questions
        assert isinstance(understood.constraint("call", TODAY), Plain)
        return
    assert (understood.placed, understood.fields["kind"], understood.not_kept) == (True, kind, ())
    expected, found = compared(fields, understood.fields)
    assert found == expected


@pytest.mark.parametrize(
    ("says", "lost"),
    [
        ("Do not settle below £250k net of costs.", "net of costs"),
        ("Our floor is £250k plus VAT.", "plus VAT"),
        ("You may offer up to £100k only if they drop the counterclaim.", "only if they drop the counterclaim"),
        (
            "Accept no less than £200k, provided that it is paid within 14 days.",
            "provided that it is paid within 14 days",
        ),
        ("Never concede that delivery was late unless the client agrees.", "unless the client agrees"),
        ("Never concede that delivery was late, except where the logs prove it.", "except where the logs prove it"),
        ("If the mediation fails, never say that Harlow will walk away.", "If the mediation fails"),
        (
            "Don't write to Calder Bank while the standstill is being negotiated.",
            "while the standstill is being negotiated",
        ),
        ("Keep Project Kestrel secret until the deal is announced.", "until the deal is announced"),
        ("Copy me on letters to the court if they concern costs.", "if they concern costs"),
        ("Copy me on letters to the court about costs.", "about costs"),
        ('Mark offers "without prejudice" unless the client says otherwise.', "unless the client says otherwise"),
        ("Do not file before 1 July 2026 unless they serve first.", "unless they serve first"),
        ("No offer until the board approves, unless it is a Part 36 offer.", "unless it is a Part 36 offer"),
        ("From 1 May 2026, never email the bank.", "From 1 May 2026"),
        ("Don't offer less than £250k (as long as the insurer is paying).", "as long as the insurer is paying"),
        ("Don't offer less than £250k, and copy me on every offer.", "copy me on every offer"),
        ("Our floor is £250k; keep that secret.", "keep that secret"),
        (
            "Never say that delivery was late; never say that the goods were damaged.",
            "never say that the goods were damaged",
        ),
        ("Offer no more than £90k and a non-compete of at most 6 months.", "6 months"),
        ("No tracked changes in attachments, and be courteous: never use sarcasm.", "never use sarcasm"),
    ],
)
def test_a_condition_is_never_dropped_in_silence(says: str, lost: str) -> None:
    understood = understand(says, HARLOW, today=TODAY)
    assert understood.placed
    assert [each for each in understood.not_kept if lost in each], understood.not_kept


@pytest.mark.parametrize(
    ("says", "field", "asked"),
    [
        ("Nothing under 300k goes to Stone & Webb.", "currency", "“300k” has no currency, so GBP was taken"),
        ("Our floor is £250,000.", "to", "No audience is named"),
        ("Our authority is £250,000.", "min", "£250,000 was taken as a floor"),
        ("Hold the letter of claim until 20 January.", "not_before", "“20 January” was taken as 20 Jan 2027"),
        ("Never tell the liquidator that Harlow is solvent.", "to", "Who is “the liquidator”?"),
        ("Copy Fenella on everything.", "required", "What is the address of “Fenella”?"),
        ("Never contact the whistleblower.", "barred", "What is the address of “the whistleblower”?"),
        ("Scrub the metadata from all attachments.", "forbid", "other properties"),
    ],
)
def test_what_was_assumed_or_is_missing_is_asked(says: str, field: str, asked: str) -> None:
    questions = understand(says, HARLOW, today=TODAY).questions
    assert [each for each in questions if each.field == field and asked in each.text], questions


def test_the_read_back_says_what_to_whom_and_until_when() -> None:
    understood = understand("Don't offer the other side less than £250k until 30 June 2026", HARLOW)
    assert "less than £250,000 as the settlement sum" in understood.read_back
    assert "the opposing party, opposing counsel or the mediator" in understood.read_back
    assert "30 Jun 2026" in understood.read_back


def test_me_is_the_author() -> None:
    fields = understand("Copy me on all offers.", HARLOW, author="tom.okafor@reyeslaw.example").fields
    assert fields["required"] == ["tom.okafor@reyeslaw.example"]


def test_a_new_key_never_supersedes_and_a_secrets_key_tells_nothing() -> None:
    matter = harlow_with({"key": "secret", "kind": "disclosure", "terms": ["Kestrel"]})
    assert understand("Do not reveal that Harlow is insolvent.", matter).fields["key"] == "secret-2"


def test_a_firms_own_act_is_known_by_its_label() -> None:
    acts = {**load_acts(), "wire": Act(label="Payment instruction", does="instruct a payment", statement="We pay.")}
    fields = understand("No payment instruction until accounts have called back.", HARLOW, acts=acts).fields
    assert (fields["kind"], fields["acts"]) == ("prerequisite", ["wire"])


def test_placing_keeps_every_field_that_was_given() -> None:
    given_ = {"level": "stop", "done": date(2026, 2, 20), "lifted": date(2026, 9, 1), "to": ["court"]}
    matter = harlow_with({"key": "board", "says": "Nothing is filed until the board has approved."} | given_)
    assert placed(matter).constraints[0].as_fields() == {
        "key": "board",
        "says": "Nothing is filed until the board has approved.",
        "kind": "prerequisite",
        "source": "client call",
        "recorded": "2026-02-03",
        "to": ["court"],
        "level": "stop",
        "acts": ["filing"],
        "lifted": "2026-09-01",
        "step": "The board has approved",
        "done": "2026-02-20",
    }


def test_one_that_cannot_be_placed_is_reported_and_the_rest_still_run() -> None:
    matter, notes = placed_with_notes(
        harlow_with({"key": "tone", "says": "Be nice."}, {"key": "bank", "says": "No emails to the bank."})
    )
    assert [key for key, _ in notes] == ["tone"]

    def verdict(to: str) -> tuple[str, str | None]:
        draft = Draft(to=(to,), body=(Passage("Hello.", "the message"),))
        found = decide(draft, matter, TODAY, Reader(local_models())).verdict
        return found.verdict, found.constraint

    assert verdict("jo@calderbank.example") == ("warn", "bank")
    assert verdict("pat@stonewebb.example")[0] == "unchecked"


_WORDS = sorted({word for _, _, says, _ in SENTENCES for word in says.split()})


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(_WORDS), max_size=14).map(" ".join) | st.text(max_size=40))
def test_any_text_is_placed_or_asked_about(says: str) -> None:
    understood = understand(says, HARLOW, today=TODAY)
    assert understood.questions or understood.constraint("call", TODAY).kind


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.integers(1, 999),
    st.sampled_from(["£{},000", "£{}k", "GBP {}000", "£{} thousand", "{},000 pounds", "£{},000.00"]),
    st.sampled_from(
        [
            ("Don’t offer less than {}.", "min"),
            ("never pay more than {}", "max"),
            ("{} at most; no higher offer", "max"),
        ]
    ),
)
def test_a_sum_reads_the_same_however_it_is_written(thousands: int, form: str, frame: tuple[str, str]) -> None:
    fields = understand(frame[0].format(form.format(thousands)), HARLOW).fields
    assert (fields[frame[1]], fields["currency"]) == (thousands * 1000, "GBP")
