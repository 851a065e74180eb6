"""A small firm whose constraints are all literal, so that no test of the store waits for a model."""

import shutil
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from uuid import UUID, uuid5

import pytest

from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.kinds import build_constraint
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings

TENANT = "11111111-1111-4111-8111-111111111111"
COUNSEL, CLIENT = "helen@stonewebb.example", "sam@harlowfreight.example"
PEOPLE = ("anna", "tom", "priya", "marcus", "joan", "ines", "dev")
RISK = "Priya Shah"


@dataclass
class Clock:
    now: datetime = field(default_factory=lambda: datetime(2026, 3, 4, 10, tzinfo=UTC))

    def __call__(self):
        return self.now

    def move(self, **span):
        self.now += timedelta(**span)


def at(name):
    return f"{name}@reyeslaw.example"


def object_id(name):
    return str(uuid5(UUID(TENANT), name))


def constraint(key, **fields):
    record = {"key": key, "says": f"Instruction about {key}.", "source": "client call", "recorded": "2026-02-03"}
    return build_constraint(record | fields, locale="en-GB")


def secret(key="refinancing", term="Calloway", **fields):
    return constraint(key, kind="disclosure", terms=[term], **fields)


def matter(id="HAR-014", client="Harlow Freight Ltd", opponent="Brightwater plc", *, constraints=None, **fields):
    def domain(name):
        return "".join(name.lower().split()[:-1]) + ".example"

    parties = [
        {"name": client, "role": "client", "addresses": [domain(client)]},
        {"name": opponent, "role": "opponent", "addresses": [domain(opponent)]},
        {"name": "Stone & Webb LLP", "role": "opposing_counsel", "addresses": ["stonewebb.example"]},
    ]
    if constraints is None:
        constraints = [secret(), secret("illness", "oncology", level="stop")]
    usual = {"title": f"{client} v {opponent}", "locale": "en-GB", "supervisor": at("anna"), "team": [at("tom")]}
    usual |= {"firm_domains": ["reyeslaw.example"], "parties": parties}
    return Matter(id=id, constraints=constraints, **usual | fields)


def draft(*paragraphs, to=(COUNSEL,), subject="HAR-014: next steps", **fields):
    body = tuple(Passage(text, f"the message, paragraph {n}") for n, text in enumerate(paragraphs, 1))
    return Draft(to=tuple(to), subject=subject, body=body, **fields)


def settings(url, home, **more):
    return Settings(store=url, home=home, timezone="Europe/London", risk_contact=RISK, **more)


def furnish(firm):
    """Anna supervises Harlow, Tom is on it and Joan is Anna's delegate. Ines audits and Dev administers."""
    with firm.store.writing():
        for name in PEOPLE:
            firm.people.enrol(OPERATOR, at(name), name=name.title(), tenant=TENANT, object_id=object_id(name))
        firm.people.set_roles(OPERATOR, at("ines"), auditor=True)
        firm.people.set_roles(OPERATOR, at("dev"), administrator=True)
        firm.people.set_delegate(OPERATOR, at("joan"), at("anna"))
        firm.matters.save(OPERATOR, matter())


class Staff:
    def __init__(self, firm):
        self._firm = firm

    def __getattr__(self, name):
        # The stores of earlier formats were made when any text would do for an object id.
        known = self._firm.people.get(OPERATOR, at(name)).object_id if name in PEOPLE else None
        return self._firm.people.sign_in(TENANT, known or object_id(name))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def furnished(request, tmp_path_factory):
    """Made once for each database, since copying a store is much quicker than migrating one."""
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with Firm.open(settings(url, tmp_path_factory.mktemp("firm")), now=Clock()) as opened:
        furnish(opened)
    return opened.settings


@pytest.fixture
def firm(furnished, request, tmp_path, clock):
    shutil.copytree(furnished.home, tmp_path, dirs_exist_ok=True)
    url = furnished.store and request.getfixturevalue("postgres").new_database(like=furnished.store)
    with Firm.open(settings(url, tmp_path), now=clock) as opened:
        yield opened


@pytest.fixture
def staff(firm):
    """`staff.tom` is Tom, signed in."""
    return Staff(firm)
