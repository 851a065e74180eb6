"""What becomes of one message. It is answered 250 only once it has been relayed or committed to the store."""

from __future__ import annotations

import hmac
import logging
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace

from guard.doors.gateway.headers import LOOP_HEADER, unstamped, values
from guard.doors.gateway.relay import RelayError, relay
from guard.doors.gateway.settings import GatewaySettings
from guard.microsoft.settings import OutlookSettings
from guard.protocol.drafts import Drafts
from guard.protocol.wire import CHECK_HEADER, UNANSWERED
from guard.reading import read_file
from guard.runtime.logs import described
from guard.runtime.workers import is_long_message
from guard.services.firm import Firm
from guard.services.held_mail.screening import Arrival, Parcel

log = logging.getLogger(__name__)

# Postfix logs these, and quotes them in a notice of delay, so they are fixed words.
TAKEN = "250 2.0.0 Taken"
DEFERRED = "451 4.3.0 The guard could not take this now"
UNPROVEN = f"451 4.7.1 {LOOP_HEADER} does not hold the route secret"
_SORTING_SECONDS = 2  # for a released message, while others wait


class Filter:
    def __init__(self, firm: Firm, settings: GatewaySettings, outlook: OutlookSettings) -> None:
        self._settings, self._service_mailbox = settings, outlook.service_mailbox
        self._screening = firm.screening()
        self._drafts = Drafts(
            firm.store, firm.key, None, 0
        )  # Exchange has already put each list's members in the envelope
        self._relayed: set[str] = set()  # and not yet marked so: a store that is down must not send them again

    def take(self, parcel: Parcel) -> str:
        """The SMTP reply. It never raises, and never refuses for good: a wrong setting must not bounce mail."""
        if not self._is_proven(parcel):
            log.warning("A message was deferred: its %s is not GUARD_GATEWAY_ROUTE_SECRET.", LOOP_HEADER)
            return UNPROVEN
        try:
            self._take(replace(parcel, content=unstamped(parcel.content)))
        except Exception as error:
            log.error("A message was deferred: %s", _described(error))
            return DEFERRED
        return TAKEN

    def is_long(self, parcel: Parcel) -> bool:
        return self._is_proven(parcel) and is_long_message(unstamped(parcel.content))

    def _is_proven(self, parcel: Parcel) -> bool:
        given = values(parcel.content, LOOP_HEADER)
        return any(hmac.compare_digest(one, own.encode()) for one in given for own in self._settings.route_secrets)

    def has_released(self) -> bool:
        return bool(self._screening.released())

    def send_released(self, look_seconds: float = 2) -> None:
        """One that fails stays released, and is tried again. Long ones go beside the rest, and beside any that follow.

        Nothing is left running at the end, when another gateway may take over.
        """
        tried: set[str] = set()
        going: set[Future[None]] = set()

        def send(held_id: str) -> None:
            with _tried_again(held_id):
                self._send(held_id)

        with ThreadPoolExecutor(1, "released") as beside:
            while True:
                for held_id in (each for each in self._screening.released() if each not in tried):
                    tried.add(held_id)
                    with _tried_again(held_id):
                        parcel = self._screening.parcel(held_id)
                        if parcel and is_long_message(parcel.content, _SORTING_SECONDS):
                            going.add(beside.submit(send, held_id))
                        else:
                            self._send(held_id)
                if not (going := wait(going, look_seconds).not_done):
                    return

    def _take(self, parcel: Parcel) -> None:
        if self._screening.has(parcel):
            return
        arrival = self._read(parcel)
        # Holding a notice would raise a notice about it, for ever.
        if self._settings.gateway_mode == "log" or arrival.sender == self._service_mailbox:
            check, held = self._screening.note(arrival), False
            relay(parcel, self._settings)
        else:
            check, held = self._screening.screen(parcel, arrival)
            if not held:
                relay(parcel, self._settings)
                with _already_gone():
                    self._screening.passed(check)
        log.info("Check %s: %s, %s.", check.id, check.verdict.verdict, "held" if held else "relayed")

    def _send(self, held_id: str) -> None:
        if held_id not in self._relayed:
            if (parcel := self._screening.parcel(held_id)) is None:
                self._screening.unreadable(held_id)
                return
            if not self._screening.still_released(held_id, self._read(parcel)):
                return
            relay(parcel, self._settings)
            self._relayed.add(held_id)
        self._screening.sent(held_id)
        self._relayed.remove(held_id)
        log.info("The released message %s was relayed.", held_id)

    def _read(self, parcel: Parcel) -> Arrival:
        written = read_file("message.eml", parcel.content)
        envelope = dict.fromkeys(map(_plain, parcel.recipients))
        to, cc = ([each for each in line if each in envelope] for line in (written.to, written.cc))
        bcc = [each for each in envelope if each not in to and each not in cc]
        bare = replace(written, to=(), cc=(), bcc=(), unexpanded=())
        draft = self._drafts.with_recipients(bare, to=to, cc=cc, bcc=bcc, seconds=0)
        elsewhere = tuple(each for each in (*written.to, *written.cc) if each not in envelope)
        mark = next(iter(values(parcel.content, CHECK_HEADER)), b"")[:100].decode("ascii", "replace")
        sender = _plain(parcel.sender) or written.sender or ""
        return Arrival(sender, draft, elsewhere, None if mark in ("", UNANSWERED) else mark, mark == UNANSWERED)


def _plain(address: str) -> str:
    return address.replace('"', "").rstrip(".").lower()


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, RelayError) else described(error)


@contextmanager
def _tried_again(held_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.error("The released message %s was not sent yet: %s", held_id, _described(error))


@contextmanager
def _already_gone() -> Iterator[None]:
    """Deferring a message that has been relayed would send it twice."""
    try:
        yield
    except Exception as error:
        log.error("A message was relayed, but its outcome was not logged: %s", described(error))
