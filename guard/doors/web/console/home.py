"""The first page: the visitor's matters, and what is waiting for them."""

from __future__ import annotations

from dataclasses import replace

from fastapi import APIRouter, Response

from guard.domain.scope import FIRM
from guard.doors.web.console.links import matter_url
from guard.doors.web.console.visit import Visitor

router = APIRouter()

PAGE = 50


@router.get("/")
def home(visit: Visitor, closed: bool = False) -> Response:
    firm, actor = visit.firm, visit.actor
    matters = firm.matters.list(
        actor, search=visit.text("search"), closed=closed, after=visit.text("after"), limit=PAGE + 1
    )
    return visit.page(
        "home",
        matters=matters[:PAGE],
        more=matters[PAGE - 1].id if len(matters) > PAGE else None,
        closed=closed,
        approvals=len(firm.approvals.list(actor)),
        kept_notes=len(firm.status.kept(actor)),
        stranded=len(firm.supervision.stranded(actor)) if actor.administrator else 0,
        exceptions=len(firm.exceptions.list(actor, waiting=True)),
        pack=firm.scopes.offers_pack(actor) and (matter_url(FIRM, "packs") if firm.scopes.firm(actor) else "/standing"),
        proposals=firm.proposals.count(actor) + len(firm.addresses.proposed(actor)),
        # An auditor's report covers the firm, but only their own matters are theirs to mend.
        struggling=firm.reports.struggling(replace(actor, auditor=False, administrator=False), limit=5),
    )
