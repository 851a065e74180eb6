"""What is recorded, as the model that reads a client's mail is shown it."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from datetime import date
from itertools import product
from typing import Any

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.instructions.forms import Form
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import BOUNDS, is_in_measure_of, limits
from guard.intake.instructions.words import stems
from guard.kinds.amount import Amount
from guard.language.figures import figures_in
from guard.language.wording import first_words
from guard.models.reader import Reader

SHOWN = 5  # constraints
PLAINLY_NAMED = 2  # words that the mail shares with a constraint
A_STEP, A_LEAP = 1.6, 2  # by how many times a limit usually moves, and seldom does
_NAME = re.compile(r"\b[A-Z][^\W\d_]{2,}")
_REPLACED = re.compile(r"(?i)\b(?:rather than|instead of|not|from|was)(?: the)? $")
_ORDERING = "never don until before without more less than client keep nothing anything go goes out say"
_ANY_RULE = "instruction restriction rule objection said told asked"
_KNOWN_AS = {
    "amount": "limit cap ceiling floor minimum maximum figure number authority",
    "copy": "cc copy copied",
    "disclosure": "secret quiet confidential public announced mention tell",
    "position": "admit concede accept argue say",
    "prerequisite": "wait hold",
    "recipient": "contact write talk",
    "timing": "wait hold embargo deadline date",
}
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


def limit_meant(chosen: Constraint, shown: Sequence[Constraint], given: Form, said: Said) -> Constraint:
    """The model has no sense of size: "go to 225K" moves a limit of 150,000 sooner than one of 2,500,000."""

    def times(limit: Amount) -> float:
        old = limit.as_fields()
        if not is_in_measure_of(old, given, said):
            return math.inf
        new = limits(given, said, old, [])
        pairs = product(*([float(each[name]) for name in BOUNDS if name in each] for each in (old, new)))
        return min((max(pair) / min(pair) for pair in pairs if min(pair) > 0), default=math.inf)

    def named(limit: Amount) -> float:
        return len(stems(limit.about) & stems(said.words)) / max(len(stems(limit.about)), 1)

    if not isinstance(chosen, Amount):
        return chosen
    cited = [e for e in shown if isinstance(e, Amount) and _is_cited(e, given, said) and times(e) <= A_LEAP]
    if len(cited) == 1:
        return cited[0]
    if not A_LEAP < times(chosen) < math.inf:
        return chosen
    near = [e for e in shown if isinstance(e, Amount) and times(e) <= A_STEP and named(e) >= named(chosen)]
    return near[0] if len(near) == 1 else chosen


def _is_cited(limit: Amount, given: Form, said: Said) -> bool:
    """By the figure that gives way: "30 rather than 35" moves a limit of 35,000."""
    bounds = {getattr(limit, name) for name in BOUNDS}
    return any(
        each.value * scale in bounds
        for each in figures_in(said.words, said.matter.locale)
        if _REPLACED.search(said.words.partition(each.text)[0]) and each.text not in given.values()
        for scale in (1, 1000, 1_000_000)
    )


def words_shared(constraint: Constraint, said: Said) -> int:
    """Between the mail and what the constraint is about."""
    own = (value for name, value in in_brief(constraint, said).items() if name not in {"kind", "acts"})
    return len((stems(" ".join([constraint.says, *own])) - stems(_ORDERING)) & stems(said.words))


def is_alluded_to(constraint: Constraint, said: Said) -> bool:
    """By a usual word for its kind, or for any instruction."""
    return bool(stems(f"{_KNOWN_AS.get(str(constraint.kind), '')} {_ANY_RULE}") & stems(said.words))


def lift_meant(chosen: Constraint, said: Said) -> Constraint:
    """Where the mail has no word of the one that the model chose, and plainly names another."""
    if words_shared(chosen, said):
        return chosen
    named = [each for each in in_force(said) if words_shared(each, said) >= PLAINLY_NAMED]
    return named[0] if len(named) == 1 else chosen
