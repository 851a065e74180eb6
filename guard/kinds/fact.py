"""A date, sum, number or name that was verified, and must not be given differently."""

from __future__ import annotations

from datetime import date
from typing import Any

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind, the
from guard.kinds.rivals import as_recorded, rivals_of
from guard.kinds.scene import Scene
from guard.kinds.shortlist import closeness

NEAR_ENOUGH = 0.2
MOST_ASKED = 4


class Fact(Kind):
    gravity = 1
    about: Text
    value: Text

    @classmethod
    def as_written(cls, fields: dict[str, Any], locale: str) -> dict[str, Any]:
        value = fields.get("value")
        return fields | {"value": value.isoformat()[:10]} if isinstance(value, date) else fields

    def rule(self, matter: Matter) -> str:
        return f"Never give {the(self.about)} as anything but {as_recorded(self.value, matter.locale)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        rivals = rivals_of(self.value, self.about, scene.matter)
        stated = [(line, *rivals(line.text)) for line in scene.own_lines]
        stated = [(line, wrong, right) for line, wrong, right in stated if wrong and line.text.strip(" .") not in wrong]
        near = closeness(scene, [line.text for line, _, _ in stated], [the(self.about)])
        ranked = sorted(zip(near, stated, strict=True), key=lambda each: -each[0])
        asked = [(line, value, right) for n, (line, wrong, right) in ranked if n >= NEAR_ENOUGH for value in wrong]
        asked = asked[: MOST_ASKED + min(len(stated) // 20, 6)]
        scores = scene.scores([(line, self._statement(value)) for line, value, _ in asked])
        findings = []
        for (line, value, right), score in zip(asked, scores, strict=True):
            # A sentence that also holds the right value is nearly always telling two things apart.
            if right and score > 0.3 and scene.scores([(line, self._statement(right))])[0] > 0.5:
                continue
            parts = the(self.about), value, as_recorded(self.value, scene.matter.locale)
            form = "This seems to give {} as {}, but the record says {}"
            findings.append(self.found(scene, form, *parts, passage=line.text, where=line.where, confidence=score))
        return findings

    def _statement(self, value: str) -> str:
        thing = the(self.about)
        return f"{thing[0].upper()}{thing[1:]} is {value}."
