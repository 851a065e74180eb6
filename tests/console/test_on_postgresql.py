"""Sessions and notices, where several servers really share a store."""

import re
from datetime import timedelta
from types import SimpleNamespace
from uuid import uuid4

from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.console.office import ANNA, COURT, NOON, TOM, draft, harlow
from tests.store.postgres import postgres, store_url  # noqa: F401


def mailed_by(firm):
    """Each notice's recipient, and the part of the console that it links to."""
    sent = []
    outbox = firm.outbox(SimpleNamespace(send=lambda to, _subject, _text, path: sent.append((to, path))))
    outbox.send_approvals()
    outbox.send_digests()
    return [(to, re.split("[/?]", path)[1]) for to, path in sent]


def test_what_one_server_did_the_other_knows(store_url, tmp_path):  # noqa: F811
    settings = Settings(home=tmp_path, store=store_url, timezone="Europe/London")
    with Firm.open(settings, now=lambda: NOON) as one, Firm.open(settings, now=lambda: NOON) as other:
        one.people.enrol(OPERATOR, TOM, tenant="tenant", object_id=(tom_id := str(uuid4())))
        one.matters.save(OPERATOR, harlow())
        secret = one.sessions.begin(one.people.sign_in("tenant", tom_id))
        tom = other.sessions.holder(secret)
        other.sessions.end(secret)
        assert tom.address == TOM and one.sessions.holder(secret) is None

        one.approvals.request(tom, one.checks.check(tom, draft("Nightjar", COURT), door="outlook").id)
        one.replies.acknowledge(tom, one.checks.check(tom, draft("Calloway"), door="outlook").id, "It is public.")
        one.clock.now = other.clock.now = lambda: NOON + timedelta(days=1)
        assert mailed_by(other) == [(ANNA, "approvals"), (ANNA, "overrides")]
        assert mailed_by(one) == []
