"""The demonstration firm, loaded through the same services as a real one."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

import yaml

from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.scope import FIRM
from guard.intake.matter_file import load_matter
from guard.kinds import build_constraint
from guard.models.reader import Reader
from guard.reading import read_file
from guard.services import kept_demo
from guard.services.access import OPERATOR, Actor, NotFoundError
from guard.services.checking.checks import Check
from guard.services.firm import Firm
from guard.settings import Settings
from guard.shipped import DEMO

TENANT = "00000000-0000-4000-8000-00000000de00"


@dataclass(frozen=True, slots=True)
class DemoPerson:
    name: str
    address: str
    title: str
    auditor: bool = False
    administrator: bool = False
    delegate_for: str | None = None

    @property
    def object_id(self) -> str:
        return str(uuid5(UUID(TENANT), self.address))


@dataclass(frozen=True, slots=True)
class DemoSend:
    file: Path
    what: str
    conflicts_with: str | None

    def read(self) -> Draft:
        return read_file(self.file.name, self.file.read_bytes())


@cache
def _data(name: str) -> Any:
    return yaml.safe_load((DEMO / name).read_text(encoding="utf-8"))


def people() -> tuple[DemoPerson, ...]:
    return tuple(DemoPerson(**each) for each in _data("people.yaml")["people"])


def sends() -> tuple[DemoSend, ...]:
    return tuple(DemoSend(DEMO / "mail" / s["file"], s["what"], s.get("conflicts_with")) for s in _data("sends.yaml"))


def sign_in(firm: Firm, address: str | None) -> Actor:
    """As one of the invented people, by their invented Entra ids."""
    for person in people():
        if person.address == address:
            return firm.people.sign_in(TENANT, person.object_id)
    raise NotFoundError("Nobody in the demonstration firm has that address. Pick one from the list.")


def load(firm: Firm) -> None:
    with firm.store.writing():
        for each in people():
            firm.people.enrol(OPERATOR, each.address, name=each.name, tenant=TENANT, object_id=each.object_id)
            firm.people.set_roles(OPERATOR, each.address, auditor=each.auditor, administrator=each.administrator)
        for each in people():
            if each.delegate_for:
                firm.people.set_delegate(OPERATOR, each.address, each.delegate_for)
        for file in sorted((DEMO / "matters").glob("*.yaml")):
            firm.matters.save(OPERATOR, load_matter(file, acts=firm.acts))
        standing = _data("firm.yaml")
        firm.scopes.begin_firm(OPERATOR, standing["owner"])
        for fields in standing["constraints"]:
            firm.constraints.save(OPERATOR, FIRM, build_constraint(fields))


def rehearse(firm: Firm) -> Iterator[tuple[DemoSend, Draft, Check]]:
    """Really checks one day's mail, as its senders. No matter is named: the guard finds each."""
    for send in sends():
        draft = send.read()
        yield send, draft, firm.checks.check(sign_in(firm, draft.sender), draft, door=Door.DEMO)


def settings_for(home: Path) -> Settings:
    """The machine's own model settings, and never its store or key."""
    firm = _data("people.yaml")
    own = dict.fromkeys(("store", "secret_key", "secret_key_file", "acts_file"))
    return Settings.load(home=home, risk_contact=firm["risk_contact"], timezone=firm["timezone"], **own)


@contextmanager
def demonstration(reader: Reader | None = None, *, keep: Path | None = None) -> Iterator[Firm]:
    """A firm with people and matters and no checks yet. Its store is deleted afterwards, unless it is in `keep`."""
    with (
        nullcontext(kept_demo.claim(keep, TENANT))
        if keep
        else tempfile.TemporaryDirectory(prefix="guard-demo-") as home,
        Firm.open(settings_for(Path(home)), reader=reader) as firm,
    ):
        if not firm.people.list(OPERATOR):
            load(firm)
        yield firm
