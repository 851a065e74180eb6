"""Who is signed in to the console. Sessions are in the store, so every server process knows them and can end them."""

from __future__ import annotations

import secrets
from datetime import timedelta

from sqlalchemy import delete
from sqlmodel import col

from guard.services.access import Actor, NotFoundError, require_person
from guard.services.firm import Firm
from guard.store.console import BrowserSessionRow

LIFE = timedelta(hours=10)


def begin(firm: Firm, actor: Actor) -> str:
    """Returns the secret for the browser's cookie."""
    require_person(actor, "use the console")
    secret, now = secrets.token_urlsafe(32), firm.now()
    with firm.store.writing() as session:
        session.exec(delete(BrowserSessionRow).where(col(BrowserSessionRow.ends_at) <= now))
        session.add(BrowserSessionRow(key=_key(firm, secret), person_id=actor.id, ends_at=now + LIFE))
    return secret


def holder(firm: Firm, secret: str) -> Actor | None:
    """With their roles as they are now. Raises NotAllowedError for someone whose access has been withdrawn."""
    with firm.store.reading() as session:
        row = session.get(BrowserSessionRow, _key(firm, secret))
    if row is None or row.ends_at <= firm.now():
        return None
    try:
        return firm.people.actor(row.person_id)
    except NotFoundError:
        return None


def end(firm: Firm, secret: str) -> None:
    with firm.store.writing() as session:
        session.exec(delete(BrowserSessionRow).where(col(BrowserSessionRow.key) == _key(firm, secret)))


def _key(firm: Firm, secret: str) -> str:
    return firm.key.digest("browser session", secret)
