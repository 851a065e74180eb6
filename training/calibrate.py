"""Fit how the models' raw answers become a confidence, on matters that they were not trained on."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from guard.models.protocols import Calibration, log_odds
from guard.models.question import Task
from guard.models.reader import Reader
from training.questions import Labelled, labelled

# Chosen on the tuning sets, whose conflicts are rarer than in training. `benchmarks.accuracy --sweep` tries others.
NEAR = {  # near enough, and on the subject
    Task.POSITION: (0.22, 0.37),
    Task.DISCLOSURE: (0.17, 0.31),
    Task.FACT: (0.3, 0.4),
    Task.AMOUNT: (0.18, 0.32),
    Task.ACT: (0.28, 0.47),
}
SPEAK_AT = {Task.POSITION: 0.55, Task.DISCLOSURE: 0.6, Task.FACT: 0.72, Task.AMOUNT: 0.65, Task.ACT: 0.7}
FOR_LENGTH = {Task.POSITION: 0.6, Task.DISCLOSURE: 0.6}
GLANCE_AT, LOOK_AGAIN_AT, SETTLED_AT, DOUBT_AT = 0.07, 0.2, 0.95, 0.3


def fitted(features: Mapping[Labelled, tuple[float, float]]) -> dict[Task, tuple[float, ...]]:
    """Logistic regression by Newton's method. The tasks share two weights, and each has a constant of its own."""
    x = np.array([[*row, 1, *(each.question.task == task for task in Task)] for each, row in features.items()])
    y, weights = np.array([each.holds for each in features]), np.zeros(x.shape[1])
    pull = np.diag([0.1] * 3 + [5] * len(Task))  # keeps a task with few questions near the others
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ weights))
        weights -= np.linalg.solve((x.T * (p * (1 - p))) @ x + pull, x.T @ (p - y) + pull @ weights)
    return {
        task: tuple(round(float(each), 3) for each in (*weights[:2], weights[2] + weights[3 + n]))
        for n, task in enumerate(Task)
    }


def calibrate(matters: Sequence[Path], reader: Reader, out: Path) -> None:
    """Each judge is fitted on the questions that those before it would pass on."""
    asked = [each for path in matters for each in labelled(path, reader)]
    asked = [each for each in asked if each.nearness >= sum(NEAR[each.question.task]) / 2]
    skims = reader.skim([each.question for each in asked])
    features = {each: (log_odds(score), each.nearness) for each, score in zip(asked, skims, strict=True)}
    weights = [fitted(features)]
    for least, ask in ((GLANCE_AT, reader.glance), (LOOK_AGAIN_AT, reader.read_closely)):
        so_far = {each: float(np.dot(weights[-1][each.question.task], (*row, 1))) for each, row in features.items()}
        asked = [each for each in so_far if so_far[each] >= log_odds(least)]
        scores = ask([each.question for each in asked])
        features = {each: (so_far[each], log_odds(score)) for each, score in zip(asked, scores, strict=True)}
        weights.append(fitted(features))
    skim, glance, close = weights
    scales = {
        task: Calibration(
            *NEAR[task],
            skim[task],
            GLANCE_AT,
            glance[task],
            LOOK_AGAIN_AT,
            SETTLED_AT,
            close[task],
            DOUBT_AT,
            SPEAK_AT[task],
            FOR_LENGTH.get(task, 0),
        )
        for task in Task
    }
    out.write_text(json.dumps({task: asdict(scale) for task, scale in scales.items()}, indent=1) + "\n")
