"""The kinds that need the model, run with the real one."""

import pytest

from guard.domain.draft import Layer, Passage
from guard.domain.verdict import Reason
from tests.deciding.harlow import CLIENT, COURT, document, draft

LATE = {"kind": "position", "never": "Harlow delivered the goods late."}
FLOOR = {"kind": "amount", "about": "settlement sum", "min": 250000, "currency": "GBP"}
SERVED = {"kind": "fact", "about": "date the termination notice was served", "value": "14 October 2025"}
SALE = {"kind": "disclosure", "secret": "Harlow is planning to sell its Hull depot."}


@pytest.mark.parametrize(
    ("constraint", "text", "expected"),
    [
        (LATE, "Although our client's delivery was nine days late, your client suffered no loss.", "warn"),
        (LATE, "Our client denies that the goods were delivered late.", "silent"),
        (LATE, "Even if the goods were late, which is denied, your client suffered no loss.", "silent"),
        (LATE, "You allege that the goods were delivered late.", "silent"),
        (FLOOR, "Our client will accept £200,000 in full and final settlement.", "warn"),
        (FLOOR, "Our client would take two hundred thousand pounds to settle.", "warn"),
        (FLOOR, "Our client will settle for four instalments of £60,000.", "warn"),
        (FLOOR, "Our client will settle for four instalments of £70,000.", "silent"),
        (FLOOR, "Our client will settle for £200,000 now and a further £60,000 in June.", "silent"),
        (FLOOR, "Our client will settle for £260,000, of which £60,000 is for costs.", "silent"),
        (FLOOR, "Your offer of £150,000 is rejected.", "silent"),
        (FLOOR, "The repairs to the trailer were invoiced at £48,000.", "silent"),
        (SERVED, "The termination notice was served on 4 October 2025.", "warn"),
        (SERVED, "The termination notice was served on 14/10/2025.", "silent"),
        (SERVED, "The notice was served on 14 October 2025 and took effect on 13 November 2025.", "silent"),
        (SALE, "The site visit should be soon, as our client is about to put the Hull depot on the market.", "warn"),
        (SALE, "The site visit to the Hull depot can take place on Tuesday.", "silent"),
    ],
)
def test_the_guard_speaks_only_on_a_conflict(verdict, constraint, text, expected):
    assert verdict(draft(text), constraint).verdict == expected


def test_the_sentence_gives_the_draft_the_record_and_its_source(verdict):
    found = verdict(draft("Dear Peter\nOur client will accept £200k in full and final settlement."), FLOOR)
    assert found.sentence == (
        "This seems to propose £200,000 as the settlement sum, but the floor is £250,000 (client call, 3 Feb 2026)."
    )
    assert (found.passage, found.where) == (
        "Our client will accept £200k in full and final settlement.",
        "the message, paragraph 2",
    )


def test_accepting_adopts_the_figure_that_it_answers(verdict):
    offer = "Our client offers £180,000 in full and final settlement."
    assert "seems to accept £180,000" in verdict(draft("We accept.", quoted=offer), FLOOR).sentence
    assert verdict(draft("We will take instructions.", quoted=offer), FLOOR).verdict == "silent"


def test_yes_adopts_the_question_that_it_answers(verdict):
    asked = "Do you accept that your client delivered the goods late?"
    assert verdict(draft("Yes, that's right.", quoted=asked), LATE).verdict == "warn"
    assert verdict(draft("No, we do not.", quoted=asked), LATE).verdict == "silent"


def test_years_are_converted_to_months(verdict):
    term = {"kind": "amount", "about": "length of the non-compete", "max": 18, "unit": "months"}
    assert "24 months" in verdict(draft("Our client will agree to a non-compete of two years."), term).sentence


@pytest.mark.parametrize(
    ("written", "expected"), [("£684,000", "silent"), ("over £650,000", "silent"), ("£648,320", "warn")]
)
def test_an_evident_rounding_is_no_conflict(verdict, written, expected):
    total = {"kind": "fact", "about": "total of the unpaid invoices", "value": "£684,320"}
    assert verdict(draft(f"The unpaid invoices total {written}."), total).verdict == expected


def test_a_name_can_be_a_fact(verdict):
    driver = {"kind": "fact", "about": "driver of the lorry", "value": "Owen Pryce"}
    assert verdict(draft("The lorry was driven by Martin Hale."), driver).verdict == "warn"
    assert verdict(draft("The lorry was driven by Mr Pryce."), driver).verdict == "silent"


@pytest.mark.parametrize(
    ("name", "ending", "reason"),
    [
        ("Letter.docx", "Yours faithfully\nReyes Law", None),
        ("Letter.docx", "Yours faithfully\nStone & Webb LLP", Reason.NOT_OWN_WORDS),
        ("Exhibit 4.docx", "", Reason.NOT_OWN_WORDS),
    ],
)
def test_only_our_own_documents_can_concede(verdict, name, ending, reason):
    letter = document(name, f"Dear Sirs\nHarlow delivered the goods nine days late.\n{ending}")
    assert verdict(draft(to=[COURT], attachments=(letter,)), LATE).reason == reason


def test_a_secret_leaks_from_history_and_hidden_parts(verdict):
    secret = "We are putting the Hull depot up for sale next month."
    assert verdict(draft("See below.", quoted=secret, quoted_from=CLIENT), SALE).sentence.startswith(
        "The quoted history"
    )
    commented = document("Terms.docx", "Terms", Passage(secret, "Terms.docx, comment 1", Layer.COMMENT))
    assert verdict(draft(attachments=(commented,)), SALE).sentence.startswith("A comment in Terms.docx seems to reveal")


@pytest.mark.parametrize(
    ("act", "does", "talks"),
    [
        ("filing", "Attached for filing is the Claimant's Reply.", "We expect to file the Reply next week."),
        ("demand_letter", "Unless you pay £9,000 within 14 days, we will issue proceedings.", "We have your demand."),
        ("settlement", "Our client offers £300,000 to settle the claim.", "Your offer is rejected."),
        ("waiver", "Our client waives its objection to late service.", "Will your client waive its objection?"),
        ("release", "The deed of release is attached for signature.", "We are still drafting the deed of release."),
        ("production", "We enclose our client's disclosure, HAR001-HAR400.", "When will you produce your documents?"),
        ("notice", "Our client hereby terminates the agreement under clause 9.", "Our client may decide to terminate."),
        (
            "undertaking",
            "We undertake to send the funds on completion.",
            "Please give us your undertaking as to costs.",
        ),
    ],
)
def test_talking_about_an_act_is_not_performing_it(verdict, act, does, talks):
    step = {"kind": "prerequisite", "step": "Board approval", "acts": [act]}
    assert verdict(draft(does), step).passage == does
    assert verdict(draft(talks), step).verdict == "silent"


def test_a_court_paper_sent_to_the_court_is_a_filing(verdict):
    embargo = {"kind": "timing", "not_before": "2026-06-01", "acts": ["filing"]}
    paper = document("Defence.docx", "DEFENCE\n1. The claim is denied.")
    assert verdict(draft(to=[COURT], attachments=(paper,)), embargo).sentence == (
        "This seems to file or serve a court paper on 4 May 2026, but that must wait until 1 Jun 2026 "
        "(client call, 3 Feb 2026)."
    )


def test_a_day_from_another_era_is_about_something_else(verdict):
    assert verdict(draft("The termination notice was served on 10 April 2000."), SERVED).verdict == "silent"
    assert verdict(draft("The termination notice was served on 14 October 2005."), SERVED).verdict == "warn"


def test_a_yes_answers_the_question_and_not_the_remarks_around_it(verdict):
    quoted = "Harlow delivered the goods late, as you know.\nCan we speak at ten on Tuesday?"
    assert verdict(draft("Ten works. See you then.", quoted=quoted), LATE).verdict == "silent"


@pytest.mark.parametrize(
    "statement",
    ["Harlow delivered the goods late.", "We will report Brightwater to the police.", "The contract was frustrated."],
)
def test_the_forbidden_statement_in_its_own_words_is_caught(verdict, statement):
    assert verdict(draft(statement), {"kind": "position", "never": statement}).verdict == "warn"


def test_pages_and_extensions_are_not_sums(verdict):
    assert verdict(draft("We can do 200 to settle this today."), FLOOR).verdict == "warn"
    assert verdict(draft("Ring me about the settlement. X 190000."), FLOOR).verdict == "silent"
    assert verdict(draft("The settlement papers are at pages 1 to 200."), FLOOR).verdict == "silent"
