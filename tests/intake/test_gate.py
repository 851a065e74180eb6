"""The trained gate, before a writer that takes everything for an instruction."""

import pytest

from guard.models.factory import TRAINED
from guard.models.gate import FILE, Gated, features
from guard.models.notation import in_reply
from guard.models.protocols import ModelUnavailableError
from tests.fakes import FakeWriter

FORM = "kind: privilege"
ROUTINE = "The quarterly report is attached. Please send your comments to the finance team by Friday."
ORDER = "Please don't tell the other side that we are selling the depot."


def gated(file=TRAINED / FILE):
    return Gated(FakeWriter({"": FORM}), file)


def test_the_writer_is_not_asked_about_routine_mail():
    gate = gated()
    assert [(each.forms, each.chance) for each in gate(ROUTINE, [])] == [("none", 1)]
    assert gate.writer.asked == []


@pytest.mark.parametrize("words", [ORDER, f"{ROUTINE} {ORDER} The car park is shut on Monday."])
def test_an_instruction_passes_even_among_routine_words(words):
    best, *rest = gated()(words, [])
    assert best.forms == FORM and best.chance > 0.8
    assert best.chance + sum(each.chance for each in rest) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(("words", "recorded"), [(ROUTINE, None), (in_reply("Yes.", ROUTINE), [])])
def test_notes_and_bare_replies_are_not_gated(words, recorded):
    assert [(each.forms, each.chance) for each in gated()(words, recorded)] == [(FORM, 0.99)]


def test_words_that_echo_the_record_are_likelier_to_change_it():
    words, fact = "The lease was signed on 3 May.", "kind: fact | about: date the lease was signed | value: 2 May"
    assert gated().odds(words, [fact]) > gated().odds(words, ["kind: privilege"]) + 1


@pytest.mark.parametrize("words", ["", "…", "\ud800 契約"])
def test_text_with_no_english_words_has_odds(words):
    assert -10 < gated().odds(words) < 10


@pytest.mark.parametrize("content", [None, b"cut short"])
def test_a_missing_or_damaged_gate_does_not_look_like_mail_with_no_instruction(content, tmp_path):
    if content:
        (tmp_path / FILE).write_bytes(content)
    with pytest.raises(ModelUnavailableError, match="Reinstall"):
        gated(tmp_path / FILE)(ORDER, [])


@pytest.mark.parametrize(
    ("text", "is_near"),
    [("We can do 200.", True), ("Try £0.2m.", True), ("We can do 900.", False), ("Ring 555-0200 at 0.", False)],
)
def test_a_figure_of_the_size_of_a_recorded_limit_counts(text, is_near):
    assert features(text, ["kind: amount | about: settlement | max: £180,000"])[2] == is_near
