"""The audit log, as each person may see it.

The operator sees all of it, and a supervisor all that is on their matters. Auditors and administrators see every
event and none of its words. Anyone else sees their own checks, with walls intact.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from guard.domain.scope import is_scope
from guard.services.access import Actor, NotAllowedError, Standing, matters_of
from guard.services.audit.access_changes import people_named
from guard.services.audit.entry import Entry, entry_for
from guard.services.audit.exports import export
from guard.services.audit.search import Filter, search
from guard.services.checking.events import (
    Conflict,
    Event,
    Outcome,
    events,
    parts_of,
    stories,
)
from guard.services.checking.lookup import CheckLookup
from guard.services.checking.views import Check, View, answer, scopes_told
from guard.services.clock import Clock
from guard.services.matters.inheritance import governed
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import who_are
from guard.services.validation import row_number
from guard.store import chain
from guard.store.audit_tables import CheckRow, EventRow, WarningRow
from guard.store.chain import Checkpoint, Verification
from guard.store.database import Store
from guard.store.tables import MatterRow

__all__ = ["Audit", "Checkpoint", "Entry", "Filter", "PastWarning", "Verification"]

_PAGE = 1000


@dataclass(frozen=True, slots=True)
class PastWarning:
    check_id: str
    at: datetime
    conflict: Conflict
    subject: str
    recipients: tuple[str, ...]
    marked_wrong: bool
    outcome: Outcome | None
    sender: str | None  # the address that it was to go from


class Audit:
    def __init__(self, store: Store, clock: Clock, matters: MatterLookup, lookup: CheckLookup) -> None:
        self._store = store
        self._clock = clock
        self._matters = matters
        self._lookup = lookup

    def list(
        self, actor: Actor, only: Filter | None = None, *, before: int | None = None, limit: int = 50
    ) -> tuple[Entry, ...]:
        """Newest first. For the next page, pass the last entry's `seq` as `before`."""
        bounds = [] if before is None else [col(EventRow.seq) < row_number(before)]
        return self._page(actor, only or Filter(), bounds, max(1, min(limit, _PAGE)), newest=True)[::-1]

    def entries(self, actor: Actor, only: Filter | None = None) -> Iterator[Entry]:
        """All of them, oldest first, a page in memory at a time."""
        after = 0
        while page := self._page(actor, only or Filter(), [col(EventRow.seq) > after], _PAGE, newest=False):
            yield from page
            after = page[-1].seq

    def export(self, actor: Actor, only: Filter | None = None, *, form: str = "csv") -> Iterator[str]:
        """Pieces of a `csv`, `json` or `jsonl` file. It refuses, if it is going to, before the first piece."""
        self.list(actor, only, limit=1)
        return export(self.entries(actor, only), form)

    def checkpoint(self, actor: Actor) -> Checkpoint:
        _require_reader(actor)
        with self._store.reading() as session:
            return chain.checkpoint(session)

    def verify(self, actor: Actor, checkpoint: Checkpoint | str | Sequence[Checkpoint] | None = None) -> Verification:
        """Reads the whole chain. It shows no event, so auditors, administrators and supervisors may all ask."""
        _require_reader(actor)
        given = Checkpoint.parse(checkpoint) if isinstance(checkpoint, str) else checkpoint
        against = [given] if isinstance(given, Checkpoint) else given or []
        with self._store.snapshot() as session:
            supervises = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR)).limit(1)
            if not (actor.oversees or session.exec(supervises).first()):
                raise NotAllowedError("Only a supervisor, an auditor or an administrator can verify the log.")
            return chain.verify(session, *against)

    def overrides(self, actor: Actor, since: datetime, until: datetime | None = None) -> dict[str, tuple[Check, ...]]:
        """For the digest: sends that went ahead after a warning in that time, by supervisor's address."""
        span = col(EventRow.at) >= since, col(EventRow.at) < (until or self._clock.now() + timedelta(seconds=1))
        mine = col(EventRow.matter_id).in_(select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR)))
        found: dict[str, dict[str, Check]] = {}
        with self._store.reading() as session:
            answers = events(session, col(EventRow.kind).in_(["acknowledged", "outcome"]), mine, *span)
            ids = {e.check_id or "" for e in answers if e.facts.get("outcome") in (None, Outcome.SENT_ANYWAY)}
            for check_id, story in sorted(stories(session, ids).items(), key=lambda each: each[1][0].seq):
                if any(e.kind == "acknowledged" and e.at < since for e in story):
                    continue  # it was in an earlier digest
                view = self._lookup.view(session, actor, story, None)
                sender = who_are(session, [story[0].actor])[story[0].actor]
                for part in parts_of(story):
                    if part.verdict == "warn" and view.of(part) == Standing.SUPERVISOR:
                        one = View(view.matters, {part.matter_id: Standing.SUPERVISOR}, None)
                        check = answer(story, one, sender, as_sender=False)
                        if check.approval != "granted":
                            sends = found.setdefault(check.supervisor or "", {})
                            send = session.get_one(CheckRow, check_id).send_id
                            sends[send] = _with_reasons(check, sends.get(send))
        return {supervisor: tuple(checks.values()) for supervisor, checks in found.items()}

    def overrides_on(self, actor: Actor, day: date) -> dict[str, tuple[Check, ...]]:
        return self.overrides(actor, *self._clock.span_of(day))

    def past_warnings(self, actor: Actor, matter_id: str, key: str, *, limit: int = 100) -> tuple[PastWarning, ...]:
        """One constraint's findings in all its versions, newest first: what a rewording can be tried on."""
        with self._store.reading() as session:
            stored = self._matters.require(session, actor, matter_id, Standing.SUPERVISOR)
            where = col(WarningRow.matter_id) == stored.matter.id
            if is_scope(stored.matter.id):  # its owner reads the words only of mail that is theirs to supervise
                supervised = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR))
                where = col(WarningRow.matter_id).in_(supervised.where(col(MatterRow.erased_at).is_(None)))
            else:
                stored = governed(session, self._matters, stored)
            query = select(WarningRow).where(where, WarningRow.number == stored.numbers.get(key, 0))
            rows = session.exec(query.order_by(col(WarningRow.id).desc()).limit(min(limit, _PAGE))).all()
            logged = {event.seq: event for event in events(session, col(EventRow.seq).in_([row.seq for row in rows]))}
            senders = {seq: event.facts.get("principal") or event.actor for seq, event in logged.items()}
            people = who_are(session, set(senders.values()))
        return tuple(_past(row, logged[row.seq], people[senders[row.seq]].address) for row in rows)

    def _page(
        self, actor: Actor, only: Filter, bounds: Sequence[ColumnElement[bool]], limit: int, *, newest: bool
    ) -> tuple[Entry, ...]:
        _require_reader(actor)
        with self._store.reading() as session:
            seqs = search(self._clock, self._matters, session, actor, only, bounds, limit, newest=newest)
            page = events(session, col(EventRow.seq).in_(seqs))
            told = stories(session, {e.check_id for e in page if e.check_id and (e.verdict != "silent" or e.text)})
            people = who_are(session, {each for event in page for each in (event.actor, *people_named(event))})
            view = self._view(session, actor, page)
            return tuple(entry_for(actor, e, told.get(e.check_id or "", [e]), view, people) for e in page)

    def _view(self, session: Session, actor: Actor, page: Sequence[Event]) -> View:
        ids = {event.matter_id for event in page if event.matter_id}
        places: dict[str | None, Standing] = {}
        for least in (Standing.TEAM, Standing.SUPERVISOR):
            query = select(MatterRow.id).where(col(MatterRow.id).in_(ids), matters_of(actor, least))
            places |= dict.fromkeys(session.exec(query), least)
        own = scopes_told([event for event in page if event.actor == actor.id])
        return View({}, dict.fromkeys(own, Standing.TEAM) | places, self._lookup.risk_contact)


def _require_reader(actor: Actor) -> None:
    if actor.agent or not actor.signed_in:
        raise NotAllowedError("Only a person who has signed in can read the log.")


def _with_reasons(check: Check, earlier: Check | None) -> Check:
    """A send is listed once, by its last warning, with every reason that was given on the way."""
    reasons = dict.fromkeys(each.acknowledgement for each in (earlier, check) if each and each.acknowledgement)
    return replace(check, acknowledgement="; ".join(reasons) or None)


def _past(row: WarningRow, event: Event, sender: str | None) -> PastWarning:
    conflicts = (*event.conflicts(), *event.conflicts(withheld=True))
    conflict = next(each for each in conflicts if each.number == row.number and not each.unchecked)
    outcome = Outcome(row.outcome) if row.outcome else None
    heading = event.text.get("subject", ""), tuple(event.text.get("recipients", ()))
    return PastWarning(row.check_id, event.at, conflict, *heading, row.wrong, outcome, sender)
