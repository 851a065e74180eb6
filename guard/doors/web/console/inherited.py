"""What a matter inherits, on its page; and exceptions, from the asking to the answer."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any

from fastapi import APIRouter, Response

from guard.deciding.inheriting import clients_of, is_same_client
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.scope import FIRM, MOST_CONSTRAINTS, is_scope
from guard.doors.web.console.links import constraint_step, constraint_url, matter_url, named
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.intake.review import concerns
from guard.services.access import NotFoundError
from guard.services.standing.exceptions import Inheritance

router = APIRouter()

COUNTED_DAYS = 30


def beside(visit: Visit, matter: Matter, *, supervised: bool) -> dict[str, Any]:
    """For the page of a matter, or of a scope, beside its own constraints."""
    firm, actor = visit.firm, visit.actor
    if not is_scope(matter.id):
        clients = firm.exceptions.clients(actor, matter.id)
        known = [party for each in clients for party in each.parties]
        without = [each for each in clients_of(matter) if not any(is_same_client(each, party) for party in known)]
        today = firm.clock.today(matter)
        live = [
            each for each in firm.exceptions.inherited(actor, matter.id) if each.inherited.constraint.in_force(today)
        ]
        shown = {"inherited": live, "clashes": _clashes(matter, live, today), "offers_pack": False}
        return shown | {"clients": clients, "clients_without": without}
    since = firm.clock.today() - timedelta(days=COUNTED_DAYS - 1)
    report = firm.reports.pilot(actor, since=since, matter_id=matter.id, limit=MOST_CONSTRAINTS) if supervised else None
    return {
        "inherited": (),
        "spoke": report.by_constraint if report else (),
        "counted_days": COUNTED_DAYS,
        "heirs": firm.scopes.matters(actor, matter.id) if supervised and matter.id != FIRM else (),
        "offers_pack": matter.id == FIRM and firm.scopes.offers_pack(actor),
    }


def _clashes(matter: Matter, inherited: list[Inheritance], today: date) -> list[str]:
    """Neither overrides the other, so a sender could satisfy only one."""
    applied = {e.inherited.key: e.inherited.as_applied for e in inherited if not (e.open and e.open.state == "granted")}
    whole = matter.model_copy(update={"constraints": (*matter.constraints, *applied.values())})
    found = concerns(whole, today) if applied else ()
    return [each.sentence for each in found if each.sort == "contradiction" and applied.keys() & set(each.keys)]


def inherited_page(visit: Visit, matter: Matter, step: str) -> Response | None:
    """A warning links to its constraint by the key that it has in the matter. None if that is the matter's own."""
    if (found := _inherited(visit, matter, step)) is None:
        return None
    if is_scope(matter.id):
        return visit.go(constraint_url(visit.firm, matter.id, found.inherited.constraint.key))
    supervised = visit.firm.matters.summary(visit.actor, matter.id).supervised
    warnings = (
        visit.firm.audit.past_warnings(visit.actor, matter.id, found.inherited.key, limit=10) if supervised else ()
    )
    return visit.page("inherited", matter=matter, found=found, step=step, warnings=warnings)


@router.post("/matters/{matter_id}/exceptions")
def ask(visit: Visitor, matter_id: str) -> Response:
    matter = visit.own_matter(matter_id)
    if (found := _inherited(visit, matter, visit.text("which"))) is None:
        raise NotFoundError(f"{matter.id} no longer inherits that constraint. Reload the matter's page.")
    _require_seen(visit, found.inherited.constraint)
    key, until = found.inherited.key, visit.day("until", matter.locale)
    visit.firm.exceptions.ask(visit.actor, matter.id, key, visit.text("reason"), until)
    return visit.go(constraint_url(visit.firm, matter.id, key), "exception_waiting")


@router.get("/matters/{matter_id}/exceptions")
def exceptions_page(visit: Visitor, matter_id: str) -> Response:
    scope = visit.firm.scopes.get(visit.actor, named(matter_id))
    return visit.page("exceptions", matter=scope, exceptions=visit.firm.exceptions.list(visit.actor, scope.id))


@router.get("/exceptions/{exception_id}")
def exception_page(visit: Visitor, exception_id: str) -> Response:
    """A notice links here, since its address must name no matter."""
    found = visit.firm.exceptions.get(visit.actor, exception_id)
    if any(each.id == found.scope_id for each in visit.firm.scopes.list(visit.actor)):
        return visit.go(matter_url(found.scope_id, "exceptions"))
    return visit.go(constraint_url(visit.firm, found.matter_id, found.key))


@router.post("/exceptions/{exception_id}")
def decide(visit: Visitor, exception_id: str) -> Response:
    service = visit.firm.exceptions
    answers = {"grant": service.grant, "refuse": service.refuse, "withdraw": service.withdraw}
    if visit.text("action") not in answers:
        raise GuardError("Choose Grant, Refuse or Withdraw.")
    with visit.firm.store.writing():
        if visit.text("action") == "grant":  # to refuse or withdraw leaves the instruction in force
            _require_seen(visit, service.get(visit.actor, exception_id).constraint)
        decided = answers[visit.text("action")](visit.actor, exception_id, visit.text("reply"))
    back = (
        matter_url(decided.matter_id) if visit.text("from") == "matter" else matter_url(decided.scope_id, "exceptions")
    )
    return visit.go(back, f"exception_{decided.state}")


def _require_seen(visit: Visit, constraint: Constraint) -> None:
    if visit.is_stale(constraint):
        raise GuardError(f"{constraint.key} has changed since you opened that page, so nothing was saved. Reload it.")


def _inherited(visit: Visit, matter: Matter, step: str) -> Inheritance | None:
    def is_at(key: str) -> bool:
        return constraint_step(visit.firm, matter.id, key) == step

    if any(is_at(each.key) for each in matter.constraints):
        return None
    return next((e for e in visit.firm.exceptions.inherited(visit.actor, matter.id) if is_at(e.inherited.key)), None)
