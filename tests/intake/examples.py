"""The invented matters and the labelled sentences."""

from datetime import date
from pathlib import Path
from typing import Any

import yaml

from guard.domain.matter import Matter
from guard.kinds import build_constraint

HERE = Path(__file__).parent
TODAY = date(2026, 3, 2)
MATTERS = {
    name: Matter.model_validate(each) for name, each in yaml.safe_load((HERE / "matters.yaml").read_bytes()).items()
}
HARLOW = MATTERS["harlow"]
SENTENCES = [
    (MATTERS[name], kind, says, fields)
    for name, kinds in yaml.safe_load((HERE / "sentences.yaml").read_bytes()).items()
    for kind, sentences in kinds.items()
    for says, fields in sentences.items()
]


def harlow_with(*constraints: dict[str, Any]) -> Matter:
    record = {"says": "As recorded.", "source": "client call", "recorded": date(2026, 2, 3)}
    return HARLOW.model_copy(update={"constraints": tuple(build_constraint(record | each) for each in constraints)})


def compared(expected: dict[str, Any], found: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The labelled fields, and those that change whom or what a constraint covers whether labelled or not."""
    always = {"to", "acts", "until", "level", "unless_marked", "min", "max", "not_before", "not_after", "requires"}
    names = set(expected) | {"except"} | (always - {"to"} if found.get("kind") == "amount" else always)

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return sorted(
                each for entry in value for each in (["opponent", "opposing_counsel"] if entry == "them" else [entry])
            )
        return value.isoformat() if isinstance(value, date) else value

    return tuple({name: plain(each[name]) for name in sorted(names) if name in each} for each in (expected, found))
