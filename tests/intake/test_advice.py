"""Companions, starter packs, and the review for contradictions and age."""

from datetime import date
from typing import Any

import pytest

from guard.deciding.acts import load_acts
from guard.errors import GuardError
from guard.intake.companions import companions
from guard.intake.packs import load_packs, starters
from guard.intake.review import concerns
from tests.intake.examples import HARLOW, TODAY, harlow_with

FLOOR = {"key": "floor", "kind": "amount", "about": "settlement sum", "min": 250000, "currency": "GBP"}


def test_a_floor_brings_its_secret_its_advisers_and_its_marking() -> None:
    matter = harlow_with(FLOOR)
    secret, advisers, marking = companions(matter.constraints[0], matter)
    assert (secret.question, secret.amends) == ("Keep the floor of £250,000 secret too?", False)
    assert "£250,000" in secret.constraint.as_fields()["secret"]
    assert (advisers.amends, advisers.constraint.except_) == (True, ("expert", "insurer"))
    assert marking.constraint.as_fields()["requires"] == ["without prejudice"]

    taken = matter.model_copy(update={"constraints": tuple(each.constraint for each in (advisers, secret, marking))})
    assert companions(advisers.constraint, taken) == ()


def test_a_limit_for_one_of_the_other_side_is_offered_for_the_rest() -> None:
    matter = harlow_with(FLOOR | {"to": ["opposing_counsel"]})
    (wider,) = (each for each in companions(matter.constraints[0], matter) if each.amends)
    assert wider.constraint.to == ("opposing_counsel", "opponent", "mediator")


@pytest.mark.parametrize("name", ["us-litigation", "england-wales-litigation", "transactions"])
def test_a_pack_is_sound_and_is_offered_once(name: str) -> None:
    offered = [each.constraint for each in starters(name, HARLOW, TODAY)]
    assert len(offered) == len(load_packs()[name].entries) > 5
    assert {act for each in offered for act in each.acts} <= set(load_acts())
    assert [each.as_fields()["required"] for each in offered if each.kind == "copy"] == [[HARLOW.supervisor]]
    matter = HARLOW.model_copy(update={"constraints": tuple(offered)})
    assert (concerns(matter, TODAY), starters(name, matter, TODAY)) == ((), ())


def test_an_unrepresented_party_may_be_written_to() -> None:
    matter = HARLOW.model_copy(update={"parties": HARLOW.parties[:2]})
    assert "represented-party" not in [each.constraint.key for each in starters("us-litigation", matter, TODAY)]


def test_an_unknown_pack_is_refused() -> None:
    with pytest.raises(GuardError, match="did you mean transactions"):
        starters("transaction", HARLOW, TODAY)


SIGNED = {"kind": "fact", "about": "date the contract was signed", "value": "2024-03-14"}
FILING = {"kind": "timing", "acts": ["filing"], "not_before": "2026-06-01"}


@pytest.mark.parametrize(
    ("one", "other", "clash"),
    [
        (FLOOR, FLOOR | {"min": None, "max": 200000}, "the floor of £250,000 is above the ceiling of £200,000"),
        (FLOOR, FLOOR | {"min": 200000, "about": "total settlement"}, "two floors for the settlement sum"),
        (FLOOR, FLOOR | {"min": 20000, "about": "costs"}, None),
        (FLOOR | {"to": ["mediator"]}, FLOOR | {"min": 300000, "to": ["opponent"]}, None),
        (FLOOR, FLOOR | {"min": 200000, "lifted": "2026-02-10"}, None),
        (SIGNED, SIGNED | {"value": "15 March 2024"}, "as 14 Mar 2024 and as 15 March 2024"),
        (SIGNED, SIGNED | {"value": "14 March 2024"}, None),
        (SIGNED, SIGNED | {"about": "date the contract was terminated", "value": "2025-01-01"}, None),
        (FILING, FILING | {"not_before": None, "not_after": "2026-05-01"}, "leave no day on which to act"),
        (FILING, {"kind": "timing", "acts": ["notice"], "not_after": "2026-05-01"}, None),
        (
            {"kind": "copy", "required": ["jo@norland.example"]},
            {"kind": "recipient", "barred": ["insurer"]},
            "must be copied",
        ),
        (
            {"kind": "wording", "requires": ["Without prejudice"]},
            {"kind": "wording", "forbids": ["prejudice"]},
            "must appear",
        ),
    ],
)
def test_contradictions(one: dict[str, Any], other: dict[str, Any], clash: str | None) -> None:
    found = concerns(harlow_with(one | {"key": "a"}, other | {"key": "b"}), TODAY)
    assert [(each.sort, set(each.keys), clash in each.sentence) for each in found] == [
        ("contradiction", {"a", "b"}, True)
    ] * bool(clash)


@pytest.mark.parametrize(
    ("fields", "fresh", "stale"),
    [
        (FLOOR, date(2026, 5, 4), date(2026, 5, 5)),
        ({"kind": "prerequisite", "step": "Board approval"}, date(2026, 8, 2), date(2026, 8, 3)),
        ({"kind": "timing", "not_after": "2026-04-01"}, date(2026, 4, 1), date(2026, 4, 2)),
        ({"kind": "position", "never": "Harlow was late."}, date(2027, 2, 3), date(2027, 2, 4)),
    ],
)
def test_age(fields: dict[str, Any], fresh: date, stale: date) -> None:
    matter = harlow_with(fields | {"key": "a"})
    assert concerns(matter, fresh) == ()
    assert [(each.sort, each.keys) for each in concerns(matter, stale)] == [("stale", ("a",))]
