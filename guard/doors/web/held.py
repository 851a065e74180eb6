"""The page on which held mail is released or discarded, and the notices that lead to it."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable

from fastapi import APIRouter, FastAPI, Response
from prometheus_client import Gauge

from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.microsoft.entra import MicrosoftError
from guard.microsoft.service_mailbox import ServiceMailbox
from guard.services.access import StoreUnavailableError
from guard.services.firm import Firm
from guard.services.held_mail.queue import HeldMail, explained
from guard.services.held_mail.reminders import DueNotice, Reminders
from guard.store.held import HELD

log = logging.getLogger(__name__)
router = APIRouter(include_in_schema=False)

NOTICES_JOB, TIDYING_JOB = "held mail notices", "held mail tidying"
NOTICES_SECONDS = 10

# Fixed words: mail is forwarded and archived, and is read on locked screens.
_NOT_SENT = "It shows in Sent Items, but has not been delivered. Open this page to send it or discard it."
_TO_SENDER = {
    "held": ("Your message is being held", f"A message that you have just sent is being held. {_NOT_SENT}"),
    "reminder": ("Your message is still being held", f"A message that you sent is still being held. {_NOT_SENT}"),
    "answered": (
        "Your held message is waiting for you",
        "The supervising lawyer has answered. Your message stays held until you send it or discard it on this page.",
    ),
    "stuck": (
        "Your released message has not left yet",
        "A message of yours was released, but the mail gateway has not sent it yet. It will go on trying. "
        "Tell an administrator.",
    ),
    "released": ("Your held message has been sent", "Someone else released a message of yours that was being held."),
    "discarded": (
        "Your held message was discarded",
        "Someone else discarded a message of yours that was being held. It has not been delivered.",
    ),
}
_TO_SUPERVISOR = (
    "A held message needs your attention",
    "A message on a matter that you supervise is being held, and its sender has not dealt with it. "
    "It has not been delivered.",
)


def _held_mail(visit: Visit) -> HeldMail:
    return HeldMail(visit.firm, visit.request.app.state.outlook.when_unchecked)


@router.get("/held")
def held_list(visit: Visitor) -> Response:
    messages = {each.message: each for each in reversed(_held_mail(visit).list(visit.actor))}
    return visit.page("held_list", messages=sorted(messages.values(), key=lambda each: each.held_at))


@router.get("/held/{held_id}")
def held_page(visit: Visitor, held_id: str) -> Response:
    """Changes nothing, since link scanners open every link in a notice."""
    copies = _held_mail(visit).get(visit.actor, held_id)
    waiting = [each for each in copies if each.state == HELD]
    obstacle = next((each.obstacle for each in waiting if each.obstacle), None)
    why = explained(obstacle) if obstacle else None
    return visit.page("held", copies=copies, waiting=waiting, obstacle=obstacle, why=why)


@router.post("/held/{held_id}")
def decide(visit: Visitor, held_id: str) -> Response:
    held, shown = _held_mail(visit), visit.texts("shown")
    match visit.text("action"):
        case "release":
            held.release(visit.actor, held_id, visit.text("reason"), shown=shown)
        case "discard":
            held.discard(visit.actor, held_id, shown=shown)
        case "ask":
            held.ask_approval(visit.actor, held_id, visit.text("reason"))
        case _:
            raise GuardError("Choose whether to send the message or discard it.")
    return visit.go(f"/held/{held_id}")


def chase(firm: Firm, notices: ServiceMailbox) -> None:
    """A notice that Graph does not take stays owed, and is tried again on the next run."""
    chasing = Reminders(firm)
    for owed in chasing.owed():
        if not notices.enabled:
            log.error("Mail is held and nobody can be told. Set GUARD_SERVICE_MAILBOX for the server.")
            return
        if _tell(notices, owed):
            chasing.told(owed)


def _tell(notices: ServiceMailbox, owed: DueNotice) -> bool:
    """One address that Graph refuses must neither hold up the others, nor have them mailed again and again."""
    letters = [(owed.sender, _TO_SENDER[owed.about])] if owed.sender else []
    letters += [(supervisor, _TO_SUPERVISOR) for supervisor in owed.supervisors]
    refused = 0
    for address, (subject, text) in letters:
        try:
            notices.send(address, subject, text, f"/held/{owed.held_id}")
        except MicrosoftError as error:
            if error.status != 400:
                raise
            refused += 1
            log.warning("A notice of the held message %s was refused: %s", owed.held_id, error)
    return not letters or refused < len(letters)


def _measured(read: Callable[[], float]) -> Callable[[], float]:
    def measure() -> float:
        try:
            return read()
        except StoreUnavailableError:
            return math.nan

    return measure


def install(app: FastAPI) -> None:
    firm: Firm = app.state.firm
    held, registry = HeldMail(firm), app.state.metrics.registry

    def longest_wait() -> float:
        oldest = held.backlog()[1]
        return (firm.now() - oldest).total_seconds() if oldest else 0

    count = Gauge("guard_held_messages", "Copies that the gateway has held and not yet sent.", registry=registry)
    count.set_function(_measured(lambda: held.backlog()[0]))
    age = Gauge("guard_held_oldest_seconds", "How long the oldest of them has waited.", registry=registry)
    age.set_function(_measured(longest_wait))
    app.state.jobs.every(NOTICES_SECONDS, NOTICES_JOB, lambda: chase(firm, app.state.notices))
    app.state.jobs.every(86400, TIDYING_JOB, Reminders(firm).forget)
    app.include_router(router)
