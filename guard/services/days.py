"""Which day it is for a matter. This module needs no store."""

from __future__ import annotations

from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo


def zone(*names: str | None) -> tzinfo | None:
    """The first zone that is named. None stands for this machine's."""
    return next((ZoneInfo(name) for name in names if name), None)


def day_of(moment: datetime | None, *zones: str | None) -> date:
    """The day of a moment (default: now) in the first of `zones` that is named, else where the moment was written."""
    named = zone(*zones)
    if moment is None:
        return datetime.now(UTC).astimezone(named).date()
    try:
        return moment.astimezone(named).date() if named and moment.tzinfo else moment.date()
    except OverflowError:  # a Date header in the year 1 or 9999
        return moment.date()
