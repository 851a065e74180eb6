"""Does a check cost the same in a large store as in a small one, and do the audit page and the report stay quick?

    python -m benchmarks.scale [--matters 10000] [--events 1000000] [--postgres]

Each matter has ten literal constraints, so what is timed is the store and not the model. One opposing firm and one
court are in every matter. All the events fall in the report's two weeks, and one in fifty is a warning. The bulk is
written straight to the tables, as copies of rows that the services wrote, with a real chain that is verified.
"""

from __future__ import annotations

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_DNS, uuid5

from sqlalchemy import insert, select

from guard.deciding.belonging import signs_of
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.kinds import build_constraint
from guard.services.access import OPERATOR, Actor
from guard.services.audit.log import Filter
from guard.services.firm import Firm
from guard.settings import Settings
from guard.store import chain, signs
from guard.store.audit_tables import CheckRow, EventRow, EventTextRow, TallyRow, WarningRow
from guard.store.matters import write_details
from guard.store.tables import ConstraintRow

SMALL, DAYS, TENANT = 10, 14, "tenant"
RECORD = {"says": "Keep it quiet.", "source": "file note", "recorded": "2026-01-05", "kind": "disclosure"}
CONSTRAINTS = tuple(build_constraint(RECORD | {"key": f"secret-{n}", "terms": [f"Codeword{n}x"]}) for n in range(10))


def name(n: int) -> str:
    return "".join(("ba", "de", "fi", "go", "lu", "ma", "ne", "pi", "ro", "su")[int(d)] for d in f"{n:05}").title()


def lawyer(n: int) -> str:
    """Each has ten matters, and each partner fifty."""
    return f"lawyer{n // 10}@firm.example"


def matter(n: int) -> Matter:
    parties = [
        {"name": f"{name(n)} Ltd", "role": "client", "addresses": [f"{name(n)}.example"]},
        {"name": f"{name(n)}son plc", "role": "opponent", "addresses": [f"{name(n)}son.example"]},
        {"name": "Stone & Webb LLP", "role": "opposing_counsel", "addresses": ["stonewebb.example"]},
        {"name": "County Court", "role": "court", "addresses": ["court.example"]},
    ]
    people = {"supervisor": f"partner{n // 50}@firm.example", "team": [lawyer(n)], "firm_domains": ["firm.example"]}
    fields = {"id": f"M-{n:05}", "title": f"{name(n)} v {name(n)}son", "parties": parties, "constraints": CONSTRAINTS}
    return Matter.model_validate(fields | people)


def drafts(n: int) -> dict[str, Draft]:
    def mail(to: str, subject: str, text: str) -> Draft:
        return Draft(to=(to,), subject=subject, body=(Passage(f"Dear Helen, {text} Kind regards, Tom", "the message"),))

    return {
        "internal mail": mail("anna@firm.example", "Lunch", "are you free on Thursday?"),
        "matter by reference": mail("clerk@court.example", f"M-{n:05}: hearing", "our dates follow."),
        "matter by a party's name": mail("helen@stonewebb.example", "Dates", f"{name(n)} can attend."),
        "shared firm, no sign": mail("helen@stonewebb.example", "Seminar", "shall I see you there?"),
        "a stranger, no sign": mail("desk@printers.example", "Toner", "please send two boxes."),
        "a warning": mail("helen@stonewebb.example", f"M-{n:05}", "Codeword3x has agreed."),
    }


def sign_in(firm: Firm, address: str) -> Actor:
    object_id = str(uuid5(NAMESPACE_DNS, address))
    firm.people.enrol(OPERATOR, address, tenant=TENANT, object_id=object_id)
    return firm.people.sign_in(TENANT, object_id)


def write(firm: Firm, table: Any, rows: Iterable[dict[str, Any]]) -> None:
    remaining = iter(rows)
    with firm.store.writing() as session:
        while batch := list(islice(remaining, 2000)):
            session.connection().execute(insert(table), batch)


def first(firm: Firm, table: Any, *where: Any) -> dict[str, Any]:
    with firm.store.reading() as session:
        return dict(session.connection().execute(select(table).where(*where).limit(1)).mappings().one())


def add_matters(firm: Firm, count: int) -> None:
    with firm.store.writing() as session:
        for each in map(matter, range(SMALL, count)):
            signs.index(session, write_details(session, each, None).id, signs_of(each))
    like = [first(firm, ConstraintRow, ConstraintRow.number == n + 1) for n in range(len(CONSTRAINTS))]
    like = [{column: value for column, value in row.items() if column != "id"} for row in like]
    write(firm, ConstraintRow, (row | {"matter_id": f"M-{n:05}"} for n in range(SMALL, count) for row in like))


def add_events(firm: Firm, matters: int, count: int) -> None:
    like = {
        verdict: first(firm, EventRow, EventRow.verdict == verdict, EventRow.matter_id.is_not(None))
        for verdict in ("silent", "warn")
    }
    text = first(firm, EventTextRow, EventTextRow.seq == like["warn"]["seq"])
    index, warning = first(firm, CheckRow), first(firm, WarningRow)
    del warning["id"]
    last, start = firm.audit.checkpoint(OPERATOR), firm.clock.now() - timedelta(days=DAYS - 1)
    chance, sends, silent = random.Random(1), Counter[Any](), Counter[Any]()
    for done in range(0, count, 10_000):
        rows: dict[Any, list[dict[str, Any]]] = {EventRow: [], EventTextRow: [], CheckRow: [], WarningRow: []}
        for n in range(done, min(done + 10_000, count)):
            verdict, which = "warn" if chance.random() < 0.02 else "silent", chance.randrange(SMALL, matters)
            at, check_id = start + timedelta(days=(DAYS - 1) * n / count), f"{chance.getrandbits(128):032x}"
            own = {"seq": last.seq + 1, "matter_id": f"M-{which:05}"}
            event = like[verdict] | own | {"at": at, "check_id": check_id, "actor": lawyer(which)}
            event["hash"] = chain.link(last.hash, event)
            last, day = chain.Checkpoint(event["seq"], event["hash"]), firm.clock.day_of(at)
            outcome = chance.choice(["changed_and_sent"] * 3 + ["sent_anyway"]) if verdict == "warn" else None
            found = {"id": check_id, "at": at, "person_id": lawyer(which), "content": check_id, "verdict": verdict}
            rows[EventRow].append(event)
            rows[CheckRow].append(index | own | found | {"outcome": outcome, "send_id": check_id, "draft": check_id})
            if verdict == "warn":
                rows[EventTextRow].append(text | own)
                rows[WarningRow].append(warning | own | {"check_id": check_id, "day": day, "outcome": outcome})
            for key in ((day, own["matter_id"]), (day, "")):
                sends[key] += 1
                silent[key] += verdict == "silent"
        for table, batch in rows.items():
            write(firm, table, batch)
    with firm.store.writing() as session:
        session.connection().execute(TallyRow.__table__.delete().where(TallyRow.matter_id == ""))
    empty = {"act": "", "unchecked": 0, "missed_hook": 0}
    write(
        firm,
        TallyRow,
        (empty | {"day": k[0], "matter_id": k[1], "sends": n, "silent": silent[k]} for k, n in sends.items()),
    )


def opened(stack: ExitStack, url: str | None) -> Firm:
    home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    firm = stack.enter_context(Firm.open(Settings(home=home, store=url)))
    for n in range(SMALL):
        firm.matters.save(OPERATOR, matter(n))
        for draft in drafts(n).values():
            firm.checks.check(sign_in(firm, lawyer(n)), draft, door="outlook")
    return firm


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def check_costs(small: Firm, large: Firm, rounds: int) -> Iterator[tuple[str, float, float]]:
    """The two stores take turns, so that a busy moment on the machine falls on both."""
    actors = [sign_in(firm, lawyer(0)) for firm in (small, large)]
    for label in drafts(0):
        times: tuple[list[float], list[float]] = [], []
        for n in range(rounds):
            for firm, actor, taken in zip((small, large), actors, times, strict=True):
                taken.append(milliseconds(partial(firm.checks.check, actor, drafts(n % SMALL)[label], door="outlook")))
        yield label, statistics.median(times[0]), statistics.median(times[1])


def pages(firm: Firm) -> dict[str, Callable[[], object]]:
    firm.people.set_roles(OPERATOR, sign_in(firm, "auditor@firm.example").id, auditor=True)
    auditor, partner = sign_in(firm, "auditor@firm.example"), sign_in(firm, "partner0@firm.example")
    week_ago, middle = firm.clock.today() - timedelta(days=7), firm.audit.checkpoint(OPERATOR).seq // 2
    listed = firm.audit.list
    return {
        "audit page, auditor": partial(listed, auditor),
        "audit page, half-way back": partial(listed, auditor, before=middle),
        "audit page, one past day": partial(listed, auditor, Filter(since=week_ago, until=week_ago)),
        "audit page, up to a past day": partial(
            listed, auditor, Filter(kind="check", until=week_ago - timedelta(days=5))
        ),
        "audit page, interventions": partial(listed, auditor, Filter(interventions=True)),
        "audit page, sent anyway": partial(listed, auditor, Filter(outcome="sent_anyway")),
        "audit page, one matter's checks": partial(listed, auditor, Filter(matter_id="M-00003", kind="check")),
        "audit page, supervisor": partial(listed, partner),
        "audit page, supervisor's silent checks": partial(listed, partner, Filter(kind="check", verdict="silent")),
        "report, whole firm": partial(firm.reports.pilot, auditor),
        "report, supervisor": partial(firm.reports.pilot, partner),
        "list of matters": partial(firm.matters.list, partner),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matters", type=int, default=10_000)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=200, help="checks of each sort in each store")
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL and use it, instead of SQLite")
    options = parser.parse_args()
    with ExitStack() as stack:
        urls: list[str | None] = [None, None]
        if options.postgres:
            from tests.store.postgres import running

            server = stack.enter_context(running(durable=True))
            urls = [server.new_database(), server.new_database()]
        small, large = (opened(stack, url) for url in urls)
        add_matters(large, options.matters)
        add_events(large, options.matters, options.events)
        if options.postgres:  # as autovacuum would have, in a store that took two weeks to fill
            with large.store.writing() as session:
                session.connection().exec_driver_sql("ANALYZE")
        size = f"{options.matters:,} matters, {10 * options.matters:,} constraints, {options.events:,} events"
        print(f"{'PostgreSQL' if options.postgres else 'SQLite'}: {SMALL} matters against {size}; median ms")
        for label, few, many in check_costs(small, large, options.rounds):
            print(f"  check, {label:34}{few:8.1f}{many:8.1f}{many / few - 1:+8.0%}", flush=True)
        for label, work in pages(large).items():
            print(f"  {label:49}{statistics.median(milliseconds(work) for _ in range(5)):8.1f}", flush=True)
        started, result = time.perf_counter(), large.audit.verify(OPERATOR)
        print(f"  verify: {result.problem or f'{result.events:,} events sound'}, {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
