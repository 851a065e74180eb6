"""Does the guard earn its place? Sends come from the daily tallies, so no query here reads the log."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Integer, and_, case, func, literal_column, or_, select
from sqlmodel import Session, col

from guard.domain.scope import FIRM, MOST_CONSTRAINTS, is_scope, logged_number, recorded_at, without_words
from guard.domain.values import Level
from guard.errors import GuardError
from guard.services.access import OPERATOR, Actor, Standing, matters_of, require_person, standing
from guard.services.audit.report_figures import ENOUGH, OLD, Counts, Report, Row, Struggling, reading
from guard.services.checking.events import Outcome
from guard.services.clock import Clock
from guard.services.matters.inheritance import heirs_of
from guard.services.matters.lookup import MatterLookup
from guard.store.audit_tables import TallyRow, WarningRow
from guard.store.database import Store
from guard.store.large_model import LargeModelCounts, counted
from guard.store.tables import ConstraintRow, MatterRow

__all__ = ["Counts", "Report", "Reports", "Row", "Struggling"]

PILOT = timedelta(days=14)
_LONGEST = timedelta(days=3660)
_WATCHED = timedelta(days=90)
_AGES = {7: "Under a week", OLD: "A week to a month", 90: "One to three months", 10**6: "Over three months"}


def _how_many(*conditions: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(and_(*conditions))


_heard, _outcome, _wrong = col(WarningRow.heard), col(WarningRow.outcome), col(WarningRow.wrong)
_said = _heard == "said"
_WARNINGS = {
    "warnings": _how_many(_said),
    "changed": _how_many(_said, _outcome == Outcome.CHANGED_AND_SENT.value),
    "not_sent": _how_many(_said, _outcome == Outcome.NOT_SENT.value),
    "sent_anyway": _how_many(_said, _outcome == Outcome.SENT_ANYWAY.value),
    "approved": _how_many(_said, _outcome == Outcome.APPROVED.value),
    "cleared": _how_many(_said, _outcome == Outcome.CLEARED.value),
    "marked_wrong": _how_many(_said, _wrong.is_(True)),
    "ignored": _how_many(_said, or_(_wrong, _outcome == Outcome.SENT_ANYWAY.value)),
    "missed_conflicts": _how_many(_heard == "late"),
    "shadow": _how_many(_heard == "shadow"),
}
_SENDS = {name: func.sum(getattr(TallyRow, name)) for name in ("sends", "silent", "unchecked", "missed_hook")}
# A standing constraint is one row, in however many matters it spoke. Literals, for the reason given with the ages.
_HOLDER = case((col(WarningRow.number) < literal_column("0"), literal_column("''")), else_=col(WarningRow.matter_id))

Groups = dict[tuple[Any, ...], Counts]


def _sum(*counts: Counts) -> Counts:
    return Counts(**{name: sum(getattr(each, name) for each in counts) for name in asdict(Counts())})


def _grouped(
    session: Session,
    measures: dict[str, Any],
    by: Sequence[Any],
    where: Sequence[ColumnElement[bool]],
    *,
    top: int | None = None,
    having: Sequence[ColumnElement[bool]] = (),
) -> Groups:
    query = select(*by, *measures.values()).where(*where).group_by(*by).having(*having)
    if top is not None:
        query = query.order_by(next(iter(measures.values())).desc(), *by).limit(top)
    rows = session.connection().execute(query)
    return {tuple(row[: len(by)]): Counts(**dict(zip(measures, map(int, row[len(by) :]), strict=True))) for row in rows}


class Reports:
    """A supervisor's report covers the matters that they supervise. An auditor's covers the firm, without words."""

    def __init__(self, store: Store, clock: Clock, matters: MatterLookup) -> None:
        self._store = store
        self._clock = clock
        self._matters = matters

    def pilot(
        self,
        actor: Actor,
        *,
        since: date | None = None,
        until: date | None = None,
        matter_id: str | None = None,
        limit: int = 50,
    ) -> Report:
        """By default the two weeks that end today. Both days are included."""
        until = until or self._clock.today()
        since = since or max(until, date.min + PILOT) - PILOT + timedelta(days=1)
        if since > until:
            raise GuardError(f"The period starts on {since}, after it ends on {until}. Swap the days.")
        if until - since > _LONGEST:
            raise GuardError("The period is longer than ten years. Choose a shorter one.")
        with self._store.snapshot() as session:
            scope, numbers = self._scope(session, actor, matter_id)
            warned = [col(WarningRow.day).between(since, until), *_within(WarningRow, scope), *numbers]
            period = col(TallyRow.day).between(since, until)
            sent = [period, *(_within(TallyRow, scope) or [col(TallyRow.matter_id) == ""])]

            days, acts = defaultdict[date, Counts](Counts), defaultdict[str, Counts](Counts)
            for (day, act), counts in _grouped(session, _SENDS, [TallyRow.day, TallyRow.act], sent).items():
                if act:
                    acts[act] = _sum(acts[act], counts)
                else:
                    days[day] = counts
            for (day,), counts in _grouped(session, _WARNINGS, [WarningRow.day], warned).items():
                days[day] = _sum(days[day], counts)
            for (names,), counts in _grouped(session, _WARNINGS, [WarningRow.acts], warned).items():
                for act in names.split():
                    acts[act] = _sum(acts[act], counts)

            # Literal numbers, since PostgreSQL cannot tell that two copies of a bound expression are the same.
            steps = [literal_column(str(end), Integer) for end in _AGES]
            age = case(*((col(WarningRow.age) < step, step) for step in steps), else_=steps[-1])
            ages = _grouped(session, _WARNINGS, [age], warned)
            constraints = _grouped(session, _WARNINGS, [_HOLDER, WarningRow.number], warned, top=limit + 1)
            matters = self._by_matter(session, actor, warned, [period, *_within(TallyRow, scope)], limit + 1)
            large = counted(session, since, until, scope)
            every_day = (since + timedelta(days=n) for n in range((until - since).days + 1))
            report = Report(
                since,
                until,
                total=_sum(*days.values()),
                by_day=tuple(Row(day.isoformat(), days[day]) for day in every_day),
                by_matter=matters[:limit],
                by_act=tuple(Row(act.replace("_", " ").capitalize(), acts[act]) for act in sorted(acts)),
                by_constraint=self._by_constraint(session, actor, constraints)[:limit],
                by_age=tuple(Row(label, ages.get((end,), Counts())) for end, label in _AGES.items()),
                struggling=self._struggling(session, actor, scope, numbers, limit),
                large_model=None if numbers or large == LargeModelCounts() else large,
                cut=max(len(matters), len(constraints)) > limit,
                standing=bool(numbers),
            )
        fresh = _sum(*(counts for (end,), counts in ages.items() if end <= OLD))
        old = _sum(*(counts for (end,), counts in ages.items() if end > OLD))
        return replace(report, reading=tuple(reading(report, fresh, old)))

    def struggling(self, actor: Actor, matter_id: str | None = None, *, limit: int = 50) -> tuple[Struggling, ...]:
        """Constraints in force whose present version was mostly marked wrong or ignored in the last 90 days."""
        with self._store.reading() as session:
            return self._struggling(session, actor, *self._scope(session, actor, matter_id), limit)

    def _scope(self, session: Session, actor: Actor, matter_id: str | None) -> tuple[Any, list[ColumnElement[bool]]]:
        """The matters' ids, as a list or a query, or None for the whole firm; and which of their constraints."""
        require_person(actor, "read the report")
        if not matter_id:
            supervised = select(col(MatterRow.id)).where(matters_of(actor, Standing.SUPERVISOR))
            return None if actor.oversees else supervised, []
        matter_id = self._matters.overseen(session, actor, matter_id, Standing.SUPERVISOR)
        if not is_scope(matter_id):
            return [matter_id], []
        last, first = logged_number(matter_id, MOST_CONSTRAINTS), logged_number(matter_id, 1)
        numbers: list[ColumnElement[bool]] = [col(WarningRow.number).between(last, first)]
        if matter_id == FIRM:
            return None, numbers
        # A count would tell a client's owner of matters behind a wall.
        among = matters_of(OPERATOR if actor.oversees else actor, Standing.TEAM)
        client = self._matters.require(session, OPERATOR, matter_id).matter
        return [matter_id, *(each for each, _ in heirs_of(session, client, among))], numbers

    def _by_matter(
        self,
        session: Session,
        actor: Actor,
        warned: Sequence[ColumnElement[bool]],
        sent: Sequence[ColumnElement[bool]],
        limit: int,
    ) -> tuple[Row, ...]:
        if not actor.oversees:  # the risk partner's report counts every matter, and names only her own
            own = select(col(MatterRow.id)).where(matters_of(actor, Standing.TEAM))
            warned, sent = [*warned, *_within(WarningRow, own)], [*sent, *_within(TallyRow, own)]
        warnings = _grouped(session, _WARNINGS, [WarningRow.matter_id], warned, top=limit)
        sent, by = [*sent, col(TallyRow.act) == ""], [TallyRow.matter_id]
        sends = _grouped(session, _SENDS, by, [*sent, col(TallyRow.matter_id).in_([key[0] for key in warnings])])
        if len(warnings) < limit:
            sends |= _grouped(session, _SENDS, by, [*sent, col(TallyRow.matter_id) != ""], top=limit)
        counts = {key[0]: _sum(sends.get(key, Counts()), warnings.get(key, Counts())) for key in warnings | sends}
        titles = self._titles(session, actor, list(counts))
        order = sorted(counts, key=lambda each: (-counts[each].warnings, -counts[each].sends, each))
        return tuple(Row(each, counts[each], each, titles.get(each)) for each in order)

    def _titles(self, session: Session, actor: Actor, ids: Sequence[str]) -> dict[str, str]:
        """Of those matters whose words the actor may see."""
        query = select(col(MatterRow.id), col(MatterRow.title)).where(col(MatterRow.id).in_(ids))
        return {
            row.id: row.title for row in session.connection().execute(query.where(matters_of(actor, Standing.TEAM)))
        }

    def _by_constraint(self, session: Session, actor: Actor, groups: Groups) -> tuple[Row, ...]:
        places = {key: recorded_at(*key) for key in groups}
        legible = {*self._titles(session, actor, [matter_id for matter_id, _ in places.values()])}
        # Whoever may count an inherited constraint's warnings, other than as an auditor, has it on a matter's page.
        legible |= {matter_id for matter_id, _ in places.values() if is_scope(matter_id) and not actor.oversees}
        query = select(col(ConstraintRow.matter_id), col(ConstraintRow.number), col(ConstraintRow.fields))
        query = query.where(col(ConstraintRow.matter_id).in_(legible)).order_by(col(ConstraintRow.version))
        known = {(matter_id, number): fields for matter_id, number, fields in session.connection().execute(query)}
        return tuple(
            Row(known.get(key, {}).get("key", f"#{key[1]}"), counts, key[0], known.get(key, {}).get("says"))
            for key, counts in zip(places.values(), groups.values(), strict=True)
            if counts != Counts()
        )

    def _struggling(
        self, session: Session, actor: Actor, scope: Any, numbers: Sequence[ColumnElement[bool]], limit: int
    ) -> tuple[Struggling, ...]:
        recent = [col(WarningRow.day) >= self._clock.today() - _WATCHED, *_within(WarningRow, scope), *numbers]
        by = [_HOLDER, WarningRow.number, WarningRow.version]
        groups = _grouped(session, _WARNINGS, by, recent, having=[_WARNINGS["ignored"] >= ENOUGH])
        found: list[Struggling] = []
        for (holder, number, version), counts in sorted(groups.items(), key=lambda group: -group[1].ignored):
            matter_id = recorded_at(holder, number)[0]
            stored = self._matters.stored(session, matter_id) if counts.is_theatre and len(found) < limit else None
            if not stored or stored.closed_at:
                continue
            if not holder and not actor.oversees and standing(actor, stored) != Standing.SUPERVISOR:
                continue  # only its owner can mend it
            for each in stored.matter.constraints:
                current = (stored.numbers[each.key], each.version) == (number, version)
                if current and each.level != Level.SHADOW and each.in_force(self._clock.today(stored.matter)):
                    key, says = (each.key, each.says) if standing(actor, stored) else (without_words(number), None)
                    found.append(Struggling(matter_id, key, says, counts, version))
        return tuple(found)


def _within(table: type[WarningRow | TallyRow], scope: Any) -> list[ColumnElement[bool]]:
    return [] if scope is None else [col(table.matter_id).in_(scope)]
