"""The text that the model writes: `kind: amount | about: settlement | min: 310k && kind: copy | required: me`."""

from __future__ import annotations

from collections.abc import Iterable

Form = dict[str, str]
NO_INSTRUCTION, UNCHECKABLE = "none", "cannot"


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


def as_text(forms: Iterable[Form]) -> str:
    return " && ".join(" | ".join(f"{name}: {value}" for name, value in form.items()) for form in forms)
