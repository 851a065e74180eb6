"""The administrator's page: who can sign in, with which addresses and roles."""

from __future__ import annotations

from fastapi import APIRouter, Response

from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.protocol.recipients import entries
from guard.services.access import NotAllowedError
from guard.services.validation import checked_text

router = APIRouter()


@router.get("/people")
def people_page(visit: Visitor) -> Response:
    people, search = visit.firm.people.list(visit.actor), visit.text("search").casefold()
    found = [each for each in people if search in " ".join((each.name, *each.addresses)).casefold()]
    return visit.page(
        "people",
        people=[each for each in found if each.addresses],
        waiting=[each for each in people if each.object_id and each.active and not each.addresses],
        unlinked=visit.firm.people.unlinked(visit.actor),
        stranded=visit.firm.supervision.stranded(visit.actor),
    )


@router.post("/people")
def enrol(visit: Visitor) -> Response:
    object_id, people = visit.text("object_id"), visit.firm.people
    # The demonstration has no tenant of its own, so there the administrator's is used.
    tenant = visit.state.outlook.tenant_id or people.get(visit.actor, visit.actor.id).tenant
    person = people.enrol(
        visit.actor,
        visit.text("address"),
        name=visit.text("name"),
        tenant=tenant if object_id else None,
        object_id=object_id or None,
    )
    return visit.go(f"/people/{person.id}", "saved")


@router.post("/supervisor")
def name_supervisor(visit: Visitor) -> Response:
    _require_administrator(visit)
    matter_id, with_notes = checked_text(visit.text("matter"), "The matter number"), bool(visit.text("with_notes"))
    visit.firm.supervision.hand_over(visit.actor, matter_id, visit.text("successor"), with_notes=with_notes)
    return visit.go("/people", "supervisor_named")


@router.get("/people/{person_id}")
def person_page(visit: Visitor, person_id: str) -> Response:
    _require_administrator(visit)
    people = visit.firm.people
    person = people.get(visit.actor, person_id)
    principals = [people.get(visit.actor, each) for each in person.delegate_for]
    supervised = visit.firm.supervision.supervised_by(visit.actor, person.id)
    return visit.page("person", person=person, principals=principals, supervised=supervised)


@router.post("/people/{person_id}")
def change_person(visit: Visitor, person_id: str) -> Response:
    _require_administrator(visit)
    people, actor, address = visit.firm.people, visit.actor, visit.text("address")
    person = people.get(actor, person_id)
    match action := visit.text("action"):
        case "roles":
            roles = visit.texts("role")
            people.set_roles(actor, person.id, auditor="auditor" in roles, administrator="administrator" in roles)
        case "rename":
            people.rename(actor, person.id, visit.text("name"))
        case "withdraw" if successor := visit.text("successor"):
            visit.firm.supervision.withdraw(actor, person.id, successor, with_notes=bool(visit.text("with_notes")))
        case "withdraw" | "restore":
            people.set_active(actor, person.id, action == "restore")
        case "add_address":
            first, *others = [*filter(None, [person.address]), *(entries(address) or [""])]
            person = people.enrol(actor, first, tenant=person.tenant, object_id=person.object_id, aliases=others)
        case "remove_address" if address in person.addresses:
            people.remove_address(actor, address)
        case "add_delegate" | "remove_delegate":
            people.set_delegate(actor, person.id, address, allowed=action == "add_delegate")
        case _:
            raise GuardError("That change is no longer on offer. Reload the person's page.")
    return visit.go(f"/people/{person.id}", "saved")


def _require_administrator(visit: Visit) -> None:
    if not visit.actor.administrator:
        raise NotAllowedError("Only an administrator can manage people.")
