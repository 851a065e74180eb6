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
    own = firm.matters.list(actor, closed=None, supervised=True, limit=None)
    return visit.page("report", report=report, own={each.id for each in own}, charts=charts, percent=percent)
