"""The firm's mailboxes: which there are, and how far each one's Sent Items have been read."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Text, cast, func, union
from sqlmodel import Field, Session, SQLModel, col, select

from guard.store.following import InboxRow
from guard.store.tables import AliasRow, MatterRow, PersonRow

_ENROLLED = col(PersonRow.object_id).is_not(None)


class MailboxRow(SQLModel, table=True):
    __tablename__ = "followed_mailbox"

    person_id: str = Field(primary_key=True)
    since: datetime  # mail from before the guard was switched on is not its business
    link: str | None = None  # Graph's link to what is next
    read_to: datetime | None = None  # everything that was there at this time has been read
    lost_at: datetime | None = None  # when a message was last deleted before it could be read
    failure: str | None = None


class SeenItemRow(SQLModel, table=True):
    """Graph repeats entries, and a message need not be fetched twice."""

    __tablename__ = "seen_item"

    key: str = Field(primary_key=True)  # a keyed digest of the mailbox and the message's id
    at: datetime = Field(index=True)


class LateNoticeRow(SQLModel, table=True):
    """A supervisor who has yet to be told that mail left in conflict with the record."""

    __tablename__ = "late_notice"

    check_id: str = Field(primary_key=True)
    supervisor: str = Field(primary_key=True)


@dataclass(frozen=True, slots=True)
class Directory:
    people: frozenset[str]  # the addresses of everyone who can sign in
    domains: frozenset[str]  # the firm's own, where its distribution lists are


def directory(session: Session) -> Directory:
    people = frozenset(session.exec(select(AliasRow.address).join(PersonRow).where(_ENROLLED)))
    named = session.exec(select(cast(col(MatterRow.firm_domains), Text)).distinct())
    domains = {each for listed in named for each in json.loads(listed)} | {each.rpartition("@")[2] for each in people}
    return Directory(people, frozenset(domains))


def followed(session: Session) -> list[PersonRow]:
    """Someone who merely signed in has no address yet, and their mailbox is left alone."""
    query = select(PersonRow).where(_ENROLLED, col(PersonRow.address).is_not(None), col(PersonRow.active))
    return list(session.exec(query.order_by(col(PersonRow.id))))


def unread_mailboxes(session: Session) -> int:
    failing = union(*(select(each.person_id).where(col(each.failure).is_not(None)) for each in (MailboxRow, InboxRow)))
    return session.exec(select(func.count()).where(col(PersonRow.id).in_(failing), col(PersonRow.active))).one()
