"""Something that must never be stated, conceded, argued, threatened or promised."""

from __future__ import annotations

from dataclasses import replace

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind, mid_sentence
from guard.kinds.scene import Line, Scene
from guard.kinds.shortlist import confidences, shortlist


class Position(Kind):
    gravity = 1
    never: Text

    def rule(self, matter: Matter) -> str:
        return f"Never say, concede, argue, threaten or promise that {mid_sentence(self.never, matter)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        lines = [scene.own_lines[n] for n in shortlist(scene, scene.own_lines, self.never)]
        if scene.assent:
            asked = shortlist(scene, scene.answered, self.never, most=1)
            lines += [replace(scene.assent, asked=scene.answered[n].text) for n in asked]
        scores = confidences(scene, "position", [(line, self.never) for line in lines], [self.never])
        return [self._finding(scene, line, score) for line, score in zip(lines, scores, strict=True)]

    def _finding(self, scene: Scene, line: Line, score: float) -> Finding:
        form = "“{}” seems to " + ("agree" if line.asked else "say") + " that {}, which we are not to say"
        parts = line.text.rstrip(".").lstrip("0123456789.) ") or line.text, mid_sentence(self.never, scene.matter)
        return self.found(scene, form, *parts, passage=line.text, where=line.where, confidence=score)
