"""Sends that the supervisor sees before they go, each one of them."""

from __future__ import annotations

from typing import Any

from guard.domain.matter import Matter
from guard.domain.values import Level, as_name
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind, who
from guard.meaning.scene import Scene


class Review(Kind):
    gravity = 4  # any other conflict says more about what is wrong
    about_the_act = True

    @classmethod
    def as_written(cls, fields: dict[str, Any], locale: str) -> dict[str, Any]:
        """A warning that the sender may pass on their own word would be no review."""
        return fields | {"level": Level.STOP} if as_name(fields.get("level", Level.WARN)) == Level.WARN else fields

    @property
    def reads_text(self) -> bool:
        return False

    def rule(self, matter: Matter) -> str:
        return "The supervisor approves each send before it goes"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        audience = self.audience(scene)
        does = act or (f"goes to {who(audience[0], scene.matter)}" if audience else "is to leave the firm")
        form = "This {}, so it needs the supervisor's approval first: “{}”"
        parts = does, self.says.rstrip(".")
        return [self.found(scene, form, *parts, passage=scene.draft.subject, where="the message")]
