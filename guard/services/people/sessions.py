"""Who is signed in to the console. Sessions are in the store, so every server process knows them and can end them."""

from __future__ import annotations

import secrets
from datetime import timedelta

from sqlalchemy import delete
from sqlmodel import col

from guard.services.access import Actor, NotFoundError, require_person
from guard.services.clock import Clock
from guard.services.people.directory import People
from guard.store.console import BrowserSessionRow
from guard.store.database import Store
from guard.store.key import Key

LIFE = timedelta(hours=10)


class Sessions:
    def __init__(self, store: Store, key: Key, clock: Clock, people: People) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._people = people

    def begin(self, actor: Actor) -> str:
        """Returns the secret for the browser's cookie."""
        require_person(actor, "use the console")
        secret, now = secrets.token_urlsafe(32), self._clock.now()
        with self._store.writing() as session:
            session.exec(delete(BrowserSessionRow).where(col(BrowserSessionRow.ends_at) <= now))
            session.add(BrowserSessionRow(key=self._digest(secret), person_id=actor.id, ends_at=now + LIFE))
        return secret

    def holder(self, secret: str) -> Actor | None:
        """With their roles as they are now. Raises NotAllowedError for someone whose access has been withdrawn."""
        with self._store.reading() as session:
            row = session.get(BrowserSessionRow, self._digest(secret))
        if row is None or row.ends_at <= self._clock.now():
            return None
        try:
            return self._people.actor(row.person_id)
        except NotFoundError:
            return None

    def end(self, secret: str) -> None:
        with self._store.writing() as session:
            session.exec(delete(BrowserSessionRow).where(col(BrowserSessionRow.key) == self._digest(secret)))

    def _digest(self, secret: str) -> str:
        return self._key.digest("browser session", secret)
