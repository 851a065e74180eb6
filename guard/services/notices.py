"""The one outbox. A notice is owed in the store until the mailer has taken it.

So it does not matter at which door its cause arose, or whether the mailer was down just then.
"""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Protocol

from sqlalchemy import delete, func, literal
from sqlmodel import col, select

from guard.errors import UpstreamError
from guard.services import notice_wording as wording
from guard.services import proposal_notices
from guard.services.access import OPERATOR
from guard.services.audit.log import Audit
from guard.services.checking.approvals import WAITING
from guard.services.clock import Clock
from guard.services.held_mail.reminders import Reminders
from guard.services.notice_wording import Notice
from guard.store.audit_tables import ApprovalRow
from guard.store.console import NoticeRow
from guard.store.database import Store
from guard.store.key import Key
from guard.store.mailboxes import LateNoticeRow
from guard.store.scopes import ExceptionRow
from guard.store.tables import AliasRow, MatterRow, PersonRow

log = logging.getLogger(__name__)

DIGEST_HOUR = 7  # by the firm's clock
CATCH_UP_DAYS = 7  # an approval's notice or a digest that could not be sent in this time is dropped


class Mailer(Protocol):
    @property
    def enabled(self) -> bool: ...

    def send(self, to: str, subject: str, text: str, path: str) -> bool:
        """Raises UpstreamError if it was not taken, with the status 400 if this one notice is at fault."""


class Outbox:
    def __init__(
        self, store: Store, key: Key, clock: Clock, audit: Audit, reminders: Reminders, mailer: Mailer
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._audit = audit
        self._reminders = reminders
        self._mailer = mailer

    @property
    def enabled(self) -> bool:
        return self._mailer.enabled

    def send_approvals(self) -> None:
        """Tells supervisors and owners of requests, and those who asked of the answers."""
        self._send_once([*self._owed_approvals(), *self._owed_exceptions()])

    def send_digests(self) -> None:
        """One for each supervisor and finished day. A day without overrides brings no mail."""
        self._send_once(self._owed_digests())

    def send_waiting_proposals(self) -> None:
        """At most one a day to each supervisor, and none before the digest's hour."""
        now = self._clock.now()
        if (today := self._clock.today()) == self._clock.day_of(now - timedelta(hours=DIGEST_HOUR)):
            with self._store.reading() as session:
                owed = list(proposal_notices.daily(session, self._key, str(today), now))
            self._send_once(owed)

    def send_allowed_drafts(self) -> None:
        """At once, since a colleague may be held up by a limit that the client has already changed."""
        since = self._clock.now() - timedelta(days=CATCH_UP_DAYS)
        with self._store.reading() as session:
            owed = list(proposal_notices.allowed_drafts(session, self._key, since))
        self._send_once(owed)

    def send_held_mail(self) -> None:
        """One address that is refused must neither hold up the others, nor have them mailed again and again."""
        for due in self._reminders.owed():
            if not self.enabled:
                log.error("Mail is held and nobody can be told. Set GUARD_SERVICE_MAILBOX for the server.")
                return
            notices, refused = wording.held_mail(due), 0
            for notice in notices:
                if refusal := self._deliver(notice):
                    refused += 1
                    log.warning("A notice of the held message %s was refused: %s", due.held_id, refusal)
            if not notices or refused < len(notices):
                self._reminders.told(due)

    def send_late_conflicts(self) -> None:
        """Tells supervisors of mail that was found to conflict only after it had left."""
        with self._store.reading() as session:
            owed = session.exec(select(LateNoticeRow)).all()
        for row in owed:
            try:
                failure = self._deliver(wording.sent_in_conflict(row.supervisor, row.check_id))
            except UpstreamError as error:
                failure = error
            if failure:
                log.warning("A notice was not sent, and will be tried again: %s", failure)
                continue
            with self._store.writing() as session:
                session.delete(session.merge(row))

    def _deliver(self, notice: Notice) -> UpstreamError | None:
        """Returns a refusal of this one notice, and raises any failure that the next would meet too."""
        try:
            self._mailer.send(notice.to, notice.subject, notice.text, notice.path)
        except UpstreamError as error:
            if error.status != 400:
                raise
            return error
        return None

    def _send_once(self, owed: Iterable[tuple[str, Notice]]) -> None:
        """What is refused is tried again on the next run. One bad address does not hold up the others."""
        last_refusal = None
        for key, notice in owed:
            if refusal := self._deliver(notice):
                last_refusal = refusal
                continue
            now = self._clock.now()
            with self._store.writing() as session:
                session.exec(delete(NoticeRow).where(col(NoticeRow.at) < now - timedelta(days=2 * CATCH_UP_DAYS)))
                session.merge(NoticeRow(key=key, at=now))
        if last_refusal:
            raise last_refusal

    def _owed_approvals(self) -> Iterator[tuple[str, Notice]]:
        since = self._clock.now() - timedelta(days=CATCH_UP_DAYS)
        asked = select(ApprovalRow.id, MatterRow.supervisor).where(
            ApprovalRow.matter_id == MatterRow.id, ApprovalRow.state == WAITING, ApprovalRow.requested_at >= since
        )
        answered = select(ApprovalRow.id, PersonRow.address).where(
            ApprovalRow.person_id == PersonRow.id,
            col(ApprovalRow.decided_at) >= since,
            ApprovalRow.decided_by != ApprovalRow.person_id,
        )
        told = select(NoticeRow.key)
        with self._store.reading() as session:
            new = session.exec(asked.where((literal("asked ") + ApprovalRow.id).not_in(told))).all()
            decided = session.exec(answered.where((literal("answered ") + ApprovalRow.id).not_in(told))).all()
        yield from ((f"asked {which}", wording.approval_asked(to, which)) for which, to in new)
        yield from ((f"answered {which}", wording.approval_answered(to, which)) for which, to in decided if to)

    def _owed_exceptions(self) -> Iterator[tuple[str, Notice]]:
        """Whichever of the instruction's owner and the matter's supervisor did not take the last step is told of it."""
        since = self._clock.now() - timedelta(days=CATCH_UP_DAYS)
        recent = select(ExceptionRow).where(func.coalesce(ExceptionRow.decided_at, ExceptionRow.asked_at) >= since)
        owed = []
        with self._store.reading() as session:
            for row in session.exec(recent).all():
                own = session.exec(
                    select(AliasRow.address).where(AliasRow.person_id == (row.decided_by or row.asked_by))
                )
                sides = (row.scope_id, row.matter_id) if row.decided_at else (row.scope_id,)
                for to in sorted({session.get_one(MatterRow, each).supervisor for each in sides} - set(own)):
                    key = f"exception {row.id} {row.state} {self._key.digest('notice', to)}"
                    if not session.get(NoticeRow, key):
                        owed.append((key, wording.exception(to, row.id, waiting=not row.decided_at)))
        yield from owed

    def _owed_digests(self) -> Iterator[tuple[str, Notice]]:
        today = self._clock.day_of(self._clock.now() - timedelta(hours=DIGEST_HOUR))
        for day in (today - timedelta(days=back) for back in range(CATCH_UP_DAYS, 0, -1)):
            for supervisor, checks in self._audit.overrides_on(OPERATOR, day).items():
                key = f"overrides {day} {self._key.digest('notice', supervisor)}"
                with self._store.reading() as session:
                    sent = session.get(NoticeRow, key)
                if not sent:
                    yield key, wording.digest(supervisor, day, len(checks))
