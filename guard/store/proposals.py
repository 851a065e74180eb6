"""Constraints that wait for the supervisor. No verdict depends on these tables, so a proposal can warn nobody."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, false
from sqlmodel import Field, SQLModel

GUESSED = "matter"  # the field of the question on a proposal whose mail may be about another matter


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
    mark: str  # keyed digests of the words and of each message that said them, so that each is queued once
    state: str
    decided_at: datetime | None = None
    decided_by: str | None = None
    unfinished: dict[str, Any] | None = Field(default=None, sa_type=JSON)  # the fields so far, if one is missing
    from_inbox: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class AllowedDraftRow(SQLModel, table=True):
    """A draft that broke a constraint, and would not have if this proposal had been confirmed."""

    __tablename__ = "allowed_draft"

    check_id: str = Field(primary_key=True)
    proposal_id: int = Field(foreign_key="proposal.id", primary_key=True, index=True)
    matter_id: str = Field(foreign_key="matter.id")
    at: datetime
    told: bool  # the supervisor was the sender, and read it in the warning
