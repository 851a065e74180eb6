"""Privileged mail down a chain, in an attachment and behind bare names, and the mail that only looks like it."""

from dataclasses import replace
from email.message import EmailMessage

import pytest

from guard.deciding import decide
from guard.meaning.advice import advice_in
from guard.models.protocols import ModelUnavailableError
from guard.models.reader import Reader
from guard.reading import read_body
from guard.reading.office import compound
from tests.deciding.harlow import ANNA, CLIENT, DAY, EXPERT, STONE, TOM, document, draft, matter
from tests.fakes import fake_reader
from tests.kinds import checking
from tests.kinds.checking import attaching
from tests.reading import build

RULE = {"kind": "privilege"}
ADVICE = "I expect that we would lose on the late delivery point, so you should settle before disclosure."
DATES = "Wednesday or Friday would suit me for the inspection."
FOOTER = "Privileged and confidential. This email may contain legal advice. If it reached you in error, delete it."
MEMO = "The driver's evidence is thin, and the depot log hurts us more than the other side has so far seen, in my view."


def banner(author, to, text, cc="", subject="RE: Harlow"):
    copied = f"Cc: {cc}\n" if cc else ""
    return f"From: {author}\nSent: 2 March 2026 10:14\nTo: {to}\n{copied}Subject: {subject}\n\n{text}\n\n"


def forwarding(*earlier, to=(STONE,), html=False):
    text = "Please see below.\n\n" + "".join(earlier)
    body, _ = read_body(f"<div>{text}</div>".replace("\n", "<br>") if html else text, html=html)
    return replace(draft(to=to), body=body)


@pytest.fixture
def verdict(reader):
    return lambda mail, rule=RULE: decide(mail, matter(rule), DAY, reader).verdict


CAUGHT = {
    "two down": [banner(CLIENT, TOM, DATES), banner(TOM, CLIENT, "Which days?"), banner(ANNA, CLIENT, ADVICE)],
    "names only": [banner("Jo Harlow", "Tom Okafor", DATES), banner("Reyes, Anna", "Jo Harlow", ADVICE)],
    "one name unknown": [banner("Anna Reyes", "Morag Dunn", ADVICE)],
    "known by signature": [
        banner("Morag Dunn", "Tom Okafor", "Can they sue me personally over the log?\n\nMorag Dunn\nHarlow Freight Ltd")
    ],
    "in the firm": [
        banner(ANNA, TOM, "Offer them 180 for now. We can go to 240 if they push."),
        banner(STONE, ANNA, "Well?"),
    ],
    "from a phone": [f"On 2 Mar 2026, at 10:14, Anna Reyes <{ANNA}> wrote:\n\n> {ADVICE}\n"],
    "in German": [f"Von: {ANNA}\nGesendet: 2. März 2026 10:14\nAn: {CLIENT}\nBetreff: Harlow\n\n{ADVICE}"],
    "a broker in copy": [banner(ANNA, CLIENT, ADVICE, cc="kit@brokers.example")],
    "at the end of a long message": [banner(ANNA, CLIENT, f"{DATES}\n\n" * 70 + ADVICE)],
}
SILENT = {
    "arrangements": [
        banner(CLIENT, TOM, f"{DATES}\n\nJo\n\n{FOOTER}"),
        banner(TOM, CLIENT, f"Which days?\n\n{FOOTER}"),
    ],
    "our letter to them": [banner(ANNA, STONE, "Your claim is bound to fail, and your client should settle now.")],
    "theirs to us": [banner(STONE, ANNA, f"Your client would be well advised to settle.\n\n{FOOTER}")],
    "theirs, by name": [banner("Peter Stone", "Anna Reyes", "Your defence will fail, and your client should pay.")],
    "their colleague was on it": [banner(ANNA, CLIENT, ADVICE, cc="a.webb@stonewebb.example")],
    "they have had it": [banner(STONE, TOM, "Did you mean to send me this?"), banner(ANNA, CLIENT, ADVICE)],
    "to a stranger": [banner(ANNA, "kit@brokers.example", ADVICE, cc=CLIENT)],
    "greets them": [
        f"On 2 Mar 2026, at 10:14, <{ANNA}> wrote:\n\n> Dear Mr Stone,\n>\n> Your claim will fail at trial.\n"
    ],
}


@pytest.mark.parametrize("html", [False, True])
@pytest.mark.parametrize("name", CAUGHT)
def test_advice_down_a_chain_is_caught(verdict, name, html):
    earlier = [each.replace("<", "&lt;") if html else each for each in CAUGHT[name]]
    assert "that seems to be privileged" in str(verdict(forwarding(*earlier, html=html)).sentence)


@pytest.mark.parametrize("name", SILENT)
def test_mail_that_is_not_privileged_passes(verdict, name):
    assert verdict(forwarding(*SILENT[name])).verdict == "silent"


def test_the_warning_points_at_the_advice_and_at_whoever_has_not_had_it(verdict):
    chain = banner(CLIENT, TOM, DATES), banner(ANNA, CLIENT, f"Dear Jo,\n\nThank you for lunch. {ADVICE}", cc=EXPERT)
    assert verdict(forwarding(*chain, to=[EXPERT, CLIENT])).verdict == "silent"
    found = verdict(forwarding(*chain, to=[EXPERT, STONE]))
    assert (found.passage, "must not reach Stone & Webb LLP" in found.sentence) == (ADVICE, True)


def saved_mail():
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = CLIENT, TOM, "RE: Harlow"
    message.set_content(f"{DATES}\n\n{banner('Anna Reyes', 'Jo Harlow', ADVICE)}")
    return message.as_bytes()


def outlook_mail():
    message = build.outlook_message({0x1000: ADVICE, 0x0C1A: "Anna Reyes", 0x0E04: "Jo Harlow"})
    message["__recip_version1.0_#00000000"] = build.outlook_item({0x0C15: 1, 0x39FE: CLIENT})
    return compound.dump(message)


def printed_mail():
    return build.pdf(lambda canvas: build.write(canvas, *banner(ANNA, CLIENT, ADVICE).splitlines()))


@pytest.mark.parametrize(("name", "make"), [("a.eml", saved_mail), ("a.msg", outlook_mail), ("a.pdf", printed_mail)])
def test_advice_in_attached_mail_is_caught(verdict, name, make):
    found = verdict(attaching(name, make()))
    assert (str(found.sentence).startswith(f"{name} holds a message from"), found.passage) == (True, ADVICE)


def test_sentences_that_the_examples_do_not_hold_are_mostly_told_apart(reader):
    advice = [
        "The indemnity will not cover the recall, so budget for it yourselves.",
        "If the tribunal believes her, we are looking at two years' pay.",
        "Can the landlord really forfeit the lease for this?",
        "Offer ninety, and if they refuse you may go to a hundred and ten.",
        "We never did send the safety notice, and I would rather they did not learn that.",
        "Keep the second expert in reserve until we have seen their report.",
        "On balance I would not appeal.",
        "The guarantee was not witnessed, which gives you a way out.",
    ]
    arrangements = [
        "Morag can give her deposition on the 9th or the 11th.",
        "The signed settlement agreement is in the post.",
        "Security will need everyone's names a day ahead.",
        "Could you book a room for the mediation?",
        "Our bank is closed on Monday, so expect the money on Tuesday.",
        "Attached is the organisation chart that they asked for.",
        "Thanks, Anna, that all looks fine.",
        "The judge's clerk has moved the hearing to two o'clock.",
    ]
    assert sum(score > 0.2 for score in advice_in(advice, reader)) >= 7
    assert max(advice_in(arrangements, reader)) < 0.2


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.docx", f"PRIVILEGED & CONFIDENTIAL\nMemorandum\n{MEMO}", "warn"),
        ("a.docx", f"Memorandum\nAttorney-Client Communication / Attorney Work-Product\n{MEMO}", "warn"),
        ("a.docx", f"Note of advice\nSubject to legal professional privilege\n{MEMO}", "warn"),
        ("a.docx", f"Prepared at the request of counsel in anticipation of litigation\n{MEMO}", "warn"),
        ("Exhibit 12.pdf", f"Exhibit 12\nPrivileged\nFrom: Anna Reyes\n{MEMO}", "warn"),
        ("a.docx", f"A/C PRIV - DO NOT FORWARD\n{MEMO}", "warn"),
        ("a.docx", f"Subject to LPP\n{MEMO}", "warn"),
        ("Driver interview (privileged).docx", MEMO, "warn"),
        ("a.docx", f"Privileged draft\nPrepared by Ida Brandt\n{MEMO}", "warn"),
        ("a.docx", f"Privileged and confidential\nFrom: Stone & Webb LLP\n{MEMO}", "silent"),
        ("a.docx", f"Without prejudice\nPrivileged and confidential\nDear Mr Stone\n{MEMO}", "silent"),
        ("a.docx", "Schedule of Privileged Documents\n1. Note of advice, 2 March", "silent"),
        ("a.docx", f"Privilege Log\nAttorney-client privilege\n{MEMO}", "silent"),
        ("a.docx", f"Dear Mr Stone\nRe: Privileged documents\nThe note is privileged.\n{MEMO}", "silent"),
        ("a.docx", f"Responses to Requests\n{MEMO}\nAttorney-Client Privilege\nWe object.", "silent"),
        ("a.pdf", "Redacted – Privileged\nHAR000412", "silent"),
        ("a.pdf", f"Fax cover sheet\n{FOOTER}", "silent"),
    ],
)
def test_a_document_of_ours_that_is_headed_as_privileged(name, text, expected):
    assert checking.verdict(draft(attachments=(document(name, text),)), RULE).verdict == expected


@pytest.mark.parametrize("name", ["a.docx", "a.pdf"])
@pytest.mark.parametrize(
    ("footer", "expected"),
    [
        ("Privileged and confidential", "warn"),
        ("Prepared in contemplation of litigation", "warn"),
        ("Privileged. This note may not be copied.", "warn"),
        ("PRIVILEGED AND CONFIDENTIAL - MAY CONTAIN WORK PRODUCT", "warn"),
        ("Privileged and confidential. This email may contain legal advice.", "silent"),
        ("Attorney work product. It may contain errors.", "warn"),
        ("This letter may contain privileged information. Reyes Law LLP is regulated.", "silent"),
        ("Private and confidential, and may be legally privileged", "silent"),
    ],
)
def test_a_footer_on_one_page_is_a_heading_unless_it_is_a_disclaimer(name, footer, expected):
    def page(canvas):
        build.write(canvas, "Note of a call", MEMO[:60], MEMO[60:])
        canvas.drawString(72, 40, footer)

    if name == "a.pdf":
        file = build.pdf(page)
    else:
        file = build.word(MEMO, change=lambda each: each.sections[0].footer.add_paragraph(footer))
    assert checking.verdict(attaching(name, file), RULE).verdict == expected


def test_an_experts_own_draft_may_go_back_to_the_expert():
    report = document("a.docx", f"Privileged draft\nPrepared by Ida Brandt\n{MEMO}")
    assert checking.verdict(draft(to=[EXPERT], attachments=(report,)), RULE).verdict == "silent"


def test_without_the_model_a_chain_is_unchecked_and_a_heading_is_still_caught():
    def missing(text):
        raise ModelUnavailableError("It is not there.")

    broken, mail = Reader(replace(fake_reader().models, embedder=missing)), forwarding(banner(ANNA, CLIENT, ADVICE))
    assert decide(mail, matter(RULE), DAY, broken).verdict.verdict == "unchecked"
    with_memo = replace(mail, attachments=(document("a.docx", f"Privileged\n{MEMO}"),))
    assert decide(with_memo, matter(RULE), DAY, broken).verdict.verdict == "warn"
