"""A setting with a slip in its name is named, and not just ignored."""

import os
import re
from pathlib import Path

import pytest

from guard.doors.cli.doctor import Result, examine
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


@pytest.mark.parametrize("command", ["serve", "gateway", "outlook manifest", "word manifest"])
def test_a_command_says_so_before_anything_else(guard, monkeypatch, command):
    monkeypatch.setenv("GUARD_WHEN_UNCHEKED", "a secret")
    said = guard(*command.split()).err
    assert said.startswith("Warning: GUARD_WHEN_UNCHEKED is no setting, so it is ignored. Did you mean GUARD_WHEN_UNCH")
    assert "a secret" not in said


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("GUARD_WHEN_UNCHECKED: hunter2", "GUARD_WHEN_UNCHECKED"),
        ("GUARD_CLIENT_SECRET:hunter2", "GUARD_CLIENT_SECRET"),
        ("GUARD_STORE:postgresql://guard:hunter2@db.invalid/guard?sslmode=require", "GUARD_STORE"),
        ('export GUARD_CLIENT_SECRET="hunter2', "GUARD_CLIENT_SECRET"),
        ("hunter2", "NAME"),
    ],
)
def test_a_line_that_sets_nothing_is_named_once_with_its_file_and_remedy(monkeypatch, tmp_path, caplog, line, name):
    (file := tmp_path / "guard.env").write_bytes(f"# Ours\r\nGUARD_PORT=8001\r\n\r\n{line}\r\n".encode())
    monkeypatch.setenv("GUARD_SETTINGS", str(file))
    remedy = f"Write it as {name}=value, and close any quotation marks."
    fault = f"Line 4 of {file} is not understood, so it is ignored. {remedy}"
    assert unknown_settings() == []
    assert next(examine()) == Result("FAIL", "settings", fault)
    assert caplog.messages == [f"Warning: {fault}"]


@pytest.mark.parametrize(("version", "warned"), [("1.1.9.9", True), ("1", True), ("1.2", False), ("1.10", False)])
def test_a_manifest_version_below_the_releases_own_is_questioned(guard, monkeypatch, version, warned):
    monkeypatch.setattr("guard.doors.outlook.addin.VERSION", "1.2.0.0")
    monkeypatch.setenv("GUARD_PUBLIC_URL", "https://guard.firm.example")
    monkeypatch.setenv("GUARD_CLIENT_ID", "11111111-1111-4111-8111-111111111111")
    ran = guard("outlook", "manifest", "--version", version)
    assert ran.status == 0 and f"<Version>{version}</Version>" in ran.out and "Warning" not in ran.out
    assert ("is lower than this release's own, 1.2.0.0" in ran.err) == warned


def test_the_manual_lists_just_the_settings_that_are_known():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert set(re.findall(r"GUARD_([A-Z_]+)", page)) == KNOWN
