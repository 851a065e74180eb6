"""Readings that the model overlooks in a note. They are only ever offered, for the lawyer to choose or reject."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from guard.intake.instructions.doubts import BLIND_COPY, identifiers_named
from guard.intake.instructions.forms import BadFormError, Form, as_text, forms_in, items_of
from guard.intake.instructions.people import roles_in
from guard.intake.instructions.words import stems
from guard.kinds.privilege import HEADINGS
from guard.models.protocols import Written

_FORBIDS = re.compile(r"\b(?:no|not|never|nothing|nobody|redact\w*)\b|n['’]t\b|\bdont\b", re.IGNORECASE)
_AS_PRIVILEGE = 0.6  # of the chance of a stamp that says "privileged": the likelier reading, but never a sure one


def despite_refusal(written: Sequence[Written], words: str) -> list[Written]:
    """For a note that the model calls uncheckable, though it forbids a blind copy or an identifier."""
    if not _FORBIDS.search(words):
        return []
    if re.search(BLIND_COPY, words, re.IGNORECASE):
        return [each for each in written if re.search(r"\| as: [^|]*bcc", each.forms)]
    form = {"kind": "identifier", "forbid": ", ".join(identifiers_named(words)), "to": ", ".join(roles_in(words))}
    return [Written(as_text({name: e for name, e in form.items() if e}), 0.01)] if form["forbid"] else []


def with_privilege(written: Sequence[Written]) -> Iterator[Written]:
    """A stamp of "privileged" would miss forwarded advice, and keep our own advice from the client."""
    for each in written:
        try:
            forms = forms_in(each.forms)
        except BadFormError:
            forms = []
        if (others := list(map(_as_privilege, forms))) == forms:
            yield each
        else:
            yield Written(" && ".join(map(as_text, others)), each.chance * _AS_PRIVILEGE)
            yield Written(each.forms, each.chance * (1 - _AS_PRIVILEGE))


def _as_privilege(form: Form) -> Form:
    stamps = [stems(each) - stems("confidential") for each in items_of(form.get("stamps", ""))]
    headings = [stems(each) for each in HEADINGS]
    if not stamps or any(each not in headings for each in stamps) or "client" in form.get("to", ""):
        return form
    return {name: value for name, value in form.items() if name != "stamps"} | {"kind": "privilege"}
