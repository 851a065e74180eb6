"""Matters from a practice-management export. The file is shown as it was read before anything is saved."""

from __future__ import annotations

import base64
from collections import Counter
from typing import Any

from fastapi import APIRouter, Response

from guard.doors.web.console.matters import require_opener, usual_details
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.intake.imports import Imported, import_matters
from guard.intake.places import checked_locale
from guard.protocol.recipients import entries
from guard.services.access import OPERATOR, NotAllowedError, StoreUnavailableError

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
    saved, questions = None, visit.firm.supervision.questions(actor, allowed)
    if visit.text("action") == "save":
        saved, refused = 0, len(problems)
        for matter in allowed:
            try:
                visit.firm.matters.save(actor, matter.model_copy(update={"constraints": ()}))
                saved += 1
            except StoreUnavailableError:
                raise
            except NotAllowedError as error:
                problems.append(str(error))
            except GuardError as error:
                problems.append(f"{matter.id}: {error}")
        if saved and len(problems) == refused:
            return visit.go("/", "imported")
    shown: dict[str, Any] = {"read": read, "allowed": allowed, "known": known, "problems": problems, "saved": saved}
    shown["questions"] = questions
    return visit.page("import", values=values, name=name, content=base64.b64encode(content).decode(), **shown)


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


def _read(visit: Visit, name: str, content: bytes, values: dict[str, str]) -> tuple[Imported, set[str]]:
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
    return read, {each.id for each in existing}
