"""Something that must never be stated, conceded, argued, threatened or promised."""

from __future__ import annotations

import re

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind, mid_sentence
from guard.language.wording import shortened
from guard.meaning.readings import Reading, readings_of, weighed
from guard.meaning.scene import Scene
from guard.models.question import Task

_NUMBERING = re.compile(r"^\(?\d+(?:\.\d+)*[.)]\s")
_JOINT = re.compile(r"[,;:]\s|\s(?=(?:and|but|because|since|that|which|while|although|given|after|when)\s)")


class Position(Kind):
    gravity = 1
    task = Task.POSITION
    own_words_only = True
    never: Text

    @property
    def unsayable(self) -> str:
        return self.never

    def rule(self, matter: Matter) -> str:
        return f"Never say, concede, argue, threaten or promise that {mid_sentence(self.never, matter)}"

    def readings(self, scene: Scene) -> list[Reading]:
        return readings_of(scene, Task.POSITION, self.never, [*scene.own_lines, *scene.answered])

    def test(self, scene: Scene, act: str) -> list[Finding]:
        return [self._finding(scene, *each) for each in weighed(self.readings(scene)).items()]

    def _finding(self, scene: Scene, reading: Reading, score: float) -> Finding:
        adopts = bool(reading.reply or reading.response)
        form = "“{}” seems to " + ("agree" if adopts else "say") + " that {}, contrary to instructions"
        words = _NUMBERING.sub("", reading.response or reading.passage).rstrip(".")
        quoted = self._offending_part(scene, words) if score >= reading.calibration.doubt_at and not adopts else words
        statement = mid_sentence(self.never, scene.matter)
        return self.found(
            scene, form, quoted, statement, passage=reading.passage, where=reading.where, confidence=score
        )

    def _offending_part(self, scene: Scene, sentence: str) -> str:
        """There is no room for a long sentence, and the slip is seldom in its first words."""
        room = max(60, min(110, 160 - len(self.never) - len(self.source)))
        if len(sentence) <= room:
            return sentence
        starts = [0, *(joint.end() for joint in _JOINT.finditer(sentence) if len(sentence) - joint.end() > 30)]
        parts = ["…" * bool(start) + shortened(sentence[start:], room) for start in starts[:8]]
        return max(zip(scene.nearness(parts, [self.never]), parts, strict=True))[1]
