"""What is recorded, as the model that reads a client's mail is shown it."""

from __future__ import annotations

import re
from datetime import date
from typing import Any

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.instructions.forms import Form
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import BOUNDS
from guard.intake.instructions.words import stems
from guard.kinds.amount import Amount
from guard.language.figures import figures_in
from guard.language.wording import first_words
from guard.models.reader import Reader

SHOWN = 5  # constraints
_NAME = re.compile(r"\b[A-Z][^\W\d_]{2,}")
_SUBJECTS = (
    *("never", "secret", "terms", "about", "step", "title", "stamps", "required", "barred", "only", "requires"),
    *("forbids", "forbid", "value", "min", "max", "not_before", "not_after", "acts", "until"),
)


def in_force(said: Said) -> list[Constraint]:
    return [each for each in said.matter.constraints if each.kind and each.in_force(said.today)]


def nearest(said: Said, reader: Reader) -> list[Constraint]:
    recorded = in_force(said)
    if len(recorded) <= SHOWN:
        return recorded
    texts = [" ".join(in_brief(each, said).values()) for each in recorded]
    vectors = reader.embed([said.words, *texts])
    # "Good for 225 now" shares no word with the limit that it changes.
    has_figure = bool(figures_in(said.words, said.matter.locale))
    # A first name alone makes little difference to a vector.
    own = [stems(f"{each.says} {text}") for each, text in zip(recorded, texts, strict=True)]
    named = {name for name in stems(" ".join(_NAME.findall(said.words))) if sum(name in each for each in own) == 1}
    nearness = [
        float(vector @ vectors[0])
        + 0.3 * (has_figure and each.kind == "amount")
        + 0.1 * (each.kind == "prerequisite")
        + 0.3 * bool(named & words)
        for each, vector, words in zip(recorded, vectors[1:], own, strict=True)
    ]
    return [recorded[n] for n in sorted(sorted(range(len(recorded)), key=lambda n: -nearness[n])[:SHOWN])]


def in_brief(constraint: Constraint, said: Said) -> Form:
    """As the training examples write a recorded constraint."""
    fields, matter = constraint.as_fields(), said.matter

    def written(name: str, value: Any) -> str:
        if isinstance(constraint, Amount) and name in BOUNDS:
            return constraint.written(getattr(constraint, name), matter.locale)
        if isinstance(value, list):
            return ", ".join("me" if each == said.author else _called(each, matter) for each in value[:3])
        if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)) and name != "value":
            day = date.fromisoformat(value)
            return f"{day.day} {day:%B}"
        return first_words(str(value), 20).rstrip("…").replace("|", "/")

    return {"kind": str(constraint.kind)} | {name: written(name, fields[name]) for name in _SUBJECTS if name in fields}


def _called(entry: str, matter: Matter) -> str:
    if "@" in entry:
        return entry.partition("@")[0].replace(".", " ").title()
    return next((party.name for party in matter.parties if entry in party.addresses), entry)
