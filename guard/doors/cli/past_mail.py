"""Mail that has already been sent, from files or from a mailbox's Sent Items. Nothing here changes either."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from guard.domain.draft import Draft, Unread
from guard.errors import GuardError
from guard.microsoft.entra import Entra, MicrosoftError
from guard.microsoft.graph import Graph, mailbox_path
from guard.microsoft.lists import Lists
from guard.microsoft.settings import OutlookSettings
from guard.protocol.files import content_of
from guard.reading import read_file

MOST_LISTED = 5000  # Graph ends a filtered delta query here, and does not say that it has
_LIST_SECONDS = 30
_ARCHIVES = {".pst", ".ost", ".olm"}
_SEPARATOR = re.compile(rb"From \S+ .{0,60}\d{4}")
_HEADER = re.compile(rb"[\w-]+:")


@dataclass(frozen=True, slots=True)
class PastMail:
    """Read only when its turn comes, so that a year of mail is never in memory at once."""

    name: str
    read: Callable[[], Draft]


def in_files(places: Iterable[Path]) -> list[PastMail]:
    """Files, and everything under folders, by name. An mbox file gives each of its messages."""
    found: list[PastMail] = []
    for place in places:
        if not place.exists():
            raise GuardError(f"{place} does not exist. Check the name.")
        for file in _under(place) if place.is_dir() else [place]:
            if file.suffix.lower() in _ARCHIVES:
                why = "is an Outlook archive (save its messages as .msg files, or use --mailbox)"
                found.append(PastMail(str(file), partial(_unread, file.name, why)))
            elif _is_mbox(file):
                found += _in_mbox(file)
            else:
                found.append(PastMail(str(file), partial(_in_file, file)))
    return found


def _under(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise GuardError(f"{error.filename} cannot be opened: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders.sort()
        # Hidden folders are walked, since Maildir keeps sent mail in ".Sent".
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))


def _is_mbox(file: Path) -> bool:
    try:
        if file.suffix.lower() not in ("", ".mbox", ".mbx") or not file.is_file():
            return False
        with file.open("rb") as opened:
            return opened.read(5) == b"From "
    except OSError:
        return False


def _in_mbox(file: Path) -> Iterator[PastMail]:
    def read(start: int, end: int) -> Draft:
        with file.open("rb") as opened:
            opened.seek(start)
            return read_file("message.eml", opened.read(end - start))

    # Python's mailbox module would open the file for writing, and split at any unescaped "From " in a body.
    starts, separator, position = [], None, 0
    with file.open("rb") as opened:
        for line in opened:
            if separator is not None and _HEADER.match(line):
                starts.append((separator, position))
            separator = position if _SEPARATOR.match(line) else None
            position += len(line)
    starts = starts or [(0, 0)]
    for number, ((_, start), (end, _)) in enumerate(pairwise([*starts, (position, position)]), 1):
        yield PastMail(f"{file}, message {number}", partial(read, start, end))


def _in_file(file: Path) -> Draft:
    try:
        return read_file(file.name, content_of(file))
    except GuardError:
        return _unread(file.name, "could not be opened")


def _unread(name: str, why: str) -> Draft:
    return Draft(unread=(Unread(name, why),))


def in_sent_items(settings: OutlookSettings, address: str, since: datetime, before: datetime | None) -> list[PastMail]:
    """Oldest first, read with the server's own registration."""
    graph, path = Graph(settings, Entra(settings).graph_token), mailbox_path(address)
    lists = Lists(graph)
    query = {"$select": "sentDateTime", "$filter": f"receivedDateTime ge {since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"}
    try:
        pages = graph.pages(
            f"{path}/mailFolders/sentitems/messages/delta", query, headers={"Prefer": "odata.maxpagesize=100"}
        )
        listed = {each["id"]: each.get("sentDateTime") for page in pages for each in page.get("value", ())}
    except MicrosoftError as error:
        if error.status not in (403, 404):
            raise
        remedy = "Check the address, and that it is in the scope of the guard's Mail.Read (`guard doctor` tests that)"
        raise GuardError(f"The Sent Items of {address} cannot be read. {error} {remedy}.") from None
    if len(listed) >= MOST_LISTED:
        raise GuardError(
            f"Graph lists at most {MOST_LISTED:,} messages, so some would be missed. Give a later --since."
        )

    def read(item: str, when: datetime) -> Draft:
        message = f"{path}/messages/{quote(item, safe='')}"
        try:
            about = graph.get(message, {"$select": "conversationId,bccRecipients"})
            draft = read_file("message.eml", graph.request("get", f"{message}/$value").content)
        except MicrosoftError as error:
            if error.status in (0, 401, 403, 429):  # the rest would fail too
                raise
            return _unread("The message", f"could not be fetched (Graph answered {error.status})")
        hidden = (str(each["emailAddress"].get("address") or "").lower() for each in about.get("bccRecipients") or ())
        draft = replace(
            draft,
            bcc=tuple(dict.fromkeys(filter(None, (*draft.bcc, *hidden)))),
            dated=when,
            thread=(*draft.thread, *filter(None, [about.get("conversationId")])),
        )
        domains = {each.rpartition("@")[2] for each in (address, draft.sender or address)}
        inside = [each for each in draft.recipients if each.rpartition("@")[2] in domains]
        return lists.expand(draft, inside, _LIST_SECONDS)

    sent = sorted((datetime.fromisoformat(when), item) for item, when in listed.items() if when)
    return [
        PastMail(f"{address}, {when.astimezone(since.tzinfo):%Y-%m-%d %H:%M}", partial(read, item, when))
        for when, item in sent
        if since <= when and (before is None or when < before)
    ]
