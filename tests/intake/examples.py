"""The invented matters."""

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


def harlow_with(*constraints: dict[str, Any]) -> Matter:
    record = {"says": "As recorded.", "source": "client call", "recorded": date(2026, 2, 3)}
    return HARLOW.model_copy(update={"constraints": tuple(build_constraint(record | each) for each in constraints)})
