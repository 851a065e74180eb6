"""A mistyped URL is neither taken for a file nor printed."""

from pathlib import Path

import pytest

from guard.settings import Settings
from guard.shipped import DEMO

MISTYPED = [
    "postgresql:/guard:hunter2@db.invalid/guard",
    "postgres:/guard:hunter2@db.invalid/guard",
    " PostgreSQL+pg8000:guard:hunter2@db.invalid/guard",
    "postgresql//guard:hunter2@db.invalid/guard",
    "postgresql;//db.invalid/guard",
    "postgresql:\\\\guard:hunter2@db.invalid\\guard",
    "potsgres:/db.invalid/guard",
    "guard:hunter2@db.invalid/guard",
    "//guard:hunter2@db.invalid/guard",
    "host=db.invalid dbname=guard password=hunter2",
    "sqlite:/guard.db",
    "postgresql:///guard:hunter2@db.invalid/guard",
    "postgresql://guard:a@hunter2@db.invalid/guard",
    "postgresql://guard:a@b/hunter2@db.invalid/guard",
]


@pytest.mark.parametrize(
    ("name", "value"),
    [*(("GUARD_STORE", each) for each in MISTYPED), ("GUARD_HOME", "postgresql://guard:hunter2@db.invalid/guard")],
)
def test_it_is_refused_and_nothing_is_made(guard, monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    ran = guard("matter", "import", DEMO / "matters" / "heron.yaml")
    assert ran.status == 2 and ran.err.startswith(name) and "hunter2" not in ran.out + ran.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "file",
    ["postgres.db", "sqlite/guard.db", "2026-03-01T10:00.db", "jo@firm/a.db", "/srv/a:b@c/a.db", "C:\\jo@firm\\a.db"],
)
def test_a_file_with_an_odd_name_is_still_a_file(file):
    assert Settings(store=file).store_url == f"sqlite:///{Path(file).absolute()}"
