"""People at work: checking drafts, sending mail from phones, and releasing some of what is held."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import TYPE_CHECKING

import httpx

from guard.services.access import OPERATOR, StoreUnavailableError
from tests.gateway.office import CLEAN, COUNSEL, LEAK, SUBJECT, TOM, mail

if TYPE_CHECKING:
    from benchmarks.faults.rig import Rig


class Load:
    def __init__(self, rig: Rig, pause: float) -> None:
        self._rig, self._pause, self._stop = rig, pause, threading.Event()
        self.verdicts: dict[str, str] = {}  # by check id
        self.wrongly_silent = 0
        self.statuses: Counter[int] = Counter()  # 0: no answer
        self.accepted: dict[str, bool] = {}  # by Message-ID: whether it conflicts
        self.released: set[str] = set()  # Message-IDs, noted before the attempt: a failed commit may have landed
        self.crashes: list[BaseException] = []
        self._client = httpx.Client(base_url=rig.url, trust_env=False, timeout=60)
        self._bearer = rig.microsoft.entra.bearer(TOM)

    @contextmanager
    def running(self) -> Iterator[None]:
        steps = (self._check, self._mail, self._release)
        threads = [threading.Thread(target=self._repeat, args=(step,)) for step in steps]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._stop.set()
            for thread in threads:
                thread.join()

    def _repeat(self, step: Callable[[int], None]) -> None:
        for n in count():
            if self._stop.wait(self._pause):
                return
            try:
                step(n)
            except Exception as error:
                self.crashes.append(error)

    def _check(self, n: int) -> None:
        # Every tenth goes to a new list with the opponent on it, which only Graph can reveal.
        listed, leaks = n % 10 == 0, n % 4 == 1
        to = self._rig.new_list(n) if listed else COUNSEL
        draft = {"to": [to], "subject": SUBJECT, "body": f"Draft {n}. {LEAK if leaks else CLEAN}", "seconds": 4}
        try:
            response = self._client.post("/api/v1/check", json=draft, headers=self._bearer)
        except httpx.TransportError:
            self.statuses[0] += 1
            return
        self.statuses[response.status_code] += 1
        if response.status_code == 200:
            answer = response.json()
            self.verdicts[answer["check_id"]] = answer["verdict"]
            self.wrongly_silent += (listed or leaks) and answer["verdict"] == "silent"

    def _mail(self, n: int) -> None:
        message_id, leaks = f"<{n}@firm.example>", n % 4 == 1
        content = mail(f"Message {n}. {LEAK if leaks else CLEAN}", Message_ID=message_id, Subject=f"{SUBJECT} {n}")
        with suppress(OSError):  # Exchange keeps what Postfix has not taken
            self._rig.postfix.send(TOM, [COUNSEL], content)
            self.accepted[message_id] = leaks
        self._stop.wait(2 * self._pause)

    def _release(self, _n: int) -> None:
        """Seven in eight, so that some are still held at the end."""
        held = self._rig.firm.held_mail()
        with suppress(StoreUnavailableError):
            for each in held.list(OPERATOR):
                number = int(str(each.check.subject).split()[-1])
                if each.state == "held" and number % 32 != 1:
                    self.released.add(f"<{number}@firm.example>")
                    held.release(self._rig.firm.people.actor(each.check.sender.id), each.id)
        self._stop.wait(2)
