"""Periodic jobs. However many server processes share the store, one of them runs each job each time it is due."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass

from guard.runtime.logs import described
from guard.store import jobs as turns
from guard.store.database import Store

log = logging.getLogger(__name__)

LEASE_SECONDS = 120.0  # how long a job waits after the process that was running it dies
LONGEST_NAP = 15.0


@dataclass(frozen=True, slots=True)
class _Job:
    seconds: float
    work: Callable[[], object]


class Jobs:
    def __init__(self, store: Store, lease_seconds: float = LEASE_SECONDS) -> None:
        self._store, self._lease = store, lease_seconds
        self._holder = secrets.token_hex(8)
        self._jobs: dict[str, _Job] = {}
        self._threads: list[threading.Thread] = []
        self.stopping = threading.Event()  # a long job should look at this between steps

    def every(self, seconds: float, name: str, work: Callable[[], object]) -> None:
        """The schedule is kept in the store, so a restart neither repeats a daily job nor skips it.

        `work` must be safe to run again: after a failure or a crash it is, within a few minutes.
        """
        self._jobs[name] = _Job(seconds, work)

    def run(self, name: str) -> None:
        """At once, in this thread, whatever the schedule. For tests."""
        self._jobs[name].work()

    def run_if_due(self, name: str) -> bool:
        if not turns.claim(self._store, name, self._holder, self._lease):
            return False
        job, finished = self._jobs[name], threading.Event()
        renewing = threading.Thread(target=self._renew, args=(name, finished), daemon=True)
        renewing.start()
        rest = min(job.seconds, self._lease)
        try:
            job.work()
            rest = job.seconds
        finally:
            finished.set()
            renewing.join()
            turns.keep(self._store, name, self._holder, rest)
        return True

    def start(self) -> None:
        self.stopping.clear()
        self._threads = [threading.Thread(target=self._loop, args=(name,), daemon=True) for name in self._jobs]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self.stopping.set()
        for thread in self._threads:
            thread.join(5)

    def _loop(self, name: str) -> None:
        while not self.stopping.wait(min(self._jobs[name].seconds / 2, LONGEST_NAP)):
            try:
                self.run_if_due(name)
            except Exception as error:
                log.error("The job %r failed: %s", name, described(error))

    def _renew(self, name: str, finished: threading.Event) -> None:
        while not finished.wait(self._lease / 4):
            try:
                turns.keep(self._store, name, self._holder, self._lease)
            except Exception as error:
                log.error("The lease on the job %r was not renewed: %s", name, described(error))
