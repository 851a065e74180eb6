"""What `guard backup` and `guard restore` say."""

import shutil

import pytest

from guard.services import demo
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from tests.fakes import fake_reader


def test_standing_instructions_are_not_counted_as_a_matter(guard, tmp_path):
    with demo.demonstration(fake_reader(), keep=tmp_path / "home") as firm:
        firm.matters.close(OPERATOR, "HAR-014")
        held = f"3 matters (1 closed), 1 set of standing instructions and {firm.audit.verify(OPERATOR).events} events"
    assert guard("backup", "backup.zip").out.startswith(f"Wrote backup.zip: {held}.\n")
    (tmp_path / "home").rename(tmp_path / "old")
    assert guard("restore", "backup.zip").out == f"Restored {held} to {tmp_path}/home/guard.db.\nThe log verifies.\n"


@pytest.mark.parametrize("key", ["none", "an unused store's", "its own"])
def test_a_backup_without_the_key_says_where_the_key_must_go(stored, tmp_path, key):
    stored("backup", "backup.zip", "--no-key")
    old, home = (tmp_path / "home").rename(tmp_path / "old"), tmp_path / "home"
    if key == "its own":
        home.mkdir()
        shutil.copy(old / "secret.key", home)
    elif key != "none":
        Firm.open().close()
    ran = stored("restore", "backup.zip")
    assert ran.status == 0
    assert (f"will not open until its own key is in {home / 'secret.key'}" in ran.out) == (key != "its own")
    shutil.copy(old / "secret.key", home)
    assert "MER-077" in stored("matter", "list").out
