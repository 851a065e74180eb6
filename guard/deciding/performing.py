"""Whether a draft performs an act."""

from __future__ import annotations

import re
from dataclasses import replace

from guard.deciding.acts import Act
from guard.kinds.scene import SUBJECT, Line, Scene
from guard.kinds.shortlist import closeness, confidences, has_substance, moved
from guard.language.terms import find_phrase

CUE_BONUS = 0.2
NEAR_ENOUGH = 0.33
MOST_ASKED = 3
WITH_FORMULA, WITHOUT_CUE, IN_THE_SUBJECT = 1.5, -0.9, -1.5  # in log-odds
_UNFINISHED = re.compile(r"\b(?:draft|for (?:your )?(?:review|comment|information|approval)|courtesy copy)\b", re.I)


def performance(scene: Scene, act: Act) -> tuple[float, Line | None]:
    """How sure the guard is, and the words that perform the act."""
    if paper := _paper(scene, act):
        return 1.0, paper
    cue = re.compile("|".join(rf"\b{re.escape(each)}" for each in act.cues) or "(?!)", re.IGNORECASE)
    lines = [
        line for line in scene.own_lines if has_substance(line) or (cue.search(line.text) and line.text[-1] in ".!")
    ]
    near = closeness(scene, [line.text for line in lines], [act.statement, *act.examples])
    cued = [score + CUE_BONUS * bool(cue.search(line.text)) for score, line in zip(near, lines, strict=True)]
    ranked = sorted(zip(cued, lines, strict=True), key=lambda each: -each[0])
    asked = [line for score, line in ranked[:MOST_ASKED] if score >= NEAR_ENOUGH]
    if scene.assent and (requests := [line for line in scene.answered if cue.search(line.text)]):
        asked.append(replace(scene.assent, asked=requests[-1].text))
    scores = confidences(scene, "act", [(line, act.statement) for line in asked], [act.statement, *act.examples])
    for n, line in enumerate(asked):
        if line.where == SUBJECT:  # it names a topic more often than it does anything
            scores[n] = moved(scores[n], IN_THE_SUBJECT)
        elif any(find_phrase(formula, line.text) for formula in act.formulas):
            scores[n] = moved(scores[n], WITH_FORMULA)
        elif act.cues and not cue.search(f"{line.asked or ''} {line.text}"):
            scores[n] = moved(scores[n], WITHOUT_CUE)
    return max(zip(scores, asked, strict=True), key=lambda each: each[0], default=(0.0, None))


def _paper(scene: Scene, act: Act) -> Line | None:
    recipients = scene.draft.recipients
    if not act.papers or (
        act.papers_to and recipients and not any(scene.matter.is_among(e, act.papers_to) for e in recipients)
    ):
        return None
    title = re.compile("|".join(rf"\b{re.escape(each)}\b" for each in act.papers), re.IGNORECASE)
    cover = " ".join(each.text for each in (scene.subject, *scene.new_text))
    for part in scene.own_parts:
        if not part or not (document := part[0].document):
            continue
        headings = [line for line in part[:12] if len(line.text.split()) <= 16 and not line.text.endswith((".", ","))]
        if _UNFINISHED.search(" ".join([cover, document.name, *(line.text for line in headings)])):
            continue
        for line in headings:
            if title.search(line.text) and (
                line.text.isupper() or title.match(line.text) or title.search(document.name)
            ):
                return line
    return None
