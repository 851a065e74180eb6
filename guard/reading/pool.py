"""Parser processes, started on demand and used again, so that a hang or a crash costs one file and no more.

They are plain subprocesses: multiprocessing would fork a threaded server, or import the caller's script again.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from copy import deepcopy

from guard.reading.found import Found
from guard.reading.limits import BUSY, SCAN_WAITING, Limits, past_its_share, too_hungry
from guard.reading.rooms import SMALL_FILE_SECONDS, Room, Rooms

_START = "import sys; sys.path[:] = sys.argv[2:]; from guard.reading.worker import serve; serve(int(sys.argv[1]))"
_SCANS_NICENESS = 10
# No file causes these, as one can cause SIGSEGV or SIGABRT.
_FROM_OUTSIDE = {
    -each.value: each.name
    for each in signal.Signals
    if each.name in {"SIGHUP", "SIGINT", "SIGKILL", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2"}
}


class _Worker:
    """It keeps to one room, so that a letter finds one that is started and has its library loaded."""

    def __init__(self, memory: int, room: Room) -> None:
        self.memory, self.room, self.overdue = memory, room, False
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
        if room.scanned_pages == float("inf") and sys.platform != "win32":
            with suppress(OSError):  # a long scan takes the cores only when no check wants them
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + _SCANS_NICENESS)

    def ask(self, content: bytes, found: Found, seconds: float, longest: float) -> tuple[Found, bool]:
        """The answer, and whether the process has grown too large to keep. It is killed after `longest`."""
        assert self.process.stdin and self.process.stdout
        timer = threading.Timer(min(seconds, longest), self._cut_short)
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

    def why_it_failed(self, limits: Limits) -> str:
        """Ask before `stop`, whose own signal would hide the cause."""
        with suppress(subprocess.TimeoutExpired):  # its pipe closes a moment before it has ended
            if name := _FROM_OUTSIDE.get(self.process.wait(1)):
                perhaps = ", perhaps for lack of memory" if name == "SIGKILL" else ""
                return f"could not be read, because the process reading it was stopped from outside ({name}{perhaps})"
        return f"is damaged or {too_hungry(limits)}"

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
        self._lock, self.rooms = threading.Lock(), Rooms()

    def parse(self, content: bytes, found: Found, seconds: float) -> Found:
        """Nobody knows that a file is a scan until it has been opened, so it may move to another room."""
        deadline, room, so_far = time.monotonic() + seconds, self.rooms.for_size(len(content)), None
        while room.enter(len(content), max(0, deadline - time.monotonic())):
            try:
                answer = self._parse_in(room, content, found, max(0, deadline - time.monotonic()))
            finally:
                room.leave()
            if answer is None:
                if room is not self.rooms.small or time.monotonic() >= deadline:
                    found = so_far or found  # a scan's wait ended when it came into this room
                    found.unread = [each for each in found.unread if each.why != SCAN_WAITING]
                    return _failed(found, past_its_share(found.limits))
                room = self.rooms.large
            elif room.scanned_pages < answer.scanned_pages <= found.limits.scanned_pages:
                room, so_far = self.rooms.for_scan(answer.scanned_pages), answer
            else:
                return answer
        return so_far or _failed(found, BUSY)

    def _parse_in(self, room: Room, content: bytes, found: Found, seconds: float) -> Found | None:
        """None if it took too long."""
        worker, keep, found = None, False, deepcopy(found)
        found.may_scan = room.scanned_pages
        try:
            worker = self._take(found.limits.memory, room)
            longest = SMALL_FILE_SECONDS if room is self.rooms.small else seconds
            answer, swollen = worker.ask(content, found, seconds, longest)
            keep = not (swollen or worker.overdue)
            return answer
        except Exception:  # a dying process can leave anything in the pipe
            if worker is None:
                return _failed(found, "could not be read, because no process could be started to read it")
            return None if worker.overdue else _failed(found, worker.why_it_failed(found.limits))
        finally:
            if worker and keep:
                with self._lock:
                    self._idle.append(worker)
            elif worker:
                worker.stop()

    def _take(self, memory: int, room: Room) -> _Worker:
        while True:
            with self._lock:  # the last one used has the most loaded
                worker = next((each for each in reversed(self._idle) if each.room is room), None)
                if worker:
                    self._idle.remove(worker)
            if worker is None:
                return _Worker(memory, room)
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
