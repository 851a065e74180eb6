"""Following the client: which Inboxes are read, for which matters, and what becomes of the mail found there.

following.turn(actor, matter_id, on=), .name_insurer(...), .state(actor, matter_id), .overall(actor)     the supervisor
following.inboxes(), .expecting(actor, sender, when), .take(...), .pass_over(...)     the door that reads the Inbox
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from guard.deciding.belonging import Tie
from guard.domain.draft import Draft, Layer
from guard.domain.matter import Matter, Party
from guard.domain.scope import is_scope
from guard.domain.values import Role
from guard.errors import GuardError
from guard.intake.instructions import Question
from guard.intake.suggest import Suggestions, replied_to
from guard.intake.suggest.voices import may_instruct
from guard.reading.body.links import CLOUD_LINK
from guard.services.access import Actor, NotAllowedError, Standing
from guard.services.clock import Clock
from guard.services.matters.addresses import learn
from guard.services.matters.finder import Finder
from guard.services.matters.lifecycle import Matters
from guard.services.matters.lookup import MatterLookup
from guard.services.matters.proposal_queue import ProposalQueue
from guard.services.matters.repeats import Received
from guard.services.trail import AuditTrail
from guard.store.database import Store
from guard.store.following import FollowedRow, InboxRow, MissedMailRow, followed_now
from guard.store.proposals import GUESSED
from guard.store.tables import PersonRow

MOST_GUESSES = 3  # matters that one message is proposed to, when it does not say which it is about
SHOWN_FOR = timedelta(days=14)
_WHICH_MATTER = Question(GUESSED, "The mail does not show for certain which matter it is about. Is it this one?")


class Missed(StrEnum):
    UNVERIFIED = "unverified"
    UNPLACED = "unplaced"
    PARTLY_READ = "partly_read"


@dataclass(frozen=True, slots=True)
class MissedMail:
    matter_id: str
    sender: str
    received_at: datetime
    why: Missed


@dataclass(frozen=True, slots=True)
class Followed:
    since: datetime | None  # None: it is off
    read_to: datetime | None = None
    failure: str | None = None  # of the last attempt on the Inbox
    missed: tuple[MissedMail, ...] = ()  # lately, newest first


class Following:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        trail: AuditTrail,
        lookup: MatterLookup,
        matters: Matters,
        finder: Finder,
        queue: ProposalQueue,
    ) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._lookup = lookup
        self._matters = matters
        self._finder = finder
        self._queue = queue

    def turn(self, actor: Actor, matter_id: str, *, on: bool) -> None:
        """Only mail that arrives from now on is read. Nobody can turn it on for someone else's Inbox."""
        with self._store.writing() as session:
            matter = self._lookup.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=on).matter
            if on and matter.supervisor not in actor.addresses:
                raise NotAllowedError("Only the supervising lawyer can let the guard read their Inbox.")
            if on and is_scope(matter.id):
                raise GuardError("Only a matter can follow its client. Turn it on for each of the client's matters.")
            if on and not sources_of(matter):
                raise GuardError(f"The client in {matter.id} has no address. Add one under Details, then try again.")
            row = session.get(FollowedRow, matter.id)
            if on and not (row and row.person_id == actor.id):
                session.merge(FollowedRow(matter_id=matter.id, person_id=actor.id, since=self._clock.now()))
                self._trail.add(session, actor, "client_followed", matter_id=matter.id)
            elif row and not on:
                session.delete(row)
                self._trail.add(session, actor, "client_not_followed", matter_id=matter.id)

    def name_insurer(self, actor: Actor, matter_id: str, name: str, *, gives_authority: bool) -> None:
        with self._store.writing() as session:
            matter = self._lookup.require(session, actor, matter_id, Standing.SUPERVISOR, to_change=True).matter
            named = [each for each in matter.parties if each.role == Role.INSURER and each.name == name]
            if not named:
                raise GuardError(f"{matter.id} has no such insurer. Reload the page, or add it under Details.")
            change = {"gives_authority": gives_authority}
            parties = tuple(each.model_copy(update=change) if each in named else each for each in matter.parties)
            self._matters.save(actor, matter.model_copy(update={"parties": parties, "constraints": ()}))

    def state(self, actor: Actor, matter_id: str) -> Followed:
        with self._store.reading() as session:
            matter = self._lookup.require(session, actor, matter_id, Standing.SUPERVISOR).matter
            return self._state(session, session.exec(select(FollowedRow).filter_by(matter_id=matter.id)).all())

    def overall(self, actor: Actor) -> Followed:
        """Of all the matters that the actor follows."""
        with self._store.reading() as session:
            return self._state(session, session.exec(followed_now().where(FollowedRow.person_id == actor.id)).all())

    def inboxes(self) -> list[PersonRow]:
        """Those who follow an open matter. Mail that comes while following is paused is never caught up on."""
        with self._store.writing() as session:
            live = session.exec(followed_now()).all()
            owners = {row.person_id for row in live}
            paused = col(FollowedRow.matter_id).not_in([row.matter_id for row in live])
            session.exec(update(FollowedRow).where(paused).values(since=self._clock.now()))
            session.exec(delete(InboxRow).where(col(InboxRow.person_id).not_in(owners)))
            session.exec(delete(MissedMailRow).where(col(MissedMailRow.noted_at) < self._clock.now() - SHOWN_FOR))
            return list(session.exec(select(PersonRow).where(col(PersonRow.id).in_(owners))))

    def expecting(self, actor: Actor, sender: str, when: datetime) -> list[Matter]:
        """The followed matters in which this address is the client's or a named insurer's. With none, read nothing."""
        with self._store.reading() as session:
            return self._expecting(session, actor, sender, when)

    def take(self, actor: Actor, draft: Draft, when: datetime, key: str) -> None:
        """For mail whose sender has been verified. `key` is the same each time that the message is seen."""
        sender = draft.sender or ""
        with self._store.reading() as session:
            matters, is_sure = self._placed(session, actor, draft, self._expecting(session, actor, sender, when))
        if len(matters) > MOST_GUESSES and not is_sure:
            self.pass_over(actor, matters, sender, when, key, Missed.UNPLACED)
            return
        # The checks vouch for the sender, and not for what they quote, which also comes again with every reply.
        own = tuple(each for each in draft.body if each.layer == Layer.TEXT)
        for matter in matters:
            found = self._queue.read(replace(draft, body=(*own, *replied_to(draft, matter)), dated=when), matter)
            doubt = () if is_sure else (_WHICH_MATTER,)
            proposals = [replace(each, questions=(*doubt, *each.questions)) for each in found.proposals]
            with self._store.writing() as session:
                # It may have been turned off, closed or handed on while the model ran.
                if matter.id in (each.id for each in self._expecting(session, actor, sender, when)):
                    self._queue.add(session, actor, matter, proposals, Received.of(draft), from_inbox=True)
                    learn(session, matter, draft.recipients if is_sure else (), when)
                    if _could_hide_instructions(found, draft):
                        self.pass_over(actor, [matter], sender, when, key, Missed.PARTLY_READ)

    def pass_over(
        self, actor: Actor, matters: Collection[Matter], sender: str, when: datetime, key: str, why: Missed
    ) -> None:
        """So that mail which was not read does not look like mail with no instruction in it."""
        with self._store.writing() as session:
            still, now = {each.id for each in self._expecting(session, actor, sender, when)}, self._clock.now()
            for each in still.intersection(each.id for each in matters):
                row = MissedMailRow(matter_id=each, key=key, received_at=when, noted_at=now, sender=sender, why=why)
                session.merge(row)

    def _expecting(self, session: Session, actor: Actor, sender: str, when: datetime) -> list[Matter]:
        # Graph gives whole seconds.
        own = followed_now().where(FollowedRow.person_id == actor.id, FollowedRow.since < when + timedelta(seconds=1))
        stored = (self._lookup.stored(session, row.matter_id) for row in session.exec(own).all())
        return [each.matter for each in stored if each and may_instruct(sender, each.matter)]

    def _placed(
        self, session: Session, actor: Actor, draft: Draft, expecting: list[Matter]
    ) -> tuple[list[Matter], bool]:
        """A client has several matters, and an insurer many. Mail about one that is not followed is left alone."""
        found = self._finder.find(session, actor, as_if_answered(draft), whole=True).found
        ties = [each for each in found if each.tie != Tie.MENTION]
        ids = {each.stored.matter.id for each in ties or found}
        return [each for each in expecting if each.id in ids or not ids], len(ties) == 1

    def _state(self, session: Session, rows: Sequence[FollowedRow]) -> Followed:
        if not rows:
            return Followed(None)
        inbox = session.get(InboxRow, rows[0].person_id)
        query = select(MissedMailRow).where(MissedMailRow.matter_id == FollowedRow.matter_id)
        query = query.where(FollowedRow.person_id == rows[0].person_id)
        query = query if rows[1:] else query.where(MissedMailRow.matter_id == rows[0].matter_id)
        missed = {each.key: each for each in session.exec(query.order_by(col(MissedMailRow.received_at).desc()))}
        shown = tuple(MissedMail(e.matter_id, e.sender, e.received_at, Missed(e.why)) for e in missed.values())
        since = min(row.since for row in rows)
        return Followed(since, inbox.read_to, inbox.failure, shown) if inbox else Followed(since, missed=shown)


def sources_of(matter: Matter) -> list[str]:
    """The addresses whose mail is read."""
    return [
        e for party in matter.parties if party.role == Role.CLIENT or party.gives_authority for e in party.addresses
    ]


def with_named_insurers(matter: Matter, before: Matter | None) -> Matter:
    """For a form that does not ask who gives authority. An insurer stays named through a new name or new addresses."""
    named = [each for each in (before.parties if before else ()) if each.gives_authority]

    def kept(party: Party) -> Party:
        is_same = any(each.name == party.name or set(each.addresses) & set(party.addresses) for each in named)
        return party.model_copy(update={"gives_authority": is_same and party.role == Role.INSURER})

    return matter.model_copy(update={"parties": tuple(map(kept, matter.parties))})


def as_if_answered(draft: Draft) -> Draft:
    """In mail that came in, the sender is the best sign of the matter."""
    return replace(draft, to=tuple(filter(None, (*draft.to, draft.sender))), sender=None)


def _could_hide_instructions(found: Suggestions, draft: Draft) -> bool:
    """Most attachments are not read for instructions at all, so a locked one, or a logo, is no loss."""
    in_files = {part for document in draft.documents for part in document.unread}
    return any(part not in in_files and part.why != CLOUD_LINK for part in found.unread)
