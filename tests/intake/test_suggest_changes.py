"""A client's short note changes what the demo's matter already has."""

from datetime import date
from pathlib import Path
from typing import Any

import pytest

from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.intake.matter_file import load_matter
from guard.intake.plain import understand
from guard.intake.suggest import suggest
from guard.kinds import build_constraint

MATTERS = (load_matter(each) for each in (Path(__file__).parents[2] / "fixtures/demo/matters").iterdir())
HARLOW = next(each for each in MATTERS if each.id == "HAR-014")
TODAY = date(2026, 12, 1)


def proposed(text: str, matter: Matter = HARLOW) -> list[tuple[str, str, Any]]:
    draft = Draft("jo@harlowfreight.example", (matter.supervisor,), body=(Passage(text, "the message"),))
    return [(e.action, e.constraint.key, e.constraint.as_fields().get("min")) for e in suggest(draft, matter, TODAY)]


@pytest.mark.parametrize(
    "text",
    [
        "You can go down to £200k now.",
        "You can now go down to £200,000 to settle, but no lower.",
        "You can go further down to £200k.",
        "You can go down further to £200k.",
        "You can come down to £200k.",
        "You can drop to £200k.",
        "You can go as low as £200k.",
        "You can now accept £200,000.",
        "You may settle for £200,000.",
        "Don't go below £200k",
        "Don't go any lower than £200k.",
    ],
)
def test_authority_that_names_nothing_supersedes_the_floor(text: str) -> None:
    assert understand(text, HARLOW, today=TODAY).fields["about"] == "settlement sum"
    assert proposed(text) == [("supersede", "settlement-floor", 200000)]


def test_a_down_payment_is_a_thing() -> None:
    assert understand("Never accept a down payment below £20k.", HARLOW).fields["about"] == "down payment"


@pytest.mark.parametrize(
    ("other", "action"),
    [({"max": "£9,000"}, "supersede"), ({"min": "€9,000"}, "supersede"), ({"min": "£9,000"}, "new")],
)
def test_only_the_one_limit_in_that_currency_and_direction_is_superseded(other: dict[str, str], action: str) -> None:
    record = {"kind": "amount", "says": "A limit.", "source": "call", "recorded": "2026-01-12"}
    limits = (
        build_constraint(record | {"key": "costs", "about": "costs"} | other),
        build_constraint(record | {"key": "damages", "about": "damages", "min": "£250,000"}),
    )
    ((done, key, _),) = proposed("You can go down to £200k now.", HARLOW.model_copy(update={"constraints": limits}))
    assert (done, key == "damages") == (action, action == "supersede")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("The board has approved the release.", "board-approval"),
        ("Our board has now given its approval.", "board-approval"),
        ("The board gave its approval on 24 November 2026.", "board-approval"),
        ("Counsel has now advised on jurisdiction.", "jurisdiction"),
    ],
)
def test_a_step_written_as_a_task_is_marked_done(text: str, key: str) -> None:
    assert proposed(text) == [("done", key, None)]


@pytest.mark.parametrize(
    "text",
    [
        "The board has not approved it yet.",
        "The board will consider the release.",
        "The board has approved the budget.",
        "The board has received the release.",
        "Their board has approved the release.",
        "Brightwater's board has approved the release.",
        "The bank has approved the release.",
        "Counsel has advised on costs.",
        "Can you accept £200,000?",
    ],
)
def test_near_misses_propose_nothing(text: str) -> None:
    assert proposed(text) == []
