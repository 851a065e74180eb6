"""flan-t5-base with a LoRA adapter, in PyTorch.

Written out, and not taken from `transformers`, so that the frozen matrices run in eight bits and on no padding.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812

from guard.models.t5_layout import EPSILON, HEADS, LAYERS, MATRICES, WIDTH, buckets, position_table
from training.adapted import RANK, SCALE
from training.eight_bits import Frozen

FIRST_ADAPTED = 3  # of the encoder's layers
USUAL_WEIGHT = 0.15
LONGEST = 256  # tokens


class Packed:
    """Several texts end to end, and the way to lay them side by side for attention."""

    def __init__(self, texts: Sequence[list[int]]) -> None:
        self.tokens = torch.tensor([token for text in texts for token in text])
        lengths = torch.tensor([len(text) for text in texts])
        self.longest = int(lengths.max())
        is_real = torch.arange(self.longest) < lengths[:, None]
        self.places, self.count = is_real.flatten().nonzero()[:, 0], len(texts)
        self.padding = ~is_real[:, None, None, :] * -1e9

    def by_head(self, x: Tensor) -> tuple[Tensor, ...]:
        spread = x.new_zeros(self.count * self.longest, x.shape[1]).index_copy_(0, self.places, x)
        return spread.view(self.count, self.longest, -1, HEADS, 64).permute(2, 0, 3, 1, 4).unbind()

    def attend(self, q: Tensor, k: Tensor, v: Tensor, bias: Tensor) -> Tensor:
        read = (q @ k.transpose(2, 3) + bias).softmax(-1) @ v
        return read.transpose(1, 2).reshape(-1, WIDTH).index_select(0, self.places)


class Writer:
    def __init__(self, weights: Path) -> None:
        self.base = load_file(weights)
        self.adapter: dict[str, nn.Parameter] = {}
        self.frozen: dict[str, Frozen] = {}
        # T5's matrices differ in size by thirty times, so each one's change is learnt in proportion to it.
        self.sizes: dict[str, Tensor] = {}
        for name, published in MATRICES.items():
            parts = [self.base.pop(each) for each in published]
            side, n, _ = name.split(".")
            matrix, is_adapted = torch.cat(parts), side == "decoder" or int(n) >= FIRST_ADAPTED
            self.frozen[name] = Frozen(matrix, torch.zeros(len(matrix)), passes_gradients=is_adapted)
            if is_adapted:
                rows, columns = matrix.shape
                self.adapter[f"{name}.down"] = nn.Parameter((torch.rand(RANK, columns) * 2 - 1) / columns**0.5)
                self.adapter[f"{name}.up"] = nn.Parameter(torch.zeros(rows, RANK))
                self.sizes[f"{name}.up"] = torch.cat([e.std().expand(len(e), 1) for e in parts]) / USUAL_WEIGHT
        head = self.base["lm_head.weight"]
        self.head = Frozen(head, torch.zeros(len(head)), passes_gradients=False)
        self.positions = {
            side: self.base[position_table(side)][torch.from_numpy(buckets(LONGEST, side))].permute(2, 0, 1)
            for side in ("encoder", "decoder")
        }
        self.positions["decoder"] = self.positions["decoder"] + torch.full((LONGEST, LONGEST), -1e9).triu(1)

    def save(self, path: Path) -> None:
        save_file({name: (e.detach() * self.sizes.get(name, 1)).half() for name, e in self.adapter.items()}, path)

    def load(self, path: Path) -> None:
        for name, each in load_file(path).items():
            self.adapter[name].data = each.float() / self.sizes.get(name, 1)

    def norm(self, name: str, x: Tensor) -> Tensor:
        return F.rms_norm(x, (WIDTH,), self.base[f"{name}layer_norm.weight"], EPSILON)

    def dense(self, name: str, x: Tensor) -> Tensor:
        y = self.frozen[name](x)
        if (up := f"{name}.up") not in self.adapter:
            return y
        narrow = F.linear(x, self.adapter[f"{name}.down"])
        return torch.addmm(y, narrow, (self.adapter[up] * self.sizes[up]).T, alpha=SCALE)

    def stack(self, side: str, texts: Packed, source: tuple[Packed, Tensor] | None = None) -> Tensor:
        x = self.base["shared.weight"][texts.tokens]
        bias = self.positions[side][:, : texts.longest, : texts.longest] + texts.padding
        for n in range(LAYERS):
            name, layer = f"{side}.{n}", f"{side}.block.{n}.layer"
            q, k, v = texts.by_head(self.dense(f"{name}.own", self.norm(f"{layer}.0.", x)))
            x = x + self.dense(f"{name}.own_out", texts.attend(q, k, v, bias))
            if source:
                (q,) = texts.by_head(self.dense(f"{name}.ask", self.norm(f"{layer}.1.", x)))
                k, v = source[0].by_head(self.dense(f"{name}.source", source[1]))
                x = x + self.dense(f"{name}.ask_out", texts.attend(q, k, v, source[0].padding))
            gate, fed = self.dense(f"{name}.feed", self.norm(f"{layer}.{2 if source else 1}.", x)).chunk(2, -1)
            x = x + self.dense(f"{name}.feed_out", F.gelu(gate.contiguous()) * fed)
        return self.norm(f"{side}.final_", x)

    def losses(self, sources: Sequence[list[int]], targets: Sequence[list[int]]) -> tuple[Tensor, ...]:
        """For each target, the loss at each of its tokens."""
        words, right = Packed(sources), Packed(targets).tokens
        x = self.stack("decoder", Packed([[0, *each[:-1]] for each in targets]), (words, self.stack("encoder", words)))
        # Only tokens with some chance pass a gradient, so the rest of the vocabulary is left out.
        rough = self.head(x.detach())
        likely = (rough - rough.amax(1, keepdim=True)).amax(0) > -8
        likely[right] = True
        logits = F.linear(x, self.base["lm_head.weight"][likely])
        losses = F.cross_entropy(logits, (likely.cumsum(0) - 1)[right], reduction="none")
        return losses.split([len(each) for each in targets])
