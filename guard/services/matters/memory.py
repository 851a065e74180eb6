"""The other two parts of a matter's memory: the team's procedure log, and the supervisor's private status."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import groupby

from sqlalchemy import update
from sqlmodel import Session, col, select

from guard.errors import GuardError
from guard.services.access import Actor, NotAllowedError, NotFoundError, Standing, matters_of, require_person, standing
from guard.services.clock import Clock
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, one_of, row_number
from guard.store.database import Store
from guard.store.status import HANDED_OVER, IS_PRIVATE, OWN, readable_by
from guard.store.tables import AliasRow, MatterRow, PersonRow, ProcedureRow, StatusRow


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
    kind: str  # "note" or "handed_over": private; "doubt": just under the threshold; "unwarned": left without a warning
    text: str
    constraint: str | None
    passage: str | None
    where: str | None
    confidence: float | None
    check_id: str | None
    sender: Who | None
    resolved_at: datetime | None


@dataclass(frozen=True, slots=True)
class KeptNotes:
    """Someone's private notes on a matter that they no longer supervise."""

    matter_id: str
    count: int
    notes: tuple[StatusNote, ...]  # empty once they are off its team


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
    """Nobody but the supervisor reads it, not even the operator. A note stays its author's until handed over."""

    def __init__(self, store: Store, clock: Clock, trail: AuditTrail, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters

    def add(self, actor: Actor, matter_id: str, text: str) -> StatusNote:
        text = checked_text(text, "The note", longest=10_000)
        with self._store.writing() as session:
            own = self._own(session, actor, matter_id, to_change=True)
            session.add(row := StatusRow(matter_id=own, at=self._clock.now(), kind=OWN, text=text, person_id=actor.id))
        return _note(row, None)

    def list(self, actor: Actor, matter_id: str, *, resolved: bool = False, limit: int = 200) -> tuple[StatusNote, ...]:
        """Newest first: the open notes, or the resolved ones."""
        with self._store.reading() as session:
            state = col(StatusRow.resolved_at).is_not(None) if resolved else col(StatusRow.resolved_at).is_(None)
            query = select(StatusRow).where(StatusRow.matter_id == self._own(session, actor, matter_id), state)
            query = query.where(readable_by(actor.id)).order_by(col(StatusRow.id).desc())
            rows = session.exec(query.limit(limit)).all()
            people = who_are(session, {row.person_id for row in rows if row.person_id})
        return tuple(_note(row, people.get(row.person_id or "") if row.check_id else None) for row in rows)

    def resolve(self, actor: Actor, matter_id: str, note_id: int) -> None:
        with self._store.writing() as session:
            own = self._own(session, actor, matter_id)
            query = select(StatusRow).where(StatusRow.id == row_number(note_id), StatusRow.matter_id == own)
            if (row := session.exec(query.where(readable_by(actor.id))).first()) is None:
                raise NotFoundError("This matter has no such note. Reload the page.")
            row.resolved_at = row.resolved_at or self._clock.now()

    def kept(self, actor: Actor) -> tuple[KeptNotes, ...]:
        require_person(actor, "read private notes")
        query = select(StatusRow).join(MatterRow).where(IS_PRIVATE, StatusRow.person_id == actor.id)
        query = query.where(~matters_of(actor, Standing.SUPERVISOR))
        kept = []
        with self._store.reading() as session:
            rows = session.exec(query.order_by(col(StatusRow.matter_id), col(StatusRow.id).desc())).all()
            for matter_id, group in groupby(rows, lambda row: row.matter_id):
                notes = tuple(_note(row, None) for row in group)
                on_team = standing(actor, self._matters.stored(session, matter_id)) >= Standing.TEAM
                kept.append(KeptNotes(matter_id, len(notes), notes if on_team else ()))
        return tuple(kept)

    def hand_over(self, actor: Actor, matter_id: str) -> None:
        """Gives the notes that the actor kept on a matter to whoever now supervises it."""
        with self._store.writing() as session:
            if matter_id not in (each.matter_id for each in self.kept(actor)):
                raise NotFoundError("You have no notes to hand over on that matter. Reload the page.")
            supervisor = session.get_one(MatterRow, matter_id).supervisor
            holder = select(PersonRow.id).join(AliasRow).where(AliasRow.address == supervisor, PersonRow.active)
            if not (successor := session.exec(holder).first()):
                raise GuardError(f"Nobody supervises {matter_id} at present. Ask an administrator to name someone.")
            mine = IS_PRIVATE, col(StatusRow.matter_id) == matter_id, col(StatusRow.person_id) == actor.id
            session.exec(update(StatusRow).where(*mine).values(person_id=successor, kind=HANDED_OVER))
            self._trail.add(session, actor, "notes_handed_over", matter_id=matter_id, facts={"person": successor})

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
