"""Picks one page of the log through an index, however long the log is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from guard.services.access import Actor, Standing, matters_of
from guard.services.checking.events import CHECK
from guard.services.clock import Clock
from guard.services.matters.lookup import MatterLookup
from guard.store.audit_tables import CheckRow, EventRow
from guard.store.tables import AliasRow, MatterRow

_CLOCKS_DIFFER = timedelta(hours=1)
_seq, _at = col(EventRow.seq), col(EventRow.at)


@dataclass(frozen=True, slots=True)
class Filter:
    matter_id: str | None = None
    person: str | None = None  # an address or a person's id
    kind: str | None = None  # "check", "outcome", "constraint_saved", ...
    verdict: str | None = None  # silent, warn or unchecked
    interventions: bool = False  # warnings and unchecked sends only
    outcome: str | None = None  # an Outcome, or "waiting"
    check_id: str | None = None
    since: date | None = None  # days are the firm's, and both are included
    until: date | None = None


def search(
    clock: Clock,
    matters: MatterLookup,
    session: Session,
    actor: Actor,
    only: Filter,
    bounds: Sequence[ColumnElement[bool]],
    limit: int,
    *,
    newest: bool,
) -> list[int]:
    """The numbers of the events that match and that the actor may see."""

    def unindexed(column: Any) -> Any:
        # SQLite keeps no statistics here, and would as soon walk a million "check" rows as one matter's hundred.
        return func.coalesce(column, column) if session.get_bind().dialect.name == "sqlite" else column

    narrow = list(_narrow(matters, session, actor, only))
    kind, verdict = col(EventRow.kind), col(EventRow.verdict)
    if narrow or not actor.oversees:
        kind, verdict = unindexed(kind), unindexed(verdict)
    elif only.kind == CHECK:
        kind = unindexed(kind)
    elif only.kind:
        verdict = unindexed(verdict)
    conditions = [*bounds, *narrow, *_period(clock, session, only, unindexed(_at))]
    conditions += [kind == str(only.kind)] if only.kind else []
    conditions += [verdict == str(only.verdict)] if only.verdict else []
    conditions += [verdict.in_(["warn", "unchecked"])] if only.interventions else []

    query = select(EventRow.seq).where(*conditions).order_by(_seq.desc() if newest else _seq).limit(limit)
    queries = [query]
    if not actor.oversees:  # two index ranges, which an OR would turn into a scan
        supervised = select(MatterRow.id).where(matters_of(actor, Standing.SUPERVISOR))
        own = col(EventRow.actor) == actor.id, kind == CHECK
        queries = [query.where(col(EventRow.matter_id).in_(supervised)), query.where(*own)]
    return sorted({seq for each in queries for seq in session.exec(each)}, reverse=newest)[:limit]


def _narrow(matters: MatterLookup, session: Session, actor: Actor, only: Filter) -> Iterator[ColumnElement[bool]]:
    if only.matter_id:
        yield col(EventRow.matter_id) == matters.overseen(session, actor, only.matter_id)
    if only.person:
        alias = session.get(AliasRow, only.person.strip().lower())
        yield col(EventRow.actor) == (alias.person_id if alias else only.person)
    if only.check_id:
        yield col(EventRow.check_id) == only.check_id
    if only.outcome:
        yield _seq.in_(select(CheckRow.seq).where(CheckRow.outcome == str(only.outcome)))


def _period(clock: Clock, session: Session, only: Filter, at: Any) -> Iterator[ColumnElement[bool]]:
    """Events are numbered in the order of time, give or take the servers' clocks, so a period is a range of numbers."""
    if only.since:
        start = clock.span_of(only.since)[0]
        first = select(EventRow.seq).where(_at >= start - _CLOCKS_DIFFER).order_by(_at, _seq).limit(1)
        yield from (at >= start, _seq >= (session.exec(first).first() or 2**31 - 1))
    if only.until:
        end = clock.span_of(only.until)[1]
        last = select(EventRow.seq).where(_at < end + _CLOCKS_DIFFER).order_by(_at.desc(), _seq.desc()).limit(1)
        yield from (at < end, _seq <= (session.exec(last).first() or 0))
