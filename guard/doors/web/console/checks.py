"""One intervention and the answers to it, requests for approval, and the day's overrides."""

from __future__ import annotations

from datetime import date, timedelta

from fastapi import APIRouter, Response

from guard.deciding.silence import silence_policy
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.services.audit.log import Filter
from guard.services.checking.views import Check
from guard.services.matters.proposal_view import QueuedProposal

router = APIRouter()


@router.get("/checks/{check_id}")
def check_page(visit: Visitor, check_id: str) -> Response:
    firm, actor = visit.firm, visit.actor
    check = firm.checks.get(actor, check_id)
    requests = [firm.approvals.get(actor, each) for each in check.requests]
    story = firm.audit.list(actor, Filter(check_id=check.id))[::-1]
    waiting = _proposals_on(visit, check)
    return visit.page("check", check=check, requests=requests, story=story, policy=silence_policy(), waiting=waiting)


def _proposals_on(visit: Visit, check: Check) -> tuple[QueuedProposal, ...]:
    """Only the supervisor gets any."""
    return visit.firm.proposals.changing(visit.actor, {(each.matter_id, each.constraint) for each in check.conflicts})


@router.post("/checks/{check_id}")
def answer_check(visit: Visitor, check_id: str) -> Response:
    firm, actor = visit.firm, visit.actor
    check = firm.checks.get(actor, check_id)
    here = f"/checks/{check.id}"
    match visit.text("action"):
        case "acknowledge":
            firm.replies.acknowledge(actor, check.id, visit.text("reason"))
            return visit.go(here, "acknowledged")
        case "wrong":
            firm.replies.mark_wrong(actor, check.id, visit.text("note"))
            return visit.go(here, "wrong")
        case "ask":
            asked = firm.approvals.request(actor, check.id, visit.text("note"))
            return visit.go(f"/approvals/{asked[0].id}", "asked") if asked else visit.go(here)
        case "outcome":
            firm.outcomes.record(actor, check.id, visit.text("outcome"))
            return visit.go(here, "saved")
    raise GuardError("That is not an answer to a warning. Reload the page.")


@router.get("/approvals")
def approvals_page(visit: Visitor) -> Response:
    approvals, actor = visit.firm.approvals, visit.actor
    return visit.page(
        "approvals",
        waiting=approvals.list(actor),
        decided=[each for each in approvals.list(actor, state=None, limit=20) if each.state != "waiting"],
        own=approvals.list(actor, state=None, own=True, limit=20),
    )


@router.get("/approvals/{approval_id}")
def approval_page(visit: Visitor, approval_id: str) -> Response:
    approval = visit.firm.approvals.get(visit.actor, approval_id)
    may_decide, waiting = approval.supervisor in visit.actor.addresses, _proposals_on(visit, approval.check)
    return visit.page("approval", approval=approval, may_decide=may_decide, waiting=waiting)


@router.post("/approvals/{approval_id}")
def decide_approval(visit: Visitor, approval_id: str) -> Response:
    approvals = visit.firm.approvals
    if not (decide := {"grant": approvals.grant, "refuse": approvals.refuse}.get(visit.text("action"))):
        raise GuardError("Choose Approve or Refuse.")
    approval = decide(visit.actor, approval_id, visit.text("reply"))
    return visit.go(f"/approvals/{approval.id}", approval.state)


@router.get("/overrides")
def overrides_page(visit: Visitor) -> Response:
    today = visit.firm.clock.today()
    day = max(min(visit.day("day") or today, today), date(2000, 1, 1))
    checks = [check for each in visit.firm.audit.overrides_on(visit.actor, day).values() for check in each]
    later = day + timedelta(days=1) if day < today else None
    return visit.page("overrides", on=day, checks=checks, earlier=day - timedelta(days=1), later=later)
