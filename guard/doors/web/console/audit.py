"""The audit log: filter, verify and export. What each person may see of it is settled by the service."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from guard.deciding.silence import silence_policy
from guard.doors.web.console.visit import Visit, Visitor
from guard.services.audit.log import Filter

router = APIRouter()

PAGE = 50
_FILTERS = ("show", "matter", "person", "outcome", "since", "until", "check")
_SHOWN = {
    "interventions": "Interventions",
    "warn": "Warnings",
    "unchecked": "Unchecked",
    "silent": "Silent checks",
    "approval": "Approvals",
    "constraint_saved": "Changes to constraints",
    "exception": "Exceptions",
    "all": "Everything",
}


def _filter(visit: Visit) -> Filter:
    show = visit.text("show") or ("all" if visit.text("check") else "interventions")
    return Filter(
        matter_id=visit.text("matter") or None,
        person=visit.text("person") or None,
        kind=show if show in ("approval", "constraint_saved", "exception") else None,
        verdict=show if show in ("warn", "unchecked", "silent") else None,
        interventions=show == "interventions",
        outcome=visit.text("outcome") or None,
        check_id=visit.text("check") or None,
        since=visit.day("since"),
        until=visit.day("until"),
    )


@router.get("/audit")
def audit_page(visit: Visitor, before: int | None = None) -> Response:
    firm, actor = visit.firm, visit.actor
    entries = firm.audit.list(actor, _filter(visit), before=before, limit=PAGE + 1)
    return visit.page(
        "audit",
        entries=entries[:PAGE],
        older=entries[PAGE - 1].seq if len(entries) > PAGE else None,
        chosen={name: visit.text(name) for name in _FILTERS},
        shown=_SHOWN,
        policy=silence_policy(),
        may_verify=actor.oversees or bool(firm.matters.list(actor, closed=None, supervised=True, limit=1)),
    )


@router.get("/audit/export.{form}")
def export(visit: Visitor, form: Literal["csv", "json"]) -> Response:
    pieces = visit.firm.audit.export(visit.actor, _filter(visit), form=form)
    name = {"Content-Disposition": f'attachment; filename="guard-audit-{visit.firm.clock.today()}.{form}"'}
    return StreamingResponse(pieces, media_type="text/csv" if form == "csv" else "application/json", headers=name)


@router.post("/audit/verify")
def verify(visit: Visitor) -> Response:
    audit, against = visit.firm.audit, visit.text("checkpoint") or None
    checkpoint = audit.checkpoint(visit.actor)  # taken first, so that it is within what is then verified
    return visit.page("verified", result=audit.verify(visit.actor, against), checkpoint=checkpoint, against=against)


@router.get("/silence")
def silence_page(visit: Visitor) -> Response:
    return visit.page("silence", policy=silence_policy())
