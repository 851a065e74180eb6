"""What a matter inherits, and its exceptions: its supervisor asks, and the owner of the instruction answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from difflib import get_close_matches
from uuid import uuid4

from sqlmodel import Session, col, select

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.scope import inherited_key, is_scope
from guard.errors import GuardError
from guard.services.access import OPERATOR, Actor, NotAllowedError, NotFoundError, Standing, matters_of, standing
from guard.services.clock import Clock
from guard.services.matters.inheritance import Inherited, clients_over, inherited
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text
from guard.store.database import Store
from guard.store.matters import touch
from guard.store.scopes import GRANTED, REFUSED, WAITING, WITHDRAWN, ExceptionRow, exceptions_of
from guard.store.tables import MatterRow

ENDED = "ended"  # shown for one whose last day has passed


@dataclass(frozen=True, slots=True)
class Exemption:
    """One request for an exception. Its asker has chosen to show the owner the matter's id, and no more of it."""

    id: str
    state: str  # waiting, granted, refused, withdrawn or ended
    matter_id: str
    scope_id: str
    constraint: Constraint
    reason: str
    until: date | None
    asked_by: Who
    asked_at: datetime
    reply: str
    decided_by: Who | None
    decided_at: datetime | None

    @property
    def key(self) -> str:
        return inherited_key(self.scope_id, self.constraint.key)

    @property
    def is_open(self) -> bool:
        return self.state in (WAITING, GRANTED)


@dataclass(frozen=True, slots=True)
class Inheritance:
    """An inherited constraint as its matter's team sees it."""

    inherited: Inherited
    exceptions: tuple[Exemption, ...]  # newest first

    @property
    def open(self) -> Exemption | None:
        return next((each for each in self.exceptions if each.is_open), None)


class Exceptions:
    def __init__(self, store: Store, clock: Clock, trail: AuditTrail, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters

    def inherited(self, actor: Actor, matter_id: str) -> tuple[Inheritance, ...]:
        """Lifted ones included."""
        with self._store.reading() as session:
            stored = self._matters.require(session, actor, matter_id)
            rows = exceptions_of(session, stored.matter.id)[::-1]
            return tuple(
                Inheritance(each, self._seen(session, [row for row in rows if row.number == each.number]))
                for each in inherited(session, self._matters, stored)
            )

    def clients(self, actor: Actor, matter_id: str) -> tuple[Matter, ...]:
        """The scopes of the matter's clients, even those with nothing recorded."""
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id).matter
            return tuple(each.matter for each in clients_over(session, self._matters, matter))

    def ask(self, actor: Actor, matter_id: str, key: str, reason: str, until: date | None = None) -> Exemption:
        """`key` is the inherited one, such as firm/privilege. Asking the same again asks nothing new."""
        reason = checked_text(reason, "The reason")
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=True).matter
            if is_scope(matter.id):
                raise GuardError("An exception is for one matter. To end the instruction for all, lift it.")
            if until and until < self._clock.today(matter):
                raise GuardError(f"The last day, {until}, has passed. Give a later one, or none.")
            found = _keyed(self.inherited(actor, matter.id), matter, key)
            if earlier := found.open:
                if (earlier.reason, earlier.until) == (reason, until):
                    return earlier
                raise GuardError(f"An exception is already {earlier.state}. Withdraw it before asking for another.")
            row = ExceptionRow(
                id=uuid4().hex[:12],
                matter_id=matter.id,
                scope_id=found.inherited.scope.id,
                number=found.inherited.number,
                state=WAITING,
                reason=reason,
                until=until,
                asked_by=actor.id,
                asked_at=self._clock.now(),
            )
            session.add(row)
            return self._log(session, actor, row, reason)

    def get(self, actor: Actor, exception_id: str) -> Exemption:
        """For the owner of the instruction, and for the matter's supervisor."""
        with self._store.reading() as session:
            return self._seen(session, [self._row(session, actor, exception_id)])[0]

    def grant(self, actor: Actor, exception_id: str, reply: str = "") -> Exemption:
        return self._decide(actor, exception_id, GRANTED, reply)

    def refuse(self, actor: Actor, exception_id: str, reply: str = "") -> Exemption:
        return self._decide(actor, exception_id, REFUSED, reply)

    def withdraw(self, actor: Actor, exception_id: str, reply: str = "") -> Exemption:
        """By the owner or by the matter's supervisor. The instruction applies again at once."""
        return self._decide(actor, exception_id, WITHDRAWN, reply)

    def list(self, actor: Actor, scope_id: str | None = None, *, waiting: bool = False) -> tuple[Exemption, ...]:
        """Those put to the actor as an owner, newest first."""
        owned = select(MatterRow.id).where(
            MatterRow.id == ExceptionRow.scope_id, matters_of(actor, Standing.SUPERVISOR)
        )
        query = select(ExceptionRow).where(owned.exists()).order_by(col(ExceptionRow.asked_at).desc())
        query = query.where(ExceptionRow.scope_id == scope_id) if scope_id else query
        with self._store.reading() as session:
            seen = self._seen(
                session, session.exec(query.where(ExceptionRow.state == WAITING) if waiting else query).all()
            )
        return tuple(each for each in seen if each.state == WAITING or not waiting)

    def _decide(self, actor: Actor, exception_id: str, state: str, reply: str) -> Exemption:
        reply = checked_text(reply, "The reply", required=False)
        with self._store.writing() as session:
            row = self._row(session, actor, exception_id)
            if not self._supervises(session, actor, row.scope_id) and state != WITHDRAWN:
                raise NotAllowedError("Only the owner of the instruction can grant or refuse an exception.")
            now = self._seen(session, [row])[0]
            if now.state == state:
                return now
            if now.state != WAITING and (now.state, state) != (GRANTED, WITHDRAWN):
                remedy = "Withdraw it instead." if now.state == GRANTED else "The matter's supervisor can ask again."
                raise GuardError(f"This exception is already {now.state}. {remedy}")
            row.state, row.reply, row.decided_by, row.decided_at = state, reply, actor.id, self._clock.now()
            row.granted_at = row.decided_at if state == GRANTED else row.granted_at
            touch(session, session.get_one(MatterRow, row.matter_id))
            return self._log(session, actor, row, reply)

    def _row(self, session: Session, actor: Actor, exception_id: str) -> ExceptionRow:
        row = session.get(ExceptionRow, exception_id)
        if row is None or not any(self._supervises(session, actor, each) for each in (row.scope_id, row.matter_id)):
            raise NotFoundError("There is no such request for an exception, or it is not yours.")
        return row

    def _supervises(self, session: Session, actor: Actor, matter_id: str) -> bool:
        return standing(actor, self._matters.stored(session, matter_id)) == Standing.SUPERVISOR

    def _log(self, session: Session, actor: Actor, row: ExceptionRow, note: str) -> Exemption:
        """In the matter's log with its words, which go when the matter does, and in the owner's without."""
        seen = self._seen(session, [row])[0]
        facts = {"exception": row.id, "state": row.state, "number": row.number, "version": seen.constraint.version}
        facts |= {"matter": row.matter_id} | ({"until": str(row.until)} if row.until else {})
        key = {"key": seen.key}
        for where, text in ((row.matter_id, key | ({"note": note} if note else {})), (row.scope_id, key)):
            self._trail.add(session, actor, "exception", matter_id=where, facts=facts, text=text)
        return seen

    def _seen(self, session: Session, rows: Sequence[ExceptionRow]) -> tuple[Exemption, ...]:
        people = who_are(session, {each for row in rows for each in (row.asked_by, row.decided_by) if each})
        seen = []
        for row in rows:
            scope = self._matters.require(session, OPERATOR, row.scope_id)
            constraint = next(each for each in scope.matter.constraints if scope.numbers[each.key] == row.number)
            state = row.state
            if row.until and state in (WAITING, GRANTED):
                today = self._clock.today(self._matters.require(session, OPERATOR, row.matter_id).matter)
                state = ENDED if row.until < today else state
            asked = row.reason, row.until, people[row.asked_by], row.asked_at
            answered = row.reply, people.get(row.decided_by or ""), row.decided_at
            seen.append(Exemption(row.id, state, row.matter_id, row.scope_id, constraint, *asked, *answered))
        return tuple(seen)


def _keyed(inheritances: Sequence[Inheritance], matter: Matter, key: str) -> Inheritance:
    by_key = {each.inherited.key: each for each in inheritances}
    if key in by_key:
        return by_key[key]
    close = get_close_matches(key.lower(), by_key, 1)
    remedy = f"Did you mean {close[0]}?" if close else "Check the key against the matter's list."
    raise NotFoundError(f"{matter.id} inherits no constraint {key[:100]}. {remedy}")
