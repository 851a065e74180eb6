"""Days before or after which an act must not be done."""

from __future__ import annotations

from guard.domain.matter import Matter
from guard.domain.values import Day
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind
from guard.language.wording import day_in_words
from guard.meaning.scene import Scene


class Timing(Kind):
    gravity = 2
    about_the_act = True
    not_before: Day | None = None
    not_after: Day | None = None

    def complete(self) -> None:
        if not self.not_before and not self.not_after:
            raise FieldError("not_before", "is missing; give not_before, not_after or both")
        if self.not_before and self.not_after and self.not_before > self.not_after:
            raise FieldError("not_before", "is later than not_after, so no day would do; swap them")

    @property
    def reads_text(self) -> bool:
        return False

    def rule(self, matter: Matter) -> str:
        days = (("before", self.not_before), ("after", self.not_after))
        return "Not " + " or ".join(f"{side} {day_in_words(day, matter.locale)}" for side, day in days if day)

    def test(self, scene: Scene, act: str) -> list[Finding]:
        if self.not_before and scene.day < self.not_before:
            form, limit = "This {} on {}, but that must wait until {}", self.not_before
        elif self.not_after and scene.day > self.not_after:
            form, limit = "This {} on {}, but the last day for that was {}", self.not_after
        else:
            return []
        days = (day_in_words(day, scene.matter.locale) for day in (scene.day, limit))
        return [self.found(scene, form, act or "would go out", *days, passage=scene.draft.subject, where="the message")]
