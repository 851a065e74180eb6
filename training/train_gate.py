"""Train the gate that stands before the reader of a client's mail: `python -m training.train_gate work/`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from guard.models.gate import FILE, PLACES, features
from guard.models.notation import NO_INSTRUCTION, UNCHECKABLE, is_reply
from training.examples import Example, examples, prose

STEPS, RATE, MOMENTUM, PULL = 150, 25, 0.93, 0.15
PROSE = 4000  # paragraphs, at most
_ORDINARY = ("mail-prose", "mail-everyday", "mail-office")


def _weight(example: Example) -> float:
    """A near miss has an instruction's words, and only the writer can tell it from one."""
    if example.recorded is None:
        return 0.5
    return 0.15 if example.forms == NO_INSTRUCTION and not example.file.startswith(_ORDINARY) else 1


def _teaches(example: Example) -> bool:
    return not (example.is_kept_back or example.instructs_only_as_a_note or is_reply(example.words))


def fitted(known: Sequence[Example]) -> NDArray[np.float64]:
    """Logistic regression, by Nesterov's method."""
    found = [features(each.words, each.recorded or ()) for each in known]
    rows = np.repeat(np.arange(len(known)), [len(each) for each in found])
    columns = np.array([place for each in found for place in each])
    values = np.array([share for each in found for share in each.values()])
    instructs = np.array([each.forms not in {NO_INSTRUCTION, UNCHECKABLE} for each in known])
    matters = np.array([_weight(each) for each in known])
    weights, speed = np.zeros(PLACES), np.zeros(PLACES)
    for _ in range(STEPS):
        ahead = weights + MOMENTUM * speed
        odds = np.bincount(rows, ahead[columns] * values, len(known))
        errors = matters * (1 / (1 + np.exp(-odds)) - instructs)
        step = RATE * (np.bincount(columns, errors[rows] * values, PLACES) + PULL * ahead)
        step[0] = errors.sum()
        speed = MOMENTUM * speed - step / matters.sum()
        weights += speed
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the result")
    work = parser.parse_args().work
    known = [each for each in dict.fromkeys([*examples(), *prose(PROSE)]) if _teaches(each)]
    work.mkdir(parents=True, exist_ok=True)
    save_file({"weights": fitted(known).astype(np.float16)}, work / FILE)
    print(f"Wrote {work / FILE}, from {len(known)} examples.")


if __name__ == "__main__":
    main()
