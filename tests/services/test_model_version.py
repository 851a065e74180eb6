import csv
import json

from guard.services.access import OPERATOR
from guard.services.audit.log import Filter
from tests.fakes import fake_reader
from tests.store.office import at, draft


def test_each_check_names_the_model_that_was_running_to_every_reader(firm, staff):
    shipped = firm.reader.models.version
    warned = firm.checks.check(staff.tom, draft("Calloway is lending."), door="api")
    firm.reader = fake_reader()
    firm.checks.check(staff.tom, draft("Lunch?", to=[at("anna")], subject="Lunch"), door="api")
    assert firm.checks.get(staff.tom, warned.id).model == shipped
    checks = Filter(kind="check")
    for reader in (OPERATOR, staff.ines, staff.tom):
        rows = csv.DictReader(firm.audit.export(reader, checks))
        lines = map(json.loads, firm.audit.export(reader, checks, form="jsonl"))
        assert [each["model"] for each in rows] == [each["model"] for each in lines] == [shipped, "fake"]


def test_the_chain_covers_it(firm, staff):
    firm.reader = fake_reader()
    firm.checks.check(staff.tom, draft("Hello."), door="api")
    seq = firm.audit.checkpoint(OPERATOR).seq
    with firm.store.writing() as session:
        connection = session.connection()
        is_sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql(
            "DROP TRIGGER event_no_update" if is_sqlite else "ALTER TABLE event DISABLE TRIGGER ALL"
        )
        connection.exec_driver_sql("UPDATE event SET facts = replace(facts, 'fake', 'other')")
    assert firm.audit.verify(OPERATOR).problem == f"Event {seq} has been edited or moved: it does not match its hash."
