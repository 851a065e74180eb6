"""The store's side of following the client, on SQLite and on PostgreSQL. `tests/outlook/test_inbox.py` has the rest."""

from datetime import UTC, datetime
from types import SimpleNamespace

from guard.services.access import OPERATOR
from guard.services.matters.following import Missed
from guard.store.mailboxes import unread_mailboxes
from tests.agents.harlow import ANNA, CLIENT, FLOOR, TOM, constraint, outgoing, person, received


def test_from_the_clients_mail_to_the_notices_and_on_to_erasure(firm):
    noon, sent = datetime(2026, 3, 10, 12, tzinfo=UTC), []
    firm.clock.timezone, firm.clock.now = "UTC", lambda: noon
    anna, following = person(firm, ANNA), firm.following
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR))
    following.turn(anna, "HAR-014", on=True)
    assert [each.id for each in following.inboxes()] == [anna.id]
    following.take(anna, received("We will now settle for no less than £200,000."), noon, "first")
    following.pass_over(anna, following.expecting(anna, CLIENT, noon), CLIENT, noon, "second", Missed.UNVERIFIED)
    check = firm.checks.check(person(firm, TOM), outgoing("Our client will settle for £210,000."), door="api")
    assert (check.verdict.constraint, firm.proposals.list(anna)[0].would_allow) == ("floor", (check.id,))

    outbox = firm.outbox(SimpleNamespace(enabled=True, send=lambda to, subject, text, path: sent.append((to, path))))
    for _ in range(2):
        outbox.send_waiting_proposals()
        outbox.send_allowed_drafts()
    assert sent == [(ANNA, "/proposals"), (ANNA, "/proposals#proposal-1")]

    firm.matters.close(OPERATOR, "HAR-014")
    firm.matters.erase(OPERATOR, "HAR-014")
    assert (following.inboxes(), following.state(anna, "HAR-014").missed) == ([], ())
    with firm.store.reading() as session:
        assert unread_mailboxes(session) == 0
