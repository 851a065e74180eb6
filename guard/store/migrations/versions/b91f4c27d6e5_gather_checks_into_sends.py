"""Gather checks into sends. The chain is not touched: only the indexes and the report's counts are."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "b91f4c27d6e5"
down_revision = "38173df4ed57"

_GRAVER = ("silent", "unchecked", "warn")


def upgrade() -> None:
    op.add_column("check_index", sa.Column("send_id", sa.String(), nullable=False, server_default=""))
    op.add_column("check_index", sa.Column("unnamed", sa.String(), nullable=False, server_default=""))
    for name in ("left_as", "exact", "substance"):
        op.add_column("check_index", sa.Column(name, sa.String(), nullable=True))
    op.add_column("excuse", sa.Column("place", sa.String(), nullable=True))
    op.execute("UPDATE check_index SET send_id = id")
    op.create_index("ix_check_send", "check_index", ["send_id", "seq"])
    op.create_index("ix_check_draft", "check_index", ["draft", "seq"])
    (tables := sa.MetaData()).reflect(op.get_bind(), only=["check_index", "event", "tally", "warning"])
    for presses in _sends(tables.tables["check_index"]):
        _gather(tables, presses)
    op.execute(
        "UPDATE check_index SET left_as = coalesce(message, '') WHERE send_id IN ("
        "SELECT send_id FROM check_index WHERE stage = 'after' OR outcome IN ('sent_anyway', 'changed_and_sent') "
        "OR id IN (SELECT check_id FROM sent_message))"
    )


def _sends(checks: sa.Table) -> Iterator[list[Any]]:
    """Several presses of Send on one draft, up to the one that was let through."""
    repeated = sa.select(checks.c.draft).group_by(checks.c.draft).having(sa.func.count() > 1)
    query = sa.select(checks).where(checks.c.draft.in_(repeated), checks.c.stage == "before")
    rows = op.get_bind().execute(query.order_by(checks.c.draft, checks.c.person_id, checks.c.seq)).all()
    for _, group in groupby(rows, lambda row: (row.draft, row.person_id)):
        sends: list[list[Any]] = []
        for row in group:
            last = sends[-1][-1] if sends else None
            if last is None or last.verdict == "silent" or row.at - last.at > timedelta(days=7):
                sends.append([])
            sends[-1].append(row)
        yield from (presses for presses in sends if len(presses) > 1)


def _gather(tables: sa.MetaData, presses: Sequence[Any]) -> None:
    checks, warnings, run = tables.tables["check_index"], tables.tables["warning"], op.get_bind().execute
    ids = [row.id for row in presses]
    run(checks.update().where(checks.c.id.in_(ids)).values(send_id=ids[0]))
    earlier = [row.id for row in presses if row.verdict != "silent"][:-1]
    run(checks.update().where(checks.c.id.in_(earlier)).values(outcome="superseded"))

    rows = run(sa.select(warnings).where(warnings.c.check_id.in_(ids)).order_by(warnings.c.id)).all()
    counted = max(presses, key=lambda row: (_GRAVER.index(row.verdict), row.matter_id is not None))
    for press in presses:
        if press is not counted:
            _uncount(tables, press, next((row.day for row in rows if row.check_id == press.id), None))
    said = next((row for row in reversed(rows) if row.heard == "said"), None)
    kept = {(row.matter_id, row.number): row for row in (*rows, *([said] if said else []))}
    for row in rows:
        this = warnings.c.id == row.id
        if kept[row.matter_id, row.number] is not row:
            run(warnings.delete().where(this))
            continue
        wrong = any(each.wrong for each in rows if (each.matter_id, each.number) == (row.matter_id, row.number))
        heard = "further" if row.heard == "said" and row is not said else row.heard
        run(warnings.update().where(this).values(wrong=wrong, heard=heard))


def _uncount(tables: sa.MetaData, press: Any, day: date | None) -> None:
    events, tally, run = tables.tables["event"], tables.tables["tally"], op.get_bind().execute
    facts = json.loads(run(sa.select(events.c.facts).where(events.c.seq == press.seq)).scalar_one())
    day = day or (date.fromisoformat(facts["day"]) if "day" in facts else press.at.date())
    names = ["sends", *([press.verdict] if press.verdict != "warn" else [])]
    # The firm's time zone is not in the store, so a press near midnight may be looked for on the wrong day.
    counted = [tally.c[name] > 0 for name in names]
    where = tally.c.matter_id.in_(["", press.matter_id or ""]), tally.c.act.in_(["", *facts.get("acts", ())])
    run(tally.update().where(tally.c.day == day, *where, *counted).values({n: tally.c[n] - 1 for n in names}))
