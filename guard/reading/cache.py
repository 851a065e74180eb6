"""What was lately read, by content: one draft is checked while it is written, on Send and again at the gateway."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

from guard.reading.found import Found
from guard.reading.limits import MB


class Cache:
    """In memory only. Entries also expire, since they are privileged text."""

    def __init__(self, size: int = 128 * MB, seconds: float = 1800) -> None:
        self._size, self._seconds, self._held = size, seconds, 0
        self._entries: OrderedDict[Hashable, tuple[Found, int, float]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Found | None:
        with self._lock:
            self._trim()
            if (entry := self._entries.pop(key, None)) is None:
                return None
            self._entries[key] = (entry[0], entry[1], time.monotonic())
            return entry[0]

    def put(self, key: Hashable, found: Found) -> None:
        weight = 2000 + 2 * found.characters + 300 * (len(found.passages) + len(found.traces) + len(found.unread))
        weight += sum(len(each.content) + 300 for each in found.enclosed)
        weight += sum(150 * len(each.cells) + len(each.lead_in) + len(each.response) for each in found.passages)
        if found.passing or weight > self._size // 2:
            return
        with self._lock:
            self._held += weight - self._entries.pop(key, (None, 0))[1]
            self._entries[key] = (found, weight, time.monotonic())
            self._trim()

    def _trim(self) -> None:
        expired = time.monotonic() - self._seconds
        while self._entries and (self._held > self._size or next(iter(self._entries.values()))[2] < expired):
            self._held -= self._entries.popitem(last=False)[1][1]


CACHE = Cache()
