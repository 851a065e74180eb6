"""The matters whose client is followed, and how far each supervisor's Inbox has been read."""

from __future__ import annotations

from datetime import datetime

from sqlmodel import Field, SQLModel, col, select
from sqlmodel.sql.expression import SelectOfScalar

from guard.store.tables import AliasRow, MatterRow, PersonRow


class FollowedRow(SQLModel, table=True):
    """One person's leave to read their own Inbox for one matter. It does not pass to a successor."""

    __tablename__ = "followed_matter"

    matter_id: str = Field(foreign_key="matter.id", primary_key=True)
    person_id: str = Field(index=True)
    since: datetime


class InboxRow(SQLModel, table=True):
    __tablename__ = "followed_inbox"

    person_id: str = Field(primary_key=True)
    since: datetime
    link: str | None = None  # Graph's link to what is next
    read_to: datetime | None = None  # everything that was there at this time has been read
    failure: str | None = None


class MissedMailRow(SQLModel, table=True):
    """Mail in the client's name that was not read, or not all of it. It keeps none of the mail's words."""

    __tablename__ = "missed_mail"

    matter_id: str = Field(foreign_key="matter.id", primary_key=True)
    key: str = Field(primary_key=True)  # as in `seen_item`
    received_at: datetime
    noted_at: datetime
    sender: str
    why: str


def followed_now() -> SelectOfScalar[FollowedRow]:
    """The open matters whose follower still supervises them, and has not left."""
    return select(FollowedRow).where(
        FollowedRow.matter_id == MatterRow.id,
        col(MatterRow.closed_at).is_(None),
        AliasRow.address == MatterRow.supervisor,
        AliasRow.person_id == FollowedRow.person_id,
        PersonRow.id == FollowedRow.person_id,
        col(PersonRow.active),
        col(PersonRow.object_id).is_not(None),
    )
