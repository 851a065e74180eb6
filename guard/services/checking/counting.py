"""Keeps the report's figures. They count sends, however many times each was checked."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, col, select

from guard.domain.verdict import Reason
from guard.services.checking.events import Event, Stage, parts_of, stories
from guard.services.checking.judged import Judged
from guard.services.checking.sends import Send, checks_in
from guard.services.clock import Clock
from guard.store.audit_tables import CheckRow, TallyRow, WarningRow

_GRAVER = ("silent", "unchecked", "warn")


def warnings_in(send_id: str) -> ColumnElement[bool]:
    return col(WarningRow.check_id).in_(select(CheckRow.id).where(checks_in(send_id)))


def count_send(session: Session, clock: Clock, send: Send, lead: Event) -> None:
    """A send counts as the gravest thing said of it. `send` is without this check, whose first event is `lead`."""
    if not send.checks:
        _tally(session, clock, lead, 1, missed_hook=lead.facts["stage"] != Stage.BEFORE)
        return
    in_time = [row for row in send.checks[1:] if row.stage != Stage.AFTER]
    counted = max([send.checks[0], *in_time], key=lambda row: _weight(row.verdict, row.matter_id))
    graver = _weight(lead.verdict, lead.matter_id) > _weight(counted.verdict, counted.matter_id)
    if graver and lead.facts["stage"] != Stage.AFTER:
        missed_hook = send.checks[0].stage != Stage.BEFORE
        _tally(session, clock, parts_of(stories(session, [counted.id])[counted.id])[0], -1, missed_hook=missed_hook)
        _tally(session, clock, lead, 1, missed_hook=missed_hook)


def count_warnings(session: Session, clock: Clock, send: Send, parts: Sequence[tuple[Judged, Event]]) -> None:
    """One row for each constraint that a send met. The one that it was last warned of is the one that was "said"."""
    earlier = session.exec(select(WarningRow).where(warnings_in(send.id))).all() if send.checks else []
    rows = {(row.matter_id, row.number): row for row in earlier}
    for judged, event in parts:
        stored, late = judged.found.stored, event.facts["stage"] == Stage.AFTER
        for item in judged.items:
            if not item.finding or item.withheld not in (None, Reason.SHADOW):
                continue
            constraint, said = item.constraint, judged is parts[0][0] and item is judged.first and not late
            row = rows.get(which := (stored.matter.id, stored.numbers[constraint.key]))
            if row is None:
                row = rows[which] = WarningRow(
                    check_id=event.check_id or "",
                    seq=event.seq,
                    day=clock.day_of(event.at),
                    matter_id=which[0],
                    number=which[1],
                    version=constraint.version,
                    age=max(0, (judged.day - constraint.recorded).days),
                    acts=" ".join(a for a in judged.decision.acts if judged is parts[0][0] or a in constraint.acts),
                    heard="shadow" if item.withheld else "late" if late else "further",
                )
                session.add(row)
            if said:
                for other in rows.values():
                    other.heard = "further" if other.heard == "said" else other.heard
                row.check_id, row.seq, row.version = event.check_id or "", event.seq, constraint.version
                row.heard, row.outcome = "said", None


def _weight(verdict: str | None, matter_id: str | None) -> tuple[int, bool]:
    return _GRAVER.index(verdict or "silent"), matter_id is not None


def _tally(session: Session, clock: Clock, lead: Event, step: int, *, missed_hook: bool) -> None:
    counts = {
        "sends": step,
        "silent": step * (lead.verdict == "silent"),
        "unchecked": step * (lead.verdict == "unchecked"),
        "missed_hook": step * missed_hook,
    }
    connection, day = session.connection(), clock.day_of(lead.at)
    upsert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(TallyRow)
    sums = {name: getattr(TallyRow, name) + upsert.excluded[name] for name in counts}
    matters, acts = {"", lead.matter_id or ""}, {"", *lead.facts.get("acts", ())}
    rows = [{"day": day, "matter_id": matter_id, "act": act, **counts} for matter_id in matters for act in acts]
    connection.execute(upsert.on_conflict_do_update(index_elements=["day", "matter_id", "act"], set_=sums), rows)
    if step < 0:
        emptied = col(TallyRow.day) == day, col(TallyRow.matter_id).in_(matters), col(TallyRow.sends) <= 0
        connection.execute(delete(TallyRow).where(*emptied))
