"""Nobody waits for someone else's draft. Work is held at a gate, so these assert order and outcome, never seconds."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from guard.doors.web.state import state_of
from guard.kinds import build_constraint
from guard.protocol.wire import Attachment
from guard.reading.pool import POOL
from guard.runtime.workers import SHORT_DRAFT, is_long
from guard.services.access import OPERATOR, StoreUnavailableError
from guard.services.audit.log import Filter
from tests.gateway.hop import until
from tests.reading.build import mail, word
from tests.reading.rooms import occupied, scan
from tests.web.running import CLEAN, COUNSEL, LEAK, SUBJECT

LONG = f"{CLEAN} " * (SHORT_DRAFT // len(CLEAN))


def file(name, content):
    return Attachment.of(name, content).model_dump(exclude_none=True)


@contextmanager
def long_drafts_held(guard, monkeypatch):
    gate, real = threading.Event(), guard.firm.checks.check

    def check(actor, draft, **more):
        assert not is_long(draft) or gate.wait(300)
        return real(actor, draft, **more)

    monkeypatch.setattr(guard.firm.checks, "check", check)
    with ThreadPoolExecutor() as pool:
        try:
            yield pool
        finally:
            gate.set()


@pytest.mark.parametrize("long", [{"body": LONG}, {"attachments": [file("a.docx", word(LONG))]}], ids=["body", "file"])
def test_short_drafts_have_room_of_their_own(start_guard, monkeypatch, long):
    guard = start_guard(checks_at_once=1, checks_waiting=1)
    guard.check()
    with long_drafts_held(guard, monkeypatch) as pool:
        held = [pool.submit(guard.check, **long) for _ in range(2)]
        until(lambda: state_of(guard.app).lanes.long.full or any(each.done() and each.result() for each in held), 300)
        assert guard.call("POST", "/api/v1/check", json=long).status_code == 503
        assert guard.check(LEAK)["constraint"] == "refinancing"
        assert guard.call("GET", "/healthz", None).status_code == 200
        assert not any(each.done() for each in held)
    assert [each.result()["verdict"] for each in held] == ["silent"] * 2


def test_a_letter_is_read_while_scans_wait(guard):
    with occupied(POOL.rooms.scans) as waiting:
        guard.api("POST", "prepare", attachments=[file(f"{n}.pdf", scan(f"Scan {n}")) for n in range(5)])
        until(lambda: len(waiting) == 5, 300)
        answer = guard.check(attachments=[file("Letter.docx", word(f"{LEAK} It is urgent."))])
        assert (answer["constraint"], answer["unread"], len(waiting)) == ("refinancing", [], 5)


def test_a_whole_message_is_answered_without_its_scan_when_time_runs_out(guard):
    message = mail(LEAK, files={"Deed.pdf": scan("Deed")})
    with occupied(POOL.rooms.scans):
        whole = file(f"{SUBJECT}.eml", bytes(message))
        answer = guard.api("POST", "check", file=whole, to=[COUNSEL], matter="HAR-014", seconds=5)
    assert (answer["constraint"], answer["unread"]) == ("refinancing", ["Deed.pdf"])


def test_health_fails_from_a_refused_write_until_one_succeeds(guard, monkeypatch):
    def full(_connection):
        raise StoreUnavailableError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(guard.firm.store, "_take_turn", full)
        assert guard.call("POST", "/api/v1/check", json={}).status_code == 503
        assert guard.call("GET", "/healthz", None).status_code == 503
    assert guard.call("GET", "/healthz", None).json() == {"status": "ready"}


@pytest.mark.parametrize("path", ["prepare", "which-matter"])
def test_a_draft_is_read_while_it_is_written(guard, path):
    fields = {"key": "late", "says": "Never concede delay.", "kind": "position", "never": "Harlow was late."}
    guard.firm.constraints.save(
        OPERATOR, "HAR-014", build_constraint(fields | {"source": "call", "recorded": "2026-02-03"})
    )
    guard.api("POST", path, client="outlook", to=[COUNSEL], subject=SUBJECT, body="Harlow was late.", draft="one")
    until(lambda: not state_of(guard.app).rehearsals.in_hand, 300)
    asked = [*guard.firm.reader.models.close.asked]
    assert asked and not list(guard.firm.audit.entries(OPERATOR, Filter(kind="check")))
    assert guard.check("Harlow was late.")["constraint"] == "late"
    assert guard.firm.reader.models.close.asked == asked


def test_a_matters_statements_are_embedded_once_a_draft_is_addressed(guard, monkeypatch):
    fields = {"key": "late", "says": "Never concede delay.", "kind": "position", "never": "Harlow was late."}
    guard.firm.constraints.save(
        OPERATOR, "HAR-014", build_constraint(fields | {"source": "call", "recorded": "2026-02-03"})
    )
    reader, embedded = guard.firm.reader, []
    real = reader.models.embedder
    monkeypatch.setattr(reader, "models", replace(reader.models, embedder=lambda t: embedded.append(t) or real(t)))
    guard.api("POST", "prepare", client="outlook", to=[COUNSEL], subject="RE: HAR-014", body="", draft="one")
    until(lambda: not state_of(guard.app).rehearsals.in_hand, 300)
    assert "Harlow was late." in embedded


def test_a_huge_body_that_was_not_read_takes_no_short_drafts_place(guard, monkeypatch):
    monkeypatch.setattr(state_of(guard.app).lanes.short, "run", None)
    with patch.object(POOL.rooms.large, "enter", return_value=False):
        assert guard.check(LONG * 25)["verdict"] == "unchecked"
