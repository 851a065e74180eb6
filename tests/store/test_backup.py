import stat
from pathlib import Path
from zipfile import ZipFile

import pytest

from guard.domain.scope import FIRM
from guard.errors import GuardError
from guard.services import operations
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.store import backup
from guard.store.schema import all_tables
from tests.store.office import Staff, at, draft, matter, secret, settings

OTHER = matter("QUA-001", "Quayside Cranes Ltd", "Ferris Docks plc", constraints=[])


def contents(firm):
    with firm.store.reading() as session:
        read = session.connection().execute
        return {name: sorted(map(repr, read(table.select()))) for name, table in all_tables().tables.items()}


@pytest.fixture
def busy(firm, staff):
    """A firm with something in most tables."""
    warning = firm.checks.check(staff.tom, draft("Calloway is lending.", message_id="<1@x>"), door="outlook")
    firm.replies.acknowledge(staff.tom, warning.id, "Sam agreed by telephone")
    firm.replies.mark_wrong(staff.tom, warning.id, "It is in the Gazette")
    firm.outcomes.sent(staff.tom, draft("Calloway is lending.", message_id="<1@x>"))
    stop = firm.checks.check(staff.tom, draft("The oncology report."), door="outlook")
    firm.approvals.grant(
        staff.anna, firm.approvals.request(staff.tom, stop.id, "Needed for Friday")[0].id, "Reluctantly"
    )
    firm.procedure.add(staff.tom, "HAR-014", "failed", "Mediation collapsed")
    firm.status.add(staff.anna, "HAR-014", "Sam is unreliable")
    firm.scopes.begin_firm(OPERATOR, at("priya"))
    firm.constraints.save(staff.priya, FIRM, secret("merger", "Osprey"))
    firm.exceptions.ask(staff.anna, "HAR-014", "firm/merger", "Sam knows of it")
    firm.scopes.begin_client(OPERATOR, firm.matters.save(OPERATOR, OTHER).matter_id, "Quayside Cranes Ltd")
    return firm


@pytest.mark.parametrize("onto", ["sqlite", "postgresql"])
def test_a_backup_restores_every_row_and_the_key_on_either_database(busy, onto, postgres, tmp_path, clock, monkeypatch):
    monkeypatch.setattr(backup, "_BATCH", 4)
    made = operations.backup(busy.settings, file := tmp_path / "backup.zip")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert made.rows.keys() == all_tables().tables.keys()
    elsewhere = settings(postgres.new_database() if onto == "postgresql" else None, tmp_path / "elsewhere")
    assert operations.restore(elsewhere, file).verification.ok
    with Firm.open(elsewhere, now=clock) as restored:
        assert contents(restored) == contents(busy)
        staff = Staff(restored)
        assert restored.checks.check(staff.tom, draft("The oncology report."), door="api").verdict.reason == "approved"
        restored.constraints.save(staff.anna, "HAR-014", secret("later", "Heron"))
        restored.status.add(staff.anna, "HAR-014", "New ids do not collide with old ones")
        assert restored.audit.verify(OPERATOR, made.checkpoint).ok


def test_a_restore_never_overwrites_a_store_or_another_key(busy, tmp_path):
    operations.backup(busy.settings, file := tmp_path / "backup.zip")
    before = contents(busy)
    with pytest.raises(GuardError, match="never overwrites"):
        operations.restore(busy.settings, file)
    with pytest.raises(GuardError, match="exists already"):
        operations.backup(busy.settings, file)
    assert contents(busy) == before

    (home := tmp_path / "other").mkdir()
    (home / "secret.key").write_text("k" * 40)
    with pytest.raises(GuardError, match="may be another store's"):
        operations.restore(settings(None, home), file)
    assert (home / "secret.key").read_text() == "k" * 40


def test_a_store_that_was_only_looked_at_can_be_restored_into(busy, tmp_path):
    operations.backup(busy.settings, file := tmp_path / "backup.zip")
    Firm.open(new := settings(None, tmp_path / "new")).close()
    operations.restore(new, file)
    with Firm.open(new) as restored:
        assert contents(restored) == contents(busy)


def test_an_older_backup_restores_into_a_store_that_this_version_only_created(store_url, tmp_path):
    Firm.open(new := settings(store_url, tmp_path)).close()
    done = operations.restore(new, Path(__file__).parent / "first-format-backup.zip")
    assert done.verification.ok and done.has_key
    with Firm.open(new) as restored:
        assert [each.id for each in restored.matters.list(OPERATOR)] == ["HAR-014"]


def test_a_damaged_backup_restores_nothing(firm, tmp_path):
    operations.backup(firm.settings, whole := tmp_path / "whole.zip", with_key=False)
    with ZipFile(whole) as source, ZipFile(short := tmp_path / "short.zip", "w") as copy:
        assert "secret.key" not in source.namelist()
        for name in source.namelist():
            copy.writestr(name, b"" if name == "tables/party.jsonl" else source.read(name))
    (cut := tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:-200])
    new = settings(None, tmp_path / "new")
    for file in (short, cut):
        with pytest.raises(GuardError, match="damaged"):
            operations.restore(new, file)
    assert operations.restore(new, whole).verification.ok


def test_erasing_leaves_no_word_of_the_matter_and_a_chain_that_verifies(busy, staff, tmp_path):
    busy.matters.save(
        OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=[secret("bid", "Osprey")])
    )
    other = busy.checks.check(staff.tom, draft("Osprey.", subject="OST-203", to=["x@quillon.example"]), door="api")
    checkpoint = busy.audit.checkpoint(OPERATOR)
    with pytest.raises(GuardError, match="Close it first"):
        busy.matters.erase(staff.anna, "HAR-014")
    busy.matters.close(staff.anna, "HAR-014")
    busy.matters.erase(staff.anna, "HAR-014")

    left = repr(contents(busy)).encode() + b"".join(file.read_bytes() for file in tmp_path.glob("guard.db*"))
    words = "calloway oncology refinancing harlow brightwater telephone gazette friday reluctantly mediation unreliable"
    assert [word for word in words.split() if word.encode() in left.lower()] == []
    assert busy.audit.verify(OPERATOR, checkpoint).ok
    assert busy.checks.get(staff.tom, other.id).verdict.passage == "Osprey."
    report = busy.reports.pilot(staff.anna, matter_id="HAR-014")
    assert (report.total.warnings, [row.label for row in report.by_constraint]) == (2, ["#1", "#2"])
    for entry in busy.audit.list(staff.anna):
        assert not entry.can_open or busy.checks.get(staff.anna, entry.check_id)
    with pytest.raises(GuardError, match="cannot be reopened"):
        busy.matters.reopen(staff.anna, "HAR-014")
