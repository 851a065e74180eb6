"""Reads what is new in one mail folder by delta queries, and keeps its place."""

from __future__ import annotations

import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, Protocol

from guard.microsoft.entra import MicrosoftError
from guard.microsoft.graph import Graph
from guard.models.protocols import ModelUnavailableError

LOOK_BACK = timedelta(days=30)
MAILBOXES_AT_ONCE = 4


class Place(Protocol):
    since: datetime
    link: str | None
    read_to: datetime | None
    failure: str | None


class NotYetError(Exception):
    """The entry is in hand elsewhere. The reading goes on, and keeps its place so as to come to it again."""


class _StoppingError(Exception):
    """The server is shutting down."""


class Changes:
    def __init__(self, graph: Graph, stopping: threading.Event, select: str) -> None:
        self._graph, self._stopping, self._select = graph, stopping, select

    def read(self, folder: str, place: Place, now: datetime, take: Callable[[dict[str, Any], datetime], None]) -> None:
        """`take` gets each entry, perhaps more than once, and the time before which mail is left alone.

        What went wrong is put in `place.failure`, and the next reading starts from the same place.
        """
        since = max(place.since, now - LOOK_BACK).astimezone(UTC)
        try:
            try:
                self._read(folder, place, since, take)
            except MicrosoftError as error:
                if error.status != 410 and error.code.lower() not in ("syncstatenotfound", "syncstateinvalid"):
                    raise
                place.link = None  # it has expired: start over, and pass over what has been seen
                self._read(folder, place, since, take)
            place.read_to, place.failure = now, None
        except _StoppingError:
            pass
        except NotYetError:
            place.failure = None
        except (MicrosoftError, ModelUnavailableError) as error:
            place.failure = str(error)
        except Exception as error:  # its message may quote the mail
            place.failure = type(error).__name__

    def _read(
        self, folder: str, place: Place, since: datetime, take: Callable[[dict[str, Any], datetime], None]
    ) -> None:
        first = {"$select": self._select, "$filter": f"receivedDateTime ge {since:%Y-%m-%dT%H:%M:%SZ}"}
        start, size = place.link or f"{folder}/messages/delta", {"Prefer": "odata.maxpagesize=100"}
        failure: Exception | None = None
        for page in self._graph.pages(start, None if place.link else first, headers=size):
            for entry in page.get("value", ()):
                if self._stopping.is_set():
                    raise _StoppingError
                try:
                    take(entry, since)
                except NotYetError as error:
                    failure = failure or error
                except Exception as error:
                    if isinstance(error, MicrosoftError) and error.status in (0, 401, 403, 429):
                        raise
                    failure = error  # one bad message must not hide those after it
            if not failure:
                place.link = page.get("@odata.nextLink") or page.get("@odata.deltaLink")
        if failure:
            raise failure
