"""The written list of what the guard will not flag."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import yaml

from guard.domain.verdict import Reason
from guard.shipped import RULES


@dataclass(frozen=True)
class Rule:
    title: str
    text: str


@cache
def silence_policy() -> dict[Reason, Rule]:
    written = yaml.safe_load((RULES / "silence.yaml").read_text(encoding="utf-8"))
    return {reason: Rule(**written[reason.value]) for reason in Reason}
