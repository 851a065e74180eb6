"""A message is queued once, and a new message that says the same again is a new instruction."""

from datetime import UTC, datetime

import pytest
from sqlmodel import select

from guard.domain.draft import Draft, Passage
from guard.reading import read_file
from guard.services.access import OPERATOR
from guard.services.matters.proposals import State
from guard.store.proposals import ProposalRow
from tests.agents.harlow import ANNA, CLIENT, FLOOR, TOM, constraint, person
from tests.fakes import with_forms
from tests.web.running import mail

HIGH, LOW = "Do not accept less than £300,000.", "You can go down to £240,000."
FORMS = {each: f"kind: amount | about: settlement sum | min: {each}" for each in ("£300,000", "£240,000")}


@pytest.fixture(autouse=True)
def _reading(firm):
    firm.reader = with_forms(firm.reader, FORMS)
    firm.clock.now = lambda: datetime(2026, 3, 20, 12, tzinfo=UTC)


@pytest.fixture
def floor(firm):
    firm.constraints.save(OPERATOR, "HAR-014", constraint(FLOOR))


def message(day, body, sender=CLIENT, subject="Re: Settlement", *, named=True, **headers):
    headers |= {"Message_ID": f"<{day}@harlow.example>"} if named else {}
    written = mail(body, ANNA, subject, From=sender, Date=f"{day} Mar 2026 10:00:00 +0000", **headers)
    return read_file("mail.eml", written.as_bytes())


def quoting(day, words, sender=TOM, **headers):
    body = f"See below.\n\nOn 1 Mar 2026, at 10:00, Dana <{CLIENT}> wrote:\n> {words}\n"
    return message(day, body, sender, "FW: Settlement", **headers)


def hand_in(firm, draft):
    return firm.proposals.suggest(OPERATOR, draft, "HAR-014")


def confirm(firm, *drafts):
    """The floor after each has been handed in and confirmed."""
    floors = []
    for draft in drafts:
        found = hand_in(firm, draft)
        assert found.added == 1, found.sentence
        floors.append(firm.proposals.confirm(OPERATOR, found.proposals[0].id).min)
    return floors


def as_an_earlier_release_stored_them(firm, mark=lambda row: row.mark.split()[0]):
    with firm.store.writing() as session:
        for row in session.exec(select(ProposalRow)).all():
            row.mark = mark(row)


@pytest.mark.parametrize("named", [True, False])
def test_the_client_goes_back_to_an_earlier_figure_in_the_same_thread(firm, floor, named):
    thread = [message(day, body, named=named) for day, body in ((1, HIGH), (2, LOW), (3, HIGH))]
    assert confirm(firm, *thread) == [300_000, 240_000, 300_000]
    assert confirm(firm, message(4, LOW, named=named)) == [240_000]
    assert [hand_in(firm, each).added for each in thread] == [0, 0, 0]


def test_a_message_that_now_reads_as_a_change_is_still_the_same_message(firm):
    confirm(firm, message(1, HIGH), message(2, LOW))
    assert hand_in(firm, message(1, HIGH)).sentence == "This has been handed in before, so nothing was added."


def test_going_back_is_not_lost_in_an_earlier_proposal_that_still_waits(firm, floor):
    for day, body in ((1, HIGH), (2, LOW), (3, HIGH), (3, HIGH), (1, HIGH)):
        hand_in(firm, message(day, body))
    waiting = [(each.constraint.min, each.has_later) for each in firm.proposals.list(OPERATOR)]
    assert waiting == [(300_000, True), (240_000, True), (300_000, False)]


@pytest.mark.parametrize("earlier_release", [False, True])
def test_a_reminder_joins_the_proposal_that_waits_and_stays_dismissed_with_it(firm, floor, earlier_release):
    [one] = hand_in(firm, message(1, HIGH)).proposals
    if earlier_release:
        as_an_earlier_release_stored_them(firm)
    assert hand_in(firm, message(2, HIGH)).added == 0
    firm.proposals.dismiss(OPERATOR, one.id)
    assert [hand_in(firm, message(day, HIGH)).added for day in (1, 2, 3)] == [0, 0, 1]


def test_a_quotation_adds_nothing_unless_it_is_of_a_new_message(firm, floor):
    confirm(firm, message(1, HIGH), message(2, LOW))
    assert hand_in(firm, quoting(5, HIGH, In_Reply_To="<1@harlow.example>")).added == 0
    unnamed = hand_in(firm, quoting(6, HIGH))
    assert unnamed.added == 0 and unnamed.sentence.endswith("hand in that message itself.")
    assert confirm(firm, quoting(7, HIGH, In_Reply_To="<3@harlow.example>"), message(8, LOW)) == [300_000, 240_000]
    assert hand_in(firm, message(3, HIGH)).added == 0


@pytest.mark.parametrize("earlier_release", [False, True])
def test_the_clients_reply_does_not_bring_back_the_dismissed_words_that_it_quotes(firm, earlier_release):
    firm.proposals.dismiss(OPERATOR, hand_in(firm, message(1, HIGH)).proposals[0].id)
    if earlier_release:
        as_an_earlier_release_stored_them(firm)
    found = hand_in(firm, quoting(2, HIGH, CLIENT, In_Reply_To="<1@harlow.example>"))
    assert [each.state for each in found.proposals] == [State.DISMISSED]
    assert found.sentence == (
        "This has been handed in before, so nothing was added. A proposal from it was dismissed. "
        "The supervisor can bring it back with Recover, under Dismissed on the Proposals page."
    )


@pytest.mark.parametrize("mark", [lambda row: row.mark.split()[0], lambda row: f"{row.id:032}"], ids=["same", "other"])
def test_proposals_of_an_earlier_release_know_their_own_message_from_a_later_one(firm, floor, mark):
    confirm(firm, message(1, HIGH), message(2, LOW))
    as_an_earlier_release_stored_them(firm, mark)
    assert hand_in(firm, message(1, HIGH)).added == 0
    assert confirm(firm, message(3, HIGH)) == [300_000]
    assert hand_in(firm, message(2, LOW)).added == 0


def test_typed_words_count_again_once_something_else_has_been_said(firm, floor):
    high, low = (Draft(body=(Passage(each, "the message"),)) for each in (HIGH, LOW))
    assert confirm(firm, high, low, high) == [300_000, 240_000, 300_000]
    assert [hand_in(firm, low).added for _ in range(2)] == [1, 0]


def test_an_agent_can_pass_on_a_return_to_an_earlier_figure(firm, floor):
    agent = person(firm, TOM).as_agent()
    for words, figure in ((HIGH, 300_000), (LOW, 240_000), (HIGH, 300_000)):
        one, again = (firm.proposals.propose(agent, "HAR-014", words, "client call") for _ in range(2))
        assert one.id == again.id and firm.proposals.confirm(OPERATOR, one.id).min == figure


def test_the_inbox_tells_a_new_message_from_a_copy(firm, floor):
    anna, now = person(firm, ANNA), firm.clock.now()
    firm.following.turn(anna, "HAR-014", on=True)
    floors = []
    for n, (day, body) in enumerate(((1, HIGH), (2, LOW), (1, HIGH), (3, HIGH))):
        firm.following.take(anna, message(day, body), now, f"item {n}")
        floors.append([firm.proposals.confirm(anna, each.id).min for each in firm.proposals.list(anna)])
    assert floors == [[300_000], [240_000], [], [300_000]]
    assert hand_in(firm, message(2, LOW)).added == 0
