"""Work that would hold up a periodic job. It is done beside the job, one piece at a time."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Hashable


class Backlog:
    """Nothing here outlives the process, so the job must go on offering each piece until it is seen to be done."""

    def __init__(self, stopping: threading.Event) -> None:
        self._stopping, self._lock = stopping, threading.Lock()
        self._waiting: deque[tuple[Hashable, Callable[[], object]]] = deque()
        self._in_hand: set[Hashable] = set()
        self._failures: dict[Hashable, Exception] = {}

    def has(self, key: Hashable) -> bool:
        """If its work failed, this raises the error, once."""
        with self._lock:
            if failure := self._failures.pop(key, None):
                raise failure
            return key in self._in_hand

    def add(self, key: Hashable, work: Callable[[], object]) -> None:
        with self._lock:
            if not self._in_hand:
                threading.Thread(target=self._work_through, name="backlog", daemon=True).start()
            self._in_hand.add(key)
            self._waiting.append((key, work))

    def _work_through(self) -> None:
        while True:
            with self._lock:
                key, work = self._waiting.popleft()
            try:
                if not self._stopping.is_set():
                    work()
            except Exception as error:
                self._failures[key] = error.with_traceback(None)  # its frames would hold the mail
            with self._lock:
                self._in_hand.discard(key)
                if not self._waiting:
                    return
