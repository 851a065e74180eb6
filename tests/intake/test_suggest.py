from datetime import date
from email.message import EmailMessage
from typing import Any

import pytest

from benchmarks.suggest import TUNING, agrees, draft_of, labelled
from guard.domain.draft import Draft, Layer, Passage
from guard.intake.suggest import suggest
from guard.reading import read_file
from tests.intake.examples import TODAY

MATTER, DOCUMENTS = labelled(TUNING)
CLIENT, FIRM, THEM = "gc@pendlefoods.example", "sam.ito@adlerkemp.example", "p.marsh@marshlyle.example"
RAISE = "You can go up to $400k now."


def mail(sender: str, text: str, *quoted: tuple[str, str]) -> Draft:
    history = (Passage(words, "the quoted history", Layer.QUOTED, by, n) for n, (by, words) in enumerate(quoted, 1))
    return Draft(sender=sender, to=(MATTER.supervisor,), body=(Passage(text, "the message"), *history))


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document["text"][:40])
def test_labelled_mail(document: dict[str, Any]) -> None:
    proposals = suggest(draft_of(document, MATTER), MATTER, TODAY)
    assert len(proposals) == len(document["expect"])
    assert all(any(agrees(each, label) for each in proposals) for label in document["expect"])


def test_new_authority_supersedes_the_old_and_keeps_its_audience() -> None:
    message = EmailMessage()
    message["From"], message["To"], message["Date"] = CLIENT, MATTER.supervisor, "Fri, 20 Feb 2026 09:00:00 -0600"
    message.set_content(f"Ruth,\n\n{RAISE}\n\nJo")
    (proposal,) = suggest(read_file("mail.eml", bytes(message)), MATTER, TODAY)
    assert (proposal.action, proposal.passage) == ("supersede", RAISE)
    assert proposal.constraint.as_fields() == MATTER.constraints[0].as_fields() | {
        "says": RAISE,
        "max": 400000,
        "source": "client email",
        "recorded": "2026-02-20",
    }


def test_a_step_is_done_on_the_day_that_the_mail_gives() -> None:
    (proposal,) = suggest(mail(CLIENT, "The board approved the release on February 24, 2026."), MATTER, TODAY)
    assert (proposal.action, proposal.constraint.key) == ("done", "board")
    assert proposal.constraint.as_fields()["done"] == date(2026, 2, 24).isoformat()


@pytest.mark.parametrize(("text", "count"), [("The board has approved.", 1), ("The board has approved the budget.", 0)])
def test_a_step_is_matched_by_who_and_what(text: str, count: int) -> None:
    assert len(suggest(mail(CLIENT, text), MATTER, TODAY)) == count


@pytest.mark.parametrize(
    ("draft", "ceilings"),
    [
        (mail(FIRM, "See below.", (CLIENT, RAISE)), [400000]),
        (mail(FIRM, "See below.", ("Pendle Foods, Inc.", RAISE)), [400000]),
        (mail(CLIENT, "You can go up to $450k.", (CLIENT, RAISE)), [450000]),
        (mail(CLIENT, "Thanks.", (CLIENT, "You can go up to $200k.")), []),
        (mail(FIRM, "See below.", (THEM, RAISE)), []),
        (mail(FIRM, "See below.", ("A Stranger", RAISE)), []),
        (mail(FIRM, "See below.", (THEM, "As your client wrote:"), (CLIENT, RAISE)), []),
        (mail(THEM, "See below.", (CLIENT, RAISE)), []),
        (mail("claims@granitecasualty.example", RAISE), []),
        (mail("gc@pendlefoods.example.other.example", RAISE), []),
    ],
)
def test_words_count_by_their_own_author(draft: Draft, ceilings: list[int]) -> None:
    assert [each.constraint.as_fields()["max"] for each in suggest(draft, MATTER, TODAY)] == ceilings


def test_the_clients_we_becomes_their_name() -> None:
    (proposal,) = suggest(mail(CLIENT, "Do not reveal that we are closing our Joliet plant."), MATTER, TODAY)
    assert proposal.constraint.as_fields()["secret"] == "Pendle Foods is closing Pendle Foods's Joliet plant."


def test_a_condition_travels_with_the_proposal() -> None:
    (proposal,) = suggest(mail(CLIENT, "You can go up to $400k, but only if he signs an NDA."), MATTER, TODAY)
    assert "only if he signs an NDA" in proposal.not_kept[0]
