import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy.exc import DBAPIError
from sqlmodel import select

from guard.services.access import OPERATOR, StoreUnavailableError
from guard.services.audit.log import Filter
from guard.services.firm import Firm
from guard.store import chain
from guard.store.audit_tables import EventRow
from tests.store.office import Staff, draft, furnish, settings


def tamper(firm, *statements):
    """As the database's owner can: with the triggers out of the way."""
    drops = ["event_no_update", "event_no_delete"] if firm.store.is_sqlite else ["event_no_change ON event"]
    with firm.store.writing() as session:
        for statement in [*(f"DROP TRIGGER IF EXISTS {each}" for each in drops), *statements]:
            session.connection().exec_driver_sql(statement)


@pytest.fixture
def warned(firm, staff):
    """The number of a warning's event, with two silent checks after it."""
    for text in ("Calloway is lending.", "Hello.", "Goodbye."):
        firm.checks.check(staff.tom, draft(text), door="outlook")
    return firm.audit.list(OPERATOR, Filter(verdict="warn"))[0].seq


def test_the_database_refuses_to_change_an_event(firm):
    for statement in ("UPDATE event SET actor = 'x'", "DELETE FROM event"):
        with pytest.raises(DBAPIError, match="append-only"), firm.store.writing() as session:
            session.connection().exec_driver_sql(statement)
    assert firm.audit.verify(OPERATOR).ok


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ("UPDATE event SET verdict = 'silent' WHERE seq = {n}", "edited or moved"),
        ("DELETE FROM event WHERE seq = {n}", "is missing"),
        (
            "UPDATE event SET seq = -1 WHERE seq = {n}; UPDATE event SET seq = {n} WHERE seq = {n} + 1;"
            "UPDATE event SET seq = {n} + 1 WHERE seq = -1",
            "edited or moved",
        ),
        ("UPDATE event_text SET text = replace(text, 'Calloway', 'nobody') WHERE seq = {n}", "text of event"),
        ("DELETE FROM event_text WHERE seq = {n}", "was not erased"),
    ],
    ids=["edited", "deleted", "reordered", "text edited", "text deleted"],
)
def test_verify_names_the_event_that_was_tampered_with(firm, warned, change, problem):
    tamper(firm, *change.format(n=warned).split(";"))
    result = firm.audit.verify(OPERATOR)
    assert (result.ok, result.seq) == (False, warned)
    assert problem in result.problem


def test_only_a_checkpoint_shows_a_cut_tail_even_after_the_log_has_grown_again(firm, staff, warned):
    checkpoint = str(firm.audit.checkpoint(OPERATOR))
    assert firm.audit.verify(OPERATOR, checkpoint).events == warned + 2
    tamper(firm, f"DELETE FROM check_index WHERE seq > {warned}", f"DELETE FROM event WHERE seq > {warned}")
    assert firm.audit.verify(OPERATOR).ok
    assert "tail has been cut" in firm.audit.verify(OPERATOR, checkpoint).problem
    for _ in range(3):
        firm.checks.check(staff.tom, draft("Later."), door="outlook")
    assert "rewritten" in firm.audit.verify(OPERATOR, checkpoint).problem


def test_events_hold_no_words(firm, warned):
    with firm.store.reading() as session:
        everything = json.dumps([row.model_dump(mode="json") for row in session.exec(select(EventRow))]).lower()
    for word in ("calloway", "refinancing", "harlow", "stonewebb", "reyeslaw", "next steps"):
        assert word not in everything


def test_a_failed_transaction_leaves_nothing_behind(firm, staff):
    before = firm.audit.checkpoint(OPERATOR)
    with pytest.raises(RuntimeError), firm.store.writing():
        firm.constraints.lift(staff.anna, "HAR-014", "refinancing")
        assert firm.matters.get(staff.anna, "HAR-014").constraint("refinancing").lifted
        raise RuntimeError
    assert firm.audit.checkpoint(OPERATOR) == before
    assert firm.checks.check(staff.tom, draft("Calloway."), door="outlook").verdict.verdict == "warn"


WRITER = """
import sys
from guard.services.firm import Firm
from guard.services.access import OPERATOR
from tests.store.office import at, draft, settings
with Firm.open(settings(*sys.argv[1:])) as firm:
    for n in range(15):
        print(firm.checks.check(firm.people.on_behalf(OPERATOR, at("tom")), draft(str(n)), door="api").id)
"""


def test_several_processes_create_one_store_and_keep_one_chain(store_url, tmp_path):
    command = [sys.executable, "-c", WRITER, store_url, str(tmp_path)]
    root = Path(__file__).parents[2]
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) for _ in range(3)]
    returned = [line for writer in writers for line in writer.communicate()[0].split()]
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    with Firm.open(settings(store_url, tmp_path)) as firm:
        assert firm.audit.verify(OPERATOR) == chain.Verification(45)
        assert sorted(entry.check_id for entry in firm.audit.entries(OPERATOR)) == sorted(returned)
        assert firm.reports.pilot(OPERATOR).total.sends == 45
        assert len(firm.people.list(OPERATOR)) == 1


def test_threads_keep_one_chain(firm, staff):
    tom, before = staff.tom, firm.audit.checkpoint(OPERATOR).seq
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: firm.checks.check(tom, draft(f"Calloway {n}"), door="api"), range(24)))
    assert firm.audit.verify(OPERATOR) == chain.Verification(before + 24)


def test_another_process_sees_a_new_version_at_once(firm, staff, clock):
    assert firm.checks.check(staff.tom, draft("Calloway."), door="api").verdict.verdict == "warn"
    with Firm.open(firm.settings, now=clock) as other:
        other.constraints.lift(OPERATOR, "HAR-014", "refinancing")
    assert firm.checks.check(staff.tom, draft("Calloway."), door="api").verdict.verdict == "silent"


def test_a_database_that_is_down_gives_no_verdict_and_recovers(postgres, tmp_path):
    with Firm.open(settings(postgres.new_database().replace("guard@", "guard:hunter2@"), tmp_path)) as firm:
        furnish(firm)
        tom = Staff(firm).tom
        first = firm.checks.check(tom, draft("Calloway."), door="api")
        postgres.stop()
        try:
            with pytest.raises(StoreUnavailableError) as refusal:
                firm.checks.check(tom, draft("Calloway."), door="api")
        finally:
            postgres.start()
        assert "hunter2" not in str(refusal.value)
        second = firm.checks.check(tom, draft("Calloway."), door="api")
        assert [each.check_id for each in firm.audit.list(OPERATOR, Filter(kind="check"))] == [second.id, first.id]
        assert firm.audit.verify(OPERATOR).ok
