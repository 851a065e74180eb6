"""The kinds of constraint. A new kind is one module and one entry in `KINDS`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.values import Day, Level, Role, as_name
from guard.kinds.amount import Amount
from guard.kinds.copy import Copy
from guard.kinds.disclosure import Disclosure
from guard.kinds.document import NamedDocument
from guard.kinds.fact import Fact
from guard.kinds.fields import FieldError, explained, not_one_of, read_day
from guard.kinds.hygiene import Hygiene
from guard.kinds.identifier import Identifier
from guard.kinds.kind import Kind, in_words
from guard.kinds.misdirected import Misdirected
from guard.kinds.position import Position
from guard.kinds.prerequisite import Prerequisite
from guard.kinds.privilege import Privilege
from guard.kinds.recipient import Recipient
from guard.kinds.review import Review
from guard.kinds.stamp import Stamp
from guard.kinds.timing import Timing
from guard.kinds.wording import Wording
from guard.language.wording import day_in_words, listed

__all__ = ["KINDS", "FieldError", "Kind", "Plain", "build_constraint", "read_back"]

KINDS: dict[str, type[Kind]] = {
    "position": Position,
    "fact": Fact,
    "amount": Amount,
    "disclosure": Disclosure,
    "recipient": Recipient,
    "copy": Copy,
    "wording": Wording,
    "prerequisite": Prerequisite,
    "timing": Timing,
    "hygiene": Hygiene,
    "privilege": Privilege,
    "stamp": Stamp,
    "document": NamedDocument,
    "identifier": Identifier,
    "review": Review,
    "misdirected": Misdirected,
}
_DAYS = ("recorded", "until", "lifted", "done", "not_before", "not_after")
_LEVELS = {
    Level.WARN: "The sender is warned and may go ahead.",
    Level.STOP: "The message waits for the supervisor's approval.",
    Level.SHADOW: "A conflict is logged, and the sender is not told.",
}


class Plain(Constraint):
    """A sentence that has not been placed as one of the kinds, and so cannot be tested."""

    done: Day | None = None


def build_constraint(fields: Mapping[str, Any], *, locale: str = "en-US", version: int = 1) -> Constraint:
    """A constraint from a matter file's fields. Raises FieldError, which names the field and the remedy."""
    given = {str(name): value for name, value in fields.items() if value is not None}
    given |= {name: read_day(name, given[name], locale) for name in _DAYS if name in given}
    model: type[Constraint] = Plain
    if "kind" in given:
        given["kind"] = name = str(as_name(given["kind"]))
        if name not in KINDS:
            raise FieldError("kind", f"{name!r} is not a kind; {not_one_of(name, KINDS)}")
        model, given = KINDS[name], KINDS[name].as_written(given, locale)
    try:
        constraint = model.model_validate(given | {"version": version})
    except ValidationError as error:
        known = [field.alias or name for name, field in model.model_fields.items() if name != "version"]
        raise explained(error, known) from None
    if isinstance(constraint, Kind):
        constraint.complete()
    return constraint


def read_back(constraint: Constraint, matter: Matter) -> str:
    """What the guard will do with this constraint: what, to whom, on which acts, until when."""
    if not isinstance(constraint, Kind):
        return "The guard could not place this sentence, so sends that it covers are reported as unchecked."
    acts = listed((act.replace("_", " ") for act in constraint.acts), "or")
    scope = f"any {acts}" if acts else "any message"
    if not constraint.about_recipients:
        everyone = "anyone outside the firm, the client included" if set(Role) <= set(constraint.to) else ""
        scope += f" to {everyone or in_words(constraint.to) or constraint.usual_audience}"
    if constraint.except_:
        scope += f", other than {in_words(constraint.except_)}"
    if constraint.unless_marked:
        scope += f", unless it is headed {listed((f'“{each}”' for each in constraint.unless_marked), 'or')}"
    if constraint.lifted:
        ends = f"It is lifted from {day_in_words(constraint.lifted, matter.locale)}."
    elif constraint.until:
        ends = f"Its last day is {day_in_words(constraint.until, matter.locale)}."
    else:
        ends = "It has no end date."
    return f"{constraint.rule(matter)}. This applies to {scope}. {ends} {_LEVELS[constraint.level]}"
