"""DeBERTa-v3 with a LoRA adapter, in PyTorch.

Written out, and not taken from `transformers`, because short passages need only a few of the 512
relative positions and the last layer needs only its first token. That saves a third of the time on a CPU.
The adapter leaves the position projections alone, so they are computed once.
"""

from __future__ import annotations

import math
from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812

from training.adapted import Adapted
from training.eight_bits import Frozen

SHAPES = {384: (12, 1), 768: (12, 3), 1024: (24, 12)}  # for each width: the layers, and the first that is adapted
ADAPTED = (
    "attention.self.query_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
MATRICES = (*ADAPTED, "attention.self.key_proj")


def buckets(length: int) -> Tensor:
    """The position table's row for each distance from 1-length to length-1."""
    distance = torch.arange(1 - length, length)
    far = torch.ceil(torch.log(distance.abs().clamp(min=128) / 128) / math.log(511 / 128) * 127) + 128
    return (torch.where(distance.abs() <= 128, distance, far.long() * distance.sign()) + 256).clamp(0, 511)


class Judge(Adapted):
    def __init__(self, weights: Path) -> None:
        self.width = safe_open(weights, "pt").get_slice("classifier.weight").get_shape()[1]
        self.heads, (self.layers, first) = self.width // 64, SHAPES[self.width]
        matrices = (f"encoder.layer.{n}.{part}" for n in range(first, self.layers) for part in ADAPTED)
        super().__init__(weights, matrices, 1e-7)
        for name in ("classifier.weight", "classifier.bias"):
            self.adapter[name] = nn.Parameter(self.base[name].clone())
        table = self.norm("encoder.LayerNorm", self.base["encoder.rel_embeddings.weight"])
        self.positions = {
            name: F.linear(table, self.base[f"{name}.weight"], self.base[f"{name}.bias"]).view(-1, self.heads, 64)
            for n in range(self.layers)
            for name in (f"encoder.layer.{n}.attention.self.{part}_proj" for part in ("query", "key"))
        }
        self.frozen = {
            name: Frozen(self.base.pop(f"{name}.weight"), self.base[f"{name}.bias"], passes_gradients=n >= first)
            for n in range(self.layers)
            for name in (f"encoder.layer.{n}.{part}" for part in MATRICES)
        }

    def unadapted(self, name: str, x: Tensor) -> Tensor:
        return self.frozen[name](x) if name in self.frozen else super().unadapted(name, x)

    def layer(self, n: int, x: Tensor, padding: Tensor) -> Tensor:
        name, (batch, length, _) = f"encoder.layer.{n}", x.shape
        asking = x[:, :1] if n == self.layers - 1 else x
        q, k, v = (
            self.dense(f"{name}.attention.self.{part}_proj", source).view(batch, -1, self.heads, 64).transpose(1, 2)
            for part, source in (("query", asking), ("key", x), ("value", x))
        )
        rows, steps = buckets(length), torch.arange(length)
        offset = (steps[: q.shape[2], None] - steps[None, :] + length - 1).expand(batch, self.heads, -1, -1)
        at_key, at_query = (
            torch.einsum("bhld,rhd->bhlr", each, self.positions[f"{name}.attention.self.{part}_proj"][rows])
            for each, part in ((q, "key"), (k, "query"))
        )
        scores = q @ k.transpose(2, 3) + at_key.gather(3, offset)
        scores = scores + at_query.gather(3, offset.transpose(2, 3)).transpose(2, 3)
        read = ((scores / math.sqrt(64 * 3) + padding).softmax(-1) @ v).transpose(1, 2).reshape(batch, -1, self.width)
        return self.after_attention(name, asking, read)

    def forward(self, tokens: Tensor) -> Tensor:
        """Logits for (holds, fails). Token 0 is padding."""
        padding = (tokens == 0)[:, None, None, :] * -1e4
        x = self.norm("embeddings.LayerNorm", self.base["embeddings.word_embeddings.weight"][tokens])
        for n in range(self.layers):
            x = self.layer(n, x, padding)
        pooled = F.gelu(self.dense("pooler.dense", x[:, 0]))
        return F.linear(pooled, self.adapter["classifier.weight"], self.adapter["classifier.bias"])
