"""The threads that checks run on. Few, with a short queue: an answer that comes too late is worth less than a
quick refusal, which the add-in reports as unchecked."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from guard.errors import GuardError
from guard.runtime.logs import described

log = logging.getLogger(__name__)
Result = TypeVar("Result")


class BusyError(GuardError):
    def __init__(self) -> None:
        super().__init__("The guard is too busy, so this was not checked. Try again in a moment.")


class Workers:
    """Used from the event loop alone, so the count needs no lock."""

    def __init__(self, at_once: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(at_once, "check")
        self._at_once, self._limit = at_once, at_once + waiting
        self.in_hand = 0

    @property
    def full(self) -> bool:
        return self.in_hand >= self._limit

    async def run(self, work: Callable[[], Result], *, start_by: float | None = None) -> Result:
        """Raises BusyError if the queue is full, or if `work` has not begun by `start_by` (time.monotonic)."""
        if self.full:
            raise BusyError
        self.in_hand += 1
        queued = self._pool.submit(work)
        running = asyncio.wrap_future(queued)
        running.add_done_callback(self._finished)
        if start_by is not None and self.in_hand > self._at_once:
            await asyncio.wait([running], timeout=max(0, start_by - time.monotonic()))
            if queued.cancel():
                raise BusyError
        return await asyncio.shield(running)

    def offer(self, work: Callable[[], object]) -> None:
        """For work that nobody waits on, and that may be dropped."""

        def quietly() -> None:
            try:
                work()
            except Exception as error:
                log.warning("A draft was not prepared: %s", described(error))

        if not self.full:
            self.in_hand += 1
            asyncio.wrap_future(self._pool.submit(quietly)).add_done_callback(self._finished)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _finished(self, _: object) -> None:
        self.in_hand -= 1
