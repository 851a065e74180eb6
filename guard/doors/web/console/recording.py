"""From a lawyer's note to saved constraints. Nothing is saved that was not first read back, nor read a second time."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.doors.web.console import constraint_form as form
from guard.doors.web.console import note
from guard.doors.web.console.links import constraint_url
from guard.doors.web.console.read_back import built, confirming, is_recorded, mark, read_by, save, unused_key
from guard.doors.web.console.visit import Visit, Visitor
from guard.intake.confirming.noted import found_in, keyed, with_own_sentences
from guard.intake.confirming.superseding import in_place_of, renewed
from guard.intake.instructions import Note, Understanding, read_note
from guard.intake.named_documents import fields_of_file
from guard.intake.restating import in_step, places
from guard.kinds import FieldError
from guard.services.validation import checked_text

__all__ = ["confirming", "router", "unused_key"]

router = APIRouter()

_CARRIED = ("level", "done", "fingerprint", *(box.field for box in form.SCOPE))


@router.get("/matters/{matter_id}/record")
def blank_form(visit: Visitor, matter_id: str) -> Response:
    matter = visit.own_matter(matter_id)
    return confirming(visit, matter, form.as_values(_cited(visit, matter)), fresh=True)


@router.get("/matters/{matter_id}/constraints/{which}/reword")
def reword(visit: Visitor, matter_id: str, which: str, new: bool = False) -> Response:
    """A `new` instruction must not be cited with the old one's source and day, nor begin lifted or done."""
    matter = visit.own_matter(matter_id)
    old = visit.constraint(matter, which)
    fields = renewed(old, visit.firm.clock.today(matter)) | _cited(visit, matter) if new else old.as_fields()
    said = ["until"] if old.until and any(places(old.says, old.until, old, matter.locale)) else []
    return confirming(visit, matter, form.as_values(fields), fresh=True, said=said)


@router.post("/matters/{matter_id}/record")
def record(visit: Visitor, matter_id: str) -> Response:
    matter, action = visit.own_matter(matter_id), visit.text("action")
    if action == "document" or visit.files("document"):
        return _dropped(visit, matter)
    if action == "read":
        return _read(visit, matter)
    if action == "back":
        return note.corrected(visit, matter, None)
    values = _typed(visit, matter)
    shown: dict[str, Any] = {"not_kept": visit.texts("not_kept")}
    try:
        constraint = built(form.as_fields(values), matter)
    except FieldError:
        return confirming(visit, matter, values, **shown)
    if (before := _before(visit, matter)) and (restated := in_step(constraint, before, matter.locale)) != constraint:
        constraint, values["says"], shown["restated"] = restated, [restated.says], True
    if action == "keep":
        return note.corrected(visit, matter, constraint)
    if action != "save":
        return confirming(visit, matter, values, **shown)
    with visit.firm.store.writing():  # so that no other version slips in between the comparison and the save
        matter = visit.own_matter(matter_id)
        if is_seen := visit.text("seen") == mark(visit, constraint, matter):
            save(visit, matter, [constraint])
        if is_seen or is_recorded(constraint, matter):
            return visit.go(constraint_url(visit.firm, matter.id, constraint.key), "recorded")
    return confirming(visit, matter, values, changed=True, **shown)


def _dropped(visit: Visit, matter: Matter) -> Response:
    """The file is read and let go. From here on the form carries only its sealed fingerprint."""
    typed = _cited(visit, matter) | form.as_fields(form.as_typed(visit.texts)) | {"kind": "document"}
    try:
        if not (files := visit.files("document")):
            raise FieldError("file", "none was chosen; drop the document on the box")
        read = visit.with_model(lambda: fields_of_file(*files[0], key=visit.firm.document_key), long=True)
    except FieldError as error:
        problem = f"The file: {error.problem}."
        return confirming(visit, matter, form.as_values(typed), placed=False, problem=problem, before="")
    fields = read | typed | {"fingerprint": read["fingerprint"]}
    fields.setdefault("says", f"“{fields['title']}” must not go to anyone outside our side, whole or in part.")
    fields.setdefault("key", unused_key(_key_from(fields["title"]), matter))
    return confirming(visit, matter, form.as_values(fields), before="")


def _key_from(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower())[:6])[:60]


def _typed(visit: Visit, matter: Matter) -> form.Values:
    values = form.as_typed(visit.texts)
    if not visit.text("key"):
        values["key"] = [unused_key(_key_from(visit.text("says")), matter)]
    elif visit.text("action") == "beside":
        values["key"] = [unused_key(visit.text("key"), matter)]
    elif old := matter.constraint(visit.text("instead")):
        # The form always holds a level, whether or not the lawyer has given it a thought.
        fields = {name: value for name, value in form.as_fields(values).items() if (name, value) != ("level", "warn")}
        return form.as_values(in_place_of(old, fields))
    return values


def _before(visit: Visit, matter: Matter) -> Constraint | None:
    """The constraint that the form held when it was last drawn."""
    try:
        fields = json.loads(visit.text("before"))
        return built(fields, matter) if isinstance(fields, dict) else None
    except (ValueError, FieldError):
        return None


def _cited(visit: Visit, matter: Matter) -> dict[str, Any]:
    return {"source": visit.actor.name, "recorded": visit.firm.clock.today(matter)}


def _read(visit: Visit, matter: Matter) -> Response:
    """What the form holds and the earlier sentence did not say was set by the lawyer, so it is kept."""
    words, firm, author = checked_text(visit.text("says"), "The instruction"), visit.firm, visit.actor.address
    today, old = firm.clock.today(matter), matter.constraint(visit.text("key"))
    read = visit.with_model(lambda: read_note(words, matter, firm.reader, today=today, author=author, acts=firm.acts))
    read = keyed(with_own_sentences(read), matter, old.key if old else None)
    given = form.as_fields(form.as_typed(visit.texts))
    cited = {name: given.get(name, usual) for name, usual in _cited(visit, matter).items()}
    carried = {name: given[name] for name in _CARRIED if name in given and name not in visit.texts("said")}
    if old and "level" not in carried:
        carried |= {"level": in_place_of(old, {}).get("level", "warn")}
    lost = [f"“{each}” went into no constraint." for each in read.not_kept]
    large_model = read_by(visit, matter, read.large_model)
    if not read.instructions:
        found = read.form.fields
        shown: dict[str, Any] = {"refusal": read.refusal, "found": found_in(found), "said": [*found]}
        values, shown["large_model"] = form.as_values(cited | carried | found), large_model
        return confirming(visit, matter, values, questions=read.form.questions, placed=False, before="", **shown)
    if read.instructions[1:] or not read.instructions[0].is_sure or read.instructions[0].readings[1:]:
        return note.page(visit, matter, _pending(read, words, cited, carried, lost), large_model=large_model)
    best = read.instructions[0].best
    shown = {"questions": best.questions, "not_kept": [*best.not_kept, *lost], "said": [*best.fields], "before": ""}
    shown |= {"large_model": large_model}
    return confirming(visit, matter, form.as_values(cited | carried | best.fields), placed=best.placed, **shown)


def _pending(
    read: Note, words: str, cited: dict[str, Any], carried: Mapping[str, Any], lost: list[str]
) -> note.Pending:
    def reading(each: Understanding, is_heir: bool) -> note.Reading:
        # The form was about one constraint, so only the one with its key, or else the first, takes its settings.
        fits = {"done": "prerequisite", "fingerprint": "document"}
        kept = {n: v for n, v in carried.items() if is_heir and fits.get(n) in (None, each.fields.get("kind"))}
        kept = {name: value for name, value in kept.items() if (name, value) != ("level", "warn")}
        fields = kept | each.fields
        return note.Reading(fields=fields, placed=each.placed, questions=each.questions, not_kept=each.not_kept)

    heir = next(
        (n for n, each in enumerate(read.instructions) if each.best.fields["key"] == read.form.fields["key"]), 0
    )
    items = [
        note.Item(
            readings=[reading(e, n == heir) for e in each.readings], choice="0" * each.is_sure, is_sure=each.is_sure
        )
        for n, each in enumerate(read.instructions)
    ]
    return note.Pending(says=words, cited=cited, items=items, not_kept=tuple(lost))
