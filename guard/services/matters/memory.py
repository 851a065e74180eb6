"""The other two parts of a matter's memory: the team's procedure log, and the supervisor's private status."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlmodel import Session, col, select

from guard.services.access import Actor, NotAllowedError, NotFoundError, Standing, require_person
from guard.services.clock import Clock
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, one_of, row_number
from guard.store.database import Store
from guard.store.tables import ProcedureRow, StatusRow


class Step(StrEnum):
    TRIED = "tried"
    FAILED = "failed"
    WORKED = "worked"
    DONE = "done"
    DECIDED = "decided"  # "we decided not to run this", which can become a position


@dataclass(frozen=True, slots=True)
class ProcedureRecord:
    id: int
    at: datetime
    author: Who
    kind: Step
    text: str


@dataclass(frozen=True, slots=True)
class StatusNote:
    id: int
    at: datetime
    kind: str  # "note": the supervisor's own; "doubt": just under the threshold; "unwarned": left without a warning
    text: str
    constraint: str | None
    passage: str | None
    where: str | None
    confidence: float | None
    check_id: str | None
    sender: Who | None
    resolved_at: datetime | None


class Procedure:
    def __init__(self, store: Store, clock: Clock, trail: AuditTrail, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters

    def add(self, actor: Actor, matter_id: str, kind: Step | str, text: str) -> ProcedureRecord:
        require_person(actor, "add to the procedure log")
        kind, text = one_of(Step, kind, "a kind of record"), checked_text(text, "The record", longest=10_000)
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
            row = ProcedureRow(matter_id=matter.id, at=self._clock.now(), author=actor.id, kind=kind, text=text)
            session.add(row)
            session.flush()
            self._trail.add(session, actor, "procedure_added", matter_id=matter.id, facts={"record": row.id})
        return ProcedureRecord(row.id, row.at, Who(actor.id, actor.name, actor.address), kind, text)

    def list(self, actor: Actor, matter_id: str) -> tuple[ProcedureRecord, ...]:
        """Newest first."""
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id).matter
            query = select(ProcedureRow).where(ProcedureRow.matter_id == matter.id)
            rows = session.exec(query.order_by(col(ProcedureRow.id).desc())).all()
            people = who_are(session, {row.author for row in rows})
        return tuple(ProcedureRecord(row.id, row.at, people[row.author], Step(row.kind), row.text) for row in rows)


class Status:
    """Nobody but the supervisor reads it, not even the operator, and nothing here is logged."""

    def __init__(self, store: Store, clock: Clock, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._matters = matters

    def add(self, actor: Actor, matter_id: str, text: str) -> StatusNote:
        text = checked_text(text, "The note", longest=10_000)
        with self._store.writing() as session:
            own = self._own(session, actor, matter_id, to_change=True)
            session.add(row := StatusRow(matter_id=own, at=self._clock.now(), kind="note", text=text))
        return _note(row, None)

    def list(self, actor: Actor, matter_id: str, *, resolved: bool = False, limit: int = 200) -> tuple[StatusNote, ...]:
        """Newest first: the open notes, or the resolved ones."""
        with self._store.reading() as session:
            state = col(StatusRow.resolved_at).is_not(None) if resolved else col(StatusRow.resolved_at).is_(None)
            query = select(StatusRow).where(StatusRow.matter_id == self._own(session, actor, matter_id), state)
            rows = session.exec(query.order_by(col(StatusRow.id).desc()).limit(limit)).all()
            people = who_are(session, {row.person_id for row in rows if row.person_id})
        return tuple(_note(row, people.get(row.person_id or "")) for row in rows)

    def resolve(self, actor: Actor, matter_id: str, note_id: int) -> None:
        with self._store.writing() as session:
            own, row = self._own(session, actor, matter_id), session.get(StatusRow, row_number(note_id))
            if row is None or row.matter_id != own:
                raise NotFoundError("This matter has no such note. Reload the page.")
            row.resolved_at = row.resolved_at or self._clock.now()

    def _own(self, session: Session, actor: Actor, matter_id: str, *, to_change: bool = False) -> str:
        if actor.operator:
            raise NotAllowedError("The private status is the supervising lawyer's alone.")
        return self._matters.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=to_change).matter.id


def _note(row: StatusRow, sender: Who | None) -> StatusNote:
    return StatusNote(
        row.id,
        row.at,
        row.kind,
        row.text,
        row.constraint_key,
        row.passage,
        row.place,
        row.confidence,
        row.check_id,
        sender,
        row.resolved_at,
    )
