"""One constraint's read-back, beside the form that corrects it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from fastapi import Response

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.doors.web.console import constraint_form as form
from guard.doors.web.console.visit import Visit
from guard.errors import GuardError
from guard.intake.confirming.preview import preview
from guard.intake.confirming.trial import Trial, Tried
from guard.intake.instructions import Question
from guard.kinds import FieldError, build_constraint
from guard.protocol.recipients import recipients
from guard.services.validation import checked_text


def unused_key(key: str, matter: Matter, taken: Iterable[str] = ()) -> str:
    used = {*taken, *(each.key for each in matter.constraints)}
    return next(name for n in range(1, len(used) + 2) if (name := f"{key}-{n}" if n > 1 else key) not in used)


def built(fields: dict[str, Any], matter: Matter) -> Constraint:
    if "says" not in fields:
        raise FieldError("says", "is missing; write it in your own words")
    if "kind" not in fields:
        raise FieldError("kind", "is not chosen; choose the one that is nearest")
    if len(str(fields.get("key", ""))) > 200:
        raise FieldError("key", "is too long; use a few words")
    return build_constraint(fields, locale=matter.locale)


def mark(visit: Visit, constraint: Constraint, matter: Matter) -> str:
    """Stands for what was read back and the version that it replaces. Only its source and day may differ."""
    fields = {name: value for name, value in constraint.as_fields().items() if name not in ("source", "recorded")}
    old = matter.constraint(constraint.key)
    return visit.firm.key.digest("read back", matter.id, json.dumps(fields, sort_keys=True), str(old and old.version))


def read_by(visit: Visit, matter: Matter, use: Use) -> str:
    """Stands for which model read the note. The form carries it to the audit log, so it must not be a plain word."""
    return visit.firm.key.digest("read by", visit.actor.id, matter.id, use)


def is_recorded(constraint: Constraint, matter: Matter) -> bool:
    """As after a second press."""
    return (old := matter.constraint(constraint.key)) is not None and old.as_fields() == constraint.as_fields()


def save(visit: Visit, matter: Matter, constraints: Sequence[Constraint]) -> None:
    """Call inside a transaction. Where the form began as a proposal, that leaves the queue."""
    if carried := visit.text("large_model"):
        if not (use := next((each for each in Use if read_by(visit, matter, each) == carried), None)):
            raise GuardError("That form is damaged, so nothing was saved. Go back, and read the note again.")
        constraints = [each.read_with(use) for each in constraints]
    proposals, actor, (first, *others) = visit.firm.proposals, visit.actor, constraints
    number, old = visit.number("proposal"), matter.constraint(first.key)
    queued = proposals.get(actor, number) if number else None
    if queued and not queued.decided_at and queued.matter_id == matter.id:
        if queued.replaces == old:
            proposals.confirm(actor, queued.id, first, replacing=old.version if old else None)
            constraints = others
        else:
            proposals.dismiss(actor, queued.id)  # the lawyer has put it in another constraint's place
    for each in constraints:
        visit.firm.constraints.save(actor, matter.id, each)


def examples_of(visit: Visit, matter: Matter) -> Callable[[Constraint], tuple[Tried, ...]]:
    trial = _trial(visit, matter)
    return lambda constraint: visit.with_model(lambda: trial.examples(constraint))


def own_trial(visit: Visit, matter: Matter, constraints: Sequence[Constraint]) -> Tried | str | None:
    """The check of what the lawyer typed to try, or what is wrong with it."""
    if not visit.text("trial"):
        return "Write a sentence to try." if visit.text("action") == "try" else None
    if not constraints:
        return "Choose a reading first, so that there is something to try it against."
    try:
        text, to = checked_text(visit.text("trial"), "The sentence to try"), recipients([visit.text("trial_to")])
    except GuardError as error:
        return str(error)
    return visit.with_model(lambda: _trial(visit, matter).own(text, tuple(to), constraints))


def _trial(visit: Visit, matter: Matter) -> Trial:
    return Trial(matter, visit.firm.clock.today(matter), visit.firm.reader, visit.firm.acts, visit.firm.document_key)


def confirming(
    visit: Visit,
    matter: Matter,
    values: form.Values,
    *,
    questions: Sequence[Question] = (),
    not_kept: Sequence[str] = (),
    placed: bool = True,
    fresh: bool = False,
    proposal: int | None = None,
    **more: Any,
) -> Response:
    """`fresh`: nothing has been typed yet, so nothing is wrong yet. `more` goes to the page."""
    kind, key = (next(iter(values.get(name, ())), "") for name in ("kind", "key"))
    shown: dict[str, Any] = {"constraint": None, "wrong": None, "replayed": (), "seen": "", "preview": None}
    shown |= {"examples": (), "tried": None, "changed": False, "restated": False, "refusal": None, "found": ()}
    # What the page carries from one press to the next.
    shown |= {name: visit.text(name) for name in ("before", "note", "place", "large_model")} | {
        "said": visit.texts("said")
    }
    try:
        constraint = built(form.as_fields(values), matter) if placed else None
    except FieldError as error:
        name, label = form.box_for(error.field, kind)
        constraint = None
        if not fresh:
            shown |= {"wrong": name, "problem": f"{label}: {error.problem}."}
    if new := constraint:
        shown |= {"constraint": new, "before": json.dumps(new.as_fields())}
    if new and not fresh:
        shown |= {"seen": mark(visit, new, matter), "preview": preview(new, matter, visit.firm.clock.today(matter))}
        shown |= {"examples": examples_of(visit, matter)(new), "tried": own_trial(visit, matter, [new])}
        if matter.constraint(new.key):
            shown["replayed"] = visit.with_model(
                lambda: visit.firm.rewording.replay(visit.actor, matter.id, new), long=True
            )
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
        unread=visit.text("action") != "read" and visit.text("was") not in ("", visit.text("says")),
        proposal=proposal or visit.number("proposal"),
        **shown | more,
    )
