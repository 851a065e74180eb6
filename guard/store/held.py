"""Mail that the gateway is holding. The message itself is sealed, and lasts only until it is sent or discarded."""

from __future__ import annotations

import os
from datetime import datetime

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import JSON, LargeBinary
from sqlmodel import Field, Session, SQLModel, col, select

from guard.errors import GuardError
from guard.store.audit_tables import EventRow
from guard.store.key import Key

HELD, RELEASED, SENT, DISCARDED = "held", "released", "sent", "discarded"
OPEN = (HELD, RELEASED)
_NONCE = 12


def _refuse_erasure(session: Session, matter_id: str) -> None:
    """Erasing would drop a message that its sender takes for sent, and passing over it would leave the words."""
    query = select(HeldRow.id).where(
        col(HeldRow.state).in_(OPEN), EventRow.check_id == HeldRow.check_id, EventRow.matter_id == matter_id
    )
    if session.exec(query).first():
        raise GuardError(f"The gateway still holds mail on {matter_id}. Have it released or discarded first.")


class HeldRow(SQLModel, table=True):
    """One copy of a message. It holds no words: those are in its check."""

    __tablename__ = "held_mail"
    __table_args__ = {"info": {"erase": _refuse_erasure}}

    id: str = Field(primary_key=True)  # a keyed digest of the copy, so that Postfix's retry is the same row
    message: str = Field(index=True)  # the same on every copy of a message that Exchange split
    check_id: str
    state: str = Field(index=True)
    held_at: datetime
    notices: int = 0
    notice_due: datetime | None = Field(None, index=True)
    approvals: list[str] = Field(default_factory=list, sa_type=JSON)  # the requests that answer for it
    awaiting_approval: bool = False  # the sender is to be told when those are decided
    decided_at: datetime | None = None
    decided_by: str | None = None
    by_sender: bool = False


class SealedRow(SQLModel, table=True):
    __tablename__ = "held_content"

    id: str = Field(primary_key=True, foreign_key="held_mail.id")
    sealed: bytes = Field(sa_type=LargeBinary)


def seal(key: Key, held_id: str, content: bytes) -> SealedRow:
    """The key is not in the store, so neither a dump nor a database's own log gives the message away."""
    nonce = os.urandom(_NONCE)
    return SealedRow(id=held_id, sealed=nonce + _cipher(key).encrypt(nonce, content, held_id.encode()))


def unseal(key: Key, row: SealedRow) -> bytes | None:
    """None where it was sealed under another key, or has been damaged."""
    try:
        return _cipher(key).decrypt(row.sealed[:_NONCE], row.sealed[_NONCE:], row.id.encode())
    except (InvalidTag, ValueError):
        return None


def _cipher(key: Key) -> AESGCM:
    return AESGCM(key.derive("held mail"))
