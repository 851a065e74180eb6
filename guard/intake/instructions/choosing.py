"""Weigh the model's forms against each other: which readings it is sure of, and what else it thought of."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from guard.intake.instructions.doubts import credence
from guard.intake.instructions.forms import BadFormError, Form, forms_in
from guard.intake.instructions.given import (
    STATEMENTS,
    drop_the_old_limit,
    has_bar_given,
    has_level_given,
    has_own_figure,
    has_roles_given,
    has_terms_given,
)
from guard.intake.instructions.result import Action, Understanding
from guard.intake.instructions.said import Said
from guard.intake.instructions.words import overlap
from guard.models.protocols import Written

WORTH_ADDING = 0.2  # for an instruction that the likeliest forms leave out
WORTH_OFFERING = 0.4  # and where they hold none at all
MOST_READINGS = 3
_SAME_WORDS = 0.7
_PASSED_ON = 0.75
_NOT = re.compile(r"\b(?:not|no|never)\b|n['’]t\b")


@dataclass(frozen=True)
class Candidate:
    form: Form
    reading: Understanding
    action: Action = "new"

    def is_like(self, other: Candidate) -> bool:
        return self.action == other.action and same_effect(self.reading.fields, other.reading.fields)


Weighed = tuple[Candidate, float]
_Guess = tuple[list[Candidate], float]


def same_effect(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whether two constraints differ only in their wording."""

    def agree(name: str, mine: Any, theirs: Any) -> bool:
        if name in STATEMENTS and mine and theirs:
            is_opposite = bool(_NOT.search(mine)) != bool(_NOT.search(theirs))
            return overlap(mine, theirs) >= (0.5 if name == "about" else _SAME_WORDS) and not is_opposite
        if isinstance(mine, list) and isinstance(theirs, list):
            return {each.lower() for each in mine} == {each.lower() for each in theirs}
        return str(mine).rstrip(".") == str(theirs).rstrip(".")

    names = (one.keys() | other.keys()) - {"key", "says", "source", "recorded"}
    return all(agree(name, one.get(name), other.get(name)) for name in names)


def weighed(written: Sequence[Written], said: Said, read: Callable[[Form], Candidate | None]) -> list[list[Weighed]]:
    """For each instruction, its readings with their confidence, the likeliest first.

    `read` gives None for a form that changes nothing, and raises BadFormError for one that is refused.
    """
    guesses = [guess for each in written if (guess := _guess(each, said, read))]
    if not (left := sum(chance for _, chance in guesses)):
        return []
    # Most of the chance of what was refused or doubted passes to the rest.
    share = (sum(each.chance for each in written) / left) ** _PASSED_ON
    guesses = [(found, chance * share) for found, chance in guesses]

    def confidence(candidate: Candidate) -> float:
        return min(sum(chance for found, chance in guesses if _among(candidate, found)), 1)

    def support(found: list[Candidate]) -> float:
        return sum(c for other, c in guesses if len(other) == len(found) and all(_among(e, other) for e in found))

    best = max((found for found, _ in guesses), key=support)
    instructions = [[each] for each in best]
    for found, _ in guesses:
        rivals = [readings for readings in instructions if not any(_among(each, found) for each in readings)]
        for candidate in found:
            if any(_among(candidate, readings) for readings in instructions):
                continue
            if rivals:
                nearest = max(rivals, key=lambda each: overlap(_values(each[0]), _values(candidate)))
                nearest.append(candidate)
                rivals.remove(nearest)
            elif confidence(candidate) >= (WORTH_ADDING if best else WORTH_OFFERING):
                instructions.append([candidate])
    ranked = (sorted(((e, confidence(e)) for e in readings), key=lambda each: -each[1]) for readings in instructions)
    return [readings[:MOST_READINGS] for readings in ranked]


def _guess(written: Written, said: Said, read: Callable[[Form], Candidate | None]) -> _Guess | None:
    """A form that is refused takes none of the others with it."""
    try:
        forms = forms_in(written.forms)
    except BadFormError:
        return None
    found: list[Candidate] = []
    refused = 0
    for form in forms:
        if not has_level_given(form, said):
            del form["level"]
        drop_the_old_limit(form, said)
        if not has_terms_given(form, said):
            del form["terms"]
        try:
            if not has_roles_given(form, said) or not has_bar_given(form, forms, said):
                raise BadFormError("the words do not give its audience")
            if not has_own_figure(form, (each.form for each in found), said):
                raise BadFormError("its figure belongs to another limit")
            candidate = read(form)
        except BadFormError:
            refused += 1
            continue
        found += [candidate] if candidate and not _among(candidate, found) else []
    return (
        (found, written.chance * credence([each.form for each in found if each.action == "new"], said))
        if found or not refused
        else None
    )


def _among(candidate: Candidate, others: Iterable[Candidate]) -> bool:
    return any(candidate.is_like(each) for each in others)


def _values(candidate: Candidate) -> str:
    return " ".join(candidate.form.values())
