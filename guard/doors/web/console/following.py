"""Where a supervisor has the guard follow the client's mail, and names an insurer as a source of authority."""

from __future__ import annotations

from fastapi import APIRouter, Response

from guard.domain.values import Role
from guard.doors.web.console.links import matter_url
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.services.access import Standing
from guard.services.matters.following import sources_of

router = APIRouter()


@router.get("/matters/{matter_id}/follow")
def following_page(visit: Visitor, matter_id: str) -> Response:
    matter = visit.matter(matter_id, Standing.SUPERVISOR)
    return visit.page(
        "following",
        matter=matter,
        followed=visit.firm.following.state(visit.actor, matter.id),
        sources=sources_of(matter),
        insurers=[each for each in matter.parties if each.role == Role.INSURER],
        why_not=_why_not(visit),
    )


@router.post("/matters/{matter_id}/follow")
def switch(visit: Visitor, matter_id: str) -> Response:
    matter, following, action = visit.matter(matter_id, Standing.SUPERVISOR), visit.firm.following, visit.text("action")
    if action == "on" and (why_not := _why_not(visit)):
        raise GuardError(why_not)
    if action in ("on", "off"):
        following.turn(visit.actor, matter.id, on=action == "on")
    elif action in ("name", "unname"):
        following.name_insurer(visit.actor, matter.id, visit.text("insurer"), gives_authority=action == "name")
    else:
        raise GuardError("That is not one of this page's switches. Reload it.")
    return visit.go(matter_url(matter.id, "follow"), "saved")


def _why_not(visit: Visit) -> str | None:
    if visit.state.demo:
        return "The demonstration has no Inbox to read. Drop a client’s email on the Proposals page instead."
    if not visit.state.outlook.sent_items_seconds:
        return "This server is set to read no mailbox. Ask its operator to set GUARD_SENT_ITEMS_SECONDS above 0."
    return None
