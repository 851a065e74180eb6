"""The audit chain: each event's hash covers its own fields, the digest of its text, and the hash before it."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import func, insert
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from guard.errors import GuardError
from guard.store.audit_tables import EventRow, EventTextRow

START = "0" * 64
ERASED = "matter_erased"
_BATCH = 5000


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The end of the chain at one moment. Kept elsewhere, it shows that nothing up to there was cut or rewritten."""

    seq: int
    hash: str

    def __str__(self) -> str:
        return f"{self.seq}:{self.hash}"

    @classmethod
    def parse(cls, text: str) -> Checkpoint:
        if not (found := re.fullmatch(r"(\d{1,9}):([0-9a-f]{64})", text.strip().lower())):
            raise GuardError("That is not a checkpoint. Give the whole line that `guard audit checkpoint` printed.")
        return cls(int(found[1]), found[2])


@dataclass(frozen=True, slots=True)
class Verification:
    events: int  # found sound
    problem: str | None = None
    seq: int | None = None  # where the problem is

    @property
    def ok(self) -> bool:
        return self.problem is None


def as_json(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)


def link(previous: str, event: Mapping[Any, Any]) -> str:
    at = event["at"].astimezone(UTC).isoformat(timespec="microseconds")
    rest = (event[name] for name in ("kind", "actor", "matter_id", "check_id", "verdict", "facts", "text_digest"))
    return sha256(json.dumps([previous, event["seq"], at, *rest], separators=(",", ":")).encode()).hexdigest()


def _digest(salt: str, text: str) -> str:
    return sha256(f"{salt}{text}".encode()).hexdigest()


def checkpoint(session: Session) -> Checkpoint:
    last = session.exec(select(EventRow.seq, EventRow.hash).order_by(col(EventRow.seq).desc()).limit(1)).first()
    return Checkpoint(*last) if last else Checkpoint(0, START)


def append(
    session: Session,
    kind: str,
    actor: str,
    at: datetime,
    *,
    matter_id: str | None = None,
    check_id: str | None = None,
    verdict: str | None = None,
    facts: Mapping[str, Any] | None = None,
    text: Mapping[str, Any] | None = None,
) -> int:
    """Call inside `Store.writing()`. `facts` are kept for ever and shown to auditors; words go in `text`."""
    last = checkpoint(session)
    event: dict[str, Any] = {
        "seq": last.seq + 1,
        "at": at,
        "kind": kind,
        "actor": actor,
        "matter_id": matter_id,
        "check_id": check_id,
        "verdict": verdict,
        "facts": as_json(facts or {}),
        "text_digest": None,
    }
    if text:
        salt, words = secrets.token_hex(16), as_json(text)
        event["text_digest"] = _digest(salt, words)
        row = {"seq": event["seq"], "matter_id": matter_id, "salt": salt, "text": words}
        session.connection().execute(insert(EventTextRow), row)
    session.connection().execute(insert(EventRow), event | {"hash": link(last.hash, event)})
    return last.seq + 1


def verify(session: Session, *against: Checkpoint) -> Verification:
    """Call inside `Store.snapshot()`."""
    erasures = select(EventRow.matter_id, func.max(EventRow.seq)).where(EventRow.kind == ERASED)
    erased = dict(session.exec(erasures.group_by(col(EventRow.matter_id))).all())
    expected: dict[int, list[Checkpoint]] = {}
    for each in against:
        expected.setdefault(each.seq, []).append(each)
    last = Checkpoint(0, START)
    try:
        for event in _events(session):
            if problem := _fault(event, last, erased):
                return Verification(last.seq, problem, last.seq + 1)
            last = Checkpoint(event["seq"], event["hash"])
            if any(each != last for each in expected.get(last.seq, ())):
                problem = f"Event {last.seq} is not the one in the checkpoint: the log up to it has been rewritten."
                return Verification(0, problem, last.seq)
    except (ValueError, TypeError, AttributeError):  # SQLite lets anything be written into any column
        return Verification(last.seq, f"An event after {last.seq} has been edited, and cannot be read.", last.seq + 1)
    stray = session.exec(select(func.max(EventTextRow.seq))).one() or 0
    if (reached := max([stray, *expected])) > last.seq:
        problem = f"The log ends at event {last.seq}, but it once reached {reached}: its tail has been cut."
        return Verification(last.seq, problem, last.seq + 1)
    return Verification(last.seq)


def _events(session: Session) -> Iterator[Mapping[Any, Any]]:
    query = (
        select_columns(EventRow, col(EventTextRow.salt), col(EventTextRow.text))
        .outerjoin(EventTextRow, col(EventTextRow.seq) == col(EventRow.seq))
        .order_by(col(EventRow.seq))
        .limit(_BATCH)
    )
    batch = session.connection().execute(query).mappings().all()
    while batch:
        yield from batch
        batch = session.connection().execute(query.where(col(EventRow.seq) > batch[-1]["seq"])).mappings().all()


def _fault(event: Mapping[Any, Any], last: Checkpoint, erased: Mapping[str | None, int]) -> str | None:
    seq = last.seq + 1
    if event["seq"] != seq:
        return f"Event {seq} is missing: the log goes from {last.seq} to {event['seq']}."
    if link(last.hash, event) != event["hash"]:
        return f"Event {seq} has been edited or moved: it does not match its hash."
    if event["text"] is not None:
        sound = _digest(event["salt"], event["text"]) == event["text_digest"]
        return None if sound else f"The text of event {seq} has been edited."
    if event["text_digest"] and erased.get(event["matter_id"], 0) < seq:
        return f"The text of event {seq} has been deleted, though its matter was not erased."
    return None
