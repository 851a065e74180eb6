"""A firm with one person in each role, and a matter with something in every part of its record."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from fastapi.testclient import TestClient

from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.doors.cli.server import create_server
from guard.doors.web.console.links import constraint_url
from guard.kinds import build_constraint
from guard.services.access import OPERATOR, Actor
from guard.services.firm import Firm
from guard.services.held_mail.screening import Arrival, Parcel
from guard.settings import Settings
from guard.store.held import HeldRow
from tests.console.browsing import Page
from tests.microsoft.entra import TENANT
from tests.microsoft.fixtures import Microsoft

URL, MATTER = "https://guard.firm.example", "/matters/HAR-014"
ANNA, TOM, MARCUS = "anna@firm.example", "tom@firm.example", "marcus@firm.example"  # supervisor, team, neither
INES, DEV, NEW = "ines@firm.example", "dev@firm.example", "new@firm.example"  # auditor, administrator, not enrolled
COUNSEL, COURT = "helen@stonewebb.example", "clerk@court.example"
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)

# Whatever a person typed carries this markup, and the words of the matter and its private status carry these words.
MARKUP = "\"'></textarea></title><blink>"
PRIVILEGED = ("Harlow", "Calloway", "Nightjar", "refinancing", "hushed")
PRIVATE = "Ptarmigan"
TYPED = f"hushed {MARKUP}"


def draft(text: str, to: str = COUNSEL, subject: str = "HAR-014 next steps") -> Draft:
    return Draft(sender=TOM, to=(to,), subject=subject, body=(Passage(text, "the message, paragraph 1"),))


def constraint(key: str, **fields):
    return build_constraint({"key": key, "says": TYPED, "source": "client call", "recorded": "2026-02-03"} | fields)


def harlow() -> Matter:
    parties = {"client": "harlow", "opponent": "brightwater", "opposing_counsel": "stonewebb", "court": "court"}
    return Matter(
        id="HAR-014",
        title=f"Harlow v Brightwater {MARKUP}",
        locale="en-GB",
        supervisor=ANNA,
        team=[TOM],
        firm_domains=["firm.example"],
        references=[TYPED],
        parties=[
            {"name": name.title(), "role": role, "addresses": f"{name}.example", "short_names": [f"{name}{MARKUP}"]}
            for role, name in parties.items()
        ],
        constraints=[
            constraint("refinancing", kind="disclosure", terms=["Calloway"], source=TYPED),
            constraint("memo", kind="disclosure", terms=["Nightjar"], to=["court"], level="stop"),
        ],
    )


class Office:
    def __init__(self, firm: Firm, microsoft: Microsoft) -> None:
        self.firm, self.microsoft, self.clock = firm, microsoft, NOON
        firm.clock.now = lambda: self.clock
        self.app = create_server(firm, microsoft.settings(URL))
        for address in (ANNA, TOM, MARCUS, INES, DEV):
            user = microsoft.entra.user(address)
            name = user.name.title() + MARKUP * (address == TOM)
            firm.people.enrol(OPERATOR, address, name=name, tenant=TENANT, object_id=user.object_id)
            firm.people.set_roles(OPERATOR, address, auditor=address == INES, administrator=address == DEV)
        self.cookies = {who: firm.sessions.begin(self.actor(who)) for who in (ANNA, TOM, MARCUS, INES, DEV, NEW)}
        firm.matters.save(OPERATOR, harlow())
        self._copy = sqlite3.connect(":memory:")

    def fill(self) -> dict[str, object]:
        """Puts something in every part of the record, and gives the ids."""
        firm, anna, tom = self.firm, self.actor(ANNA), self.actor(TOM)
        firm.matters.open_to_agents(anna, "HAR-014")
        firm.procedure.add(tom, "HAR-014", "decided", TYPED)
        overridden, warned = (self.check(f"Calloway {n} {TYPED}", subject=f"HAR-014 {TYPED}") for n in "AB")
        firm.replies.acknowledge(tom, overridden.id, TYPED)
        firm.replies.mark_wrong(tom, overridden.id, TYPED)
        stopped = self.check(f"Nightjar {TYPED}", COURT)
        held = draft(f"Calloway again {TYPED}")
        firm.screening().screen(Parcel(TOM, [COUNSEL], b"Subject: held\r\n\r\nCalloway"), Arrival(TOM, held))
        with closing(self._store()) as store:
            (held_id,) = store.execute(f"SELECT id FROM {HeldRow.__tablename__}").fetchone()
        return {
            "check_id": warned.id,
            "stopped": stopped.id,
            "approval_id": firm.approvals.request(tom, stopped.id, TYPED)[0].id,
            "note_id": firm.status.add(anna, "HAR-014", f"{PRIVATE} {MARKUP}").id,
            "proposal_id": firm.proposals.propose(tom, "HAR-014", "Never write to the court.", TYPED).id,
            "held_id": held_id,
            "person_id": tom.id,
        }

    def fill_standing(self) -> dict[str, object]:
        """Anna keeps the firm's instructions and Harlow's, and has asked herself for an exception."""
        firm, anna = self.firm, self.actor(ANNA)
        firm.scopes.begin_firm(OPERATOR, ANNA)
        client = firm.scopes.begin_client(anna, "HAR-014", "Harlow")
        for key in ("depot", "fleet"):
            firm.constraints.save(anna, client, constraint(key, kind="disclosure", terms=["Tilbury"], source=TYPED))
        asked = firm.exceptions.ask(anna, "HAR-014", "client-1/depot", TYPED)
        return {"exception_id": asked.id, "inherited": self.path("client-1/fleet").rpartition("/")[2]}

    def _store(self) -> sqlite3.Connection:
        return sqlite3.connect(self.firm.store.name)

    def keep(self) -> None:
        with closing(self._store()) as store:
            store.backup(self._copy)

    def reset(self) -> None:
        self.clock = NOON
        with closing(self._store()) as store:
            self._copy.backup(store)

    def wait(self, **time: float) -> None:
        self.clock += timedelta(**time)

    def actor(self, address: str) -> Actor:
        return self.firm.people.sign_in(TENANT, self.microsoft.entra.user(address).object_id, address=address)

    def matter(self, matter_id: str = "HAR-014") -> Matter:
        return self.firm.matters.get(OPERATOR, matter_id)

    def path(self, key: str) -> str:
        return constraint_url(self.firm, "HAR-014", key)

    def check(self, text: str, to: str = COUNSEL, **more: str):
        return self.firm.checks.check(self.actor(TOM), draft(text, to, **more), door="outlook")

    def client(self, who: str | None = None, app=None) -> TestClient:
        cookies = {"__Host-guard_session": self.cookies[who]} if who else None
        return TestClient(app or self.app, base_url=URL, cookies=cookies)

    def open(self, who: str, path: str) -> Page:
        client = self.client(who)
        return Page(client, client.get(path))

    def token(self, who: str) -> str:
        return self.open(who, "/silence").value("csrf")


@contextmanager
def open_office(microsoft: Microsoft, home: Path, reader, **more) -> Iterator[Office]:
    """One that is given a `store` cannot be reset."""
    settings = Settings(home=home, timezone="Europe/London", risk_contact="Priya Shah", **more)
    with Firm.open(settings, reader=reader) as firm:
        office = Office(firm, microsoft)
        if "store" not in more:
            office.keep()
        yield office
