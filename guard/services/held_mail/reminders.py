"""Who is to be told about held mail, and when. A notice is owed in the store until it has gone."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete
from sqlmodel import Session, col, select

from guard.domain.matter import covers
from guard.services.checking.events import parts_of, stories
from guard.services.clock import Clock
from guard.services.held_mail.queue import approval_state
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import who_are
from guard.store.audit_tables import CheckRow
from guard.store.database import Store
from guard.store.held import DISCARDED, HELD, OPEN, RELEASED, HeldRow
from guard.store.tables import PersonRow

# After the first notice, after the second, and after each one from then on.
WAITS = (timedelta(hours=1), timedelta(hours=3), timedelta(days=1))
TO_SUPERVISOR_FROM = 2  # notices that the sender has had
KEPT_FOR = timedelta(days=30)  # longer than Postfix goes on offering a message
_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class DueNotice:
    held_id: str
    message: str
    state: str
    about: str  # held, reminder, answered, released, discarded or stuck
    sender: str | None  # None: not one of the firm's people, who must not learn that mail is checked
    supervisors: tuple[str, ...]


class Reminders:
    def __init__(self, store: Store, clock: Clock, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._matters = matters

    def owed(self) -> list[DueNotice]:
        """One for each message, however many copies of it there are."""
        now = self._clock.now()
        due = select(HeldRow).where(col(HeldRow.notice_due) <= now).order_by(col(HeldRow.notice_due)).limit(_AT_ONCE)
        asked = select(HeldRow).where(HeldRow.state == HELD, HeldRow.awaiting_approval)
        with self._store.reading() as session:
            answered = [row for row in session.exec(asked).all() if approval_state(session, row) != "waiting"]
            owed = [self._owed(session, row, _about(row)) for row in session.exec(due).all()]
            owed += [self._owed(session, row, "answered") for row in answered]
        return list({(each.message, each.state): each for each in reversed(owed)}.values())[::-1]

    def told(self, owed: DueNotice) -> None:
        now = self._clock.now()
        with self._store.writing() as session:
            query = select(HeldRow).where(HeldRow.message == owed.message, HeldRow.state == owed.state)
            for row in session.exec(query).all():
                if owed.about == "answered":
                    row.awaiting_approval = row.awaiting_approval and approval_state(session, row) == "waiting"
                else:
                    wait = WAITS[min(row.notices, len(WAITS) - 1)]
                    row.notices, row.notice_due = row.notices + 1, now + wait if row.state in OPEN else None

    def forget(self) -> None:
        """What is left of a message that was sent or discarded is a row of ids."""
        old = col(HeldRow.state).not_in(OPEN), col(HeldRow.decided_at) < self._clock.now() - KEPT_FOR
        with self._store.writing() as session:
            session.exec(delete(HeldRow).where(*old))

    def _owed(self, session: Session, row: HeldRow, about: str) -> DueNotice:
        person = session.get_one(CheckRow, row.check_id).person_id
        address = who_are(session, [person])[person].address or ""
        parts = [part for part in parts_of(stories(session, [row.check_id])[row.check_id]) if part.verdict != "silent"]
        matters = [stored.matter for part in parts if (stored := self._matters.stored(session, part.matter_id))]
        sender = address if any(covers(each, address) for matter in matters for each in matter.firm_domains) else None
        # A shared mailbox or a program cannot sign in, so waiting for it would only lose hours.
        account = session.get_one(PersonRow, person)
        if not matters and account.object_id:  # held because its matter could not be told
            sender = address
        can_answer = sender and account.object_id and account.active
        escalated = about in ("held", "reminder") and (not can_answer or row.notices >= TO_SUPERVISOR_FROM)
        supervisors = sorted({matter.supervisor for matter in matters} - {sender}) if escalated else []
        return DueNotice(row.id, row.message, row.state, about, sender, tuple(supervisors))


def _about(row: HeldRow) -> str:
    if row.state == HELD:
        return "reminder" if row.notices else "held"
    return "stuck" if row.state == RELEASED else "discarded" if row.state == DISCARDED else "released"
