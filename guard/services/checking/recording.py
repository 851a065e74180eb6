"""Writes one check: its events, its place in the indexes, the report's counts and the supervisor's doubts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from sqlalchemy import insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, select

from guard.deciding.policy import gravity
from guard.domain.constraint import Constraint
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import Decision, Finding, Reason
from guard.services.access import Actor
from guard.services.checking.events import ALSO_CHECKED, CHECK, WAITING, Event, Stage
from guard.services.checking.excuses import passage_mark
from guard.services.checking.fingerprint import Fingerprint, conversation
from guard.services.clock import Clock
from guard.services.matters.finder import Found
from guard.services.matters.threads import message_keys
from guard.store import chain
from guard.store.audit_tables import CheckRow, TallyRow, WarningRow
from guard.store.key import Key
from guard.store.tables import StatusRow

_LONGEST_PASSAGE = 4000


@dataclass(frozen=True, slots=True)
class Item:
    """A finding or a gap, and why it was withheld if it was."""

    constraint: Constraint
    sentence: str
    finding: Finding | None = None
    withheld: Reason | None = None


@dataclass(frozen=True, slots=True)
class Judged:
    """One draft against one matter."""

    found: Found
    day: date
    decision: Decision
    items: Sequence[Item]  # those to be shown first, gravest first

    @property
    def first(self) -> Item | None:
        return next((item for item in self.items if not item.withheld), None)

    @property
    def verdict(self) -> str:
        return "silent" if not self.first else "warn" if self.first.finding else "unchecked"

    @property
    def reason(self) -> Reason | None:
        given = [self.decision.verdict.reason, *(item.withheld for item in self.items)]
        return None if self.first else max(filter(None, given), key=list(Reason).index)

    @property
    def rank(self) -> tuple[Any, ...]:
        """Sorts the matter that should give the verdict first. Otherwise the surest matter keeps its place."""
        if self.first and self.first.finding:
            return 0, *gravity(self.first.finding)[:2], self.found.walled
        if self.first:
            return 1, self.first.constraint.level != Level.STOP, self.found.walled
        return 2, self.reason not in (Reason.ACKNOWLEDGED, Reason.APPROVED), self.found.walled


@dataclass(frozen=True, slots=True)
class Send:
    """One draft at one door."""

    id: str
    actor: Actor
    principal: Actor | None
    draft: Draft
    fingerprint: Fingerprint
    door: Door
    stage: Stage
    draft_key: str | None = None
    counted: bool = True  # False where an earlier check already counted this send
    known: frozenset[tuple[str, int]] = field(default_factory=frozenset)  # constraints that such a check found

    def has_recipients_of(self, row: CheckRow) -> bool:
        return self.fingerprint.goes_to(row.recipients, partly=self.draft.partial_audience)


def record(
    key: Key, clock: Clock, session: Session, send: Send, judged: Sequence[Judged], nothing: Reason, model: str
) -> list[Event]:
    """`nothing` is the reason for silence if there is no matter. `model` is the models' version."""
    now = clock.now()
    common: dict[str, Any] = {"door": send.door, "stage": send.stage, "fingerprint": str(send.fingerprint)}
    common |= {"model": model}
    common |= {"principal": send.principal.id} if send.principal else {}
    common |= {"agent": True} if send.actor.agent else {}
    parts: list[tuple[str | None, str, dict[str, Any], dict[str, Any]]] = [
        (each.found.stored.matter.id, each.verdict, _facts(each), _text(send.draft, each)) for each in judged
    ]
    story: list[Event] = []
    for matter_id, verdict, facts, text in parts or [(None, "silent", {"reason": nothing}, {})]:
        kind, who, facts = ALSO_CHECKED if story else CHECK, send.actor.id, common | facts
        seq = chain.append(
            session, kind, who, now, matter_id=matter_id, check_id=send.id, verdict=verdict, facts=facts, text=text
        )
        story.append(Event(seq, now, kind, who, matter_id, send.id, verdict, facts, text))
    _index(key, session, send, story[0])
    for each, event in zip(judged, story, strict=False):
        _warnings(clock, session, send, each, event)
        _status(key, session, send, each, now)
    if send.counted:
        acts = judged[0].decision.acts if judged else ()
        tally(session, clock.day_of(now), story[0].matter_id, acts, _counts(story[0].verdict, send.stage))
    return story


def _facts(judged: Judged) -> dict[str, Any]:
    findings = [
        {
            "number": judged.found.stored.numbers[item.constraint.key],
            "version": item.constraint.version,
            "level": item.constraint.level,
            "unchecked": item.finding is None,
            "withheld": item.withheld,
        }
        for item in judged.items
    ]
    facts = {"reason": judged.reason, "tie": judged.found.tie, "day": str(judged.day)}
    extra = {"findings": findings, "acts": judged.decision.acts, "walled": judged.found.walled}
    return facts | {name: value for name, value in extra.items() if value}


def _text(draft: Draft, judged: Judged) -> dict[str, Any]:
    if not judged.items:
        return {}
    findings = [
        {
            "constraint": item.constraint.key,
            "says": item.constraint.says,
            "source": item.constraint.source,
            "recorded": str(item.constraint.recorded),
            "sentence": item.sentence,
            "passage": item.finding.passage if item.finding else None,
            "where": item.finding.where if item.finding else None,
        }
        for item in judged.items
    ]
    heading = {"subject": draft.subject[:300], "recipients": draft.recipients[:200]}
    heading |= {"message_id": draft.message_id[:1000]} if draft.message_id else {}
    return heading | {"unread": judged.decision.verdict.unread, "findings": findings}


def _index(key: Key, session: Session, send: Send, lead: Event) -> None:
    row = {
        "id": send.id,
        "seq": lead.seq,
        "at": lead.at,
        "person_id": send.actor.id,
        "principal_id": send.principal.id if send.principal else None,
        "door": send.door.value,
        "stage": send.stage.value,
        "matter_id": lead.matter_id,
        "verdict": lead.verdict,
        "content": send.fingerprint.content,
        "recipients": send.fingerprint.listed,
        "message": next(iter(message_keys([send.draft.message_id], key)), None),
        "draft": key.digest("draft", send.draft_key or send.id),
        "conversation": conversation(send.draft, key),
        "outcome": WAITING if lead.verdict != "silent" and send.stage != Stage.AFTER else None,
    }
    session.connection().execute(insert(CheckRow), row)


def _warnings(clock: Clock, session: Session, send: Send, judged: Judged, event: Event) -> None:
    stored = judged.found.stored
    seen = {number for matter_id, number in send.known if matter_id == stored.matter.id}
    for item in judged.items:
        number = stored.numbers[item.constraint.key]
        if not item.finding or item.withheld not in (None, Reason.SHADOW) or number in seen:
            continue
        seen.add(number)
        said = "said" if event.kind == CHECK and item is judged.first else "further"
        acts = [act for act in judged.decision.acts if event.kind == CHECK or act in item.constraint.acts]
        session.add(
            WarningRow(
                check_id=send.id,
                seq=event.seq,
                day=clock.day_of(event.at),
                matter_id=stored.matter.id,
                number=number,
                version=item.constraint.version,
                age=max(0, (judged.day - item.constraint.recorded).days),
                acts=" ".join(acts),
                heard="shadow" if item.withheld else "late" if send.stage == Stage.AFTER else said,
            )
        )


def _status(key: Key, session: Session, send: Send, judged: Judged, now: datetime) -> None:
    stored = judged.found.stored
    notes = [("doubt", doubt) for doubt in judged.decision.doubts]
    if send.stage == Stage.AFTER:
        # One note a constraint, or a redline would bury the rest. The check that it points to has every place.
        new: dict[str, Finding] = {}
        for finding in judged.decision.findings:
            if (stored.matter.id, stored.numbers[finding.constraint.key]) not in send.known:
                new.setdefault(finding.constraint.key, finding)
        notes += [("unwarned", finding) for finding in new.values()]
    for kind, finding in notes:
        same = send.fingerprint.content if kind == "unwarned" else ""
        mark = key.digest(kind, finding.constraint.key, passage_mark(key, finding.passage) or "", same)
        if session.exec(
            select(StatusRow.id).where(StatusRow.matter_id == stored.matter.id, StatusRow.mark == mark)
        ).first():
            continue
        session.add(
            StatusRow(
                matter_id=stored.matter.id,
                at=now,
                kind=kind,
                text=finding.sentence,
                mark=mark,
                constraint_key=finding.constraint.key,
                passage=finding.passage[:_LONGEST_PASSAGE],
                place=finding.where,
                confidence=float(finding.confidence),
                check_id=send.id,
                person_id=send.actor.id,
            )
        )


def _counts(verdict: str | None, stage: Stage) -> dict[str, int]:
    return {
        "sends": 1,
        "silent": int(verdict == "silent"),
        "unchecked": int(verdict == "unchecked"),
        "missed_hook": int(stage != Stage.BEFORE),
    }


def tally(session: Session, day: date, matter_id: str | None, acts: Sequence[str], counts: Mapping[str, int]) -> None:
    connection = session.connection()
    upsert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(TallyRow)
    sums = {name: getattr(TallyRow, name) + upsert.excluded[name] for name in counts}
    rows = [{"day": day, "matter_id": m, "act": act, **counts} for m in {"", matter_id or ""} for act in {"", *acts}]
    connection.execute(upsert.on_conflict_do_update(index_elements=["day", "matter_id", "act"], set_=sums), rows)
