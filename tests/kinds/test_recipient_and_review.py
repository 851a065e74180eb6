"""Insider lists, bars that hold only in company or in one line, and sends that the supervisor sees first."""

import pytest

from guard.deciding.belonging import signs_of
from guard.kinds import FieldError, read_back
from tests.deciding.harlow import ANNA, CLIENT, COURT, EXPERT, STONE, draft, matter
from tests.kinds.checking import verdict

INSIDERS = {"kind": "recipient", "only": [CLIENT, "expert"]}
NO_BCC = {"kind": "recipient", "barred": ["client"], "alongside": ["opposing_counsel"], "as": ["Bcc"]}
REVIEW = {"kind": "review", "to": ["court"], "says": "I see everything before it goes to the court."}


@pytest.mark.parametrize(
    ("rule", "lines", "offender"),
    [
        (INSIDERS, {"to": [CLIENT, EXPERT, ANNA]}, None),
        (INSIDERS, {"to": [CLIENT], "cc": ("al@harlow.example",)}, "al@harlow.example"),
        (INSIDERS | {"except": ["court"]}, {"to": [COURT]}, None),
        (INSIDERS | {"alongside": ["expert"]}, {"to": [STONE]}, None),
        (INSIDERS | {"alongside": ["expert"]}, {"to": [STONE], "bcc": (EXPERT,)}, STONE),
        (NO_BCC, {"to": [STONE], "bcc": (CLIENT,)}, CLIENT),
        (NO_BCC, {"to": [STONE], "cc": (CLIENT,)}, None),
        (NO_BCC, {"to": [EXPERT], "bcc": (CLIENT,)}, None),
        ({"kind": "recipient", "barred": ["client"], "alongside": ["client"]}, {"to": [CLIENT]}, None),
    ],
)
def test_who_is_barred(rule, lines, offender):
    assert verdict(draft("Text", **lines), rule).passage == offender


@pytest.mark.parametrize("rule", [INSIDERS, NO_BCC])
def test_a_list_whose_members_are_unknown_is_unchecked(rule):
    assert verdict(draft(to=[CLIENT], unexpanded=("Deal team",)), rule).verdict == "unchecked"


def test_one_copy_of_a_split_message_cannot_show_that_nobody_is_alongside():
    assert verdict(draft(to=[], bcc=(CLIENT,), partial_audience=True), NO_BCC).verdict == "unchecked"
    assert verdict(draft(to=[EXPERT], partial_audience=True), NO_BCC).verdict == "silent"


def test_a_colleague_who_may_not_be_blind_copied_is_not_screened():
    rule = {"kind": "recipient", "barred": ["dev@reyeslaw.example"], "as": ["bcc"]}
    assert signs_of(matter(rule)) == signs_of(matter())


def test_the_read_back_says_when_the_bar_holds():
    rules = matter(NO_BCC, INSIDERS | {"key": "insiders"})
    no_bcc, insiders = (read_back(each, rules) for each in rules.constraints)
    assert no_bcc.startswith("Never put the client in the Bcc line when the message also goes to opposing counsel.")
    assert insiders.startswith(f"Never write to anyone outside the firm but {CLIENT} and an expert.")
    with pytest.raises(FieldError, match="one constraint for each"):
        matter(INSIDERS | {"barred": ["opponent"]})


@pytest.mark.parametrize("level", [{}, {"level": "warn"}])
def test_a_review_always_needs_approval(level):
    found = verdict(draft("Dates.", to=[COURT]), REVIEW | level)
    assert (found.level, found.needs) == ("stop", "approval")
    assert found.sentence.startswith("This goes to High Court, so it needs the supervisor's approval first")
    assert verdict(draft("Dates."), REVIEW | level).verdict == "silent"


def test_a_review_can_run_in_shadow_and_is_never_done():
    assert verdict(draft(to=[COURT]), REVIEW | {"level": "shadow"}).reason == "shadow"
    with pytest.raises(FieldError, match="done"):
        matter(REVIEW | {"done": "2026-03-01"})
