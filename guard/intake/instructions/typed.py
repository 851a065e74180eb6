"""Turn a form into a matter file's fields. Code, and not the model, reads the sums, days and people."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Any

from guard.deciding.acts import Acts
from guard.domain.matter import Matter
from guard.intake.instructions.forms import BadFormError, Form
from guard.intake.instructions.result import Understanding
from guard.kinds import FieldError, build_constraint, read_back
from guard.language.dates import days_in

_LISTS = "to except barred only alongside required acts forbid terms requires forbids unless_marked stamps as"


@dataclass(frozen=True)
class Said:
    words: str
    matter: Matter
    today: date
    author: str
    acts: Acts


def understood(form: Form, said: Said, onto: dict[str, Any]) -> Understanding:
    fields = dict(onto)
    for name, value in form.items():
        if name in _LISTS.split():
            fields[name] = [said.author if each == "me" else each for each in value.split(", ")]
        elif name in {"until", "not_before", "not_after", "done"} and (days := days_in(value, said.matter.locale)):
            fields[name] = date(days[0].year or said.today.year, days[0].month, days[0].day or 1)
        elif name != "untested":
            fields[name] = value
    try:
        made = build_constraint(fields | {"source": "-", "recorded": said.today}, locale=said.matter.locale)
    except FieldError as error:
        raise BadFormError(str(error)) from None
    fields = {name: value for name, value in made.as_fields().items() if name not in {"source", "recorded"}}
    lost = (f"“{form['untested']}” is not kept: the guard cannot test it.",) if "untested" in form else ()
    return Understanding(fields, True, read_back(made, said.matter), (), lost)
