"""A date, sum, number or name that was verified, and must not be given differently."""

from __future__ import annotations

from datetime import date
from typing import Any

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds import thresholds
from guard.kinds.kind import Kind, the
from guard.kinds.rivals import as_recorded, rivals_of
from guard.kinds.scene import Line, Scene
from guard.kinds.shortlist import against_rival, closeness, confidences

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
        rivals, topic = rivals_of(self.value, self.about, scene.matter), [the(self.about)]
        stated = [(line, *rivals(line.text)) for line in scene.own_lines]
        asked = self._nearest(scene, [(line, value) for line, wrong, _ in stated for value in wrong])
        scores = confidences(scene, "fact", [(line, self._statement(value)) for line, value in asked], topic)
        to_beat = 0.0
        if max(scores, default=0) >= thresholds.DOUBT_AT:
            # A draft that gives the right value is nearly always using the other for something else.
            agreeing = self._nearest(scene, [(line, right) for line, _, right in stated if right])[:2]
            questions = [(line, self._statement(right)) for line, right in agreeing]
            to_beat = max(confidences(scene, "fact", questions, topic), default=0)
        findings = []
        for (line, value), score in zip(asked, scores, strict=True):
            parts = the(self.about), value, as_recorded(self.value, scene.matter.locale)
            form, sure = "This seems to give {} as {}, but the record says {}", against_rival(score, to_beat)
            findings.append(self.found(scene, form, *parts, passage=line.text, where=line.where, confidence=sure))
        return findings

    def _nearest(self, scene: Scene, stated: list[tuple[Line, str]]) -> list[tuple[Line, str]]:
        """A line that is only a value, such as a letter's date, says nothing about anything."""
        stated = [(line, value) for line, value in stated if line.text.strip(" .") != value]
        near = closeness(scene, [line.text for line, _ in stated], [the(self.about)])
        ranked = sorted(zip(near, stated, strict=True), key=lambda each: -each[0])
        floor = max(NEAR_ENOUGH, ranked[0][0] - 0.2) if ranked else 0
        return [each for score, each in ranked[: MOST_ASKED + min(len(stated) // 20, 4)] if score >= floor]

    def _statement(self, value: str) -> str:
        thing = the(self.about)
        return f"{thing[0].upper()}{thing[1:]} is {value}."
