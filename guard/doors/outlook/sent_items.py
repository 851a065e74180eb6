"""Follows Sent Items by delta queries, since Outlook never says whether a message left."""

from __future__ import annotations

import json
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from email.parser import BytesHeaderParser
from typing import Any
from urllib.parse import quote

from sqlalchemy import delete
from sqlmodel import col

from guard.domain.door import Door
from guard.doors.outlook.addin import addin_id
from guard.doors.outlook.changes import LOOK_BACK, MAILBOXES_AT_ONCE, Changes, NotYetError
from guard.microsoft.entra import MicrosoftError
from guard.microsoft.graph import Graph, mailbox_path
from guard.microsoft.settings import OutlookSettings
from guard.protocol.drafts import Drafts
from guard.protocol.wire import CHECK_HEADER, CHECK_PROPERTY, UNANSWERED
from guard.reading import read_file
from guard.runtime.backlog import Backlog
from guard.runtime.workers import is_long_message
from guard.services.access import OPERATOR, Actor
from guard.services.checking.events import Outcome, Stage
from guard.services.checking.outcomes import Departure
from guard.services.firm import Firm
from guard.services.notices import Outbox
from guard.store.mailboxes import LateNoticeRow, MailboxRow, SeenItemRow, followed
from guard.store.tables import PersonRow

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(hours=24)  # mail that is seen later still corrects the outcome
FIRST_LOOK = timedelta(minutes=10)  # covers what was sent between enrolment and the first reading
_PROPERTIES = "String {00020329-0000-0000-C000-000000000046} Name cecp-"
_FIELDS = "sentDateTime,isDraft,conversationId,bccRecipients"


class SentItems:
    def __init__(
        self,
        firm: Firm,
        settings: OutlookSettings,
        graph: Graph,
        drafts: Drafts,
        outbox: Outbox,
        stopping: threading.Event,
    ) -> None:
        self._firm, self._settings, self._graph, self._drafts = firm, settings, graph, drafts
        self._outbox, self._stopping = outbox, stopping
        self._changes = Changes(graph, stopping, "sentDateTime")
        self._judging = threading.Lock()  # one at a time, so that live sends keep most of the machine
        self._long = Backlog(stopping)  # or one scan would hold up every mailbox

    def follow(self) -> None:
        """Reads what is new in every enrolled mailbox. One that fails is tried again from the same place."""
        if self._settings.sent_items_seconds:
            with self._firm.store.reading() as session:
                people = followed(session)
            with ThreadPoolExecutor(MAILBOXES_AT_ONCE, "sent-items") as pool:
                list(pool.map(self._follow, people))
        self._give_up()
        self._outbox.send_late_conflicts()

    def _follow(self, person: PersonRow) -> None:
        if self._stopping.is_set():
            return
        firm, began = self._firm, self._firm.clock.now()
        with firm.store.reading() as session:
            mailbox = session.get(MailboxRow, person.id) or MailboxRow(person_id=person.id, since=began - FIRST_LOOK)
        actor, path = firm.people.actor(person.id), mailbox_path(str(person.object_id))

        def take(entry: dict[str, Any], since: datetime) -> None:
            self._take(actor, mailbox, f"{path}/messages/{quote(entry['id'], safe='')}", since)

        self._changes.read(f"{path}/mailFolders/sentitems", mailbox, began, take)
        if mailbox.failure:
            log.warning("The Sent Items of person %s were not all read: %s", person.id, mailbox.failure)
        with firm.store.writing() as session:
            session.merge(mailbox)

    def _take(self, actor: Actor, mailbox: MailboxRow, path: str, since: datetime) -> None:
        """Also for an entry that says "removed": a message that was filed elsewhere still has its id."""
        firm = self._firm
        key = firm.key.digest("sent item", path)
        if self._long.has(key):
            raise NotYetError
        with firm.store.reading() as session:
            if session.get(SeenItemRow, key):
                return
        wanted = f"singleValueExtendedProperties($filter=id eq '{_PROPERTIES}{addin_id(self._settings)}')"
        try:
            about = self._graph.get(path, {"$select": _FIELDS, "$expand": wanted})
            when = datetime.fromisoformat(about["sentDateTime"]) if about.get("sentDateTime") else None
            if about.get("isDraft") or not when or when < since.replace(microsecond=0):
                return
            mime = self._content(path)
        except MicrosoftError as error:
            if error.status != 404:
                raise
            mailbox.lost_at, owed = firm.clock.now(), []
        else:
            if is_long_message(mime):
                # Fetched again in its turn, so that what waits takes no memory.
                self._long.add(key, lambda: self._seen(key, self._judge(actor, about, self._content(path), when)))
                raise NotYetError
            with self._judging:
                owed = self._judge(actor, about, mime, when)
        self._seen(key, owed)

    def _content(self, path: str) -> bytes:
        return self._graph.request("get", f"{path}/$value").content

    def _seen(self, key: str, owed: list[LateNoticeRow]) -> None:
        with self._firm.store.writing() as session:
            for row in (SeenItemRow(key=key, at=self._firm.clock.now()), *owed):
                session.merge(row)

    def _judge(self, actor: Actor, about: dict[str, Any], mime: bytes, when: datetime) -> list[LateNoticeRow]:
        draft = read_file("message.eml", mime)
        if about.get("@odata.type", "").endswith("eventMessageResponse") and not draft.body:
            return []  # "Accepted", with no note
        bcc = [str(each["emailAddress"].get("address") or "").lower() for each in about.get("bccRecipients") or ()]
        thread = (*draft.thread, *filter(None, [about.get("conversationId")]))
        draft = self._drafts.with_recipients(replace(draft, thread=thread), bcc=bcc, seconds=30)
        mark = _mark(about, mime)
        unanswered = mark == UNANSWERED
        check_id = None if unanswered else mark
        departure = self._firm.outcomes.sent(actor, draft, when=when, check_id=check_id, unanswered=unanswered)
        supervisors = self._to_tell(departure, unanswered=unanswered)
        return [LateNoticeRow(check_id=departure.check.id, supervisor=each) for each in supervisors]

    def _to_tell(self, departure: Departure, *, unanswered: bool) -> set[str]:
        """Besides what nobody had found: a warning that never reached its sender, and a stop that left regardless."""
        check, supervisors = departure.check, set(departure.supervisors)
        interrupted = departure.again and check.stage == Stage.AFTER and not departure.hooked  # before we noted it
        left_regardless = check.needs_approval and check.stage != Stage.IN_TRANSIT  # or the gateway is holding it
        if check.verdict.verdict == "warn" and (unanswered or left_regardless or interrupted):
            supervisors |= set(filter(None, [self._firm.checks.get(OPERATOR, check.id).supervisor]))
        return supervisors

    def _give_up(self) -> None:
        """A draft is "not sent" only if its sender's mailbox was watched throughout, and nothing in it was missed."""
        firm = self._firm
        before = firm.clock.now() - GIVE_UP_AFTER
        for each in firm.outcomes.waiting(OPERATOR, before=before, limit=100_000):
            with firm.store.reading() as session:
                mailbox = session.get(MailboxRow, each.sender.id)
            watched = mailbox and mailbox.read_to and mailbox.since <= each.at <= mailbox.read_to - GIVE_UP_AFTER / 2
            if (
                each.door == Door.OUTLOOK
                and mailbox
                and watched
                and not (mailbox.lost_at and mailbox.lost_at >= each.at)
            ):
                firm.outcomes.record(OPERATOR, each.check_id, Outcome.NOT_SENT)
        while firm.outcomes.give_up(OPERATOR, before=before):
            pass
        with firm.store.writing() as session:
            session.exec(delete(SeenItemRow).where(col(SeenItemRow.at) < firm.clock.now() - 2 * LOOK_BACK))


def _mark(about: dict[str, Any], mime: bytes) -> str | None:
    """Either can be lost on the way. Graph's own list of headers leaves ours out, so it is read from the MIME."""
    for each in about.get("singleValueExtendedProperties") or ():
        try:
            return str(json.loads(each["value"])[CHECK_PROPERTY])
        except (ValueError, KeyError, TypeError):
            continue
    return str(BytesHeaderParser().parsebytes(mime[:300_000]).get(CHECK_HEADER, "")).strip() or None
