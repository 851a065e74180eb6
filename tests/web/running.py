"""A real server on loopback, signed in against the stand-in for Entra, with one matter that needs no model."""

from __future__ import annotations

import base64
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from typing import Any

import pytest
import requests
from fastapi import FastAPI

from guard.domain.matter import Matter
from guard.doors.cli.server import SENT_ITEMS_JOB, create_server
from guard.doors.web.settings import ServerSettings
from guard.doors.web.state import state_of
from guard.kinds import build_constraint
from guard.microsoft.entra import Https
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.fakes import fake_reader
from tests.microsoft.entra import TENANT
from tests.microsoft.fixtures import Microsoft
from tests.microsoft.serving import serving

ANNA, TOM, MARCUS = "anna@firm.example", "tom@firm.example", "marcus@firm.example"  # supervisor, team, neither
COUNSEL, OPPONENT, COURT = "helen@stonewebb.example", "jo@brightwater.example", "clerk@court.example"
SUBJECT = "HAR-014: next steps"
CLEAN, LEAK, STOPPED = "Tuesday suits us.", "The Calloway money arrives in May.", "See the Nightjar memo."
_CONSTRAINTS = [
    {"key": "no-contact", "says": "Never write to Brightwater.", "kind": "recipient", "barred": ["opponent"]},
    {"key": "refinancing", "says": "The refinancing is secret.", "kind": "disclosure", "terms": ["Calloway"]},
    {"key": "memo", "says": "The memo never goes to court.", "kind": "disclosure", "terms": ["Nightjar"]}
    | {"to": ["court"], "level": "stop"},
]


def harlow() -> Matter:
    parties = {"client": "harlow", "opponent": "brightwater", "opposing_counsel": "stonewebb", "court": "court"}
    return Matter(
        id="HAR-014",
        title="Harlow v Brightwater",
        locale="en-GB",
        supervisor=ANNA,
        team=[TOM],
        firm_domains=["firm.example"],
        parties=[
            {"name": name.title(), "role": role, "addresses": [f"{name}.example"]} for role, name in parties.items()
        ],
        constraints=[
            build_constraint(each | {"source": "client call", "recorded": "2026-02-03"}) for each in _CONSTRAINTS
        ],
    )


def mail(body: str = CLEAN, to: str = COUNSEL, subject: str = SUBJECT, **headers: str) -> EmailMessage:
    message = EmailMessage()
    for name, value in ({"To": to, "Subject": subject} | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content(body)
    return message


@dataclass
class Guard:
    url: str
    app: FastAPI
    firm: Firm
    microsoft: Microsoft

    def call(self, method: str, path: str, who: str | None = TOM, **options: Any) -> requests.Response:
        headers = (self.microsoft.entra.bearer(who) if who else {}) | options.pop("headers", {})
        with Https(state_of(self.app).outlook, seconds=60) as session:
            return session.request(method, self.url + path, headers=headers, **options)

    def api(self, method: str, path: str, who: str = TOM, **body: Any) -> Any:
        response = self.call(method, f"/api/v1/{path}", who, json=body or None)
        assert response.status_code == 200, response.text
        return response.json()

    def check(self, body: str = CLEAN, to: str = COUNSEL, who: str = TOM, **more: Any) -> dict[str, Any]:
        return self.api(
            "POST", "check", who, **({"to": [to], "subject": SUBJECT, "body": body, "client": "outlook"} | more)
        )

    def outcome(self, check_id: str) -> str | None:
        return self.firm.checks.get(OPERATOR, check_id).outcome

    def read_sent_items(self) -> None:
        state_of(self.app).jobs.run(SENT_ITEMS_JOB)

    def skip_ahead(self, **time: float) -> None:
        self.firm.clock.now = lambda: datetime.now(UTC) + timedelta(**time)

    def arrives_in_sent_items(self, copy: dict[str, Any], mailbox: str = TOM) -> None:
        """`copy` is what the stand-in for Outlook says was sent."""
        sent, message = copy["message"], EmailMessage()
        lines = {line.title(): ", ".join(sent[line]) for line in ("to", "cc", "bcc") if sent[line]}
        for name, value in (lines | {"Subject": sent["subject"]} | copy["headers"]).items():
            message[name] = value
        message.set_content(f"<html><body>{sent['body']}</body></html>", subtype="html")
        for file in sent["attachments"]:
            message.add_attachment(
                base64.b64decode(file["content"]), "application", "octet-stream", filename=file["name"]
            )
        self.microsoft.graph.put_sent(mailbox, message, custom_properties=copy["properties"])


@pytest.fixture
def start_guard(microsoft: Microsoft, tmp_path) -> Iterator[Callable[..., Guard]]:
    """Takes Outlook's and the server's settings. Called twice, it gives two servers on one store."""
    with ExitStack() as stack:

        def start(*, tls: bool = False, **changes: Any) -> Guard:
            own = {"risk_contact": "Priya Shah", "when_unchecked": changes.get("when_unchecked", "tell")}
            firm = stack.enter_context(Firm.open(Settings(home=tmp_path / "server", **own), reader=fake_reader()))
            for address in (ANNA, TOM, MARCUS):
                user = microsoft.entra.user(address)
                firm.people.enrol(OPERATOR, address, name=user.name.title(), tenant=TENANT, object_id=user.object_id)
            firm.matters.save(OPERATOR, harlow())
            server = ServerSettings(
                **{name: changes.pop(name) for name in ServerSettings.model_fields if name in changes}
            )
            apps = []

            def make_app(url: str) -> FastAPI:
                apps.append(create_server(firm, microsoft.settings(url, **changes), server))
                state_of(apps[0]).jobs.start = lambda: None  # a test says when a job runs
                return apps[0]

            url = stack.enter_context(serving(make_app, microsoft.certificate if tls else None))
            return Guard(url, apps[0], firm, microsoft)

        yield start


@pytest.fixture
def guard(start_guard: Callable[..., Guard]) -> Guard:
    return start_guard()
