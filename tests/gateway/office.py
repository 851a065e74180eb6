"""A firm with one matter that needs no model, and a gateway and a server on its store."""

from __future__ import annotations

import re
import smtplib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email import policy
from email.message import EmailMessage
from email.utils import make_msgid
from typing import Any

from fastapi import FastAPI
from fastapi.testclient import TestClient

from guard.domain.matter import Matter
from guard.doors.gateway.filter import Filter
from guard.doors.web.notice_jobs import NOTICES_JOB
from guard.doors.web.state import state_of
from guard.kinds import build_constraint
from guard.reading import read_file
from guard.services.access import OPERATOR, Actor
from guard.services.checking.checks import Check
from guard.services.firm import Firm
from guard.services.held_mail.queue import Held
from tests.gateway.hop import Hop
from tests.microsoft.entra import TENANT
from tests.microsoft.fixtures import SERVICE_MAILBOX, Microsoft

ANNA, TOM, MARCUS = "anna@firm.example", "tom@firm.example", "marcus@firm.example"  # supervisor, team, neither
COUNSEL, OPPONENT, COURT = "helen@stonewebb.example", "jo@brightwater.example", "clerk@court.example"
CLIENT, INSURER = "dana@harlow.example", "claims@mutual.example"
SUBJECT = "HAR-014: next steps"
CLEAN, LEAK, STOPPED = "Tuesday suits us.", "The Calloway money arrives in May.", "See the Nightjar memo."
ROUTE, LOOP = "route" + "0" * 35, "loop" + "1" * 36
SECRETS = {"gateway_route_secret": ROUTE, "gateway_loop_secret": LOOP}
URL = "https://guard.firm.example"

_PARTIES = {"client": CLIENT, "opponent": OPPONENT, "opposing_counsel": COUNSEL, "court": COURT, "insurer": INSURER}
_CONSTRAINTS: list[dict[str, Any]] = [
    {"key": "no-contact", "says": "Never write to Brightwater.", "kind": "recipient", "barred": ["opponent"]},
    {"key": "refinancing", "says": "The refinancing is secret.", "kind": "disclosure", "terms": ["Calloway"]},
    {"key": "memo", "says": "The memo stays out of court.", "kind": "disclosure", "terms": ["Nightjar"]}
    | {"to": ["court"], "level": "stop"},
    {"key": "copy-anna", "says": "Copy me to the insurer.", "kind": "copy", "required": [ANNA], "to": ["insurer"]},
]


def harlow(*more: dict[str, Any]) -> Matter:
    domains = {role: address.partition("@")[2] for role, address in _PARTIES.items()}
    recorded = {"source": "client call", "recorded": "2026-02-03"}
    return Matter(
        id="HAR-014",
        title="Harlow v Brightwater",
        locale="en-GB",
        supervisor=ANNA,
        team=[TOM],
        firm_domains=["firm.example"],
        parties=[
            {"name": name.split(".")[0].title(), "role": role, "addresses": [name]} for role, name in domains.items()
        ],
        constraints=[build_constraint(each | recorded) for each in (*_CONSTRAINTS, *more)],
    )


def set_up(firm: Firm, microsoft: Microsoft) -> None:
    for address in (ANNA, TOM, MARCUS):
        user = microsoft.entra.user(address)
        firm.people.enrol(OPERATOR, address, name=user.name.title(), tenant=TENANT, object_id=user.object_id)
    firm.matters.save(OPERATOR, harlow())


def mail(body: str = CLEAN, to: str = COUNSEL, *, locked: bool = False, **headers: str) -> bytes:
    """As Exchange hands it over: with the route secret, and with no Bcc header."""
    message = EmailMessage(policy.SMTP)
    usual = {"X_Guard_Gateway": ROUTE, "From": TOM, "To": to, "Subject": SUBJECT}
    for name, value in (usual | {"Message_ID": make_msgid(domain="firm.example")} | headers).items():
        if value:
            message[name.replace("_", "-")] = value
    message.set_content(body)
    if locked:
        message.add_attachment(b"%PDF-1.7 and nothing more", "application", "pdf", filename="Terms.pdf")
    return message.as_bytes()


@dataclass
class Office:
    firm: Firm
    microsoft: Microsoft
    app: FastAPI
    hop: Hop
    port: int
    filter: Filter

    def send(self, content: bytes, *recipients: str, sender: str = TOM) -> int:
        """Straight to the gateway, as Postfix would. Gives the reply's code."""
        with smtplib.SMTP("127.0.0.1", self.port, local_hostname="postfix.example") as client:
            try:
                client.sendmail(sender, list(recipients or [COUNSEL]), content)
            except smtplib.SMTPResponseException as refusal:
                return refusal.smtp_code
        return 250

    def hold(self, content: bytes, *recipients: str, sender: str = TOM) -> Held:
        before = {each.id for each in self.held()}
        assert self.send(content, *recipients, sender=sender) == 250
        (new,) = (each for each in self.held() if each.id not in before)
        return new

    def held(self) -> tuple[Held, ...]:
        return self.firm.held_mail().list(OPERATOR)

    def person(self, address: str) -> Actor:
        return self.firm.people.actor(self.firm.people.get(OPERATOR, address).id)

    def in_outlook(self, content: bytes, who: str = TOM, bcc: Sequence[str] = ()) -> Check:
        draft = state_of(self.app).drafts.with_recipients(read_file("draft.eml", content), bcc=bcc, seconds=5)
        return self.firm.checks.check(self.person(who), draft, door="outlook")

    def browser(self, who: str | None = TOM) -> TestClient:
        cookies = {"__Host-guard_session": self.firm.sessions.begin(self.person(who))} if who else None
        return TestClient(self.app, base_url=URL, cookies=cookies, follow_redirects=False)

    def press(self, held: Held, action: str, who: str = TOM, **typed: str) -> Any:
        """Opens the page, and posts its form."""
        browser = self.browser(who)
        return browser.post(f"/held/{held.id}", data=form_of(browser.get(f"/held/{held.id}").text, action, **typed))

    def notices(self) -> list[EmailMessage]:
        """Runs the job, and gives what it mailed."""
        state_of(self.app).jobs.run(NOTICES_JOB)
        return [item.message for item in self.microsoft.graph.sent_items.pop(SERVICE_MAILBOX, [])]

    def skip_ahead(self, **time: float) -> None:
        self.firm.clock.now = lambda: datetime.now(UTC) + timedelta(**time)


def form_of(page: str, action: str, **typed: str) -> dict[str, Any]:
    hidden = {name: re.findall(rf'name="{name}" value="([^"]*)"', page) for name in ("csrf", "shown")}
    return {"csrf": hidden["csrf"][:1], "shown": hidden["shown"], "action": action, **typed}
