"""A matter's constraints: their list and history, the changes that take one press, companions and starter packs."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Response

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.scope import FIRM
from guard.doors.web.console.constraint_form import SORTS
from guard.doors.web.console.inherited import beside, inherited_page
from guard.doors.web.console.links import constraint_url, matter_url
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.intake.companions import companions, followed_by
from guard.intake.packs import FIRM_PACK, load_packs, starters
from guard.intake.review import concerns
from guard.kinds import build_constraint
from guard.services.validation import checked_text

router = APIRouter()


@router.get("/matters/{matter_id}")
def matter_page(visit: Visitor, matter_id: str) -> Response:
    matter, firm = visit.matter(matter_id), visit.firm
    today, supervised = firm.clock.today(matter), firm.matters.summary(visit.actor, matter.id).supervised
    return visit.page(
        "matter",
        matter=matter,
        in_force=[each for each in matter.constraints if each.in_force(today)],
        ended=[each for each in matter.constraints if not each.in_force(today)],
        concerns=concerns(matter, today),
        addresses_seen=firm.addresses.proposed(visit.actor, matter.id),
        struggling=firm.reports.struggling(visit.actor, matter.id) if supervised else (),
        **beside(visit, matter, supervised=supervised),
    )


@router.get("/matters/{matter_id}/constraints/{which}")
def constraint_page(visit: Visitor, matter_id: str, which: str) -> Response:
    matter = visit.matter(matter_id)
    if inherited := inherited_page(visit, matter, which):
        return inherited
    return _page(visit, matter, visit.constraint(matter, which))


def _page(visit: Visit, matter: Matter, constraint: Constraint, problem: str | None = None) -> Response:
    firm, actor, today = visit.firm, visit.actor, visit.firm.clock.today(matter)
    supervised = firm.matters.summary(actor, matter.id).supervised
    struggling = firm.reports.struggling(actor, matter.id) if supervised else ()
    return visit.page(
        "constraint",
        400 if problem else 200,
        problem=problem,
        matter=matter,
        constraint=constraint,
        sort=SORTS.get(constraint.kind or ""),
        history=firm.constraints.history(actor, matter.id, constraint.key)[::-1],
        concerns=[each for each in concerns(matter, today) if constraint.key in each.keys],
        struggling=[each for each in struggling if each.constraint == constraint.key],
        followers=[each for each in followed_by(constraint, matter) if each.in_force(today)],
        companions=companions(constraint, matter) if supervised and constraint.in_force(today) else (),
        warnings=firm.audit.past_warnings(actor, matter.id, constraint.key, limit=10) if supervised else (),
    )


@router.post("/matters/{matter_id}/constraints/{which}")
def change(visit: Visitor, matter_id: str, which: str) -> Response:
    with visit.firm.store.writing():  # each change starts from the latest version
        matter = visit.own_matter(matter_id)
        constraint = visit.constraint(matter, which)
        done = (
            _already(visit, matter, constraint) if visit.is_stale(constraint) else _changed(visit, matter, constraint)
        )
    if not done:
        problem = (
            f"{constraint.key} has changed since you opened that page, so nothing was saved. Here it is as it stands."
        )
        return _page(visit, matter, constraint, problem)
    return visit.go(constraint_url(visit.firm, matter.id, constraint.key), done)


def _already(visit: Visit, matter: Matter, constraint: Constraint) -> str | None:
    """A second press finds its own change, and no other, made since the page was drawn."""
    *_, last = visit.firm.constraints.history(visit.actor, matter.id, constraint.key)
    if visit.number("version") != constraint.version - 1:
        return None
    day = visit.day("on", matter.locale) or visit.firm.clock.today(matter)
    match visit.text("action"), last.change:
        case "lift", "lifted" if constraint.lifted == day:
            return "lifted"
        case "restore", "restored":
            return "restored"
        case "done", "done" if getattr(constraint, "done", None) == day:
            return "step_done"
        case "undone", "undone":
            return "step_open"
        case "level", "level" if constraint.level == visit.text("level"):
            return "saved"
    return None


def _changed(visit: Visit, matter: Matter, constraint: Constraint) -> str:
    service, actor, which = visit.firm.constraints, visit.actor, (matter.id, constraint.key)

    def amend(**fields: Any) -> None:
        service.save(actor, matter.id, build_constraint(constraint.as_fields() | fields, locale=matter.locale))

    match visit.text("action"):
        case "lift":
            service.lift(actor, *which, visit.day("on", matter.locale))
            return "lifted"
        case "restore":
            amend(lifted=None)
            return "restored"
        case "done":
            service.done(actor, *which, visit.day("on", matter.locale))
            return "step_done"
        case "undone":
            amend(done=None)
            return "step_open"
        case "level":
            service.set_level(actor, *which, visit.text("level"))
            return "saved"
        case "confirm":
            amend(
                recorded=visit.firm.clock.today(matter),
                source=checked_text(visit.text("source"), "The source", longest=200),
            )
            return "confirmed"
        case "companion":
            for each in companions(constraint, matter):
                if each.question == visit.text("question"):
                    service.save(actor, matter.id, each.constraint)
                    return "recorded"
    raise GuardError("That choice is no longer on offer. Reload the constraint's page.")


@router.get("/matters/{matter_id}/packs")
def packs_page(visit: Visitor, matter_id: str) -> Response:
    matter = visit.own_matter(matter_id)
    packs = load_packs(for_firm=matter.id == FIRM)
    usual = "england-wales-litigation" if matter.locale.endswith("GB") else "us-litigation"
    name = visit.text("pack") or (FIRM_PACK if matter.id == FIRM else usual)
    offered = starters(name, matter, visit.firm.clock.today(matter))
    return visit.page("packs", matter=matter, packs=packs.values(), pack=packs[name], starters=offered)


@router.post("/matters/{matter_id}/packs")
def add_from_pack(visit: Visitor, matter_id: str) -> Response:
    with visit.firm.store.writing():
        matter = visit.own_matter(matter_id)
        if not (keys := visit.texts("key")):
            raise GuardError("Nothing was ticked, so nothing was added. Tick the instructions that you want.")
        for each in starters(visit.text("pack"), matter, visit.firm.clock.today(matter)):
            if each.constraint.key in keys:
                visit.firm.constraints.save(visit.actor, matter.id, each.constraint)
    return visit.go(matter_url(matter.id), "recorded")
