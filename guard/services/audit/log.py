"""The audit log, as each person may see it.

The operator sees all of it, and a supervisor all that is on their matters. Auditors and administrators see every
event and none of its words. Anyone else sees their own checks, with walls intact.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from guard.domain.door import Door
from guard.domain.verdict import Reason
from guard.services.access import Actor, NotAllowedError, Standing, matters_of
from guard.services.audit.search import Filter, search
from guard.services.checking.events import (
    ALSO_CHECKED,
    APPROVED,
    CHECK,
    Conflict,
    Event,
    Outcome,
    events,
    last_of,
    parts_of,
    stories,
)
from guard.services.checking.views import Check, View, answer, shown_reason
from guard.services.people.directory import Who, who_are
from guard.services.validation import row_number
from guard.store import chain
from guard.store.audit_tables import EventRow, WarningRow
from guard.store.chain import Checkpoint, Verification
from guard.store.tables import MatterRow

if TYPE_CHECKING:
    from guard.services.firm import Firm

__all__ = ["Audit", "Checkpoint", "Entry", "Filter", "PastWarning", "Verification"]

_PAGE = 1000


@dataclass(frozen=True, slots=True)
class Entry:
    seq: int
    at: datetime
    kind: str
    who: Who
    hash: str
    matter_id: str | None = None
    check_id: str | None = None
    door: Door | None = None
    verdict: str | None = None
    reason: Reason | None = None
    level: str | None = None
    constraint: str | None = None  # its key, or "#3" for someone who may not see words
    version: int | None = None
    sentence: str | None = None
    passage: str | None = None
    where: str | None = None
    note: str | None = None  # a sender's reason, a supervisor's reply, or what a saved constraint says
    outcome: Outcome | None = None  # of a check: the latest
    acknowledged: bool = False
    marked_wrong: bool = False
    fingerprint: str | None = None
    model: str | None = None  # of a check: the version of the models that the guard was running
    can_open: bool = False  # with `firm.checks.get`
    facts: Mapping[str, Any] = field(default_factory=dict)  # ids and counts
    findings: tuple[Conflict, ...] = ()  # all of a check's, withheld ones included; for the supervisor


@dataclass(frozen=True, slots=True)
class PastWarning:
    check_id: str
    at: datetime
    conflict: Conflict
    subject: str
    recipients: tuple[str, ...]
    marked_wrong: bool
    outcome: Outcome | None


class Audit:
    def __init__(self, firm: Firm) -> None:
        self._firm = firm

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
        from guard.services.audit.exports import export

        self.list(actor, only, limit=1)
        return export(self.entries(actor, only), form)

    def checkpoint(self, actor: Actor) -> Checkpoint:
        _require_reader(actor)
        with self._firm.store.reading() as session:
            return chain.checkpoint(session)

    def verify(self, actor: Actor, checkpoint: Checkpoint | str | Sequence[Checkpoint] | None = None) -> Verification:
        """Reads the whole chain. It shows no event, so auditors, administrators and supervisors may all ask."""
        _require_reader(actor)
        given = Checkpoint.parse(checkpoint) if isinstance(checkpoint, str) else checkpoint
        against = [given] if isinstance(given, Checkpoint) else given or []
        with self._firm.store.snapshot() as session:
            supervises = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR)).limit(1)
            if not (actor.oversees or session.exec(supervises).first()):
                raise NotAllowedError("Only a supervisor, an auditor or an administrator can verify the log.")
            return chain.verify(session, *against)

    def overrides(self, actor: Actor, since: datetime, until: datetime | None = None) -> dict[str, tuple[Check, ...]]:
        """For the digest: warnings that were acknowledged or sent anyway in that time, by supervisor's address."""
        span = col(EventRow.at) >= since, col(EventRow.at) < (until or self._firm.now() + timedelta(seconds=1))
        mine = col(EventRow.matter_id).in_(select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR)))
        found: dict[str, dict[str, Check]] = {}
        with self._firm.store.reading() as session:
            answers = events(session, col(EventRow.kind).in_(["acknowledged", "outcome"]), mine, *span)
            ids = {e.check_id or "" for e in answers if e.facts.get("outcome") in (None, Outcome.SENT_ANYWAY)}
            for check_id, story in stories(session, ids).items():
                if any(e.kind == "acknowledged" and e.at < since for e in story):
                    continue  # it was in an earlier digest
                view = self._firm.checks.view(session, actor, story, None)
                sender = who_are(session, [story[0].actor])[story[0].actor]
                for part in parts_of(story):
                    if part.verdict == "warn" and view.of(part) == Standing.SUPERVISOR:
                        one = View(view.matters, {part.matter_id: Standing.SUPERVISOR}, None)
                        check = answer(story, one, sender, as_sender=False)
                        if check.approval != "granted":
                            found.setdefault(check.supervisor or "", {})[check_id] = check
        return {supervisor: tuple(checks.values()) for supervisor, checks in found.items()}

    def past_warnings(self, actor: Actor, matter_id: str, key: str, *, limit: int = 100) -> tuple[PastWarning, ...]:
        """One constraint's findings in all its versions, newest first: what a rewording can be tried on."""
        with self._firm.store.reading() as session:
            stored = self._firm.matters.require(session, actor, matter_id, Standing.SUPERVISOR)
            query = select(WarningRow).where(
                WarningRow.matter_id == stored.matter.id, WarningRow.number == stored.numbers.get(key, 0)
            )
            rows = session.exec(query.order_by(col(WarningRow.id).desc()).limit(min(limit, _PAGE))).all()
            logged = {event.seq: event for event in events(session, col(EventRow.seq).in_([row.seq for row in rows]))}
        return tuple(_past(row, logged[row.seq]) for row in rows)

    def _page(
        self, actor: Actor, only: Filter, bounds: Sequence[ColumnElement[bool]], limit: int, *, newest: bool
    ) -> tuple[Entry, ...]:
        _require_reader(actor)
        with self._firm.store.reading() as session:
            seqs = search(self._firm, session, actor, only, bounds, limit, newest=newest)
            page = events(session, col(EventRow.seq).in_(seqs))
            told = stories(session, {e.check_id or "" for e in page if e.verdict not in (None, "silent")})
            people = who_are(session, {event.actor for event in page})
            view = self._view(session, actor, page)
            return tuple(_entry(actor, e, told.get(e.check_id or "", [e]), view, people[e.actor]) for e in page)

    def _view(self, session: Session, actor: Actor, page: Sequence[Event]) -> View:
        ids = {event.matter_id for event in page if event.matter_id}
        places: dict[str | None, Standing] = {}
        for least in (Standing.TEAM, Standing.SUPERVISOR):
            query = select(MatterRow.id).where(col(MatterRow.id).in_(ids), matters_of(actor, least))
            places |= dict.fromkeys(session.exec(query), least)
        return View({}, places, self._firm.settings.risk_contact)


def _require_reader(actor: Actor) -> None:
    if actor.agent or not actor.signed_in:
        raise NotAllowedError("Only a person who has signed in can read the log.")


def _past(row: WarningRow, event: Event) -> PastWarning:
    conflicts = (*event.conflicts(), *event.conflicts(withheld=True))
    conflict = next(each for each in conflicts if each.number == row.number and not each.unchecked)
    outcome = Outcome.SENT_ANYWAY if row.outcome == APPROVED else Outcome(row.outcome) if row.outcome else None
    heading = event.text.get("subject", ""), tuple(event.text.get("recipients", ()))
    return PastWarning(row.check_id, event.at, conflict, *heading, row.wrong, outcome)


def _entry(actor: Actor, event: Event, story: Sequence[Event], view: View, who: Who) -> Entry:
    place, own = view.of(event), event.actor == actor.id and event.kind == CHECK
    full = actor.operator or place == Standing.SUPERVISOR
    fields: dict[str, Any] = {"check_id": event.check_id, "can_open": bool(event.check_id) and (full or own)}
    if event.kind in (CHECK, ALSO_CHECKED):
        outcome = last_of(story, "outcome")
        fields |= {
            "door": Door(event.facts["door"]),
            "verdict": event.verdict,
            "fingerprint": event.facts["fingerprint"],
            "model": event.facts.get("model"),
            "outcome": Outcome(outcome.facts["outcome"]) if outcome else None,
            "acknowledged": last_of(story, "acknowledged") is not None,
            "marked_wrong": last_of(story, "marked_wrong") is not None,
        }
    if not (full or actor.oversees):
        check = answer(story, view, who, as_sender=True)
        said, first = check.verdict, next(event.conflicts(), None) if place else None
        fields |= {"reason": said.reason, "level": said.level, "sentence": said.sentence, "passage": said.passage}
        fields |= {"where": said.where, "constraint": said.constraint, "version": first.version if first else None}
        return Entry(event.seq, event.at, event.kind, who, event.hash, event.matter_id if place else None, **fields)

    reason = event.facts.get("reason")
    fields["reason"] = reason = shown_reason(reason, Standing.SUPERVISOR if full else Standing.TEAM)
    fields["facts"] = {**event.facts, "reason": reason} if reason else event.facts
    conflicts = (*event.conflicts(), *event.conflicts(withheld=True))
    if conflicts:
        fields |= {
            "constraint": f"#{conflicts[0].number}",
            "version": conflicts[0].version,
            "level": conflicts[0].level,
        }
    elif "number" in event.facts:
        fields |= {"constraint": f"#{event.facts['number']}", "version": event.facts["version"]}
    if full and event.text:
        fields["note"] = next((event.text[name] for name in ("reason", "note", "says") if name in event.text), None)
        fields["constraint"] = event.text.get("key") or fields.get("constraint")
        if conflicts:
            first = conflicts[0]
            fields |= {"constraint": first.constraint, "sentence": first.sentence, "passage": first.passage}
            fields |= {"where": first.where, "findings": conflicts}
    return Entry(event.seq, event.at, event.kind, who, event.hash, event.matter_id, **fields)
