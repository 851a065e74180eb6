"""What code alone can fill in of the form, for when the model is missing or finds no instruction."""

from __future__ import annotations

from typing import Any

from guard.domain.values import Role
from guard.intake.instructions.forms import BadFormError
from guard.intake.instructions.people import ADDRESS, entries_for, roles_in
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import day_of, limits
from guard.language.dates import days_in
from guard.language.figures import figures_in
from guard.language.names import names_any


def prefilled(said: Said) -> dict[str, Any]:
    """Each value stands in every field that could take it, since only the lawyer can say which kind is meant."""
    matter, fields = said.matter, dict[str, Any]()
    figures = [e for e in figures_in(said.words, matter.locale) if e.sort != "count" or e.scaled or e.value >= 3000]
    if figures:
        ends = sorted((each for each in figures if each.sort == figures[0].sort), key=lambda each: each.value)
        try:
            bounds = limits({"min": ends[0].text, "max": ends[-1].text}, said, {}, [])
        except BadFormError:
            bounds = {}
        fields |= {name: str(value) for name, value in bounds.items()} | {"value": figures[0].text}
    mentions = days_in(said.words, matter.locale)
    if days := sorted(filter(None, (day_of("", each.text, said, []) for each in mentions))):
        fields |= {"not_before": days[0].isoformat(), "not_after": days[-1].isoformat()}
        fields.setdefault("value", mentions[0].text)
    addresses = [each.lower() for each in ADDRESS.findall(said.words) if "@" in each]
    outside = (party for party in matter.parties if party.role != Role.CLIENT and names_any(said.words, [party]))
    people = [*(entry for party in outside for entry in entries_for(party, matter)), *roles_in(said.words), *addresses]
    people = list(dict.fromkeys(people))
    return fields | {name: e for name, e in (("to", people), ("barred", people), ("required", addresses)) if e}
