"""The team's procedure log, and the supervisor's private status."""

from __future__ import annotations

from fastapi import APIRouter, Response

from guard.doors.web.console.links import matter_url
from guard.doors.web.console.visit import Visitor
from guard.services.access import Standing

router = APIRouter()


@router.get("/matters/{matter_id}/procedure")
def procedure_page(visit: Visitor, matter_id: str) -> Response:
    matter = visit.matter(matter_id)
    return visit.page("procedure", matter=matter, records=visit.firm.procedure.list(visit.actor, matter.id))


@router.post("/matters/{matter_id}/procedure")
def add_record(visit: Visitor, matter_id: str) -> Response:
    matter = visit.matter(matter_id)
    visit.firm.procedure.add(visit.actor, matter.id, visit.text("kind"), visit.text("text"))
    return visit.go(matter_url(matter.id, "procedure"), "saved")


@router.get("/matters/{matter_id}/status")
def status_page(visit: Visitor, matter_id: str, resolved: bool = False) -> Response:
    matter = visit.matter(matter_id, Standing.SUPERVISOR)
    notes = visit.firm.status.list(visit.actor, matter.id, resolved=resolved)
    return visit.page("status", matter=matter, notes=notes, resolved=resolved)


@router.post("/matters/{matter_id}/status")
def add_note(visit: Visitor, matter_id: str) -> Response:
    matter = visit.matter(matter_id, Standing.SUPERVISOR)
    visit.firm.status.add(visit.actor, matter.id, visit.text("text"))
    return visit.go(matter_url(matter.id, "status"), "saved")


@router.post("/matters/{matter_id}/status/{note_id}")
def resolve_note(visit: Visitor, matter_id: str, note_id: int) -> Response:
    matter = visit.matter(matter_id, Standing.SUPERVISOR)
    visit.firm.status.resolve(visit.actor, matter.id, note_id)
    return visit.go(matter_url(matter.id, "status"), "saved")


@router.get("/notes")
def own_notes_page(visit: Visitor) -> Response:
    return visit.page("own_notes", kept=visit.firm.status.kept(visit.actor))


@router.post("/notes")
def hand_over_notes(visit: Visitor) -> Response:
    visit.firm.status.hand_over(visit.actor, visit.text("matter"))
    return visit.go("/notes", "notes_handed_over")
