"""The demonstration: pick who you are, and use the real add-ins in stand-ins for Outlook and Word."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any
from uuid import uuid4

from fastapi import APIRouter, FastAPI, Form, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader
from pydantic import BaseModel

from guard.doors.web.callers import DEMO_COOKIE, DEMO_PICKER, Caller, TheFirm, picked
from guard.doors.web.demo.filing import Filing, sample_filing
from guard.doors.web.demo.samples import samples
from guard.doors.web.edge import POLICY
from guard.doors.web.state import state_of
from guard.protocol.client import DEMO_TOKEN_PREFIX
from guard.protocol.wire import CHECK_HEADER, UNANSWERED, Message
from guard.services import demo, kept_demo
from guard.services.access import OPERATOR

router = APIRouter(prefix=DEMO_PICKER, include_in_schema=False)

FOLDER = Path(__file__).parent
COMPOSE = f"{DEMO_PICKER}/compose"
STAND_IN = f"{DEMO_PICKER}/office.js"
_FILES = ("word.js", "word_host.js", "compose.js", "host.js", "office.js", "demo.css")
_FRAMED = {"Content-Security-Policy": POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")}
_templates = Environment(loader=FileSystemLoader(FOLDER), autoescape=True)


class _SentCopy(BaseModel):
    message: Message
    headers: dict[str, str]


def _local(path: str) -> str:
    is_local = path.startswith("/") and not path.startswith("//") and "\\" not in path and path.isprintable()
    return path if is_local else COMPOSE


@router.get("")
def picker(firm: TheFirm, next: str = COMPOSE) -> HTMLResponse:
    page, is_kept = _templates.get_template("picker.html"), kept_demo.is_kept(firm.settings.home)
    return HTMLResponse(page.render(people=demo.people(), next=_local(next), is_kept=is_kept))


@router.post("")
def pick(firm: TheFirm, who: Annotated[str, Form()], next: Annotated[str, Form()] = COMPOSE) -> Response:
    response = RedirectResponse(_local(next), 303)
    response.set_cookie(DEMO_COOKIE, firm.people.get(OPERATOR, who).id, httponly=True, samesite="strict")
    return response


@router.get("/compose")
def compose(request: Request) -> Response:
    return FileResponse(FOLDER / "compose.html") if picked(request) else RedirectResponse(DEMO_PICKER, 303)


@router.get("/setup")
def setup(actor: Caller) -> dict[str, Any]:
    frames = {name: f"{DEMO_PICKER}/{name}.html" for name in ("runtime", "pane")}
    who = {"name": actor.name, "address": actor.address, "token": DEMO_TOKEN_PREFIX + actor.id}
    return who | frames | {"samples": samples(actor)}


@router.post("/sent", status_code=204)
def sent(request: Request, copy: _SentCopy, actor: Caller, firm: TheFirm) -> None:
    """Stands in for the message turning up in Sent Items."""
    draft = state_of(request).drafts.read(actor, copy.message, 30)
    draft = replace(draft, message_id=f"<{uuid4()}@demonstration.example>")
    mark = copy.headers.get(CHECK_HEADER)
    firm.outcomes.sent(actor, draft, check_id=mark, unanswered=mark == UNANSWERED)


@router.get("/word")
def word(request: Request) -> Response:
    ask_who = RedirectResponse(f"{DEMO_PICKER}?next={DEMO_PICKER}/word", 303)
    return FileResponse(FOLDER / "word.html") if picked(request) else ask_who


@router.get("/word-setup")
def word_setup(actor: Caller) -> dict[str, Any]:
    return {"name": actor.name, "token": DEMO_TOKEN_PREFIX + actor.id, "filing": sample_filing()}


@router.post("/word-file")
def word_file(filing: Filing, _actor: Caller) -> Response:
    """Stands in for Word saving the document."""
    return Response(filing.as_docx(), media_type="application/octet-stream")


@router.get("/{name}")
def file(request: Request, name: str) -> Response:
    if name in ("runtime.html", "pane.html"):
        state = state_of(request)
        return HTMLResponse(state.addin_page(name, state.outlook, STAND_IN), headers=_FRAMED)
    if name not in _FILES:
        raise HTTPException(404, "The demonstration has no such page.")
    return FileResponse(FOLDER / name)


def install(app: FastAPI) -> None:
    app.include_router(router)
