"""Fit how the models' raw answers become a confidence, on matters that they were not trained on."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from guard.models.protocols import Calibration, log_odds
from guard.models.question import Task
from guard.models.reader import Reader
from training.questions import Labelled, labelled

# Chosen on the tuning sets, whose conflicts are rarer than in training. `benchmarks.accuracy --sweep` tries others.
NEAR = {  # near enough, and on the subject
    Task.POSITION: (0.24, 0.4),
    Task.DISCLOSURE: (0.17, 0.33),
    Task.FACT: (0.36, 0.45),
    Task.AMOUNT: (0.18, 0.32),
    Task.ACT: (0.3, 0.5),
}
SPEAK_AT = {Task.POSITION: 0.6, Task.DISCLOSURE: 0.7, Task.FACT: 0.75, Task.AMOUNT: 0.6, Task.ACT: 0.7}
LOOK_AGAIN_AT, DOUBT_AT = 0.15, 0.4


def fitted(features: Sequence[tuple[float, float]], asked: Sequence[Labelled]) -> dict[Task, tuple[float, ...]]:
    """Logistic regression by Newton's method. The tasks share two weights, and each has a constant of its own."""
    x = np.array(
        [[*row, 1, *(each.question.task == task for task in Task)] for row, each in zip(features, asked, strict=True)]
    )
    y, weights = np.array([each.holds for each in asked]), np.zeros(x.shape[1])
    pull = np.diag([0.1] * 3 + [5] * len(Task))  # keeps a task with few questions near the others
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ weights))
        weights -= np.linalg.solve((x.T * (p * (1 - p))) @ x + pull, x.T @ (p - y) + pull @ weights)
    return {
        task: tuple(round(float(each), 3) for each in (*weights[:2], weights[2] + weights[3 + n]))
        for n, task in enumerate(Task)
    }


def calibrate(matters: Sequence[Path], reader: Reader, out: Path) -> None:
    asked = [each for path in matters for each in labelled(path, reader)]
    asked = [each for each in asked if each.nearness >= sum(NEAR[each.question.task]) / 2]
    glances = reader.glance([each.question for each in asked])
    weights = fitted([(log_odds(score), each.nearness) for each, score in zip(asked, glances, strict=True)], asked)
    scales = {
        task: Calibration(*NEAR[task], weights[task], LOOK_AGAIN_AT, (0, 1, 0), DOUBT_AT, SPEAK_AT[task])
        for task in Task
    }
    so_far = {
        each: confidence
        for each, score in zip(asked, glances, strict=True)
        if (confidence := scales[each.question.task].after_glance(score, each.nearness)) >= LOOK_AGAIN_AT
    }
    closer = reader.read_closely([each.question for each in so_far])
    weights = fitted([(log_odds(a), log_odds(b)) for a, b in zip(so_far.values(), closer, strict=True)], list(so_far))
    out.write_text(
        json.dumps({task: asdict(replace(scales[task], close=weights[task])) for task in Task}, indent=1) + "\n"
    )
