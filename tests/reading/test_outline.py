"""Headings, numbers, lead-ins and responses."""

from __future__ import annotations

import pytest

from guard.domain.draft import Layer, Passage
from guard.reading import read_attachment, read_body, read_file
from tests.reading import build


def body(text: str, *, html: bool = False) -> tuple[Passage, ...]:
    return read_body(text, html=html)[0]


def items(passages: tuple[Passage, ...]) -> list[tuple[str, str]]:
    return [(each.number, each.lead_in) for each in passages if each.number]


def responses(text: str) -> dict[str, str]:
    return {each.text: each.response for each in body(text) if each.response}


def test_an_item_has_the_sentence_that_introduces_it_and_a_sub_item_its_parent() -> None:
    read = body(
        "Thank you for your letter. Mr. Stone says:\n1. He knew.\n2. These were late:\n(a) the bolts; and\n"
        "(b) the nuts, namely:\n(i) ten large;\n(ii) two small.\n(c) the rest.\n3. We agreed."
    )
    says, late, nuts = "Mr. Stone says:", "These were late:", "the nuts, namely:"
    assert items(read) == [
        *[("1", says), ("2", says), ("(a)", late), ("(b)", late)],
        *[("(i)", nuts), ("(ii)", nuts), ("(c)", late), ("3", says)],
    ]
    assert read[1].text == "1. He knew."


def test_a_pleadings_paragraphs_have_no_lead_in() -> None:
    read = body(
        "FACTS\n\nThe parties are these.\n\n12. He drove.\n\n13. He was careless in:\n\n(a) speeding.\n\n14. No."
    )
    assert items(read) == [("12", ""), ("13", ""), ("(a)", "He was careless in:"), ("14", "")]
    assert [each.heading for each in read] == ["", *["FACTS"] * 5]


def test_a_clause_introduces_its_own_sub_clauses_only() -> None:
    read = body(
        "3.7 Time is short.\n\n4.1 Rent is due.\n\n5. The Seller warrants:\n\n5.1 Title.\n\n5.2 Power.\n\n6. End."
    )
    warrants = "The Seller warrants:"
    assert items(read) == [("3.7", ""), ("4.1", ""), ("5", ""), ("5.1", warrants), ("5.2", warrants), ("6", "")]


def test_a_second_list_has_its_own_lead_in() -> None:
    read = body("You want these.\n- Cash\n    - by Friday\n- Shares\n\nWe offer these.\n- An apology")
    assert items(read) == [("-", "You want these."), ("◦", "Cash"), ("-", "You want these."), ("-", "We offer these.")]


def test_a_figure_or_an_initial_word_is_no_number() -> None:
    assert items(body("1.5 million is too much.\n\n2026 was bad.\n\nA deal is near.")) == []


@pytest.mark.parametrize(
    "label", ["RESPONSE:", "ANSWER TO INTERROGATORY NO. 4:", "Reply:", "Defendant's Response to Request No. 4."]
)
@pytest.mark.parametrize("between", [" ", "\n", "\n\n"])
def test_a_request_has_its_response(label: str, between: str) -> None:
    asked = "4. Admit that he knew of the defect in the brake and that he did nothing"
    assert responses(f"Hello.\n\n{asked}\n{label}{between}Denied.\n\n5. Other.") == {asked: f"{label} Denied."}


def test_a_label_on_its_own_line_heads_what_follows() -> None:
    read = body(
        "REQUEST NO. 4:\nAdmit it.\nRESPONSE:\nDENIED\nREQUEST NO. 5: Admit more.\nRESPONSE: Admitted.\n\nRegards"
    )
    assert [(each.text, each.is_heading, each.heading, each.response) for each in read[1:5]] == [
        ("Admit it.", False, "REQUEST NO. 4:", "RESPONSE: DENIED"),
        ("RESPONSE:", True, "REQUEST NO. 4:", ""),
        ("DENIED", False, "RESPONSE:", ""),
        ("REQUEST NO. 5: Admit more.", False, "", "RESPONSE: Admitted."),
    ]


def test_a_long_response_keeps_its_end() -> None:
    text = f"REQUEST 1: Admit it.\n\nOBJECTION: {'It is vague. ' * 90}\n\nRESPONSE: Subject to that, admitted."
    (response,) = responses(text).values()
    assert response.startswith("OBJECTION: It is vague.")
    assert response.endswith("RESPONSE: Subject to that, admitted.")
    assert len(response) < 610


def test_a_is_an_answer_only_after_q() -> None:
    assert responses("Q. Did you know?\nA. No.\nQ. Sure?\nA. Yes.") == {
        "Q. Did you know?": "A. No.",
        "Q. Sure?": "A. Yes.",
    }
    assert responses("We have two options.\nA. Settle.\nB. Fight.") == {}


def test_a_response_can_be_in_its_requests_paragraph() -> None:
    assert list(responses("Admit that he knew. RESPONSE: Denied.").values()) == ["RESPONSE: Denied."]


def test_each_voice_has_its_own_outline() -> None:
    read = body("# Our reply\nNo.\n\n> THEIR TERMS\n> We require:\n> 1. Cash\n\nResponse: never.")
    assert [(each.text, each.heading, each.lead_in, each.response) for each in read if not each.is_heading] == [
        ("No.", "Our reply", "", "Response: never."),
        ("We require:", "THEIR TERMS", "", ""),
        ("1. Cash", "THEIR TERMS", "We require:", ""),
        ("Response: never.", "Our reply", "", ""),
    ]


def test_an_attached_message_keeps_its_outline() -> None:
    inner = bytes(build.mail("We require:\n- Cash"))
    last = read_file("a.eml", bytes(build.mail(files={"b.eml": inner}))).attachments[0].passages[-1]
    assert (last.layer, last.lead_in) == (Layer.QUOTED, "We require:")


def test_html_headings_and_lists() -> None:
    read = body(
        "<h2>Terms</h2><p>You ask for:</p><ol start=3><li>Cash<ol type=a><li><p>now</p><li>later</ol><li>Shares</ol>"
        "<p><b>Our view</b></p><p><b>We offer £5,000</b></p><ul><li>No more</ul>",
        html=True,
    )
    assert [(each.text, each.number, each.heading, each.lead_in) for each in read if not each.is_heading] == [
        ("You ask for:", "", "Terms", ""),
        ("Cash", "3", "Terms", "You ask for:"),
        ("now", "a", "Terms", "Cash"),
        ("later", "b", "Terms", "Cash"),
        ("Shares", "4", "Terms", "You ask for:"),
        ("We offer £5,000", "", "Our view", ""),
        ("No more", "•", "Our view", "We offer £5,000"),
    ]


def test_outlook_lists() -> None:
    def item(mark: str, text: str) -> str:
        return (
            "<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:"
            f"Ignore'>{mark}<span style='font:7.0pt \"Times\"'>&nbsp;&nbsp; </span></span>"
            f"<![endif]>{text}<o:p></o:p></p>"
        )

    listed = item("·", "cash, to be paid into our client account by") + item("o", "noon") + item("·", "shares")
    assert items(body(f"<p class=MsoNormal>You ask for:</p>{listed}", html=True)) == [
        ("•", "You ask for:"),
        ("o", "cash, to be paid into our client account by"),
        ("•", "You ask for:"),
    ]


def test_word_counts_its_own_numbers() -> None:
    read = read_attachment("a.docx", build.agreement()).passages
    shown = [(each.number, each.text, each.heading, each.lead_in) for each in read if not each.cells]
    assert shown[:8] == [
        ("1", "Price", "", ""),
        ("1.1", "The Buyer shall pay:", "Price", ""),
        ("(a)", "a deposit; and", "Price", "The Buyer shall pay:"),
        ("(b)", "the balance.", "Price", "The Buyer shall pay:"),
        ("1.2", "Time is of the essence.", "Price", ""),
        ("2", "Disputes", "Price", ""),
        ("2.1", "The positions are these:", "Disputes", ""),
        ("", "Next steps", "Disputes", ""),
    ]
    assert [each.text for each in read if each.is_heading and not each.cells] == ["Price", "Disputes", "Next steps"]


def test_a_line_break_before_a_label_parts_a_word_paragraph() -> None:
    read = read_attachment("a.docx", build.word("REQUEST NO. 1:\nAdmit it.\nRESPONSE: Denied.")).passages
    assert (read[1].text, read[1].heading, read[1].response) == ("Admit it.", "REQUEST NO. 1:", "RESPONSE: Denied.")


def test_a_section_called_responses_answers_nothing() -> None:
    assert responses("Requests for Admission\n\n1. We object to the definitions.\n\nResponses\n\nThey follow.") == {}
