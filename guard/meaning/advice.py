"""Whether a sentence gives or seeks advice or instructions, or only arranges things.

A linear boundary is fitted between the two lists of `rules/advice.yaml` when it is first needed, so it follows
whichever model embeds the sentences.
"""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import yaml

from guard.models.reader import Reader
from guard.shipped import RULES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_RIDGE = 0.6
_fitted: WeakKeyDictionary[Reader, NDArray[np.float64]] = WeakKeyDictionary()
_fitting = threading.Lock()


@cache
def examples() -> dict[str, list[str]]:
    return dict(yaml.safe_load((RULES / "advice.yaml").read_text(encoding="utf-8")))


def advice_in(sentences: Sequence[str], reader: Reader, deadline: float | None = None) -> list[float]:
    """About 1 for advice or instructions, and about -1 for arrangements."""
    if not sentences:
        return []
    weights = _weights(reader, deadline)
    return [float(each) for each in reader.embed(sentences, deadline) @ weights[:-1] + weights[-1]]


def _weights(reader: Reader, deadline: float | None) -> NDArray[np.float64]:
    import numpy as np

    with _fitting:
        if reader not in _fitted:
            advice, arrangements = examples()["advice"], examples()["arrangements"]
            vectors = reader.embed([*advice, *arrangements], deadline).astype(np.float64)
            vectors = np.hstack([vectors, np.ones((len(vectors), 1))])
            labels = np.array([1.0] * len(advice) + [-1.0] * len(arrangements))
            _fitted[reader] = vectors.T @ np.linalg.solve(vectors @ vectors.T + _RIDGE * np.eye(len(labels)), labels)
        return _fitted[reader]
