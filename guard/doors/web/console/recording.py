"""From a lawyer's sentence to a saved constraint. Nothing is saved that was not first read back."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from fastapi import APIRouter, Response

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.doors.web.console import constraint_form as form
from guard.doors.web.console.links import constraint_url
from guard.doors.web.console.visit import Visit, Visitor
from guard.intake.plain import Question, understand
from guard.intake.review import concerns
from guard.kinds import FieldError, build_constraint
from guard.services.validation import checked_text

router = APIRouter()

_CARRIED = ("source", "recorded", "level", "done", *(box.field for box in form.SCOPE))


@router.get("/matters/{matter_id}/record")
def blank_form(visit: Visitor, matter_id: str) -> Response:
    matter = visit.own_matter(matter_id)
    return confirming(visit, matter, form.as_values(_usual(visit, matter)), fresh=True)


@router.get("/matters/{matter_id}/constraints/{which}/reword")
def reword(visit: Visitor, matter_id: str, which: str, new: bool = False) -> Response:
    """A `new` instruction must not be cited with the old one's source and day."""
    matter = visit.own_matter(matter_id)
    fields = visit.constraint(matter, which).as_fields()
    fields |= {name: _usual(visit, matter)[name] for name in ("source", "recorded") if new}
    return confirming(visit, matter, form.as_values(fields), fresh=True)


@router.post("/matters/{matter_id}/record")
def record(visit: Visitor, matter_id: str) -> Response:
    matter, action = visit.own_matter(matter_id), visit.text("action")
    if action == "read":
        return _read(visit, matter)
    values = form.as_typed(visit.texts)
    if not visit.text("key"):
        values["key"] = [unused_key("-".join(re.findall(r"\w+", visit.text("says").lower())[:6])[:60], matter)]
    elif action == "beside":
        values["key"] = [unused_key(visit.text("key"), matter)]
    elif visit.text("instead"):
        values["key"] = [visit.text("instead")]
    not_kept = visit.texts("not_kept")
    if action != "save":
        return confirming(visit, matter, values, not_kept=not_kept)
    try:
        constraint = _built(values, matter)
    except FieldError:
        return confirming(visit, matter, values, not_kept=not_kept)
    with visit.firm.store.writing():  # so that no other version slips in between the comparison and the save
        matter = visit.own_matter(matter_id)
        if visit.text("seen") == _mark(visit, constraint, matter):
            _save(visit, matter, constraint)
            return visit.go(constraint_url(visit.firm, matter.id, constraint.key), "recorded")
    return confirming(visit, matter, values, not_kept=not_kept, changed=True)


def _save(visit: Visit, matter: Matter, constraint: Constraint) -> None:
    """Where the form began as a proposal, that leaves the queue."""
    proposals, actor, old = visit.firm.proposals, visit.actor, matter.constraint(constraint.key)
    number = visit.number("proposal")
    queued = proposals.get(actor, number) if number else None
    if queued and not queued.decided_at and queued.matter_id == matter.id:
        if queued.replaces == old:
            proposals.confirm(actor, queued.id, constraint, replacing=old.version if old else None)
            return
        proposals.dismiss(actor, queued.id)  # the lawyer has put it in another constraint's place
    visit.firm.constraints.save(actor, matter.id, constraint)


def _usual(visit: Visit, matter: Matter) -> dict[str, Any]:
    return {"source": visit.actor.name, "recorded": visit.firm.clock.today(matter), "level": "warn"}


def _read(visit: Visit, matter: Matter) -> Response:
    """What the form holds and the earlier sentence did not say was set by the lawyer, so it is kept."""
    sentence, firm, author = checked_text(visit.text("says"), "The instruction"), visit.firm, visit.actor.address
    reading = partial(understand, matter=matter, today=firm.clock.today(matter), author=author, acts=firm.acts)
    found, earlier = visit.with_model(lambda: (reading(sentence), reading(visit.text("was")).fields))
    given = form.as_fields(form.as_typed(visit.texts))
    carried = {name: given[name] for name in _CARRIED if name in given and name not in earlier}
    fields = _usual(visit, matter) | carried | found.fields
    if matter.constraint(visit.text("key")):
        fields["key"] = visit.text("key")
    values = form.as_values(fields)
    return confirming(visit, matter, values, questions=found.questions, not_kept=found.not_kept, placed=found.placed)


def unused_key(key: str, matter: Matter) -> str:
    names = (f"{key}-{n}" if n > 1 else key for n in range(1, len(matter.constraints) + 2))
    return next(name for name in names if not matter.constraint(name))


def _built(values: form.Values, matter: Matter) -> Constraint:
    fields = form.as_fields(values)
    if "says" not in fields:
        raise FieldError("says", "is missing; write it in your own words")
    if "kind" not in fields:
        raise FieldError("kind", "is not chosen; choose the one that is nearest")
    if len(fields.get("key", "")) > 200:
        raise FieldError("key", "is too long; use a few words")
    return build_constraint(fields, locale=matter.locale)


def _mark(visit: Visit, constraint: Constraint, matter: Matter) -> str:
    """Stands for what was read back and the version that it replaces. Only its source and day may differ."""
    fields = {name: value for name, value in constraint.as_fields().items() if name not in ("source", "recorded")}
    old = matter.constraint(constraint.key)
    return visit.firm.key.digest("read back", matter.id, json.dumps(fields, sort_keys=True), str(old and old.version))


def confirming(
    visit: Visit,
    matter: Matter,
    values: form.Values,
    *,
    questions: Sequence[Question] = (),
    not_kept: Sequence[str] = (),
    placed: bool = True,
    fresh: bool = False,
    changed: bool = False,
    proposal: int | None = None,
) -> Response:
    """The read-back, with the form that corrects it. `fresh`: nothing has been typed yet, so nothing is wrong yet."""
    kind, key = (next(iter(values.get(name, ())), "") for name in ("kind", "key"))
    shown: dict[str, Any] = {"constraint": None, "wrong": None, "clashes": (), "replayed": (), "seen": ""}
    try:
        constraint = _built(values, matter) if placed else None
    except FieldError as error:
        name, label = form.box_for(error.field, kind)
        constraint = None
        if not fresh:
            shown |= {"wrong": name, "problem": f"{label}: {error.problem}."}
    if constraint:
        others = tuple(each for each in matter.constraints if each.key != constraint.key)
        found = concerns(
            matter.model_copy(update={"constraints": (*others, constraint)}), visit.firm.clock.today(matter)
        )
        shown["clashes"] = [each for each in found if each.sort == "contradiction" and constraint.key in each.keys]
        shown["constraint"] = new = constraint
        if not fresh:
            shown["seen"] = _mark(visit, constraint, matter)
        if not fresh and matter.constraint(constraint.key):
            shown["replayed"] = visit.with_model(lambda: visit.firm.rewording.replay(visit.actor, matter.id, new))
    return visit.page(
        "record",
        400 if shown["wrong"] else 200,
        matter=matter,
        form=form,
        values=values,
        old=matter.constraint(key),
        questions=[(form.box_for(each.field, kind)[0], each.text) for each in questions],
        not_kept=not_kept,
        fresh=fresh,
        changed=changed,
        unread=visit.text("action") != "read" and visit.text("was") not in ("", visit.text("says")),
        proposal=proposal or visit.number("proposal"),
        **shown,
    )
