"""Follows the Inboxes of supervisors who asked for it. Of anyone's mail but the client's, it sees only the sender."""

from __future__ import annotations

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from email.parser import BytesHeaderParser
from functools import partial
from typing import Any
from urllib.parse import quote

from guard.domain.matter import Matter, covers
from guard.doors.outlook.changes import MAILBOXES_AT_ONCE, Changes
from guard.microsoft.entra import MicrosoftError
from guard.microsoft.graph import Graph, mailbox_path
from guard.microsoft.sender_checks import is_automatic, passed_checks
from guard.reading import read_file
from guard.reading.mail.headers import addresses_in, raw_values
from guard.services.access import Actor
from guard.services.firm import Firm
from guard.services.matters.following import Missed
from guard.store.following import InboxRow
from guard.store.mailboxes import SeenItemRow
from guard.store.tables import PersonRow

log = logging.getLogger(__name__)

_ENVELOPE = "from,receivedDateTime"


class Inboxes:
    def __init__(self, firm: Firm, graph: Graph, stopping: threading.Event) -> None:
        self._firm, self._graph, self._stopping = firm, graph, stopping
        self._changes = Changes(graph, stopping, _ENVELOPE)
        self._reading = threading.Lock()  # one at a time, so that live sends keep most of the machine

    def follow(self) -> None:
        with ThreadPoolExecutor(MAILBOXES_AT_ONCE, "inbox") as pool:
            list(pool.map(self._follow, self._firm.following.inboxes()))

    def _follow(self, person: PersonRow) -> None:
        firm, path = self._firm, mailbox_path(str(person.object_id))
        actor = firm.people.actor(person.id)
        if self._stopping.is_set() or not (since := firm.following.overall(actor).since):
            return
        with firm.store.reading() as session:
            inbox = session.get(InboxRow, person.id) or InboxRow(person_id=person.id, since=since)
        self._changes.read(f"{path}/mailFolders/inbox", inbox, firm.clock.now(), partial(self._look, actor, path))
        if inbox.failure:
            log.warning("The Inbox of person %s was not all read: %s", person.id, inbox.failure)
        with firm.store.writing() as session:
            session.merge(inbox)

    def _look(self, actor: Actor, mailbox: str, entry: dict[str, Any], since: datetime) -> None:
        firm, path = self._firm, f"{mailbox}/messages/{quote(entry['id'], safe='')}"
        key = firm.key.digest("inbox item", path)
        with firm.store.reading() as session:
            if session.get(SeenItemRow, key):
                return
        try:
            # A message that was filed before it was seen has only its id here, which still finds it.
            about = entry if entry.get("from") else self._graph.get(path, {"$select": _ENVELOPE})
            sender = str(((about.get("from") or {}).get("emailAddress") or {}).get("address") or "").lower()
            when = datetime.fromisoformat(about["receivedDateTime"]) if about.get("receivedDateTime") else None
            if not when or when < since.replace(microsecond=0):
                return
            if not (matters := firm.following.expecting(actor, sender, when)):
                return
            if not self._take(actor, path, key, matters, sender, when):
                firm.following.pass_over(actor, matters, sender, when, key, Missed.UNVERIFIED)
        except MicrosoftError as error:
            if error.status != 404:  # its owner has deleted it for good
                raise
        with firm.store.writing() as session:
            session.merge(SeenItemRow(key=key, at=firm.clock.now()))

    def _take(self, actor: Actor, path: str, key: str, matters: list[Matter], sender: str, when: datetime) -> bool:
        """False if the sender cannot be verified. The message is fetched only once its headers have passed."""
        is_colleague = any(covers(domain, sender) for each in matters for domain in each.firm_domains)
        about = self._graph.get(path, {"$select": "internetMessageHeaders,conversationId"})
        listed = [(each["name"], each["value"]) for each in about.get("internetMessageHeaders") or ()]
        if is_automatic(listed):
            return True
        if not passed_checks(listed, sender, is_colleague=is_colleague):
            return False
        mime = self._graph.request("get", f"{path}/$value").content
        # Graph promises no order for its list, and names one sender where a forger may have written two.
        head = BytesHeaderParser().parsebytes(mime[:300_000])
        in_order = [(name, str(value)) for name, value in head.items()]
        is_only_sender = addresses_in(raw_values(head, "from"))[0] == (sender,)
        if not (is_only_sender and passed_checks(in_order, sender, is_colleague=is_colleague)):
            return False
        with self._reading:
            draft = read_file("message.eml", mime)
            thread = (*draft.thread, *filter(None, [about.get("conversationId")]))
            self._firm.following.take(actor, replace(draft, sender=sender, thread=thread), when, key)
        return True
