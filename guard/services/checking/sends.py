"""A send is one email from its first check to its one outcome. This finds the send that a check belongs to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, or_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from guard.domain.door import Door
from guard.services.checking.attempt import Attempt
from guard.services.checking.events import WAITING, Event, Stage, stories
from guard.services.checking.fingerprint import conversation
from guard.services.clock import Clock
from guard.services.matters.threads import message_keys
from guard.store.audit_tables import ApprovalRow, CheckRow, EventRow
from guard.store.key import Key

REMEMBERED = timedelta(days=7)  # how long after its check a draft is still recognised
AWAITED = timedelta(days=30)  # the same, for one that was put to the supervisor
# A draft that was let through is taken to have left, but Outlook or another add-in may yet send it back for a moment.
PRESSED_AGAIN = timedelta(minutes=15)
_asked = aliased(CheckRow)
_IS_PUT_TO_SUPERVISOR = (
    select(ApprovalRow.id).where(ApprovalRow.check_id == _asked.id, _asked.send_id == CheckRow.send_id).exists()
)


@dataclass(frozen=True, slots=True)
class Send:
    id: str  # that of its first check
    checks: tuple[CheckRow, ...] = ()  # oldest first

    @property
    def presses(self) -> list[CheckRow]:
        return [row for row in self.checks if row.stage == Stage.BEFORE]

    @property
    def interruption(self) -> CheckRow | None:
        """The last check that spoke while the mail could still be stopped. It carries the send's outcome."""
        spoken = (row for row in reversed(self.checks) if row.verdict != "silent" and row.stage != Stage.AFTER)
        return next(spoken, None)

    @property
    def left_as(self) -> str | None:
        return next((row.left_as for row in self.checks if row.left_as is not None), None)

    def stories(self, session: Session) -> dict[str, list[Event]]:
        return stories(session, [row.id for row in self.checks])


def send_of(session: Session, row: CheckRow) -> Send:
    query = select(CheckRow).where(CheckRow.send_id == row.send_id).order_by(col(CheckRow.seq))
    return Send(row.send_id, tuple(session.exec(query)))


def checks_in(send_id: str) -> ColumnElement[bool]:
    return col(CheckRow.send_id) == send_id


def draft_mark(key: Key, draft_key: str) -> str:
    return key.digest("draft", draft_key)


class Sends:
    def __init__(self, key: Key, clock: Clock) -> None:
        self._key = key
        self._clock = clock

    def find(self, session: Session, attempt: Attempt) -> Send:
        """The send that this continues, or a new one with no checks yet."""
        found = self._pressed_again(session, attempt) if attempt.stage == Stage.BEFORE else self._seen(session, attempt)
        return next(found, Send(attempt.id))

    def sightings(self, session: Session, attempt: Attempt) -> list[CheckRow]:
        """This sender's checks of the same words and files, newest first."""
        return self._checks(session, attempt, col(CheckRow.content) == attempt.fingerprint.content)

    def leading_to(self, session: Session, attempt: Attempt, own: Send) -> Iterator[Send]:
        """Other interrupted sends that may be earlier versions of this mail, where no key says whether they are."""
        subject = conversation(attempt.draft, self._key)
        alike = col(CheckRow.outcome) == WAITING, col(CheckRow.conversation) == subject
        rows = self._checks(session, attempt, *alike) if subject else []
        shared = (row for row in rows if not attempt.fingerprint.recipients.isdisjoint(row.recipients.split()))
        unkeyed = (row for row in shared if row.send_id != own.id and not (own.presses and self._has_key(row)))
        return self._sends(session, unkeyed, lambda send: send.checks[-1].stage == Stage.BEFORE)

    def is_kept_for_approval(self, session: Session, send: Send) -> bool:
        """A draft with a key of its own that was put to the supervisor. Other mail on its subject does not end it."""
        return self._has_key(send.checks[-1]) and _was_put_to_supervisor(session, send)

    def edited_from(self, session: Session, attempt: Attempt, own: Send) -> Iterable[Send]:
        """What a press with no key may be an edit of. Enough to keep a stop, too little to share answers."""
        if attempt.draft_key or attempt.stage != Stage.BEFORE:
            return ()
        since = self._clock.now() - REMEMBERED
        return (each for each in self.leading_to(session, attempt, own) if each.checks[-1].at >= since)

    def _pressed_again(self, session: Session, attempt: Attempt) -> Iterator[Send]:
        def is_open(send: Send) -> bool:
            last = send.checks[-1]
            age = self._clock.now() - last.at
            if send.left_as is not None or last.stage != Stage.BEFORE:
                return False
            if last.verdict == "silent":
                return bool(attempt.draft_key) and age <= PRESSED_AGAIN
            return age <= REMEMBERED or _was_put_to_supervisor(session, send)

        def is_same_draft(send: Send) -> bool:
            last = send.checks[-1]
            same_hands = (last.door == Door.AGENT) == attempt.actor.agent
            return is_open(send) and last.outcome == WAITING and same_hands and attempt.has_words_of(last)

        if attempt.draft_key:
            same_key = col(CheckRow.draft) == draft_mark(self._key, attempt.draft_key)
            yield from self._sends(session, self._checks(session, attempt, same_key)[:1], is_open)
        # Two drafts with keys of their own are two mails, unless the first was put to the supervisor.
        waiting = col(CheckRow.content) == attempt.fingerprint.content, col(CheckRow.outcome) == WAITING
        asked = self._checks(session, attempt, *waiting, _IS_PUT_TO_SUPERVISOR)
        unkeyed = (r for r in self._checks(session, attempt, *waiting) if not (attempt.draft_key and self._has_key(r)))
        yield from self._sends(session, (*asked, *unkeyed), is_same_draft)

    def _seen(self, session: Session, attempt: Attempt) -> Iterator[Send]:
        """Mail that has left its sender: another copy of one message, or the draft that a hook checked."""
        message = next(iter(message_keys([attempt.draft.message_id], self._key)), None)

        def is_unclaimed(send: Send) -> bool:
            """A header is copied into replies, and the same words can be sent twice. Each send leaves once."""
            recent = self._clock.now() - send.checks[-1].at <= REMEMBERED
            return send.left_as in (None, "", message) and (recent or _was_put_to_supervisor(session, send))

        earlier = self.sightings(session, attempt)
        copies = (row for row in earlier if message and row.door != Door.CLI and message in (row.message, row.left_as))
        yield from self._sends(session, copies, lambda _: True)
        named = self._checks(session, attempt, col(CheckRow.id) == attempt.marked.strip()) if attempt.marked else []
        named = [row for row in named if row.stage == Stage.BEFORE]
        hooks = [row for row in earlier if row.stage == Stage.BEFORE and row.door != Door.CLI]
        same = [row for row in (*named, *hooks) if attempt.has_words_of(row)]
        yield from self._sends(session, (*same, *named), is_unclaimed)

    def _has_key(self, row: CheckRow) -> bool:
        return row.draft != draft_mark(self._key, row.id)

    def _sends(self, session: Session, rows: Iterable[CheckRow], fits: Callable[[Send], bool]) -> Iterator[Send]:
        return filter(fits, (send_of(session, row) for row in {row.send_id: row for row in rows}.values()))

    def _checks(self, session: Session, attempt: Attempt, *conditions: ColumnElement[bool]) -> list[CheckRow]:
        # The time is given as a range of event numbers, which the indexes on checks end in.
        first = select(EventRow.seq).where(EventRow.at >= self._clock.now() - AWAITED)
        query = select(CheckRow).where(
            *conditions,
            or_(col(CheckRow.person_id).in_(attempt.senders), col(CheckRow.principal_id).in_(attempt.senders)),
            col(CheckRow.seq) >= first.order_by(col(EventRow.at), col(EventRow.seq)).limit(1).scalar_subquery(),
        )
        return list(session.exec(query.order_by(col(CheckRow.seq).desc()).limit(50)))


def _was_put_to_supervisor(session: Session, send: Send) -> bool:
    return session.exec(select(CheckRow.id).where(CheckRow.id == send.id, _IS_PUT_TO_SUPERVISOR)).first() is not None
