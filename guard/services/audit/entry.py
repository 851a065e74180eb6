"""One event of the log, as one person may see it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from guard.domain.door import Door
from guard.domain.verdict import Reason
from guard.services.access import Actor, Standing
from guard.services.checking.events import (
    ALSO_CHECKED,
    CHECK,
    Conflict,
    Event,
    Outcome,
    last_of,
)
from guard.services.checking.views import View, answer, shown_reason
from guard.services.people.directory import Who


@dataclass(frozen=True, slots=True)
class Entry:
    seq: int
    at: datetime
    kind: str
    who: Who
    hash: str
    matter_id: str | None = None
    check_id: str | None = None
    door: Door | None = None
    verdict: str | None = None
    reason: Reason | None = None
    level: str | None = None
    constraint: str | None = None  # its key, or "#3" for someone who may not see words
    version: int | None = None
    sentence: str | None = None
    passage: str | None = None
    where: str | None = None
    note: str | None = None  # a sender's reason, a supervisor's reply, or what a saved constraint says
    outcome: Outcome | None = None  # of a check: the latest
    acknowledged: bool = False
    marked_wrong: bool = False
    fingerprint: str | None = None
    model: str | None = None  # of a check: the version of the models that the guard was running
    can_open: bool = False  # with `self._checks.get`
    facts: Mapping[str, Any] = field(default_factory=dict)  # ids and counts
    findings: tuple[Conflict, ...] = ()  # all of a check's, withheld ones included; for the supervisor


def entry_for(actor: Actor, event: Event, story: Sequence[Event], view: View, who: Who) -> Entry:
    place, own = view.of(event), event.actor == actor.id and event.kind == CHECK
    full = actor.operator or place == Standing.SUPERVISOR
    fields: dict[str, Any] = {"check_id": event.check_id, "can_open": bool(event.check_id) and (full or own)}
    if event.kind in (CHECK, ALSO_CHECKED):
        outcome = last_of(story, "outcome")
        fields |= {
            "door": Door(event.facts["door"]),
            "verdict": event.verdict,
            "fingerprint": event.facts["fingerprint"],
            "model": event.facts.get("model"),
            "outcome": Outcome(outcome.facts["outcome"]) if outcome else None,
            "acknowledged": last_of(story, "acknowledged") is not None,
            "marked_wrong": last_of(story, "marked_wrong") is not None,
        }
    if not (full or actor.oversees):
        check = answer(story, view, who, as_sender=True)
        said, first = check.verdict, next(event.conflicts(), None) if place else None
        fields |= {"reason": said.reason, "level": said.level, "sentence": said.sentence, "passage": said.passage}
        fields |= {"where": said.where, "constraint": said.constraint, "version": first.version if first else None}
        return Entry(event.seq, event.at, event.kind, who, event.hash, event.matter_id if place else None, **fields)

    reason = event.facts.get("reason")
    fields["reason"] = reason = shown_reason(reason, Standing.SUPERVISOR if full else Standing.TEAM)
    fields["facts"] = {**event.facts, "reason": reason} if reason else event.facts
    conflicts = (*event.conflicts(), *event.conflicts(withheld=True))
    if conflicts:
        fields |= {
            "constraint": f"#{conflicts[0].number}",
            "version": conflicts[0].version,
            "level": conflicts[0].level,
        }
    elif "number" in event.facts:
        fields |= {"constraint": f"#{event.facts['number']}", "version": event.facts["version"]}
    if full and event.text:
        fields["note"] = next((event.text[name] for name in ("reason", "note", "says") if name in event.text), None)
        fields["constraint"] = event.text.get("key") or fields.get("constraint")
        if conflicts:
            first = conflicts[0]
            fields |= {"constraint": first.constraint, "sentence": first.sentence, "passage": first.passage}
            fields |= {"where": first.where, "findings": conflicts}
    return Entry(event.seq, event.at, event.kind, who, event.hash, event.matter_id, **fields)
