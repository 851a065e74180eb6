"""Browser sessions, and which notices have been sent."""

from __future__ import annotations

from datetime import datetime

from sqlmodel import Field, SQLModel


class BrowserSessionRow(SQLModel, table=True):
    __tablename__ = "browser_session"

    key: str = Field(primary_key=True)  # a keyed digest of the cookie, so that a copy of the store signs nobody in
    person_id: str
    ends_at: datetime


class NoticeRow(SQLModel, table=True):
    """A notice that Graph has taken, so that no process sends it again."""

    __tablename__ = "notice"

    key: str = Field(primary_key=True)
    at: datetime
