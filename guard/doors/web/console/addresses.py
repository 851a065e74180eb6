"""Giving a party an address, typed or learnt from the matter's mail."""

from __future__ import annotations

from fastapi import APIRouter, Response

from guard.doors.web.console.links import matter_url, on_this_server
from guard.doors.web.console.visit import Visit, Visitor
from guard.protocol.recipients import entries

router = APIRouter()


@router.post("/matters/{matter_id}/addresses")
def decide(visit: Visitor, matter_id: str) -> Response:
    matter, addresses, typed = visit.own_matter(matter_id), visit.firm.addresses, visit.text("address")
    if visit.text("action") == "dismiss":
        addresses.dismiss(visit.actor, matter.id, typed)
        return visit.go(_back(visit, matter.id), "dismissed")
    addresses.add(visit.actor, matter.id, visit.text("party"), visit.text("role"), entries(typed))
    return visit.go(_back(visit, matter.id), "address_added")


def _back(visit: Visit, matter_id: str) -> str:
    return on_this_server(visit.text("back") or matter_url(matter_id)).partition("?")[0]
