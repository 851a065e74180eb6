"""Constraints that wait for the supervisor. No check reads this table, so a proposal can warn nobody."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel


class ProposalRow(SQLModel, table=True):
    __tablename__ = "proposal"
    __table_args__ = (
        Index("ix_proposal_matter", "matter_id", "mark"),
        Index("ix_proposal_state", "state", "matter_id"),
        {"sqlite_autoincrement": True},  # the log cites these ids, so an erased one is never used again
    )

    id: int = Field(default=None, primary_key=True)
    matter_id: str = Field(foreign_key="matter.id")
    at: datetime
    proposed_by: str
    by_agent: bool
    action: str
    fields: dict[str, Any] = Field(sa_type=JSON)
    replaces: int | None = None  # the version that stood when it was proposed
    passage: str
    place: str
    origin: str  # the message's subject and sender, or the file's name
    questions: list[list[str]] = Field(sa_type=JSON)
    not_kept: list[str] = Field(sa_type=JSON)
    mark: str  # a keyed digest, so that a message read twice is queued once
    state: str
    decided_at: datetime | None = None
    decided_by: str | None = None
