"""The page on which held mail is released or discarded."""

from __future__ import annotations

import math
from collections.abc import Callable

from fastapi import APIRouter, FastAPI, Response
from prometheus_client import Gauge

from guard.doors.web.console.visit import Visit, Visitor
from guard.doors.web.state import state_of
from guard.errors import GuardError
from guard.services.access import StoreUnavailableError
from guard.services.held_mail.queue import HeldMail, explained
from guard.store.held import HELD

router = APIRouter(include_in_schema=False)

TIDYING_JOB = "held mail tidying"


def _held_mail(visit: Visit) -> HeldMail:
    return visit.firm.held_mail()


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


def _measured(read: Callable[[], float]) -> Callable[[], float]:
    def measure() -> float:
        try:
            return read()
        except StoreUnavailableError:
            return math.nan

    return measure


def install(app: FastAPI) -> None:
    firm = state_of(app).firm
    held, registry = firm.held_mail(), state_of(app).metrics.registry

    def longest_wait() -> float:
        oldest = held.backlog()[1]
        return (firm.clock.now() - oldest).total_seconds() if oldest else 0

    count = Gauge("guard_held_messages", "Copies that the gateway has held and not yet sent.", registry=registry)
    count.set_function(_measured(lambda: held.backlog()[0]))
    age = Gauge("guard_held_oldest_seconds", "How long the oldest of them has waited.", registry=registry)
    age.set_function(_measured(longest_wait))
    state_of(app).jobs.every(86400, TIDYING_JOB, firm.reminders.forget)
    app.include_router(router)
