"""/healthz and /metrics. Neither says anything of a person, a matter or a draft."""

from __future__ import annotations

import hmac
from contextlib import suppress

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from sqlalchemy import text

from guard.doors.web.callers import TheFirm
from guard.services.access import StoreUnavailableError
from guard.store.mailboxes import unread_mailboxes

router = APIRouter(include_in_schema=False)
_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3.5, 5, 15, 60)


class Metrics:
    """One process's own."""

    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        self.checks = Counter("guard_checks", "Drafts checked.", ["door", "verdict"], registry=own)
        self.in_hand = Gauge("guard_checks_in_hand", "Checks running or waiting.", registry=own)
        self.unread_mailboxes = Gauge(
            "guard_unread_mailboxes", "Enrolled mailboxes whose Sent Items could not be read last time.", registry=own
        )
        self._requests = Counter("guard_requests", "Requests answered.", ["route", "status"], registry=own)
        self._seconds = Histogram("guard_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=own)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, str(status)).inc()
        self._seconds.labels(route).observe(seconds)


@router.get("/healthz")
def health(firm: TheFirm) -> Response:
    """`guard serve` loads the models before it listens, so an answer here also means that they are ready."""
    try:
        with firm.store.reading() as session:
            session.connection().execute(text("SELECT 1 FROM store_fact"))
    except StoreUnavailableError:
        return JSONResponse({"status": "store unavailable"}, 503)
    return JSONResponse({"status": "ready"})


@router.get("/metrics")
def metrics(request: Request, firm: TheFirm) -> Response:
    state = request.app.state
    if secret := state.server.metrics_token:
        given = request.headers.get("Authorization", "").encode()
        if not hmac.compare_digest(given, f"Bearer {secret.get_secret_value()}".encode()):
            return JSONResponse({"detail": "Send GUARD_METRICS_TOKEN as a bearer token."}, 401)
    state.metrics.in_hand.set(state.workers.in_hand)
    with suppress(StoreUnavailableError), firm.store.reading() as session:  # the rest matters most when it is down
        state.metrics.unread_mailboxes.set(unread_mailboxes(session))
    return Response(generate_latest(state.metrics.registry), media_type=CONTENT_TYPE_LATEST)


def install(app: FastAPI) -> None:
    app.state.metrics = Metrics()
    app.include_router(router)
