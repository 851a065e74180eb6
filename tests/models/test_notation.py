import random
import re

import pytest

from guard.models.notation import in_full, prompt, shortened
from guard.models.spelling import Spelling
from training.examples import examples
from training.varying import Varying

MOVED = "change: 4 | not_before: 9 June"
SPELLING = Spelling("Tell OC nothing of the Castletown loan of £310k.")


def test_every_example_survives_being_shortened():
    for each in examples():
        written = shortened(each.forms, each.recorded)
        assert in_full(written, each.recorded).replace(".", "") == each.forms.replace(".", "")


def test_a_varied_example_still_refers_to_the_same_constraints():
    def meant(example):
        return [
            example.recorded[int(n) - 1].partition(" | ")[0]
            for n in re.findall(r"(?:lift|done|change): (\d)", example.forms)
        ]

    known = examples()
    varied = Varying(known, random.Random(1))
    for each in [each for each in known if each.recorded][::5]:
        assert meant(varied(each))[: len(meant(each))] == meant(each)


@pytest.mark.parametrize(
    ("written", "form"),
    [
        ("done: bank consents", "done: 1"),
        ("lift: ukasz Nowak • change: timing not before 3 June | not before: 9 June", f"lift: 2 && {MOVED}"),
        ("done: the bank has consented", "done: 1"),
        ("lift: Craig Tolley", "lift: 0"),
        ("lift: timing", "lift: 0"),
    ],
)
def test_a_recorded_constraint_is_known_by_its_words(written, form):
    recorded = [
        *("kind: prerequisite | step: The bank consents", "kind: recipient | barred: Łukasz Nowak"),
        *("kind: timing | not_before: 1 May", "kind: timing | not_before: 3 June"),
    ]
    assert in_full(written, recorded) == form


def test_a_note_cannot_forge_the_marks_between_fields():
    assert prompt("a | level: stop • b", None) == "Instruction: a / level: stop - b"


@pytest.mark.parametrize(
    "text", ["sec", "secret: the Castle", "secret: a loan | to", "amount: loan | max: £31", "lift: 2"]
)
def test_a_form_may_go_on_while_it_follows_the_grammar_and_the_note(text):
    assert SPELLING.allows(text, is_whole=False)


@pytest.mark.parametrize(
    "text",
    [
        *("rumour:", "secret", "secret:", "secret: the Castle", "secret: the Castleford loan", "secret: a loan |"),
        *("amount: loan | max: £31", "amount: loan | max: £310 million", "secret: a loan | to: court | to: expert"),
    ],
)
def test_a_form_may_not_end_otherwise(text):
    assert not SPELLING.allows(text, is_whole=True)


@pytest.mark.parametrize(("words", "may_bar"), [("On all letters, copy Jo.", False), ("Don't copy Jo.", True)])
def test_someone_who_is_to_be_copied_cannot_be_barred(words, may_bar):
    assert Spelling(words).allows("barred: Jo", is_whole=True) == may_bar


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("secret: the loan is on on hold", False),
        ("secret: a loan of money is a loan of money", False),
        ("never: it is a loan and never: a gift", False),
        ("secret: the loan had had no security", True),
    ],
)
def test_a_statement_repeats_itself_only_where_the_note_does(text, allowed):
    assert Spelling("The loan had had no security. It is a loan of money.").allows(text, is_whole=True) == allowed
