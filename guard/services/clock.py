"""The time, and which day it is for the firm or for one matter."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from guard.domain.matter import Matter
from guard.services.days import zone


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(slots=True)
class Clock:
    timezone: str | None  # the firm's; None stands for this machine's
    now: Callable[[], datetime] = utc_now

    def today(self, matter: Matter | None = None) -> date:
        """By the server's clock, in the matter's time zone or else the firm's."""
        return self.day_of(self.now(), matter)

    def day_of(self, moment: datetime, matter: Matter | None = None) -> date:
        return moment.astimezone(zone(matter.timezone if matter else None, self.timezone)).date()

    def span_of(self, day: date) -> tuple[datetime, datetime]:
        """The firm's midnights before and after that day."""
        day = min(max(day, date(1971, 1, 1)), date(9998, 1, 1))
        return self._midnight(day), self._midnight(day + timedelta(days=1))

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(day, time.min, zone(self.timezone)).astimezone(UTC)
