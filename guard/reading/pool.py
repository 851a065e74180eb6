"""Parser processes, started on demand and used again, so that a hang or a crash costs one file and no more.

They are plain subprocesses: multiprocessing would fork a threaded server, or import the caller's script again.
"""

from __future__ import annotations

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress

from guard.reading.found import Found
from guard.reading.limits import too_hungry, too_slow

_START = "import sys; sys.path[:] = sys.argv[2:]; from guard.reading.worker import serve; serve(int(sys.argv[1]))"
_MOST = min(8, max(4, os.cpu_count() or 1))


class _Worker:
    def __init__(self, memory: int) -> None:
        self.memory, self.overdue = memory, False
        # A parser has no use for the firm's secrets, and each idle thread of numpy's counts against the memory limit.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GUARD_")}
        home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))  # noqa: PTH100, PTH120
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, str(memory), *filter(None, map(str, sys.path)), home],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def ask(self, content: bytes, found: Found, seconds: float) -> tuple[Found, bool]:
        """The answer, and whether the process has grown too large to keep."""
        assert self.process.stdin and self.process.stdout
        timer = threading.Timer(seconds, self._cut_short)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump((content, found, seconds), self.process.stdin, pickle.HIGHEST_PROTOCOL)
            self.process.stdin.flush()
            answer: tuple[Found, bool] = pickle.load(self.process.stdout)
            return answer
        finally:
            timer.cancel()

    def _cut_short(self) -> None:
        self.overdue = True
        self.process.kill()

    def stop(self) -> None:
        self.process.kill()
        for pipe in (self.process.stdin, self.process.stdout):
            with suppress(OSError):
                pipe and pipe.close()
        self.process.wait()


class Pool:
    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._inherited: list[_Worker] = []
        self.start_afresh()

    def start_afresh(self) -> None:
        """After a fork the workers are the parent's, and the locks may be held."""
        self._inherited += self._idle
        self._idle = []
        self._lock, self._places = threading.Lock(), threading.Semaphore(_MOST)

    def parse(self, content: bytes, found: Found, seconds: float) -> Found:
        deadline = time.monotonic() + seconds
        if not self._places.acquire(timeout=max(0, seconds)):
            return _failed(found, too_slow(found.limits))
        worker, keep = None, False
        try:
            worker = self._take(found.limits.memory)
            answer, swollen = worker.ask(content, found, max(0, deadline - time.monotonic()))
            keep = not (swollen or worker.overdue)
            return answer
        except Exception:  # a dying process can leave anything in the pipe
            if worker is None:
                return _failed(found, "could not be read, because no process could be started to read it")
            crashed = f"is damaged or {too_hungry(found.limits)}"
            return _failed(found, too_slow(found.limits) if worker.overdue else crashed)
        finally:
            if worker and keep:
                with self._lock:
                    self._idle.append(worker)
            elif worker:
                worker.stop()
            self._places.release()

    def _take(self, memory: int) -> _Worker:
        while True:
            with self._lock:
                worker = self._idle.pop() if self._idle else None  # the last one used has the most loaded
            if worker is None:
                return _Worker(memory)
            if worker.memory == memory and worker.process.poll() is None:
                return worker
            worker.stop()

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.stop()


def _failed(found: Found, why: str) -> Found:
    found.passing = True
    found.skip(why)
    return found


POOL = Pool()
atexit.register(POOL.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=POOL.start_afresh)
