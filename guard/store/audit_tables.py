"""The audit chain, and the indexes into it that keep checks and reports fast."""

from __future__ import annotations

from datetime import date, datetime

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel

from guard.store.tables import KEPT


class EventRow(SQLModel, table=True):
    """Ids and digests only. Triggers refuse to update or delete a row."""

    __tablename__ = "event"
    __table_args__ = (
        Index("ix_event_matter", "matter_id", "seq"),
        Index("ix_event_actor", "actor", "seq"),
        Index("ix_event_verdict", "verdict", "seq"),
        Index("ix_event_kind", "kind", "seq"),
        KEPT,
    )

    seq: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: datetime = Field(index=True)
    kind: str
    actor: str  # a person's id, or "operator"
    matter_id: str | None = None
    check_id: str | None = Field(None, index=True)
    verdict: str | None = None
    facts: str  # JSON, kept as the very text that was hashed
    text_digest: str | None = None
    hash: str


class EventTextRow(SQLModel, table=True):
    """Sentences and passages. Without the salt, which is erased with them, their digest gives nothing away."""

    __tablename__ = "event_text"

    seq: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    matter_id: str | None = Field(None, index=True)
    salt: str
    text: str  # JSON


class CheckRow(SQLModel, table=True):
    """Finds a check by its draft. What is shown of a check is read from its events."""

    __tablename__ = "check_index"
    __table_args__ = (
        Index("ix_check_content", "content", "seq"),
        Index("ix_check_send", "send_id", "seq"),
        Index("ix_check_draft", "draft", "seq"),
        Index("ix_check_outcome", "outcome", "seq"),
        Index("ix_check_waiting", "outcome", "person_id", "seq"),
        KEPT,
    )

    id: str = Field(primary_key=True)
    seq: int
    at: datetime
    person_id: str
    principal_id: str | None = None  # whose mailbox a delegate sent from
    door: str
    stage: str
    matter_id: str | None = None
    verdict: str
    content: str
    recipients: str  # keyed digests, with spaces between
    message: str | None = None  # keyed digest of the Message-ID
    draft: str  # keyed digest of what stays the same while a draft is edited
    conversation: str  # keyed digest of the bare subject
    outcome: str | None = None  # "waiting" from the moment that the sender is interrupted
    send_id: str  # the id of the send's first check
    left_as: str | None = None  # once the send has left: its message's digest, or "" if that is not known
    exact: str | None = None  # these three are the Fingerprint's; the first two are None in older checks
    substance: str | None = None
    unnamed: str = ""


class WarningRow(SQLModel, table=True):
    """One constraint that one send met, for the report and for a constraint's history."""

    __tablename__ = "warning"
    __table_args__ = (Index("ix_warning_constraint", "matter_id", "number", "day"), KEPT)

    id: int = Field(default=None, primary_key=True)
    check_id: str = Field(index=True)
    seq: int
    day: date = Field(index=True)
    matter_id: str
    number: int
    version: int
    age: int  # days since the constraint was recorded
    acts: str  # names, with spaces between
    heard: str  # "said": the one sentence; "further": beside it; "shadow"; "late": found after the mail had left
    outcome: str | None = None
    wrong: bool = False


class TallyRow(SQLModel, table=True):
    """Sends by day. An empty `matter_id` stands for the whole firm, and an empty `act` for all sends."""

    __tablename__ = "tally"
    __table_args__ = (Index("ix_tally_matter", "matter_id", "day"), KEPT)

    day: date = Field(primary_key=True)
    matter_id: str = Field(primary_key=True)
    act: str = Field(primary_key=True)
    sends: int = 0
    silent: int = 0
    unchecked: int = 0
    missed_hook: int = 0


class ExcuseRow(SQLModel, table=True):
    """One place that was answered, by going ahead or by an approval. `services.checking.answers` says how far."""

    __tablename__ = "excuse"
    __table_args__ = (Index("ix_excuse_constraint", "matter_id", "person_id"),)

    id: int = Field(default=None, primary_key=True)
    matter_id: str
    person_id: str
    number: int
    version: int
    reason: str
    gap: bool  # it covers a constraint that could not be applied, and no conflict that a later reading finds
    content: str
    passage: str | None = None  # a keyed digest of it, or of a gap's sentence; None in some older answers
    place: str | None = None  # a keyed digest of where it is
    recipients: str
    check_id: str


class ApprovalRow(SQLModel, table=True):
    __tablename__ = "approval"

    id: str = Field(primary_key=True)
    check_id: str = Field(index=True)
    matter_id: str = Field(index=True)
    person_id: str
    state: str = Field(index=True)
    requested_at: datetime
    note: str = ""
    decided_at: datetime | None = None
    decided_by: str | None = None
    reply: str = ""


class SentRow(SQLModel, table=True):
    """A message that is known to have left, so that seeing it again counts nothing twice."""

    __tablename__ = "sent_message"

    key: str = Field(primary_key=True)
    check_id: str = Field(index=True)
    hooked: bool
    settled: dict[str, str] = Field(sa_type=JSON)
