"""Choose the few sentences that are worth the model's time."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from guard.kinds import thresholds
from guard.kinds.scene import Line, Scene


def has_substance(line: Line) -> bool:
    """Greetings, signatures and addresses say nothing."""
    words = re.findall(r"[^\W\d_]+", line.text)
    return len(words) > 5 or (len(words) > 2 and sum(word.islower() for word in words) > 1)


def closeness(scene: Scene, texts: Sequence[str], statements: Sequence[str]) -> list[float]:
    """How near each text is to the nearest of the statements."""
    if not texts:
        return []
    vectors = scene.reader.embed([scene.named(text) for text in (*statements, *texts)], scene.deadline)
    return [float(each) for each in (vectors[len(statements) :] @ vectors[: len(statements)].T).max(axis=1)]


def shortlist(scene: Scene, lines: Sequence[Line], statement: str, *, most: int | None = None) -> list[int]:
    """The places in `lines` of the nearest, best first. A long document earns a few more."""
    most = most or thresholds.SHORTLIST + min(len(lines) // 150, 3)
    first_seen = {line.text: n for n, line in reversed(list(enumerate(lines))) if has_substance(line)}
    near = closeness(scene, list(first_seen), [statement])
    ranked = sorted(zip(near, first_seen.values(), strict=True), reverse=True)
    floor = max(thresholds.NEAR_ENOUGH, ranked[0][0] - thresholds.NEAR_THE_BEST) if ranked else 0
    return [n for score, n in ranked[:most] if score >= floor]


def confidences(scene: Scene, kind: str, questions: Sequence[tuple[Line, str]], topics: Sequence[str]) -> list[float]:
    """The judge's scores, with the shortlist as a second opinion.

    The judge reads stance well, but will say yes to a confident sentence on a neighbouring subject.
    """
    near = closeness(scene, [line.asked or line.text for line, _ in questions], topics)
    weight, even = thresholds.SECOND_OPINION[kind]
    return [
        moved(score, weight * min(each - even, thresholds.MOST_SUPPORT))
        for score, each in zip(scene.scores(questions), near, strict=True)
    ]


def moved(score: float, log_odds: float) -> float:
    return score / (score + (1 - score) * math.exp(-log_odds))


def against_rival(score: float, rival: float) -> float:
    """Lower a score where the same draft also gives an allowed value for the same thing.

    A draft can contradict itself, so a very sure reading still stands.
    """
    if rival > score:
        return score * math.pow(1 - rival, 0.25)
    return math.pow(score, 1 + thresholds.RIVALRY * rival)
