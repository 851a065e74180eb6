"""Something that must never be stated, conceded, argued, threatened or promised."""

from __future__ import annotations

import re
from dataclasses import replace

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds import thresholds
from guard.kinds.kind import Kind, mid_sentence
from guard.kinds.scene import Line, Scene
from guard.kinds.shortlist import closeness, confidences, shortlist
from guard.language.wording import shortened

_NUMBERING = re.compile(r"^\(?\d+(?:\.\d+)*[.)]\s")
_BARE_ACCEPTANCE = re.compile(
    r"\baccepts? (?:your|the|that|this)(?: client['’]s)? (?:proposal|offer|terms)(?: below)?\W*$"
)
_JOINT = re.compile(r"[,;:]\s|\s(?=(?:and|but|because|since|that|which|while|although|given|after|when)\s)")


class Position(Kind):
    gravity = 1
    never: Text

    def rule(self, matter: Matter) -> str:
        return f"Never say, concede, argue, threaten or promise that {mid_sentence(self.never, matter)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        lines = [scene.own_lines[n] for n in shortlist(scene, scene.own_lines, self.never)]
        if scene.assent:
            # What "your proposal" means is in the quoted mail, and without it the model guesses.
            lines = [line for line in lines if not _BARE_ACCEPTANCE.search(line.text)]
            asked = shortlist(scene, scene.put_to_us, self.never, most=1)
            lines += [replace(scene.assent, asked=scene.put_to_us[n].text) for n in asked]
        scores = confidences(scene, "position", [(line, self.never) for line in lines], [self.never])
        return [self._finding(scene, line, score) for line, score in zip(lines, scores, strict=True)]

    def _finding(self, scene: Scene, line: Line, score: float) -> Finding:
        form = "“{}” seems to " + ("agree" if line.asked else "say") + " that {}, contrary to instructions"
        words = _NUMBERING.sub("", line.text).rstrip(".")
        quoted = self._telling_part(scene, words) if score >= thresholds.DOUBT_AT else words
        statement = mid_sentence(self.never, scene.matter)
        return self.found(scene, form, quoted, statement, passage=line.text, where=line.where, confidence=score)

    def _telling_part(self, scene: Scene, sentence: str) -> str:
        """There is no room for a long sentence, and the slip is seldom in its first words."""
        room = max(60, min(110, 160 - len(self.never) - len(self.source)))
        if len(sentence) <= room:
            return sentence
        starts = [0, *(joint.end() for joint in _JOINT.finditer(sentence) if len(sentence) - joint.end() > 30)]
        parts = ["…" * bool(start) + shortened(sentence[start:], room) for start in starts[:8]]
        return max(zip(closeness(scene, parts, [self.never]), parts, strict=True))[1]
