"""T5's matrices, as both its graph and its training lay them out. Those that share an input are joined."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

LAYERS, WIDTH, HEADS, EPSILON = 12, 768, 12, 1e-6


def _layer(side: str, n: int) -> dict[str, list[str]]:
    own, fed = f"{side}.block.{n}.layer.0.SelfAttention", f"{side}.block.{n}.layer.{1 + (side == 'decoder')}"
    parts = {
        "own": [f"{own}.{part}" for part in "qkv"],
        "own_out": [f"{own}.o"],
        "feed": [f"{fed}.DenseReluDense.wi_{part}" for part in "01"],
        "feed_out": [f"{fed}.DenseReluDense.wo"],
    }
    if side == "decoder":
        across = f"decoder.block.{n}.layer.1.EncDecAttention"
        parts |= {"ask": [f"{across}.q"], "source": [f"{across}.k", f"{across}.v"], "ask_out": [f"{across}.o"]}
    return {f"{side}.{n}.{name}": [f"{each}.weight" for each in published] for name, published in parts.items()}


MATRICES = {
    name: parts for side in ("encoder", "decoder") for n in range(LAYERS) for name, parts in _layer(side, n).items()
}


def position_table(side: str) -> str:
    return f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"


def buckets(length: int, side: str) -> NDArray[Any]:
    """The position table's row for each token and each token that it looks at."""
    ahead = np.arange(length)[None, :] - np.arange(length)[:, None]
    count, distance = (16, np.abs(ahead)) if side == "encoder" else (32, np.maximum(-ahead, 0))
    exact = count // 2
    far = exact + np.log(np.maximum(distance, exact) / exact) / math.log(128 / exact) * (count - exact) + 1e-6
    rows = np.where(distance < exact, distance, np.minimum(far.astype(np.int64), count - 1))
    return np.asarray(rows + (ahead > 0) * 16 if side == "encoder" else rows)
