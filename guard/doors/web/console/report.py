"""The pilot report."""

from __future__ import annotations

from fastapi import APIRouter, Response

from guard.doors.web.console import charts
from guard.doors.web.console.visit import Visitor
from guard.services.audit.report_figures import percent

router = APIRouter()


@router.get("/report")
def report_page(visit: Visitor) -> Response:
    firm, actor = visit.firm, visit.actor
    period = {name: visit.day(name) for name in ("since", "until")}
    report = firm.reports.pilot(actor, since=period["since"], until=period["until"], matter_id=visit.text("matter"))
    own = {each.id for each in firm.matters.list(actor, closed=None, supervised=True, limit=None)}
    own |= {each.id for each in firm.scopes.list(actor)}
    return visit.page("report", report=report, own=own, charts=charts, percent=percent)
