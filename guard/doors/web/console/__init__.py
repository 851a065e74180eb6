"""The supervising lawyer's pages. They are rendered on the server, and work without scripts."""

from __future__ import annotations

from fastapi import APIRouter, FastAPI, HTTPException, Response
from fastapi.responses import FileResponse

from guard.doors.web.console import (
    addresses,
    audit,
    checks,
    constraints,
    following,
    home,
    importing,
    inherited,
    matters,
    memory,
    note,
    people,
    proposals,
    recording,
    report,
    signing,
    standing,
    trying,
)
from guard.doors.web.console.rendering import FOLDER

_PAGES = (
    *(signing, home, matters, importing, recording, note, addresses, constraints, memory),
    *(proposals, following, trying, checks, audit, report, people, standing, inherited),
)
_FILES = {"console.css": "text/css", "console.js": "text/javascript", "icon.svg": "image/svg+xml"}

router = APIRouter()


@router.get("/static/{name}")
def static_file(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return FileResponse(FOLDER / "static" / name, media_type=_FILES[name], headers={"Cache-Control": "max-age=300"})


def install(app: FastAPI) -> None:
    for each in (router, *(page.router for page in _PAGES)):
        app.include_router(each, include_in_schema=False)
