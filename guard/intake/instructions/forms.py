"""The text that the model writes: `kind: amount | about: settlement | min: 310k && kind: copy | required: me`."""

from __future__ import annotations

import re

from guard.models.notation import NO_INSTRUCTION, UNCHECKABLE

Form = dict[str, str]
# Kinds that can speak on every message to their audience, whatever it means.
EVERY_MESSAGE = frozenset({"copy", "wording", "review", "prerequisite", "timing"})


class BadFormError(ValueError):
    """The form is ill-formed, or holds something that the words do not give."""


def forms_in(text: str) -> list[Form]:
    forms = []
    for each in text.split(" && "):
        if each.strip() in {NO_INSTRUCTION, UNCHECKABLE}:
            continue
        parts = [part.partition(": ") for part in each.split(" | ")]
        form = {name.strip(): value.strip() for name, _, value in parts}
        if len(form) < len(parts) or not all(form.values()):
            raise BadFormError("a field is empty or given twice")
        forms.append(form)
    return forms


def as_text(form: Form) -> str:
    return " | ".join(f"{name}: {value}" for name, value in form.items())


def items_of(value: str) -> list[str]:
    """The items of a list. "March 9, 2016" and "Stone, P.C." are each one."""
    return [each for each in re.split(r", (?!\d{4}\b|(?:Inc|LL[CP]|Ltd|P\.?C|Jr)\b)", value) if each]
