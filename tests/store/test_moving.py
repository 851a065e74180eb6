"""A SQLite store that is moved or replaced while a process has it open."""

import shutil

import pytest

from guard.services import operations
from guard.services.access import OPERATOR, StoreUnavailableError
from guard.services.firm import Firm
from tests.store.office import furnish, matter, settings

MOVED = "moved, deleted or replaced.*restart every server and gateway"


@pytest.fixture
def running(tmp_path):
    with Firm.open(settings(None, tmp_path / "home")) as firm:
        furnish(firm)
        yield firm


@pytest.mark.parametrize("change", ["folder moved", "file deleted", "file replaced"])
def test_nothing_is_read_or_written_and_the_log_says_so_once(running, tmp_path, caplog, change):
    file = tmp_path / "home" / "guard.db"
    if change == "folder moved":
        file.parent.rename(tmp_path / "old")
    elif change == "file deleted":
        file.unlink()
    else:
        shutil.copy(file, tmp_path / "copy").replace(file)
    for use in (running.store.reading, running.store.writing, running.store.snapshot):
        with pytest.raises(StoreUnavailableError, match=MOVED), use() as session:
            session.connection()
    running.store.engine.dispose()  # a new connection would make an empty file
    with pytest.raises(StoreUnavailableError, match=MOVED):
        running.matters.list(OPERATOR)
    assert file.exists() == (change == "file replaced")
    assert [(each.levelname, str(file) in each.message) for each in caplog.records] == [("ERROR", True)]


def test_a_write_under_way_is_not_committed_and_the_store_works_once_it_is_back(running, tmp_path):
    with pytest.raises(StoreUnavailableError, match=MOVED), running.store.writing():
        running.matters.save(OPERATOR, matter("QUA-001"))
        (tmp_path / "home").rename(tmp_path / "old")
    (tmp_path / "old").rename(tmp_path / "home")
    assert [each.id for each in running.matters.list(OPERATOR)] == ["HAR-014"]


def test_stopping_the_old_process_does_not_harm_the_restored_store(running, tmp_path):
    operations.backup(running.settings, file := tmp_path / "backup.zip")
    (tmp_path / "home").rename(tmp_path / "old")
    operations.restore(running.settings, file)
    with Firm.open(running.settings) as restored:
        restored.matters.save(OPERATOR, matter("QUA-001"))
        with pytest.raises(StoreUnavailableError, match=MOVED):
            running.matters.list(OPERATOR)
        running.close()
        with Firm.open(running.settings) as restarted:
            assert [each.id for each in restarted.matters.list(OPERATOR)] == ["HAR-014", "QUA-001"]
