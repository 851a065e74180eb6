"""The one place where an error becomes a status code."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from guard.doors.web.callers import UnknownCallerError
from guard.errors import GuardError
from guard.microsoft.entra import MicrosoftError
from guard.microsoft.tokens import BadTokenError
from guard.protocol.drafts import UploadGoneError
from guard.runtime.workers import BusyError
from guard.services.access import NotAllowedError, NotFoundError, StoreUnavailableError

ErrorPage = Callable[[Request, int, str], Response]  # from the status and the sentence

_STATUS: dict[type[GuardError], int] = {
    UnknownCallerError: 401,
    BadTokenError: 401,
    NotAllowedError: 403,
    NotFoundError: 404,
    UploadGoneError: 409,
    BusyError: 503,
    StoreUnavailableError: 503,
    MicrosoftError: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}


def _refusal(
    page: ErrorPage, request: Request, status: int, sentence: str, headers: Mapping[str, str] | None = None
) -> Response:
    if not request.url.path.startswith("/api/"):
        response = page(request, status, sentence)
        response.headers.update(headers or {})
        return response
    return JSONResponse({"detail": sentence}, status, {**_HEADERS.get(status, {}), **(headers or {})})


def wrong_fields(errors: Sequence[Mapping[str, Any]]) -> str:
    """Unlike FastAPI's own answer, it does not repeat what was sent."""
    problems = [
        f"{'.'.join(str(each)[:60] for each in error['loc']) or 'the request'}: "
        + error["msg"].removeprefix("Value error, ")
        for error in errors[:5]
    ]
    return f"The request is wrong. {'; '.join(problems)}."


def _on_error(page: ErrorPage, request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _refusal(page, request, error.status_code, str(error.detail), error.headers)
    if isinstance(error, RequestValidationError):
        return _refusal(page, request, 422, wrong_fields(error.errors()))
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
    return _refusal(page, request, status, str(error))


def install(app: FastAPI, page: ErrorPage) -> None:
    """`page` shows an error outside /api."""
    for kind in (GuardError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, partial(_on_error, page))
