"""What is relayed, what is held and what is deferred."""

import logging
import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guard.doors.gateway.headers import stamped, unstamped, values
from guard.doors.gateway.settings import GatewaySettings
from guard.services.access import OPERATOR
from guard.services.audit.log import Filter
from guard.store import database
from tests.gateway.office import (
    ANNA,
    CLIENT,
    COUNSEL,
    COURT,
    INSURER,
    LEAK,
    LOOP,
    MARCUS,
    OPPONENT,
    ROUTE,
    STOPPED,
    TOM,
    mail,
)
from tests.microsoft.fixtures import SERVICE_MAILBOX


def verdicts(office):
    return [(each.door, each.verdict) for each in office.firm.audit.entries(OPERATOR, Filter(kind="check"))]


def test_silent_mail_is_relayed_unchanged_but_for_the_loop_header(office):
    content = mail() + b".a dot\r\n.\r\ncaf\xe9 \r\nX-Guard-Gateway: in the body\r\n" + b"x" * 5000 + b"\r\n"
    assert office.send(content, COUNSEL, "Dana+x@Harlow.example") == 250
    (delivery,) = office.hop.deliveries
    assert delivery.content == content.replace(ROUTE.encode(), LOOP.encode())
    assert (delivery.sender, delivery.recipients) == (TOM, [COUNSEL, "Dana+x@Harlow.example"])
    assert verdicts(office) == [("gateway", "silent")]


@given(st.binary(), st.sampled_from([b"X-Guard-Gateway: a\r\n", b"x-guard-gateway :\r\n\tb\r\n c\r\n"]))
def test_only_the_loop_header_is_touched(body, header):
    rest = b"To: a@b.example\r\n", b"Subject: x\r\n y\r\n\r\n" + header + body
    assert unstamped(header + rest[0] + header + rest[1]) == b"".join(rest)
    assert values(stamped(b"".join(rest), LOOP), "x-guard-gateway") == [LOOP.encode()]


def test_it_starts_by_only_logging(start):
    office = start(gateway_mode=GatewaySettings().gateway_mode)
    assert office.send(mail(STOPPED, COURT), COURT) == 250
    assert len(office.hop.deliveries) == 1
    assert (office.held(), verdicts(office)) == ((), [("gateway", "warn")])


@pytest.mark.parametrize("hidden", [OPPONENT, "JO@Brightwater.Example", '"jo"@brightwater.example'])
def test_bcc_counts(office, hidden):
    held = office.hold(mail(), COUNSEL, hidden)
    assert (held.check.verdict.constraint, office.hop.deliveries) == ("no-contact", [])


def test_only_the_copy_that_conflicts_is_held(office):
    content = mail(LEAK, Cc=CLIENT)
    assert office.send(content, CLIENT) == 250
    assert office.hold(content, COUNSEL).check.recipients == (COUNSEL,)
    assert [each.recipients for each in office.hop.deliveries] == [[CLIENT]]


def test_someone_on_another_copy_counts_as_copied(office):
    assert office.send(mail(to=INSURER, Cc=ANNA), INSURER) == 250
    assert [each.recipients for each in office.hop.deliveries] == [[INSURER]]
    assert office.hold(mail(to=INSURER), INSURER).check.verdict.constraint == "copy-anna"
    assert office.hold(mail(to=INSURER, Cc=CLIENT), INSURER).check.verdict.verdict == "unchecked"


def test_a_bcc_that_only_outlook_saw_counts_as_copied(office):
    content = mail(to=INSURER)
    assert office.in_outlook(content, bcc=[ANNA]).verdict.verdict == "silent"
    assert (office.send(content, INSURER), office.held()) == (250, ())


def test_a_warning_that_outlook_gave_is_not_given_again_on_any_copy(office):
    content = mail(LEAK)
    warned = office.in_outlook(content, bcc=[COURT])
    assert warned.verdict.verdict == "warn"
    assert [office.send(content, each) for each in (COUNSEL, COURT)] == [250, 250]
    assert (len(office.hop.deliveries), office.held()) == (2, ())
    assert office.firm.checks.get(OPERATOR, warned.id).outcome == "sent_anyway"


def test_send_anyway_answers_only_the_place_that_the_dialog_named(office):
    content = mail(f"The Calloway Road depot is shut.\n\n{LEAK}")
    assert "depot" in office.in_outlook(content).verdict.passage
    assert [each.passage for each in office.hold(content).check.conflicts] == [LEAK]


def test_a_copied_or_forged_check_id_buys_nothing(office):
    clean, warned = office.in_outlook(mail()), office.in_outlook(mail(LEAK))
    office.hold(mail(f"{LEAK} Or June.", x_guard_check=clean.id))
    office.hold(mail(f"{LEAK} Or July.", x_guard_check=warned.id))
    office.hold(mail(f"{LEAK} Or never.", x_guard_check="f" * 32))
    office.hold(mail(LEAK, x_guard_check=warned.id), COUNSEL, COURT)
    office.hold(mail(LEAK, x_guard_check=warned.id, From=ANNA), sender=ANNA)
    assert office.hop.deliveries == []


def test_a_warning_that_never_reached_its_sender_is_given(office):
    office.in_outlook(mail(LEAK))
    office.hold(mail(LEAK, x_guard_check="0"))


def test_a_stop_passes_only_once_it_is_approved(office):
    check = office.in_outlook(mail(STOPPED, COURT))
    office.hold(mail(STOPPED, COURT), COURT)
    (asked,) = office.firm.approvals.request(office.person(TOM), check.id)
    office.firm.approvals.grant(office.person(ANNA), asked.id)
    assert office.send(mail(STOPPED, COURT), COURT) == 250
    assert len(office.hop.deliveries) == 1
    office.hold(mail(STOPPED, COURT), COURT)


@pytest.mark.parametrize(
    ("policy", "to", "held"), [("tell", COUNSEL, 1), ("hold", COUNSEL, 1), ("pass", COUNSEL, 0), ("pass", COURT, 1)]
)
def test_mail_that_cannot_be_read_follows_the_firms_policy(start, policy, to, held):
    office = start(when_unchecked=policy)
    assert office.send(mail(to=to, locked=True), to) == 250
    assert (len(office.held()), len(office.hop.deliveries)) == (held, 1 - held)
    assert verdicts(office) == [("gateway", "unchecked")]


def test_a_copy_that_is_offered_again_is_held_once(start, store_url):
    office, content = start(store=store_url), mail(LEAK)
    held = office.hold(content)
    assert (office.send(content), len(office.held()), len(verdicts(office))) == (250, 1, 1)
    office.press(held, "discard")
    assert (office.send(content), office.held(), office.hop.deliveries) == (250, (), [])


def test_an_automatic_reply_is_its_authors_and_keeps_its_empty_sender(office):
    assert office.send(mail(), sender="") == 250
    assert office.hop.next().sender == "<>"
    assert office.hold(mail(LEAK), sender="").check.sender.address == TOM


def test_a_notice_is_never_held(office):
    assert office.send(mail(LEAK, From=SERVICE_MAILBOX), sender=SERVICE_MAILBOX) == 250
    assert (office.held(), len(office.hop.deliveries)) == ((), 1)


@pytest.mark.parametrize("rest", [b"", b"\r\n\x00\xff\r\n", b"Content-Type: multipart/mixed\r\nTo: <<\r\n\r\n--\r\n"])
def test_mail_that_is_hardly_mail_is_still_judged(start, rest):
    office = start(when_unchecked="pass")
    content = f"X-Guard-Gateway: {ROUTE}\r\n".encode() + rest
    assert office.send(content, MARCUS) == 250
    assert office.hop.next().content == content.replace(ROUTE.encode(), LOOP.encode())
    office.hold(content, OPPONENT)


@pytest.mark.parametrize("secret", ["", "wrong", LOOP])
def test_mail_without_the_route_secret_is_not_taken(office, secret):
    assert office.send(mail(X_Guard_Gateway=secret)) == 451
    assert (office.hop.deliveries, verdicts(office)) == ([], [])


def test_the_old_route_secret_works_beside_the_new(start):
    assert start(gateway_route_secret=f"{'n' * 32}, {ROUTE}").send(mail()) == 250


def test_mail_is_taken_only_from_peers(start):
    office = start(gateway_peers="127.0.0.2")
    assert (office.send(mail()), office.hop.deliveries) == (554, [])


def test_it_defers_while_the_next_hop_is_down_or_refuses_one_recipient(office):
    office.hop.stop()
    assert office.send(mail()) == 451
    office.hop.start()
    office.hop.refuses[CLIENT] = "550 5.1.1 No"
    assert (office.send(mail(), COUNSEL, CLIENT), office.hop.deliveries) == (451, [])


@pytest.mark.parametrize("mode", ["log", "hold"])
def test_it_defers_while_the_store_cannot_be_written(start, tmp_path, monkeypatch, mode):
    monkeypatch.setattr(database, "_PATIENCE", 0.2)
    office = start(gateway_mode=mode)
    other = sqlite3.connect(tmp_path / "guard.db", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    assert [office.send(mail()), office.send(mail(LEAK))] == [451, 451]
    other.close()
    assert (office.hop.deliveries, office.held()) == ([], ())
    assert office.send(mail()) == 250


@pytest.mark.parametrize("mode", ["log", "hold"])
def test_it_defers_once_the_store_is_moved_and_the_server_answers_503(start, tmp_path, mode):
    office = start(store=str(tmp_path / "store" / "guard.db"), gateway_mode=mode)
    browser = office.browser()
    (tmp_path / "store").rename(tmp_path / "old")
    assert ([office.send(mail()), office.send(mail(LEAK))], office.hop.deliveries) == ([451, 451], [])
    assert [browser.get(path).status_code for path in ("/healthz", "/", "/metrics")] == [503, 503, 200]


def test_a_fault_of_its_own_defers_and_its_log_quotes_nothing(office, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    office.send(mail())
    office.hold(mail(LEAK))

    def broken(*_given, **_named):
        raise ValueError(LEAK)

    monkeypatch.setattr(office.firm.checks, "judge", broken)
    assert office.send(mail(LEAK)) == 451
    assert "ValueError at " in caplog.text
    assert [word for word in ("Calloway", "HAR-014", "@", ROUTE, LOOP) if word in caplog.text] == []
