"""Following Sent Items loses nothing and counts nothing twice."""

import threading
from datetime import UTC, datetime, timedelta

import pytest

from guard.runtime.workers import SHORT_DRAFT, is_long
from guard.services.access import OPERATOR
from guard.services.audit.log import Filter
from tests.gateway.hop import until
from tests.microsoft.fixtures import SERVICE_MAILBOX
from tests.web.running import ANNA, LEAK, MARCUS, OPPONENT, TOM, mail


def checked(guard):
    return [each.verdict for each in guard.firm.audit.entries(OPERATOR, Filter(kind="check"))]


def send_some(guard, numbers):
    return [guard.microsoft.graph.put_sent(TOM, mail(f"Note {n}.")) for n in numbers]


@pytest.mark.parametrize("fault", ["empty_pages", "repeat_entries", "delta_epoch", "throttled", "throttled for long"])
def test_each_message_is_counted_once(guard, fault):
    graph = guard.microsoft.graph
    graph.page_size = 2
    send_some(guard, range(3))
    guard.read_sent_items()
    send_some(guard, range(3, 8))
    if fault.startswith("throttled"):
        for path in ("/$value", f"{guard.microsoft.entra.user(TOM).object_id}/mailFolders"):
            graph.throttle(path=path, retry_after="600" if "long" in fault else "0.05")
    else:
        setattr(graph, fault, 1)
    for _ in range(3):
        guard.read_sent_items()
    assert checked(guard) == ["silent"] * 8
    assert sum(each.endswith("$value") for each in graph.requests) == 8 + fault.startswith("throttled")


def test_a_message_that_cannot_be_fetched_hides_no_other_and_is_tried_again(guard):
    first, *_ = send_some(guard, range(3))
    guard.microsoft.graph.throttle(5, path=first.id, status=500, retry_after="0")
    guard.read_sent_items()
    assert len(checked(guard)) == 2
    assert "guard_unread_mailboxes 1.0" in guard.call("GET", "/metrics", None).text
    guard.read_sent_items()
    assert len(checked(guard)) == 3
    assert "guard_unread_mailboxes 0.0" in guard.call("GET", "/metrics", None).text


def test_only_enrolled_mailboxes_are_read_and_only_from_when_the_guard_began(guard):
    graph = guard.microsoft.graph
    guard.api("GET", "me", "guest@firm.example")
    graph.put_sent("guest@firm.example", mail(LEAK))
    graph.put_sent(TOM, mail(LEAK), sent_at=datetime.now(UTC) - timedelta(days=1))
    graph.out_of_scope.add(MARCUS)
    graph.put_sent(ANNA, mail())
    guard.read_sent_items()
    assert checked(guard) == ["silent"]


def test_mail_to_a_list_is_recognised_as_the_draft_that_was_checked(guard):
    guard.microsoft.graph.groups["parties@firm.example"] = [ANNA, OPPONENT]
    warned = guard.check(to="parties@firm.example")
    guard.microsoft.graph.put_sent(TOM, mail(to="Parties <Parties@firm.example>"))
    guard.read_sent_items()
    assert (checked(guard), guard.outcome(warned["check_id"])) == (["warn"], "sent_anyway")
    assert guard.microsoft.graph.sent(SERVICE_MAILBOX) == []


@pytest.mark.parametrize(("trouble", "outcome"), [(None, "not_sent"), ("closed", "unknown"), ("deleted", "unknown")])
def test_a_draft_is_called_not_sent_only_if_the_mailbox_was_watched(guard, trouble, outcome):
    graph = guard.microsoft.graph
    guard.read_sent_items()
    warned = guard.check(LEAK)["check_id"]
    if trouble == "closed":
        graph.out_of_scope.add(TOM)
    if trouble == "deleted":
        graph.put_sent(TOM, mail(LEAK)).deleted = True
    guard.skip_ahead(hours=23)
    guard.read_sent_items()
    assert guard.outcome(warned) is None
    guard.skip_ahead(hours=25)
    guard.read_sent_items()
    assert guard.outcome(warned) == outcome

    graph.out_of_scope.clear()
    graph.put_sent(TOM, mail(LEAK))
    guard.read_sent_items()
    assert guard.outcome(warned) == "sent_anyway"


def test_without_sent_items_no_mailbox_is_read_and_outcomes_are_unknown(start_guard):
    guard = start_guard(sent_items_seconds=0)
    warned = guard.check(LEAK)["check_id"]
    guard.skip_ahead(hours=25)
    guard.read_sent_items()
    assert (guard.outcome(warned), guard.microsoft.graph.requests) == ("unknown", [])


def test_a_warning_that_never_reached_its_sender_is_reported(guard):
    guard.check(LEAK)
    guard.microsoft.graph.put_sent(TOM, mail(LEAK, x_guard_check="0"))
    guard.read_sent_items()
    assert [each["To"] for each in guard.microsoft.graph.sent(SERVICE_MAILBOX)] == [ANNA]


def test_a_notice_that_graph_refuses_is_sent_later_and_once(guard):
    graph = guard.microsoft.graph
    graph.put_sent(TOM, mail(LEAK))
    graph.throttle(path="sendMail", retry_after="600")
    for expected in (0, 1, 1):
        guard.read_sent_items()
        assert len(graph.sent(SERVICE_MAILBOX)) == expected


@pytest.mark.parametrize("fails_once", [False, True])
def test_a_long_message_holds_up_no_other_and_is_not_lost(guard, monkeypatch, fails_once):
    gate, real, tries = threading.Event(), guard.firm.outcomes.sent, []

    def sent(actor, draft, **more):
        if is_long(draft):
            tries.append(draft)
            assert gate.wait(300) and len(tries) > fails_once
        return real(actor, draft, **more)

    monkeypatch.setattr(guard.firm.outcomes, "sent", sent)
    guard.microsoft.graph.put_sent(TOM, mail(f"{LEAK}\n\n" + "Tuesday suits us.\n\n" * (SHORT_DRAFT // 15)))
    for number in range(2):
        send_some(guard, [number])
        guard.read_sent_items()
        assert checked(guard) == ["silent"] * (number + 1)
    assert "guard_unread_mailboxes 0.0" in guard.call("GET", "/metrics", None).text
    gate.set()
    until(lambda: guard.read_sent_items() or guard.microsoft.graph.sent(SERVICE_MAILBOX), 300, 0.5)
    assert (sorted(checked(guard)), len(tries)) == (["silent", "silent", "warn"], 1 + fails_once)
