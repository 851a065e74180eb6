"""A setting with a slip in its name is named, and not just ignored."""

import os
import re
from pathlib import Path

import pytest

from guard.doors.cli.doctor import examine
from guard.doors.cli.misspelt import KNOWN, unknown_settings


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in [each for each in os.environ if each.startswith("GUARD_")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("GUARD_LARGE_MODEL_DAILY_TOKEN", "LARGE_MODEL_DAILY_TOKENS"),
        ("GUARD_LARGEMODEL_URL", "LARGE_MODEL_URL"),
        ("GUARD_WHEN_UNCHEKED", "WHEN_UNCHECKED"),
        ("GAURD_GATEWAY_MODE", "GATEWAY_MODE"),
        ("GUARD_COLOUR", None),
    ],
)
def test_it_is_named_with_what_was_meant(monkeypatch, tmp_path, name, meant, in_file):
    (tmp_path / "settings").write_text(f"GUARD_LARGEST_REQUEST_MB=70\nGUARD_MODEL_FOLDER=\nNO_PROXY=a\n{name}=1\n")
    monkeypatch.setenv(*(("GUARD_SETTINGS", str(tmp_path / "settings")) if in_file else (name, "1")))
    for others in ("WIREGUARD_PORT", "GRADLE_HOME", "PORT"):
        monkeypatch.setenv(others, "1")
    assert unknown_settings() == [(name, meant)]
    assert next(examine()).state == ("FAIL" if meant else "note")


@pytest.mark.parametrize("command", ["serve", "gateway"])
def test_a_server_says_so_before_anything_else(guard, monkeypatch, command):
    monkeypatch.setenv("GUARD_WHEN_UNCHEKED", "a secret")
    said = guard(command).err
    assert said.startswith("Warning: GUARD_WHEN_UNCHEKED is no setting, so it is ignored. Did you mean GUARD_WHEN_UNCH")
    assert "a secret" not in said


def test_the_manual_lists_just_the_settings_that_are_known():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert set(re.findall(r"GUARD_([A-Z_]+)", page)) == KNOWN
