"""An agent's working memory of a matter. Notes are the team's to read; they warn nobody and bind nobody."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlmodel import Session, col, select

from guard.errors import GuardError
from guard.services.access import Actor
from guard.services.clock import Clock
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who, who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text
from guard.store.database import Store
from guard.store.notes import NoteRow, ranked

LONGEST_NOTE = 10_000


class NoteKey(StrEnum):
    STATUS = "status"  # the author's own account, which has nothing to do with the supervisor's private status
    STRATEGY = "strategy"
    PROGRESS = "progress"
    KNOWLEDGE = "knowledge"
    SESSION_DIGEST = "session-digest"


@dataclass(frozen=True, slots=True)
class Note:
    id: int
    key: NoteKey | None
    text: str
    at: datetime
    author: Who
    by_agent: bool


class Notes:
    def __init__(self, store: Store, clock: Clock, trail: AuditTrail, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters

    def remember(self, actor: Actor, matter_id: str, text: str, key: str | None = None) -> Note:
        """With a key it overwrites the actor's own note of that key on this matter. Without one it appends."""
        text, named = checked_text(text, "The note", longest=LONGEST_NOTE), _key(key)
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
            own = select(NoteRow).where(
                NoteRow.matter_id == matter.id, NoteRow.key == named, NoteRow.author == actor.id
            )
            if named and (old := session.exec(own).first()):
                session.delete(old)  # so that ids stay in the order of writing
                session.flush()
            row = NoteRow(
                matter_id=matter.id, key=named, author=actor.id, by_agent=actor.agent, at=self._clock.now(), text=text
            )
            session.add(row)
            session.flush()
            self._trail.add(session, actor, "note_saved", matter_id=matter.id, facts={"note": row.id})
            return _notes(session, [row])[0]

    def recall(
        self, actor: Actor, matter_id: str, *, key: str | None = None, query: str | None = None, limit: int = 10
    ) -> tuple[Note, ...]:
        """With a query, the best matches first. Otherwise keyed notes first, the actor's own leading, then the newest.

        A key narrows either to the notes of that key.
        """
        named, query = _key(key), checked_text(query or "", "The query", required=False)
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id).matter
            wanted = [col(NoteRow.matter_id) == matter.id, *([col(NoteRow.key) == named] if named else [])]
            if not query:
                keyed = col(NoteRow.key).is_not(None)
                order = keyed.desc(), (keyed & (col(NoteRow.author) == actor.id)).desc(), col(NoteRow.id).desc()
                return _notes(session, session.exec(select(NoteRow).where(*wanted).order_by(*order).limit(limit)).all())
            texts = session.exec(select(NoteRow.id, NoteRow.key, NoteRow.text).where(*wanted))
            best = ranked(((number, f"{its_key or ''} {text}") for number, its_key, text in texts), query, limit)
            rows = session.exec(select(NoteRow).where(col(NoteRow.id).in_(best))).all()
            return _notes(session, sorted(rows, key=lambda row: best.index(row.id)))


def _key(text: str | None) -> NoteKey | None:
    if not (name := "-".join((text or "").lower().replace("_", " ").split())):
        return None
    try:
        return NoteKey(name)
    except ValueError:
        raise GuardError(f"{name[:40]!r} is not a key. Leave it out, or use one of: {', '.join(NoteKey)}.") from None


def _notes(session: Session, rows: Sequence[NoteRow]) -> tuple[Note, ...]:
    people = who_are(session, {row.author for row in rows})
    return tuple(Note(row.id, _key(row.key), row.text, row.at, people[row.author], row.by_agent) for row in rows)
