"""Try it: a pasted or dropped draft is checked and logged like any send."""

from __future__ import annotations

import time
from typing import Any

from anyio import from_thread
from fastapi import APIRouter, Response
from pydantic import ValidationError

from guard.deciding.listing import in_draft_order
from guard.deciding.silence import silence_policy
from guard.domain.destination import DESTINATIONS, destination
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.doors.web import queueing
from guard.doors.web.console import cleaning
from guard.doors.web.console.marking import marked_draft
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.protocol.recipients import entries
from guard.protocol.wire import Attachment, Message
from guard.services.checking.views import Check

router = APIRouter()

_MESSAGES = (".eml", ".msg")


@router.get("/try")
def try_page(visit: Visitor) -> Response:
    return _page(visit)


@router.post("/try")
def try_draft(visit: Visitor) -> Response:
    firm, actor, matter_id = visit.firm, visit.actor, visit.text("matter")
    if matter_id:
        firm.matters.get(actor, matter_id)
    files, original, clean = visit.files("files"), None, None
    try:
        if original := cleaning.original(visit):
            clean = cleaning.cleaned(visit, original)
            files = [(clean.name, clean.content)]
        message = _message(visit, files)
    except GuardError as error:
        return _page(visit, 400, problem=str(error), word_files=[original] if original else [])

    def check(draft: Draft, _seconds: float) -> Check:
        return firm.checks.check(actor, draft, door=Door.CONSOLE, matter_id=matter_id or None)

    deadline = time.monotonic() + firm.settings.check_seconds
    draft, result = from_thread.run(queueing.judged, visit.state, actor, message, deadline, check)
    names = [each.name for each in (message.file, *message.attachments) if each]
    places = in_draft_order(draft, [each for each in result.conflicts if not each.unchecked])
    gaps = {
        each.sentence: each for each in result.conflicts if each.unchecked and each.sentence != result.verdict.sentence
    }
    mending: dict[str, Any] = {"clean": clean} if clean else {"word_files": cleaning.word_files(files, places)}
    parts = marked_draft(draft, places)
    marked = {number for part in parts for number in part.marked}
    return _page(
        visit, check=result, parts=parts, places=places, marked=marked, gaps=list(gaps.values()), files=names, **mending
    )


def _page(visit: Visit, status: int = 200, **shown: object) -> Response:
    matters = visit.firm.matters.list(visit.actor, limit=None)
    usual: dict[str, object] = {"check": None, "files": (), "matters": matters, "policy": silence_policy()}
    usual |= {"roles": DESTINATIONS, "clean": None, "word_files": (), "change_choices": cleaning.CHOICES.items()}
    return visit.page("try", status, **(usual | shown))


def _message(visit: Visit, given: list[tuple[str, bytes]]) -> Message:
    subject, body = visit.text("subject"), visit.text("body")
    files = [Attachment.of(*each) for each in given]
    if not (subject or body or files):
        raise GuardError("There is nothing to check. Paste the draft, or choose a file.")
    people = {"to": [*entries(visit.text("to")), *visit.texts("role")], "cc": entries(visit.text("cc"))}
    for entry in (*people["to"], *people["cc"]):
        if "@" not in entry and not destination(entry):
            raise GuardError(
                f"“{entry[:100]}” is not an address. Write it in full, as jo@firm.example, or tick where it is going."
            )
    # A saved message is the draft itself, unless there is a covering note for it to be attached to.
    saved = [] if subject or body else [each for each in files if each.name.lower().endswith(_MESSAGES)]
    whole = saved[0] if len(saved) == 1 else None
    try:
        attached = [each for each in files if each is not whole]
        return Message(to=people["to"], cc=people["cc"], subject=subject, body=body, attachments=attached, file=whole)
    except ValidationError:
        raise GuardError("That is more recipients or files than one message can have. Check fewer at once.") from None
