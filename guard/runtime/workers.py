"""The threads that checks run on. Few, with a short queue: an answer that comes too late is worth less than a
quick refusal, which the add-in reports as unchecked."""

from __future__ import annotations

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar

from guard.domain.draft import Draft
from guard.errors import GuardError
from guard.reading import read_quickly
from guard.turns import going_first

Result = TypeVar("Result")

SHORT_DRAFT = 20_000  # characters, which is about ten pages
QUICK_SECONDS = 10  # a message that takes longer to read is a long one


def settle_in() -> None:
    """For a server that has loaded all that it needs."""
    gc.freeze()  # or every search for garbage goes through it all, while each check waits
    sys.setswitchinterval(0.001)  # after each query, a short check waits this long for a long one to let go


class BusyError(GuardError):
    def __init__(self) -> None:
        super().__init__("The guard is too busy, so this was not checked. Try again in a moment.")


class Workers:
    """Used from the event loop alone, so the count needs no lock. With `first`, all other work gives way to these."""

    def __init__(self, at_once: int, waiting: int, *, first: bool = False) -> None:
        self._pool = ThreadPoolExecutor(at_once, "check")
        self._at_once, self._limit, self._first = at_once, at_once + waiting, first
        self._gave_up = False  # on work that waited, and nothing has finished since
        self.in_hand = 0

    @property
    def full(self) -> bool:
        return self.in_hand >= self._limit

    @property
    def refusing(self) -> bool:
        return self.full or (self._gave_up and self.in_hand >= self._at_once)

    async def run(self, work: Callable[[], Result], *, start_by: float | None = None) -> Result:
        """Raises BusyError if the queue is full, or if `work` has not begun by `start_by` (time.monotonic)."""
        if self.full:
            raise BusyError
        self.in_hand += 1
        queued = self._pool.submit(self._in_turn, work)
        running = asyncio.wrap_future(queued)
        running.add_done_callback(self._finished)
        if start_by is not None and self.in_hand > self._at_once:
            await asyncio.wait([running], timeout=max(0, start_by - time.monotonic()))
            if queued.cancel():
                self._gave_up = True
                raise BusyError
        return await asyncio.shield(running)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _in_turn(self, work: Callable[[], Result]) -> Result:
        with going_first() if self._first else nullcontext():
            return work()

    def _finished(self, work: asyncio.Future[Result]) -> None:
        self.in_hand -= 1
        self._gave_up &= work.cancelled()


class Lanes:
    """Short drafts have room of their own, which no number of long ones can fill."""

    def __init__(self, at_once: int, waiting: int, *, first: bool = False) -> None:
        self.short, self.long = Workers(at_once, waiting, first=first), Workers(at_once, waiting)

    def for_draft(self, draft: Draft) -> Workers:
        return self.long if is_long(draft) else self.short


def is_long_message(content: bytes, seconds: float = QUICK_SECONDS) -> bool:
    """What is read here is not read again."""
    draft = read_quickly("message.eml", content, seconds)
    return draft is None or is_long(draft)


def is_long(draft: Draft, most: int = SHORT_DRAFT) -> bool:
    room = most - len(draft.subject)
    for passages in (draft.body, *(each.passages for each in draft.documents)):
        for passage in passages:
            if (room := room - len(passage.text)) < 0:
                return True
    return room < 0
