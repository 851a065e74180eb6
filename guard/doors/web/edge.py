"""What every request passes through: security headers, a size limit, and a log line that holds no one's words."""

from __future__ import annotations

import logging
import time

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guard.doors.web.state import state_of
from guard.microsoft.settings import LOOPBACK
from guard.runtime.logs import described

log = logging.getLogger(__name__)

POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FAULT = "The guard had a fault, and this was not done. Try again, and tell an administrator if it goes on."


class _Edge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, state, began = Request(scope), state_of(scope["app"]), time.monotonic()
        status, size, largest = 0, 0, state.server.largest_request_mb
        declared = request.headers.get("content-length", "")

        async def limited() -> Message:
            nonlocal size
            size += len((message := await receive()).get("body", b""))
            if max(size, int(declared) if declared.isdecimal() else 0) > largest * 1_000_000:
                raise HTTPException(413, f"This is over {largest} MB, so it was not checked. Send less at a time.")
            return message

        async def with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if (state.outlook.public_url or "").startswith("https://"):
                    headers.setdefault("Strict-Transport-Security", "max-age=31536000")
            await send(message)

        app = self._app
        if state.demo and "." in (host := request.url.hostname or "") and host not in LOOPBACK:
            # Anyone may be anyone here, so a site on the internet must not reach it under a domain of its own.
            app = JSONResponse({"detail": "The demonstration answers only at 127.0.0.1 or localhost."}, 400)
        try:
            await app(scope, limited, with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:  # left to the server, its message would be logged, and that may quote a draft
            log.error("A request failed: %s", described(error))
            if not status:
                await JSONResponse({"detail": _FAULT}, 500)(scope, receive, with_headers)
        # The route's pattern, never its address: that can hold a matter's id or a search.
        route, seconds = getattr(scope.get("route"), "path", "other"), time.monotonic() - began
        state.metrics.answered(route, status, seconds)
        log.info("%s %s %d %.0f ms", scope["method"][:10], route, status, seconds * 1000)
        return None


def install(app: FastAPI) -> None:
    app.add_middleware(_Edge)
