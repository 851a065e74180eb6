"""Matters from a practice-management export. The file is shown as it was read before anything is saved."""

from __future__ import annotations

import base64
from collections import Counter
from typing import Any

from fastapi import APIRouter, Response

from guard.domain.matter import Matter
from guard.doors.web.console.matters import require_opener, usual_details
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.intake.imports import Imported, import_matters
from guard.intake.places import checked_locale
from guard.protocol.recipients import entries
from guard.services.access import OPERATOR, NotAllowedError, StoreUnavailableError
from guard.services.matters.succession import access_in_words

router = APIRouter()


@router.get("/import")
def import_page(visit: Visitor) -> Response:
    require_opener(visit)
    return visit.page("import", values=usual_details(visit), read=None)


@router.post("/import")
def import_file(visit: Visitor) -> Response:
    require_opener(visit)
    values = {name: visit.text(name) for name in ("supervisor", "firm_domains", "locale")}
    try:
        name, content = carried_file(visit, "a CSV or Excel export")
        read, known = _read(visit, name, content, values)
    except StoreUnavailableError:
        raise
    except GuardError as error:
        return visit.page("import", 400, values=values, read=None, problem=str(error))
    actor = visit.actor
    allowed = [e for e in read.matters if e.id in known or e.supervisor in actor.addresses or actor.administrator]
    problems = [*read.problems]
    problems += [
        f"{each.id} is supervised by {each.supervisor}. They or an administrator must import it."
        for each in read.matters
        if each not in allowed
    ]
    access = {e.id: lines for e in allowed if e.id in known and (lines := access_in_words(known[e.id], e))}
    loaded = visit.details_mark(*(known[each.id] for each in allowed if each.id in known))
    shown: dict[str, Any] = {"read": read, "known": known, "access": access, "loaded": loaded, "saved": None}
    shown |= {"questions": visit.firm.supervision.questions(actor, allowed), "left_out": read.left_out(allowed)}
    if visit.text("action") == "save" and visit.text("loaded") != loaded:
        shown["problem"] = "These matters have changed since the preview, so nothing was saved. Check it again."
    elif visit.text("action") == "save":
        kept = access.keys() - set(visit.texts("access"))
        wanted = (_as_open(each, known[each.id]) if each.id in kept else each for each in allowed)
        saved = [each for each in wanted if _saved(visit, each, known.get(each.id), problems)]
        if saved and not (kept or read.left_out(saved)):
            return visit.go("/", "imported")
        shown |= {"saved": len(saved), "left_out": read.left_out(saved), "kept": sorted(kept)}
    shown |= {"allowed": sorted(allowed, key=lambda each: each.id not in access), "problems": problems}
    status = 400 if "problem" in shown else 200
    return visit.page("import", status, values=values, name=name, content=base64.b64encode(content).decode(), **shown)


def _as_open(matter: Matter, before: Matter) -> Matter:
    """With the access that it has now."""
    return matter.model_copy(update={"supervisor": before.supervisor, "team": before.team})


def _saved(visit: Visit, matter: Matter, before: Matter | None, problems: list[str]) -> bool:
    matters = visit.firm.matters
    try:
        with visit.firm.store.writing():
            if before and visit.details_mark(matters.get(visit.actor, before.id)) != visit.details_mark(before):
                raise GuardError("It changed while the file was being read. Import the file again.")
            matters.save(visit.actor, matter.model_copy(update={"constraints": ()}))
    except StoreUnavailableError:
        raise
    except GuardError as error:
        problems.append(str(error) if isinstance(error, NotAllowedError) else f"{matter.id}: {error}")
        return False
    return True


def carried_file(visit: Visit, what: str) -> tuple[str, bytes]:
    """The page carries the file from the preview to the save, so the server keeps no copy between them."""
    if files := visit.files("file"):
        return files[0]
    try:
        if content := base64.b64decode(visit.text("content")):
            return visit.text("name"), content
    except ValueError:
        pass
    raise GuardError(f"No file was chosen. Choose {what}.")


def _read(visit: Visit, name: str, content: bytes, values: dict[str, str]) -> tuple[Imported, dict[str, Matter]]:
    firm, actor = visit.firm, visit.actor
    existing = [firm.matters.get(actor, each.id) for each in firm.matters.list(actor, supervised=True, limit=None)]
    # Exports name lawyers without their addresses. Namesakes are left for the file to settle.
    people = [each for each in firm.people.list(OPERATOR) if each.address and each.active]
    namesakes = Counter(each.name for each in people)
    read = import_matters(
        name,
        content,
        existing=existing,
        people={each.name: each.address or "" for each in people if namesakes[each.name] == 1},
        supervisor=values["supervisor"] or None,
        firm_domains=entries(values["firm_domains"]),
        locale=checked_locale(values["locale"]),
    )
    return read, {each.id: each for each in existing}
