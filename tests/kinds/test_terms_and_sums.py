"""The other forms of a secret name, a banned word, a legend and an offer, and what only looks like them."""

from dataclasses import replace

import pytest

from guard.deciding import decide
from guard.deciding.belonging import Clues, signs_of
from guard.language.terms import find_term
from guard.reading import read_file
from tests.deciding.harlow import CLIENT, DAY, EXPERT, STONE, document, draft, matter
from tests.fakes import fake_reader
from tests.kinds.checking import decided, verdict

FLOOR = {"kind": "amount", "about": "settlement sum", "min": 250000, "currency": "GBP"}
SECRET = {"kind": "disclosure", "terms": ["Marchbank", "Project Heron"]}


@pytest.mark.parametrize(
    ("term", "text", "found"),
    [
        ("Marchbank", "The Marchbanks have agreed.", "Marchbanks"),
        ("Marchbank", "have the marchbanks agreed", "marchbanks"),
        ("Marchbank", "Marchbank¹ has agreed.", "Marchbank"),
        ("Birch", "Ask the Birches.", "Birches"),
        ("Osprey Holdings", "Ask Osprey Holding.", "Osprey Holding"),
        ("side letter", "Both side letters are signed.", "side letters"),
        ("DPA", "Two DPAs are due.", "DPAs"),
        ("Project Heron", "How is project heron going?", "project heron"),
        ("Project Heron", "2026ProjectHeronSPA.docx", "ProjectHeron"),
        ("Project Heron", "https://files.example/projectheronspa/1", "projectheron"),
        ("Heron", "DraftHeronLoan_v2.pdf", "Heron"),
        ("Heron", "SPAHeron.pdf", "Heron"),
        ("Heron", "herontermsheet.pdf", "heron"),
        ("Heron", "Write to jo@heroncapital.example.", "heron"),
        ("Heron", "Write to jheron@post.example.", "heron"),
        ("Marchbank", "MARCHBANKPROPOSAL.PDF", "MARCHBANK"),
        ("Marchbank", "annmarchbank@post.example", "marchbank"),
        ("Marchbank", "They are now MarchbankWealth.", "Marchbank"),
        ("Account #4471", "Pay account no. 4471.", "account no. 4471"),
        ("020 7946 0123", "Ring 020 7946 0123².", "020 7946 0123"),
        ("Heron", "We saw herons on the Wye.", None),
        ("Heron", "Heronsgate Road.pdf", None),
        ("Heron", "jo@heronsgate.example", None),
        ("Richard", "jo.richardson@post.example", None),
        ("William", "Ask Jay Williams.", None),
        ("Donald", "McDonald.pdf", None),
        ("Arrington", "Harrington.pdf", None),
        ("Marchbank", "the Marchbankian view", None),
        ("Doe", "Does it matter?", None),
        ("HA", "it has come", None),
        ("Ash", "Washington cash.pdf", None),
    ],
)
def test_a_name_is_found_in_any_word_that_shows_it(term, text, found):
    span = find_term(term, text, "en-GB")
    assert (span and text[slice(*span)]) == found


@pytest.mark.parametrize(
    ("banned", "text", "conflicts"),
    [
        ("fraud", "This was fraudulent.", True),
        ("fraud", "Count II: Fraudulent Inducement", True),
        ("fraud", "He defrauded us.", True),
        ("fraudulent", "This was a fraud.", True),
        ("negligent", "That was negligence.", True),
        ("dishonest", "He acted dishonestly.", True),
        ("lie", "She is lying.", True),
        ("guarantee", "Success is guaranteed.", True),
        ("admit liability", "Harlow admits liability.", True),
        ("fraud", "It is within the Statute of Frauds.", False),
        ("lie", "We hold a lien in lieu.", False),
        ("agree", "I attach the agreement.", False),
        ("final", "It has finally come.", False),
        ("fault", "They are in default.", False),
        ("we agree", "As we agreed, here it is.", False),
    ],
)
def test_a_banned_word_is_banned_in_its_other_forms(banned, text, conflicts):
    assert bool(decided(draft(text), {"kind": "wording", "forbids": [banned]}).findings) == conflicts


@pytest.mark.parametrize(
    ("required", "heading", "satisfies"),
    [
        ("FRE 408", "Subject to Federal Rule of Evidence 408", True),
        ("FRE 408", "FED. R. EVID. 408(a)", True),
        ("FRE 408", "Under Rule 408 of the Federal Rules of Evidence", True),
        ("FRE 408", "Federal Rules of Evidence 407 and 408", True),
        ("FRE 408", "F.R.E. Rule 408", True),
        ("Federal Rule of Evidence 408", "FRE408", True),
        ("Rule 408", "Fed.R.Evid. 408", True),
        ("FRCP 68", "Federal Rule of Civil Procedure 68", True),
        ("CPR Part 36", "Part 36 of the Civil Procedure Rules", True),
        ("Evidence Code section 1152", "Cal. Evid. Code § 1152", True),
        ("TRE 408", "Texas Rule of Evidence 408", True),
        ("settlement communication", "Settlement Communications", True),
        ("FRE 408", "Federal Rule of Evidence 403", False),
        ("FRE 408", "Federal Rule of Evidence 4080", False),
        ("FRE 408", "Texas Rule of Evidence 408", False),
        ("Rule 408", "Suite 408", False),
    ],
)
def test_a_rule_may_be_cited_in_any_way(required, heading, satisfies):
    mail = draft(f"{heading}\nIt was a sham.")
    assert bool(decided(mail, {"kind": "wording", "requires": [required]}).findings) != satisfies
    excused = {"kind": "wording", "forbids": ["sham"], "unless_marked": [required]}
    assert bool(decided(mail, excused).findings) != satisfies


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        (f"To: {STONE}\nCc: ann@marchbankwealth.example", "The Cc line shows “marchbank”, which must not reach Stone"),
        (f'To: "Lee, Ann (Marchbank)" <ann@post.example>, {STONE}', "The To line shows “Marchbank”"),
        (f"To: project-heron@reyeslaw.example\nBcc: {STONE}", "The To line shows “project-heron”"),
        (f"To: {STONE}\nBcc: ann@marchbank.example", None),
        ("To: ann@marchbank.example\nCc: bo@marchbank.example", None),
        (f"To: ann@marchbank.example\nCc: {CLIENT}", None),
    ],
)
def test_the_to_and_cc_lines_are_seen_by_everyone(lines, sentence):
    mail = read_file("a.eml", f"From: tom@reyeslaw.example\n{lines}\nSubject: Tuesday\n\nNoted.".encode())
    said = verdict(mail, SECRET).sentence
    assert said.startswith(sentence) if sentence else said is None


def test_a_recipient_is_no_secret_from_the_person_who_brought_them_in():
    mail = draft("Noted.", cc=("ann@marchbank.example",), quoted="I am copying Marchbank.")
    assert not decided(mail, SECRET | {"to": ["opposing_counsel"]}).findings


@pytest.mark.parametrize(
    "mail", [draft("Is project heron on?"), draft("Here.", attachments=(document("DraftProjectHeronSPA.pdf", "."),))]
)
def test_a_code_name_points_to_its_matter_however_it_is_typed(mail):
    heron = matter().model_copy(update={"references": ("Project Heron",)})
    (sign,) = (each for each in signs_of(heron) if each.phrase == "project heron")
    assert sign.key in Clues(mail).keys and Clues(mail).has(sign)


def offering(text, *constraints, **fields):
    reader = fake_reader(lambda question: "accept" in question.words and "settlement sum" in question.statement)
    return decide(replace(draft(text), **fields), matter(*constraints), DAY, reader).verdict


@pytest.mark.parametrize(
    ("offer", "total"),
    [
        ("three £70,000 instalments", "£210,000 in all"),
        ("three (3) equal monthly £70,000 payments", "£210,000 in all"),
        ("3 x £70k", "£210,000 in all"),
        ("£70,000 x 3", "£210,000 in all"),
        ("three lump sums of £70,000", "£210,000 in all"),
        ("three payments, each of £70,000", "£210,000 in all"),
        ("£70,000 in three payments", "£70,000 as"),
        ("four £70,000 payments", None),
        ("150 £2,000 payments", None),
    ],
)
def test_a_count_multiplies_its_sum(offer, total):
    sentence = offering(f"We will accept {offer}.", FLOOR).sentence
    assert f"propose {total}" in sentence if total else sentence is None


def test_an_offer_in_another_currency_is_unchecked():
    found = offering("We will accept €900,000.", FLOOR)
    said = "This seems to give €900,000 as the settlement sum, but the floor is in GBP, so it was not checked."
    assert (found.verdict, found.sentence) == ("unchecked", said)


@pytest.mark.parametrize(
    ("text", "constraints"),
    [
        ("The hotel was €900 a night.", [FLOOR]),
        ("We will accept £260,000 (about €300,000).", [FLOOR]),
        ("We will accept €300,000, which is £260,000.", [FLOOR]),
        ("We will accept €300,000.", [FLOOR, FLOOR | {"key": "euros", "currency": "EUR"}]),
        ("We will accept €300,000.", [FLOOR | {"acts": ["filing"]}]),
    ],
)
def test_other_sums_in_another_currency_are_passed_over(text, constraints):
    assert offering(text, *constraints).verdict == "silent"


@pytest.mark.parametrize(("to", "answer"), [((EXPERT,), "silent"), ((EXPERT, STONE), "warn"), ((STONE,), "warn")])
def test_a_secret_name_is_no_news_to_the_one_who_bears_it(to, answer):
    mail = draft("Dr Brandt will inspect on Friday.", to=to)
    assert verdict(mail, {"kind": "disclosure", "terms": ["Brandt"]}).verdict == answer
