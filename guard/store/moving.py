"""Notices that a SQLite file has been moved, deleted or replaced. Open connections would go on using the old one."""

from __future__ import annotations

import logging
import threading
from pathlib import Path

log = logging.getLogger(__name__)


class OpenedFile:
    def __init__(self, file: Path) -> None:
        self._file = file.absolute()
        self._opened = self._identity()
        self._lock, self._told = threading.Lock(), False

    def problem(self) -> str | None:
        """Costs one stat. It is logged once, and ends if the same file comes back."""
        if self._identity() == self._opened:
            self._told = False
            return None
        problem = (
            f"The store at {self._file} was moved, deleted or replaced after this process opened it. "
            "Put the right store there, then restart every server and gateway."
        )
        with self._lock:
            told, self._told = self._told, True
        if not told:
            log.error("%s", problem)
        return problem

    def _identity(self) -> tuple[int, int] | None:
        try:
            found = self._file.stat()
        except OSError:
            return None
        return found.st_dev, found.st_ino
