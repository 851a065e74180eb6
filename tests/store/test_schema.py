import stat
from datetime import UTC, date, datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from guard.errors import GuardError
from guard.services import operations
from guard.services.access import OPERATOR
from guard.services.audit.log import Filter, Verification
from guard.services.firm import Firm
from guard.store.database import Store
from guard.store.schema import all_tables, heads, is_modelled
from tests.store.office import Clock, Staff, draft, settings

HERE = Path(__file__).parent


def test_migrations_build_the_tables_that_the_models_describe(firm):
    with firm.store.reading() as session:
        context = MigrationContext.configure(session.connection(), opts={"include_name": is_modelled})
        assert compare_metadata(context, all_tables()) == []


def test_migrations_are_one_line():
    assert len(heads()) == 1


def test_sqlite_is_durable_and_private(tmp_path):
    with Firm.open(settings(None, tmp_path / "new")) as firm, firm.store.reading() as session:
        ask = session.connection().exec_driver_sql
        assert [ask(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")] == ["wal", 2]
        assert {stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "new").iterdir()} == {0o600}


def still_works(firm):
    """What the `*-format-*.zip` files hold: the test office, one acknowledged warning and its outcome."""
    assert firm.audit.verify(OPERATOR).ok
    assert [each.key for each in firm.matters.get(OPERATOR, "HAR-014").constraints] == ["refinancing", "illness"]
    assert firm.reports.pilot(OPERATOR).total.sent_anyway == 1
    again = firm.checks.check(Staff(firm).tom, draft("Calloway is lending."), door="outlook")
    assert again.verdict.reason == "acknowledged"
    assert again.fingerprint == firm.audit.list(OPERATOR)[3].fingerprint


def test_a_store_in_the_first_format_opens(tmp_path):
    with ZipFile(HERE / "first-format-store.zip") as archive:
        archive.extractall(tmp_path)
    with Firm.open(settings(None, tmp_path), now=Clock(datetime(2026, 3, 5, tzinfo=UTC))) as firm:
        still_works(firm)


def test_a_backup_in_the_first_format_restores(store_url, tmp_path):
    assert operations.restore(settings(store_url, tmp_path), HERE / "first-format-backup.zip").verification.ok
    with Firm.open(settings(store_url, tmp_path), now=Clock(datetime(2026, 3, 5, tzinfo=UTC))) as firm:
        still_works(firm)


def gains_the_model_on_the_same_chain(firm):
    """`second-format-*.zip` were made by commit cdccbbc, whose checks named no model."""
    still_works(firm)
    old, new = firm.audit.entries(OPERATOR, Filter(kind="check"))
    assert (old.model, new.model) == (None, firm.reader.models.version)
    check = firm.checks.get(OPERATOR, old.check_id)
    assert (check.model, check.verdict.passage) == (None, "Calloway is lending.")
    assert check.acknowledgement == "Sam agreed by telephone"
    end = "16:2db364c8d671abc16e9b0a567264d452d3d2f14313d2e58be56303d5d578f0ce"
    assert firm.audit.verify(OPERATOR, end) == Verification(17)


def test_a_store_in_the_second_format_opens(tmp_path):
    with ZipFile(HERE / "second-format-store.zip") as archive:
        archive.extractall(tmp_path)
    with Firm.open(settings(None, tmp_path), now=Clock(datetime(2026, 3, 5, tzinfo=UTC))) as firm:
        gains_the_model_on_the_same_chain(firm)


def test_a_backup_in_the_second_format_restores(store_url, tmp_path):
    assert operations.restore(settings(store_url, tmp_path), HERE / "second-format-backup.zip").verification.ok
    with Firm.open(settings(store_url, tmp_path), now=Clock(datetime(2026, 3, 5, tzinfo=UTC))) as firm:
        gains_the_model_on_the_same_chain(firm)


def test_the_presses_and_answers_in_the_second_format_become_sends(store_url, tmp_path):
    """Commit cdccbbc made this backup, and counted its five emails as twelve sends with eleven warnings."""
    assert operations.restore(settings(store_url, tmp_path), HERE / "second-format-presses-backup.zip").verification.ok
    with Firm.open(settings(store_url, tmp_path), now=Clock(datetime(2026, 3, 5, tzinfo=UTC))) as firm:
        staff, report = Staff(firm), firm.reports.pilot(OPERATOR)
        total = report.total
        assert (total.sends, total.silent, total.warnings, total.sent_anyway, report.struggling) == (5, 0, 5, 2, ())
        [overrides] = firm.audit.overrides_on(OPERATOR, date(2026, 3, 4)).values()
        assert [each.acknowledgement for each in overrides] == [None, "She has no lawyer"]
        assert {each.state for each in firm.approvals.list(staff.anna, state=None)} == {"granted", "waiting", "refused"}

        def press(key):
            mail = draft(f"The oncology report, {key}.", subject=f"HAR-014: {key}")
            return firm.checks.check(staff.tom, mail, door="outlook", draft_key=key)

        assert (press("granted").verdict.reason, press("refused").supervisor_reply) == ("approved", "Refused")
        firm.approvals.grant(staff.anna, press("waiting").requests[0])
        assert press("waiting").verdict.reason == "approved"
        another = draft("Friday?", to=["jo@brightwater.example"], subject="HAR-014: dates")
        assert firm.checks.check(staff.tom, another, door="outlook").verdict.constraint == "no-contact"
        assert firm.reports.pilot(OPERATOR).total.sends == 6
        assert firm.audit.verify(OPERATOR, "37:f77a902eb86ef15860fb06f96b79169141cd0a97582fc2b80f5f668f758b86ed").ok


def test_a_store_from_a_newer_version_is_left_alone(firm):
    with firm.store.writing() as session:
        session.connection().exec_driver_sql("INSERT INTO alembic_version VALUES ('future')")
    with pytest.raises(GuardError, match="newer version"):
        Store.open(firm.settings.store_url)


def test_a_file_that_is_no_store_is_refused_and_kept(tmp_path):
    (file := tmp_path / "letter.db").write_text("Dear Helen, " * 100)
    with pytest.raises(GuardError, match="not a database"):
        Store.open(f"sqlite:///{file}")
    assert file.read_text() == "Dear Helen, " * 100


@pytest.mark.parametrize("url", ["mysql://jo:hunter2@db/guard", "sqlite://", "postgresql://jo:hunter2@db/g?colour=red"])
def test_an_unusable_url_is_refused_without_its_password(url):
    with pytest.raises(GuardError, match="GUARD_STORE") as refusal:
        Store(url)
    assert "hunter2" not in str(refusal.value)


def test_a_wrong_or_lost_key_is_noticed_and_can_be_replaced(firm, tmp_path):
    with pytest.raises(GuardError, match="not this store's"):
        Firm.open(settings(firm.settings.store, tmp_path, secret_key="x" * 32))
    assert not operations.adopt_key(firm.settings)
    firm.settings.key_file.unlink()
    with pytest.raises(GuardError, match="is missing"):
        Firm.open(firm.settings)
    assert operations.adopt_key(firm.settings)
    with Firm.open(firm.settings) as again:
        assert again.key.secret != firm.key.secret
        assert again.audit.verify(OPERATOR).ok


def test_text_that_databases_dislike_is_stored(firm, staff):
    odd = "Calloway \0 \ud83d 🙂 %s :name '; DROP TABLE event; --"
    check = firm.checks.check(staff.tom, draft(odd, subject=f"HAR-014 {odd}", message_id=odd), door="api")
    assert firm.replies.acknowledge(staff.tom, check.id, odd).acknowledgement == odd.replace("\0", "")
    firm.procedure.add(staff.tom, "HAR-014", "tried", odd)
    assert firm.procedure.list(staff.tom, "HAR-014")[0].text.endswith("🙂 %s :name '; DROP TABLE event; --")
    assert firm.matters.list(staff.tom, search=odd) == ()
    assert firm.audit.verify(OPERATOR).ok
    assert "🙂" in "".join(firm.audit.export(OPERATOR)).encode().decode()
