"""Which recorded constraint a client's words bear on."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import product

from guard.domain.constraint import Constraint
from guard.intake.instructions.forms import Form
from guard.intake.instructions.record import in_brief, in_force
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import BOUNDS, is_in_measure_of, limits
from guard.intake.instructions.words import stems
from guard.kinds.amount import Amount
from guard.language.figures import figures_in

PLAINLY_NAMED = 2  # words that the mail shares with a constraint
A_STEP, A_LEAP = 1.6, 2  # by how many times a limit usually moves, and seldom does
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
