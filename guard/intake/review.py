"""Constraints that contradict each other, or are old enough to need a second look."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import permutations
from typing import Literal

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.companions import followers
from guard.intake.topics import same_topic
from guard.kinds import Kind
from guard.kinds.amount import Amount
from guard.kinds.copy import Copy
from guard.kinds.disclosure import Disclosure
from guard.kinds.fact import Fact
from guard.kinds.prerequisite import Prerequisite
from guard.kinds.recipient import Recipient
from guard.kinds.timing import Timing
from guard.kinds.wording import Wording
from guard.language.terms import find_phrase
from guard.language.wording import day_in_words, the
from guard.meaning.stated_values import as_recorded, contradicts

AUTHORITY_DAYS = 90
STEP_DAYS = 180
ANY_DAYS = 365


@dataclass(frozen=True, slots=True)
class Concern:
    sort: Literal["contradiction", "stale"]
    keys: tuple[str, ...]
    sentence: str


def concerns(matter: Matter, today: date) -> tuple[Concern, ...]:
    """Contradictions first."""
    live = [each for each in matter.constraints if isinstance(each, Kind) and each.in_force(today)]
    clashes: dict[frozenset[str], Concern] = {}
    for one, other in permutations(live, 2):
        for clash in _clashes(one, other, matter):
            keys = (one.key, other.key)
            clashes.setdefault(frozenset(keys), Concern("contradiction", keys, f"{one.key} and {other.key} {clash}."))
    stale = [Concern("stale", (each.key,), why) for each in live if (why := _staleness(each, matter, today))]
    return (*clashes.values(), *_left_behind(live, matter), *stale)


def clashes_with(constraint: Constraint, matter: Matter, today: date) -> tuple[Concern, ...]:
    """The contradictions that saving it would bring."""
    record = {each.key: each for each in matter.constraints}
    record |= {each.key: each for each in followers(record.get(constraint.key), constraint, record, matter.locale)}
    record[constraint.key] = constraint
    found = concerns(matter.model_copy(update={"constraints": tuple(record.values())}), today)
    return tuple(each for each in found if each.sort == "contradiction" and constraint.key in each.keys)


def _left_behind(live: list[Kind], matter: Matter) -> Iterator[Concern]:
    """A limit's secret that an earlier release, or an edit of the secret alone, left with another figure."""
    record = {each.key: each for each in live}
    for limit in live:
        for secret in followers(None, limit, record, matter.locale):
            if secret.as_fields().get("secret") != record[secret.key].as_fields().get("secret"):
                sentence = f"{secret.key} no longer matches {limit.key}, so the present figure could leak. Reword it."
                yield Concern("contradiction", (secret.key, limit.key), sentence)


def _clashes(one: Constraint, other: Constraint, matter: Matter) -> Iterator[str]:
    match one, other:
        case Copy(), Recipient():
            for entry in one.required:
                address = entry if "@" in entry else f"anyone@{entry}"
                if not other.as_ and other.addressees(matter, [address]):
                    yield f"cannot both be kept: {entry} must be copied and must not be written to"
        case _ if not _overlap(one, other, matter):
            return
        case Amount(), Amount() if (one.currency, one.unit) == (other.currency, other.unit):
            if same_topic(one.about, other.about, matter):
                yield from _bounds(one, other, matter)
        case Fact(), Fact() if same_topic(one.about, other.about, matter):
            if contradicts(other.value, one.value, one.about, matter):
                values = (as_recorded(each.value, matter.locale) for each in (one, other))
                yield f"give {the(one.about)} as {' and as '.join(values)}; lift the one that is wrong"
        case Timing(), Timing() if one.not_before and other.not_after and one.not_before > other.not_after:
            first, last = (day_in_words(day, matter.locale) for day in (one.not_before, other.not_after))
            yield f"leave no day on which to act: one waits until {first}, and the other ends on {last}"
        case Wording(), Wording() | Disclosure() if one.requires:
            barred = other.forbids if isinstance(other, Wording) else other.terms
            if all(any(find_phrase(each, phrase) for each in barred) for phrase in one.requires):
                yield f"cannot both be kept: “{one.requires[0]}” must appear and must not"


def _bounds(one: Amount, other: Amount, matter: Matter) -> Iterator[str]:
    if one.min is not None and other.max is not None and one.min > other.max:
        floor, ceiling = one.written(one.min, matter.locale), one.written(other.max, matter.locale)
        yield f"allow no figure at all: the floor of {floor} is above the ceiling of {ceiling}"
    for name, mine, theirs in (("floors", one.min, other.min), ("ceilings", one.max, other.max)):
        if mine is not None and theirs is not None and mine != theirs:
            figures = " and ".join(one.written(each, matter.locale) for each in (mine, theirs))
            yield f"set two {name} for {the(one.about)}, {figures}; lift the one that is out of date"


def _overlap(one: Constraint, other: Constraint, matter: Matter) -> bool:
    """Whether one message could fall under both."""
    if one.acts and other.acts and set(one.acts).isdisjoint(other.acts):
        return False
    entries = [each for party in matter.parties for each in party.addresses] + ["unlisted.invalid"]
    entries += [each for each in one.to + other.to if "." in each]
    people = [each if "@" in each else f"anyone@{each}" for each in entries]
    shared_role = set(one.to) & set(other.to)
    return bool(shared_role or set(matter.audience_of(one, people)) & set(matter.audience_of(other, people)))


def _staleness(constraint: Constraint, matter: Matter, today: date) -> str | None:
    age, since = (today - constraint.recorded).days, day_in_words(constraint.recorded, matter.locale)
    match constraint:
        case Amount() if age > AUTHORITY_DAYS and not constraint.until:
            return f"The authority in {constraint.key} dates from {since}, {age} days ago. Ask the client if it stands."
        case Prerequisite() if not constraint.done and age > STEP_DAYS:
            return f"The step in {constraint.key} has been open since {since}. Mark it done, or confirm that it is not."
        case Timing() if constraint.not_after and constraint.not_after < today:
            last = day_in_words(constraint.not_after, matter.locale)
            return f"The last day in {constraint.key} was {last}, so it now flags every such act. Extend it or lift it."
        case Timing() | Prerequisite() | Fact() | Wording() | Copy():
            return None
    if age > ANY_DAYS and not constraint.until and constraint.kind != "hygiene":
        return f"{constraint.key} was recorded on {since}, over a year ago. Confirm that it still holds."
    return None
