"""One object that holds the settings, the store, the reader and the acts, and offers every service."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import Any, Self

from sqlmodel import Session

from guard.deciding.acts import load_acts
from guard.domain.matter import Matter
from guard.models.factory import reader_for
from guard.models.reader import Reader
from guard.services.access import Actor
from guard.services.audit.log import Audit
from guard.services.audit.reports import Reports
from guard.services.checking.approvals import Approvals
from guard.services.checking.checks import Checks
from guard.services.checking.outcomes import Outcomes
from guard.services.checking.replies import Replies
from guard.services.days import zone
from guard.services.matters.constraints import Constraints
from guard.services.matters.finder import Finder
from guard.services.matters.lifecycle import Matters
from guard.services.matters.memory import Procedure, Status
from guard.services.people.directory import People
from guard.settings import Settings
from guard.store import chain
from guard.store.database import Store
from guard.store.key import Key, load_key


def _now() -> datetime:
    return datetime.now(UTC)


class Firm:
    def __init__(
        self, settings: Settings, store: Store, key: Key, reader: Reader, now: Callable[[], datetime] = _now
    ) -> None:
        self.settings, self.store, self.key, self.reader, self.now = settings, store, key, reader, now
        self.acts = load_acts(settings.acts_file)
        self.people = People(self)
        self.matters = Matters(self)
        self.constraints = Constraints(self)
        self.procedure = Procedure(self)
        self.status = Status(self)
        self.finder = Finder(self)
        self.checks = Checks(self)
        self.replies = Replies(self)
        self.approvals = Approvals(self)
        self.outcomes = Outcomes(self)
        self.audit = Audit(self)
        self.reports = Reports(self)

    @classmethod
    def open(
        cls,
        settings: Settings | None = None,
        *,
        reader: Reader | None = None,
        now: Callable[[], datetime] = _now,
        create: bool = True,
    ) -> Self:
        """Creates or migrates the store. The models load on first use, or on `firm.reader.load()`."""
        settings = settings or Settings.load()
        store = Store.open(settings.store_url, create=create)
        try:
            reader = reader or reader_for(settings)
            return cls(settings, store, load_key(store, settings), reader, now)
        except BaseException:
            store.close()
            raise

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def today(self, matter: Matter | None = None) -> date:
        """By the server's clock, in the matter's time zone or else the firm's."""
        return self.day_of(self.now(), matter)

    def day_of(self, moment: datetime, matter: Matter | None = None) -> date:
        return moment.astimezone(zone(matter.timezone if matter else None, self.settings.timezone)).date()

    def log(
        self,
        session: Session,
        actor: Actor,
        kind: str,
        *,
        matter_id: str | None = None,
        check_id: str | None = None,
        facts: Mapping[str, Any] | None = None,
        text: Mapping[str, Any] | None = None,
    ) -> int:
        """Adds an event to the audit chain. Auditors see `facts` for ever, so words belong in `text`."""
        facts = {**(facts or {}), "agent": True} if actor.agent else facts
        return chain.append(
            session, kind, actor.id, self.now(), matter_id=matter_id, check_id=check_id, facts=facts, text=text
        )
