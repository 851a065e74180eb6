"""Sessions and notices, where several servers really share a store."""

from datetime import timedelta

from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.services.notices import mark_told, untold_approvals, untold_overrides
from guard.services.people import sessions
from guard.settings import Settings
from tests.console.office import ANNA, COURT, NOON, TOM, draft, harlow
from tests.store.postgres import postgres, store_url  # noqa: F401


def test_what_one_server_did_the_other_knows(store_url, tmp_path):  # noqa: F811
    settings = Settings(home=tmp_path, store=store_url, timezone="Europe/London")
    with Firm.open(settings, now=lambda: NOON) as one, Firm.open(settings, now=lambda: NOON) as other:
        one.people.enrol(OPERATOR, TOM, tenant="tenant", object_id="tom")
        one.matters.save(OPERATOR, harlow())
        secret = sessions.begin(one, one.people.sign_in("tenant", "tom"))
        tom = sessions.holder(other, secret)
        sessions.end(other, secret)
        assert tom.address == TOM and sessions.holder(one, secret) is None

        one.approvals.request(tom, one.checks.check(tom, draft("Nightjar", COURT), door="outlook").id)
        one.replies.acknowledge(tom, one.checks.check(tom, draft("Calloway"), door="outlook").id, "It is public.")
        one.now = other.now = lambda: NOON + timedelta(days=1)
        untold = [*untold_approvals(other), *untold_overrides(other)]
        assert [(each.to, each.about) for each in untold] == [(ANNA, "asked"), (ANNA, "overrides")]
        for each in untold:
            mark_told(other, each)
        assert [*untold_approvals(one), *untold_overrides(one)] == []
