"""Try it's clean copy. The server keeps no file, so the page carries the original back, and then the copy."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from guard.cleaning import Changes, CleanCopy, can_clean, clean_copy
from guard.domain.mend import Action, Mend
from guard.doors.web.console.visit import Visit
from guard.errors import GuardError
from guard.reading.found import tidy
from guard.services.checking.events import Conflict

LARGEST_MB = 15
CHOICES = {Changes.ACCEPT: "Accept them", Changes.REJECT: "Reject them", Changes.KEEP: "Keep them"}


class Carried(NamedTuple):
    name: str
    content: bytes
    copy: CleanCopy | None = None  # if this is one

    @property
    def encoded(self) -> str:
        """Empty for a file that is too large for a page."""
        too_large = self.copy is None and len(self.content) > LARGEST_MB * 1_000_000
        return "" if too_large else base64.b64encode(self.content).decode()


def word_files(files: Sequence[tuple[str, bytes]], conflicts: Sequence[Conflict]) -> list[Carried]:
    """Under a warning an offer reads as its remedy, so it is then made only where it would mend something."""
    mends = {each.mend for each in conflicts}
    wanted = (each for each in files if not conflicts or Mend(Action.CLEAN_COPY, (tidy(each[0]),)) in mends)
    return [Carried(name, content) for name, content in wanted if can_clean(content)]


def original(visit: Visit) -> Carried | None:
    """The file of which the visitor has asked for a clean copy."""
    if not visit.text("original_name"):
        return None
    try:
        return Carried(visit.text("original_name")[-240:], base64.b64decode(visit.text("original"), validate=True))
    except ValueError:
        raise GuardError("The file did not arrive whole, so no clean copy was made. Choose it again.") from None


def cleaned(visit: Visit, file: Carried) -> Carried:
    changes = next((each for each in Changes if each == visit.text("changes")), None)
    copy, name = visit.with_model(lambda: clean_copy(file.name, file.content, changes), long=True), PurePath(file.name)
    return Carried(f"{name.stem} (clean){name.suffix}", copy.content, copy)
