"""Mail on its way through the gateway: judged, held if it must be, and let go once it has been released."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256

from sqlalchemy import delete
from sqlmodel import Session, col, select

from guard.deciding.policy import needs
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.matter import covers
from guard.domain.unchecked import WhenUnchecked
from guard.domain.values import Level
from guard.domain.verdict import Needs
from guard.kinds import Kind
from guard.services.access import OPERATOR, Actor
from guard.services.checking.attempt import Attempt
from guard.services.checking.checks import Check, Checks
from guard.services.checking.events import Outcome, Stage, parts_of, stories
from guard.services.checking.judged import Judgment
from guard.services.checking.outcomes import Outcomes
from guard.services.checking.sends import Sends
from guard.services.clock import Clock
from guard.services.people.directory import People
from guard.services.trail import AuditTrail
from guard.store.audit_tables import CheckRow
from guard.store.database import Store
from guard.store.held import HELD, RELEASED, SENT, HeldRow, SealedRow, seal, unseal
from guard.store.key import Key
from guard.store.tables import PersonRow


@dataclass(frozen=True, slots=True)
class Parcel:
    """A message and its envelope, as SMTP gave them."""

    sender: str  # empty for a bounce or an automatic reply
    recipients: Sequence[str]
    content: bytes = field(repr=False)
    options: Sequence[str] = ()  # of MAIL FROM
    recipient_options: Sequence[Sequence[str]] = ()

    def packed(self) -> bytes:
        envelope = {name: value for name, value in asdict(self).items() if name != "content"}
        return json.dumps(envelope).encode() + b"\n" + self.content

    @classmethod
    def unpacked(cls, packed: bytes) -> Parcel:
        envelope, _, content = packed.partition(b"\n")
        return cls(content=content, **json.loads(envelope))


@dataclass(frozen=True, slots=True)
class Arrival:
    """What a parcel says. The draft's recipients are the envelope's."""

    sender: str
    draft: Draft
    elsewhere: tuple[str, ...] = ()  # named in To or Cc, and not on this copy
    check_id: str | None = None  # from the add-in's header: a hint that buys nothing
    unanswered: bool = False  # the add-in says that no verdict reached the sender


class Screening:
    def __init__(
        self,
        store: Store,
        key: Key,
        clock: Clock,
        trail: AuditTrail,
        people: People,
        sends: Sends,
        checks: Checks,
        outcomes: Outcomes,
        when_unchecked: WhenUnchecked,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._people = people
        self._sends = sends
        self._checks = checks
        self._outcomes = outcomes
        self._when_unchecked = when_unchecked

    def note(self, arrival: Arrival) -> Check:
        """For mail that leaves whatever is found. It also settles the warnings that Outlook gave on the way."""
        attempt = self._prepare(arrival)
        return self._outcomes.sent(
            attempt.actor, attempt.draft, door=Door.GATEWAY, check_id=arrival.check_id, unanswered=arrival.unanswered
        ).check

    def has(self, parcel: Parcel) -> bool:
        """Whether this very copy was taken before. Postfix offers it again if our answer was lost."""
        with self._store.reading() as session:
            return session.get(HeldRow, self._id(parcel)) is not None

    def screen(self, parcel: Parcel, arrival: Arrival) -> tuple[Check, bool]:
        """The check, and whether the message is now held. Both are committed together."""
        attempt = self._prepare(arrival)
        judgment = self._checks.judge(attempt)
        held_id = self._id(parcel)
        sealed = seal(self._key, held_id, parcel.packed()) if self._holding(attempt, judgment) else None
        with self._store.writing() as session:
            check = self._checks.commit(session, attempt, judgment)
            if sealed is None or check.verdict.needs == Needs.NOTHING:
                return check, False
            if session.get(HeldRow, held_id) is None:
                same = attempt.actor.id, attempt.draft.message_id or held_id, attempt.fingerprint.content
                row = HeldRow(
                    id=held_id,
                    message=self._key.digest("held message", *same),
                    check_id=check.id,
                    state=HELD,
                    held_at=self._clock.now(),
                    notice_due=self._clock.now(),
                )
                session.add(row)
                session.flush()
                session.add(sealed)
                self._log(session, row, "held")
            return check, True

    def passed(self, check: Check) -> None:
        """After `screen` let it through and the next hop took it."""
        if check.verdict.verdict != "silent" or check.send_id != check.id:
            self._outcomes.record(OPERATOR, check.id, Outcome.SENT_ANYWAY)

    def released(self) -> list[str]:
        query = select(HeldRow.id).where(HeldRow.state == RELEASED).order_by(col(HeldRow.decided_at))
        with self._store.reading() as session:
            return list(session.exec(query))

    def parcel(self, held_id: str) -> Parcel | None:
        with self._store.reading() as session:
            row = session.get(SealedRow, held_id)
        packed = unseal(self._key, row) if row else None
        return Parcel.unpacked(packed) if packed else None

    def still_released(self, held_id: str, arrival: Arrival) -> bool:
        """A release answers the conflicts that were shown. One that has arisen since holds the message again."""
        attempt = self._prepare(arrival)
        judgment = self._checks.judge(attempt)
        holding = self._holding(attempt, judgment)
        with self._store.writing() as session:
            row = session.get_one(HeldRow, held_id)
            if row.state != RELEASED:
                return False
            story = stories(session, [row.check_id])[row.check_id]
            if holding <= {each.point for part in parts_of(story) for each in part.objections()}:
                return True
            earlier, check = row.check_id, self._checks.commit(session, attempt, judgment)
            row.check_id = check.id
            if check.send_id != session.get_one(CheckRow, earlier).send_id:  # it has no Message-ID to be known by
                self._outcomes.record(OPERATOR, earlier, Outcome.NOT_SENT)
            self._hold_again(session, row)
            return False

    def unreadable(self, held_id: str) -> None:
        """Its sender must not go on believing that it is about to leave."""
        with self._store.writing() as session:
            if (row := session.get_one(HeldRow, held_id)).state == RELEASED:
                self._hold_again(session, row)

    def sent(self, held_id: str) -> None:
        with self._store.writing() as session:
            row = session.get_one(HeldRow, held_id)
            row.state, row.notice_due = SENT, None if row.by_sender else self._clock.now()
            session.exec(delete(SealedRow).where(col(SealedRow.id) == held_id))
            # A stop leaves the gateway only with the supervisor's leave, whether she granted it or released it.
            approved = self._checks.get(OPERATOR, row.check_id).needs_approval
            self._outcomes.record(OPERATOR, row.check_id, Outcome.APPROVED if approved else Outcome.SENT_ANYWAY)

    def _hold_again(self, session: Session, row: HeldRow) -> None:
        row.state, row.notices, row.notice_due = HELD, 0, self._clock.now()
        row.approvals, row.decided_at, row.decided_by = [], None, None
        self._log(session, row, "held")

    def _log(self, session: Session, row: HeldRow, kind: str) -> None:
        matter_id = session.get_one(CheckRow, row.check_id).matter_id
        self._trail.add(session, OPERATOR, kind, matter_id=matter_id, check_id=row.check_id)

    def _id(self, parcel: Parcel) -> str:
        digest = sha256(parcel.content).hexdigest()
        return self._key.digest("held copy", digest, parcel.sender, *sorted(parcel.recipients))

    def _holding(self, attempt: Attempt, judgment: Judgment) -> set[tuple[str, int, int, bool, str | None]]:
        """What keeps the message here, each as its `Conflict.point`."""
        holding = set()
        for each in judgment.matters:
            stored = each.found.stored
            for item in each.items:
                constraint, gap = item.constraint, item.finding is None
                needed = needs(constraint.level, self._when_unchecked, unchecked=gap, overflow=item.overflow)
                if not item.withheld and needed != Needs.NOTHING:
                    passage = item.finding.passage if item.finding else None
                    holding.add((stored.matter.id, stored.numbers[constraint.key], constraint.version, gap, passage))
        unplaced = judgment.unplaced and not judgment.unplaced_answer
        if unplaced and needs(Level.WARN, self._when_unchecked, unchecked=True) != Needs.NOTHING:
            # With no matter there is no supervisor, so a program's mail would be held with nobody to be told.
            with self._store.reading() as session:
                if session.get_one(PersonRow, attempt.actor.id).object_id:
                    holding.add(("", 0, 0, True, None))
        return holding

    def _prepare(self, arrival: Arrival) -> Attempt:
        actor = self._people.on_behalf(OPERATOR, arrival.sender)
        attempt = self._checks.prepare(actor, arrival.draft, Door.GATEWAY, Stage.IN_TRANSIT)
        with self._store.reading() as session:
            earlier = self._sends.sightings(session, attempt)
            hooks = (row for row in earlier if row.stage == Stage.BEFORE and row.door != Door.CLI)
            # A copy for the Bcc recipients leaves no trace on the others, so only the hook can show that split.
            wider = [row for row in hooks if attempt.fingerprint.goes_to(row.recipients, partly=True)]
            narrower = bool(wider) and wider[0].recipients != attempt.fingerprint.listed
            if arrival.elsewhere or narrower:
                copied, missing = self._copied(session, actor, arrival, wider[0] if wider else None)
                draft = replace(arrival.draft, cc=(*arrival.draft.cc, *copied), partial_audience=narrower or missing)
                attempt = self._checks.prepare(actor, draft, Door.GATEWAY, Stage.IN_TRANSIT)
        return replace(attempt, marked=arrival.check_id, unanswered=arrival.unanswered)

    def _copied(
        self, session: Session, actor: Actor, arrival: Arrival, hook: CheckRow | None
    ) -> tuple[list[str], bool]:
        """Those whom a constraint wants copied and who are on another copy, and whether any is still missing."""
        draft = arrival.draft
        matters = self._checks.governing(session, actor, draft)
        rules = [(m, c) for m in matters for c in m.constraints if isinstance(c, Kind) and c.required_recipients]
        wanted = {
            entry for m, rule in rules if m.audience_of(rule, draft.recipients) for entry in rule.required_recipients
        }
        wanted = {entry for entry in wanted if not any(covers(entry, each) for each in draft.recipients)}
        copied = {each for each in arrival.elsewhere if any(covers(entry, each) for entry in wanted)}
        if hook:
            copied |= {
                e for e in wanted if self._checks.fingerprint(Draft(to=(e,))).goes_to(hook.recipients, partly=True)
            }
        return sorted(copied), not all(any(covers(entry, each) for each in copied) for entry in wanted)
