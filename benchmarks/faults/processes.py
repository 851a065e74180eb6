"""The server and the gateway as processes that can be killed, and that start again in a moment.

Each runs what its command runs. It is forked from a process that has done the imports and one check, and it
leaves the models unloaded, since no constraint here needs them.
"""

from __future__ import annotations

import multiprocessing
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from guard.doors.cli.server import create_server
from guard.doors.gateway import running as gateway
from guard.doors.web import running as server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["benchmarks.faults.warming"])


def _run(name: str, settings: dict[str, str], log: Path, ready: Any) -> None:
    os.environ.update(settings)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    server.warm_up = gateway.warm_up = lambda _reader: None

    def say(line: str) -> None:
        if line.startswith("Ready"):
            ready.send(True)

    if name == "server":
        server.run(create_server, demo=False, host=None, port=None, say=say)
    else:
        gateway.run(say=say)


class Service:
    def __init__(self, name: str, settings: dict[str, str], folder: Path) -> None:
        self.name, self.log, self._settings = name, folder / f"{name}.log", settings
        self.stalled = False
        self.kills, self.seconds = 0, 0.0  # of processor time, in the lives that have ended

    def start(self) -> None:
        heard, ready = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_run, args=(self.name, self._settings, self.log, ready))
        self._process.start()
        ready.close()
        try:
            heard.recv()
        except EOFError:
            raise SystemExit(f"The {self.name} did not start:\n{self.log.read_text()[-2000:]}") from None

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def work_done(self) -> int:
        """Verdicts that it has given, in all its lives."""
        return len(re.findall(rb"/api/v1/check 200|Check \w+: ", self.log.read_bytes()))

    def kill(self) -> None:
        with suppress(OSError):
            ticks = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            self.seconds += sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
        self.kills += 1
        self._process.kill()
        self._process.join()
