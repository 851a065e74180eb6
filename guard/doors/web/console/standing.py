"""The firm's and the clients' standing instructions: beginning, settings, import and export.

They are recorded and changed on the pages of a matter, under the scope's id.
"""

from __future__ import annotations

import base64
from typing import Any

from fastapi import APIRouter, Response
from pydantic import ValidationError

from guard.domain.matter import Matter
from guard.domain.scope import FIRM
from guard.doors.web.console.constraint_form import lines_in
from guard.doors.web.console.importing import carried_file
from guard.doors.web.console.links import matter_url, named
from guard.doors.web.console.read_back import mark
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.intake.matter_file import dump_matter, read_matter
from guard.intake.named_documents import sealed
from guard.intake.packs import FIRM_PACK, load_packs
from guard.intake.places import checked_locale
from guard.kinds import FieldError
from guard.kinds.fields import explained
from guard.protocol.recipients import entries
from guard.services.access import NotAllowedError, NotFoundError, StoreUnavailableError
from guard.services.validation import mailbox

router = APIRouter()

LABELS = {
    "supervisor": "Kept by",
    "firm_domains": "The firm’s domains",
    "locale": "Language and country",
    "names": "The client’s names",
    "addresses": "The client’s addresses",
}


@router.get("/standing")
def standing_page(visit: Visitor) -> Response:
    scopes, actor = visit.firm.scopes, visit.actor
    return visit.page(
        "standing",
        the_firm=scopes.firm(actor),
        owned=scopes.list(actor),
        is_risk_contact=scopes.is_risk_contact(actor),
        pack=load_packs(for_firm=True)[FIRM_PACK],
        waiting=visit.firm.exceptions.list(actor, waiting=True),
    )


@router.post("/standing/firm")
def name_risk_partner(visit: Visitor) -> Response:
    if not (visit.actor.administrator or visit.firm.scopes.is_risk_contact(visit.actor)):
        raise NotAllowedError("An administrator names the risk partner.")
    owner = _enrolled(visit, visit.text("owner"))
    visit.firm.scopes.begin_firm(visit.actor, owner)
    return (
        visit.go(matter_url(FIRM, "packs")) if owner in visit.actor.addresses else visit.go("/standing", "risk_named")
    )


@router.post("/standing/decline")
def decline_pack(visit: Visitor) -> Response:
    visit.firm.scopes.decline_pack(visit.actor)
    return visit.go(matter_url(FIRM), "pack_declined")


@router.post("/matters/{matter_id}/client")
def begin_client(visit: Visitor, matter_id: str) -> Response:
    scope = visit.firm.scopes.begin_client(visit.actor, named(matter_id), visit.text("name"))
    try:
        visit.own_matter(scope)
    except NotFoundError:  # a colleague began them in the meantime
        return visit.go(matter_url(named(matter_id)), "client_known")
    return visit.go(matter_url(scope), "client_begun")


@router.get("/matters/{matter_id}/settings")
def settings_page(visit: Visitor, matter_id: str) -> Response:
    scope = visit.firm.scopes.get(visit.actor, named(matter_id))
    values = {"supervisor": scope.supervisor, "firm_domains": ", ".join(scope.firm_domains), "locale": scope.locale}
    values["names"] = "\n".join(each.name for each in scope.parties)
    values["addresses"] = ", ".join(dict.fromkeys(each for party in scope.parties for each in party.addresses))
    return visit.page("settings", matter=scope, labels=LABELS, values=values, loaded=visit.details_mark(scope))


@router.post("/matters/{matter_id}/settings")
def save_settings(visit: Visitor, matter_id: str) -> Response:
    before, values = visit.firm.scopes.get(visit.actor, named(matter_id)), {name: visit.text(name) for name in LABELS}
    try:
        scope = _built(before, values)
        if scope.supervisor != before.supervisor:
            _enrolled(visit, scope.supervisor)
        with visit.firm.store.writing():
            now = visit.details_mark(visit.firm.scopes.get(visit.actor, before.id))
            if now not in (visit.text("loaded"), visit.details_mark(scope)):
                raise GuardError(
                    "These settings have changed since you opened them, so nothing was saved. Reload them."
                )
            visit.firm.scopes.change(visit.actor, scope)
    except StoreUnavailableError:
        raise
    except GuardError as error:
        problem = (
            f"{LABELS.get(error.field, error.field)}: {error.problem}." if isinstance(error, FieldError) else error
        )
        typed = {"labels": LABELS, "values": values, "loaded": visit.text("loaded")}
        return visit.page("settings", 400, matter=before, problem=str(problem), **typed)
    if scope.supervisor not in visit.actor.addresses:
        return visit.go("/standing", "owner_named")
    return visit.go(matter_url(scope.id, "settings"), "saved")


@router.get("/matters/{matter_id}/export")
def export(visit: Visitor, matter_id: str) -> Response:
    scope = visit.firm.scopes.get(visit.actor, named(matter_id))
    name = {"Content-Disposition": f'attachment; filename="standing{scope.id.replace("_", "-")}.yaml"'}
    return Response(dump_matter(scope), media_type="application/yaml", headers=name)


@router.post("/matters/{matter_id}/import")
def import_file(visit: Visitor, matter_id: str) -> Response:
    """Takes only the file's constraints, and reads each back before any is saved."""
    firm, scope = visit.firm, visit.firm.scopes.get(visit.actor, named(matter_id))
    name, content = carried_file(visit, "a file of standing instructions, or a matter file")
    notes: list[str] = []
    given = visit.with_model(
        lambda: read_matter(
            name, content, acts=firm.acts, report=notes.append, reader=firm.reader, stored=lambda _: scope
        )
    ).constraints
    given = tuple(sealed(each, firm.document_key, scope.constraint(each.key)) for each in given)
    with firm.store.writing():  # so that no other version slips in between the comparison and the save
        scope = firm.scopes.get(visit.actor, scope.id)
        pairs = [(each, scope.constraint(each.key)) for each in given]
        changed = [each for each, old in pairs if not old or old.as_fields() != each.as_fields()]
        replaced = " ".join(mark(visit, each, scope) for each in given)
        if visit.text("action") == "save" and (visit.text("replaced") == replaced or not changed):
            firm.scopes.change(visit.actor, scope.model_copy(update={"constraints": tuple(changed)}))
            return visit.go(matter_url(scope.id), "recorded")
    shown = {"changed": changed, "unchanged": len(given) - len(changed), "notes": notes, "replaced": replaced}
    typed = dump_matter(scope.model_copy(update={"constraints": given})).encode()  # so that it is not read again
    return visit.page(
        "standing_import", 200, matter=scope, name=name, content=base64.b64encode(typed).decode(), **shown
    )


def _enrolled(visit: Visit, typed: str) -> str:
    """A mistyped owner would leave nobody to answer for the instructions."""
    draft = visit.firm.scopes.blank_firm(address := mailbox(typed)).model_copy(update={"id": "these instructions"})
    if questions := visit.firm.supervision.questions(visit.actor, [draft]):
        raise GuardError(questions[0])
    return address


def _built(before: Matter, values: dict[str, str]) -> Matter:
    fields: dict[str, Any] = before.model_dump(exclude={"constraints"})
    fields |= {"supervisor": values["supervisor"], "firm_domains": entries(values["firm_domains"])}
    fields["locale"] = checked_locale(values["locale"])
    if before.id != FIRM:
        if not (names := lines_in(values["names"])):
            raise FieldError("names", "is empty; give the client's name as its matters have it")
        short = {party.name: party.short_names for party in before.parties}
        party = {"role": "client", "addresses": entries(values["addresses"])}
        fields["parties"] = [party | {"name": name, "short_names": short.get(name, ())} for name in names]
        fields["title"] = names[0]
    try:
        return Matter.model_validate(fields)
    except ValidationError as error:
        raise explained(error, Matter.model_fields) from None
