"""What the server counts. No label holds anything of a person, a matter or a draft."""

from __future__ import annotations

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3.5, 5, 15, 60)


class Metrics:
    """One process's own."""

    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        self.checks = Counter("guard_checks", "Drafts checked.", ["door", "verdict"], registry=own)
        self.in_hand = Gauge("guard_checks_in_hand", "Checks running or waiting.", registry=own)
        self.unread_mailboxes = Gauge(
            "guard_unread_mailboxes", "Mailboxes whose Sent Items or Inbox could not be read last time.", registry=own
        )
        self._requests = Counter("guard_requests", "Requests answered.", ["route", "status"], registry=own)
        self._seconds = Histogram("guard_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=own)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, str(status)).inc()
        self._seconds.labels(route).observe(seconds)
