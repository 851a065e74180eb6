"""Recognises a draft that was checked before, so that one send is counted once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import ColumnElement, or_
from sqlmodel import Session, col, select

from guard.domain.door import Door
from guard.services.checking.events import Stage, parts_of, stories
from guard.services.checking.recording import Send
from guard.services.clock import Clock
from guard.services.matters.threads import message_keys
from guard.store.audit_tables import CheckRow, EventRow
from guard.store.key import Key

REMEMBERED = timedelta(days=7)  # how long after its check a draft is still recognised


class EarlierChecks:
    def __init__(self, key: Key, clock: Clock) -> None:
        self._key = key
        self._clock = clock

    def is_recent(self) -> ColumnElement[bool]:
        """As a range of event numbers, which the indexes on checks end in."""
        first = select(EventRow.seq).where(EventRow.at >= self._clock.now() - REMEMBERED)
        return col(CheckRow.seq) >= first.order_by(col(EventRow.at), col(EventRow.seq)).limit(1).scalar_subquery()

    def sightings(self, session: Session, send: Send) -> list[CheckRow]:
        """Recent checks of the same words and files from this sender, newest first."""
        senders = {send.actor.id, (send.principal or send.actor).id}
        query = select(CheckRow).where(
            CheckRow.content == send.fingerprint.content,
            or_(col(CheckRow.person_id).in_(senders), col(CheckRow.principal_id).in_(senders)),
            self.is_recent(),
        )
        return list(session.exec(query.order_by(col(CheckRow.seq).desc()).limit(50)))

    def after(self, session: Session, send: Send, earlier: Sequence[CheckRow], also: Sequence[CheckRow] = ()) -> Send:
        """A send that a hook or another copy has already counted is not counted again, nor are its findings."""
        message = message_keys([send.draft.message_id], self._key)
        same = [
            row
            for row in earlier
            if (
                row.door != Door.CLI and send.has_recipients_of(row)
                if row.stage == Stage.BEFORE
                else row.message in message
            )
        ]
        told = stories(session, [row.id for row in (*same, *also)])
        known = frozenset(
            (conflict.matter_id, conflict.number)
            for story in told.values()
            for part in parts_of(story)
            for conflict in (*part.conflicts(), *part.conflicts(withheld=True))
            if not conflict.unchecked
        )
        return replace(send, counted=not told, known=known)
