"""Names that look like settings and are none. Each would be ignored, and its default used in silence."""

from __future__ import annotations

import os
import sys
from difflib import get_close_matches
from typing import NamedTuple

from guard.doors.gateway.settings import GatewaySettings
from guard.doors.web.settings import ServerSettings
from guard.large.settings import LargeModelSettings
from guard.microsoft.settings import OutlookSettings
from guard.settings import Settings
from guard.settings_file import contents_of

_PREFIX = "GUARD_"
_ALL = Settings, ServerSettings, GatewaySettings, OutlookSettings, LargeModelSettings
KNOWN = {"SETTINGS", *(name.upper() for each in _ALL for name in each.model_fields)}


class Unknown(NamedTuple):
    name: str
    meant: str | None

    def __str__(self) -> str:
        remedy = f"Did you mean {_PREFIX}{self.meant}?" if self.meant else "The manual's page of settings lists them."
        return f"{self.name} is no setting, so it is ignored. {remedy}"


def warn_of_unknown_settings() -> None:
    for each in unknown_settings():
        print(f"Warning: {each}", file=sys.stderr)


def ignored_lines() -> list[str]:
    """Raises GuardError if the settings file cannot be read."""
    Settings.load()
    file = os.environ.get("GUARD_SETTINGS")
    return contents_of(file).faults if file else []


def unknown_settings() -> list[Unknown]:
    """Raises GuardError if the settings file cannot be read. No value is ever shown, since it may be a secret."""
    Settings.load()
    file = os.environ.get("GUARD_SETTINGS")
    in_file = contents_of(file).names if file else set()
    unknown = []
    for name in sorted({*in_file, *map(str.upper, os.environ)}):
        first, _, rest = name.partition("_")
        if name.startswith(_PREFIX):
            if rest not in KNOWN:
                unknown.append(Unknown(name, next(iter(get_close_matches(rest, KNOWN, 1, 0.7)), None)))
        elif rest in KNOWN and get_close_matches(first, ["GUARD"], 1, 0.8) and first.startswith("G"):
            unknown.append(Unknown(name, rest))
        elif name in in_file and name in KNOWN:
            unknown.append(Unknown(name, name))
    return unknown
