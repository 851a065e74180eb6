"""What became of a warned draft. Outlook never says, so it is worked out from the mail that really left."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import or_, update
from sqlmodel import Session, col, select

from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.services.access import OPERATOR, Actor, NotAllowedError, require_person
from guard.services.checking.checks import Check, Checks
from guard.services.checking.earlier import REMEMBERED, EarlierChecks
from guard.services.checking.events import APPROVED, WAITING, Outcome, Stage, parts_of, stories
from guard.services.checking.fingerprint import conversation
from guard.services.checking.lookup import CheckLookup, is_sender
from guard.services.checking.recording import Send
from guard.services.clock import Clock
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import one_of
from guard.store.audit_tables import ApprovalRow, CheckRow, SentRow, WarningRow
from guard.store.database import Store
from guard.store.key import Key

__all__ = ["Departure", "Outcome", "Outcomes", "Waiting"]

_LEFT = (Outcome.SENT_ANYWAY, Outcome.CHANGED_AND_SENT)
_CLOCKS_DIFFER = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Departure:
    check: Check  # of the mail as it left: the hook's own check, or one made after the fact
    hooked: bool
    settled: Mapping[str, Outcome]  # by check id
    again: bool = False  # this message was seen before, and nothing was logged this time
    supervisors: tuple[str, ...] = ()  # to be told, because it conflicts and nobody was warned; empty if `again`


@dataclass(frozen=True, slots=True)
class Waiting:
    check_id: str
    at: datetime
    door: Door
    sender: Who


class Outcomes:
    def __init__(
        self,
        store: Store,
        key: Key,
        clock: Clock,
        trail: AuditTrail,
        lookup: CheckLookup,
        earlier: EarlierChecks,
        checks: Checks,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._lookup = lookup
        self._earlier = earlier
        self._checks = checks

    def record(self, actor: Actor, check_id: str, outcome: Outcome | str) -> None:
        """For a door that knows: the gateway released or discarded it, or `guard send` sent it."""
        require_person(actor, "say what became of a draft")
        with self._store.writing() as session:
            row = self._lookup.require(session, actor, check_id)[0]
            if not (actor.operator or is_sender(actor, row)):
                raise NotAllowedError("Only the sender can say what became of a draft.")
            self._settle(session, actor, row, one_of(Outcome, outcome, "an outcome"))

    def sent(
        self,
        actor: Actor,
        draft: Draft,
        *,
        door: Door = Door.SENT_ITEMS,
        when: datetime | None = None,
        check_id: str | None = None,
    ) -> Departure:
        """The actor's mail has left. `check_id` is the one in its header, if any: a hint that buys it nothing."""
        send = self._checks.prepare(actor, draft, door, Stage.AFTER)
        key = self._key.digest("sent", actor.id, draft.message_id or str(when or draft.dated), str(send.fingerprint))
        with self._store.reading() as session:
            if seen := self._seen(session, actor, key):
                return seen
            earlier = [
                row
                for row in self._earlier.sightings(session, send)
                if row.door != Door.CLI and row.stage != Stage.AFTER
            ]
            same = next((row for row in earlier if send.has_recipients_of(row)), None)
            hint = self._hint(session, actor, check_id)
            send = self._earlier.after(session, send, self._earlier.sightings(session, send), [hint] if hint else [])
        hooked = bool(hint) or any(row.stage == Stage.BEFORE and send.has_recipients_of(row) for row in earlier)
        # What passed unchecked may be readable now.
        judging = None if same and same.verdict != "unchecked" else self._checks.judge(send, when=when)
        with self._store.writing() as session:
            if seen := self._seen(session, actor, key):
                return seen
            supervisors: set[str] = set()
            if judging:
                self._checks.commit(session, send, *judging, chosen=False)
                for each in judging[1]:
                    stored = each.found.stored
                    found = {(stored.matter.id, stored.numbers[f.constraint.key]) for f in each.decision.findings}
                    supervisors |= {stored.matter.supervisor} if found - send.known else set()
            final = session.get_one(CheckRow, same.id if same and not judging else send.id)
            settled = self._settle_all(session, send, final, [row for row in (same, hint) if row], when)
            session.add(SentRow(key=key, check_id=final.id, hooked=hooked, settled=dict(settled)))
            check = self._lookup.as_sender(session, actor, final)
            return Departure(check, hooked, settled, supervisors=tuple(sorted(supervisors)))

    def waiting(self, actor: Actor, *, before: datetime | None = None, limit: int = 1000) -> tuple[Waiting, ...]:
        """Drafts whose sender was interrupted and which have not been seen since, oldest first."""
        _require_operator(actor)
        query = select(CheckRow).where(CheckRow.outcome == WAITING, CheckRow.at <= (before or self._clock.now()))
        with self._store.reading() as session:
            rows = session.exec(query.order_by(col(CheckRow.seq)).limit(limit)).all()
            people = who_are(session, {row.principal_id or row.person_id for row in rows})
        return tuple(Waiting(row.id, row.at, Door(row.door), people[row.principal_id or row.person_id]) for row in rows)

    def give_up(self, actor: Actor, *, before: datetime, sender: Actor | None = None) -> int:
        """Settles the hook's warnings from before that moment, and says how many. Mail seen later still corrects it.

        With `sender`, whose Sent Items have been read up to now, theirs were not sent. Without, all are unknown.
        """
        _require_operator(actor)
        query = select(CheckRow).where(
            CheckRow.outcome == WAITING, CheckRow.at < before, CheckRow.stage == Stage.BEFORE.value
        )
        if sender:
            query = query.where(or_(col(CheckRow.person_id) == sender.id, col(CheckRow.principal_id) == sender.id))
            # A filing goes to a portal, unseen.
            query = query.where(col(CheckRow.door).not_in([Door.CLI.value, Door.CONSOLE.value]))
        with self._store.writing() as session:
            rows = session.exec(query.limit(500)).all()
            for row in rows:
                self._settle(session, actor, row, Outcome.NOT_SENT if sender else Outcome.UNKNOWN)
            return len(rows)

    def _seen(self, session: Session, actor: Actor, key: str) -> Departure | None:
        if (row := session.get(SentRow, key)) is None:
            return None
        check = self._lookup.as_sender(session, actor, session.get_one(CheckRow, row.check_id))
        return Departure(check, row.hooked, {each: Outcome(value) for each, value in row.settled.items()}, again=True)

    def _hint(self, session: Session, actor: Actor, check_id: str | None) -> CheckRow | None:
        """A header is copied into replies and forwards, so an id counts once, and only for its own sender."""
        row = session.get(CheckRow, check_id.strip()) if check_id else None
        if not row or actor.id not in (row.person_id, row.principal_id) or row.stage != Stage.BEFORE:
            return None
        used = row.outcome in _LEFT or session.exec(select(SentRow.key).where(SentRow.check_id == row.id)).first()
        return None if used or row.at < self._clock.now() - REMEMBERED else row

    def _settle_all(
        self, session: Session, send: Send, final: CheckRow, own: Sequence[CheckRow], when: datetime | None
    ) -> dict[str, Outcome]:
        """Settles every warning that was given on the way to this message."""
        sender = send.actor.id
        query = select(CheckRow).where(
            col(CheckRow.outcome).in_([WAITING, Outcome.UNKNOWN.value, Outcome.NOT_SENT.value]),
            or_(col(CheckRow.person_id) == sender, col(CheckRow.principal_id) == sender),
            CheckRow.stage == Stage.BEFORE.value,
            self._earlier.is_recent(),
        )
        drafts, subject = {row.draft for row in own}, conversation(send.draft, self._key)
        latest = (when or self._clock.now()) + _CLOCKS_DIFFER

        def led_here(row: CheckRow) -> bool:
            if row.draft in drafts:
                return True
            overlap = not send.fingerprint.recipients.isdisjoint(row.recipients.split())
            alike = row.content == final.content or (bool(subject) and row.conversation == subject)
            return overlap and alike and row.outcome == WAITING and row.at <= latest

        rows = [row for row in session.exec(query.order_by(col(CheckRow.seq))).all() if led_here(row)]
        told = stories(session, [final.id, *(row.id for row in rows)])
        left = {
            (conflict.matter_id, conflict.number): conflict.withheld
            for part in parts_of(told[final.id])
            for conflict in (*part.conflicts(), *part.conflicts(withheld=True))
        }
        settled = {}
        for row in rows:
            first = next(told[row.id][0].conflicts())
            unchanged = row.content == final.content and send.has_recipients_of(row)
            still = unchanged or (first.matter_id, first.number) in left
            settled[row.id] = Outcome.SENT_ANYWAY if still else Outcome.CHANGED_AND_SENT
            approved = left.get((first.matter_id, first.number)) == APPROVED
            self._settle(session, OPERATOR, row, settled[row.id], approved, send.draft.message_id)
        return settled

    def _settle(
        self,
        session: Session,
        actor: Actor,
        row: CheckRow,
        outcome: Outcome,
        approved: bool = False,
        message_id: str | None = None,
    ) -> None:
        """A silent check has no outcome, and mail that is known to have left stays so."""
        if row.outcome is None or row.outcome == outcome or row.outcome in _LEFT:
            return
        row.outcome = outcome.value
        granted = select(ApprovalRow.id).where(ApprovalRow.check_id == row.id, ApprovalRow.state == "granted")
        # A draft that the supervisor approved is not a warning ignored, and the report must not say that it is.
        approved = outcome == Outcome.SENT_ANYWAY and (approved or session.exec(granted).first() is not None)
        counted = APPROVED if approved else outcome.value
        session.exec(update(WarningRow).where(col(WarningRow.check_id) == row.id).values(outcome=counted))
        facts, text = {"outcome": outcome}, {"message_id": message_id[:1000]} if message_id else None
        self._trail.add(session, actor, "outcome", matter_id=row.matter_id, check_id=row.id, facts=facts, text=text)


def _require_operator(actor: Actor) -> None:
    if not actor.operator:
        raise NotAllowedError("Only the operator can follow up other people's warnings.")
