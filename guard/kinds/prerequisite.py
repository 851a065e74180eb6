"""A step that must come before an act."""

from __future__ import annotations

from guard.domain.matter import Matter
from guard.domain.values import Day, Text
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind
from guard.language.wording import day_in_words
from guard.meaning.scene import Scene


class Prerequisite(Kind):
    gravity = 2
    about_the_act = True
    step: Text
    done: Day | None = None

    @property
    def reads_text(self) -> bool:
        return False

    def rule(self, matter: Matter) -> str:
        state = f"done on {day_in_words(self.done, matter.locale)}" if self.done else "still open"
        return f"Wait for the step “{self.step.rstrip('.')}”, which is {state}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        if self.done and self.done <= scene.day:
            return []
        form = "This {}, but the step “{}” must come first and is not marked done"
        parts = act or "would go out now", self.step.rstrip(".")
        return [self.found(scene, form, *parts, passage=scene.draft.subject, where="the message")]
