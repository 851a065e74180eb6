"""Frozen weights with a small trainable LoRA adapter beside them."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812

RANK, SCALE = 16, 2.0


class Adapted(nn.Module):
    def __init__(self, weights: Path, matrices: Iterable[str], epsilon: float) -> None:
        super().__init__()
        self.epsilon = epsilon
        self.base = {name.removeprefix("deberta."): each.float() for name, each in load_file(weights).items()}
        self.adapter: dict[str, nn.Parameter] = {}
        for name in matrices:
            rows, columns = self.base[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = nn.Parameter((torch.rand(RANK, columns) * 2 - 1) / columns**0.5)
            self.adapter[f"{name}.up"] = nn.Parameter(torch.zeros(rows, RANK))

    def save(self, path: Path) -> None:
        save_file({name: each.detach().half() for name, each in self.adapter.items()}, path)

    def load(self, path: Path) -> None:
        for name, each in load_file(path).items():
            self.adapter[name].data = each.float()

    def norm(self, name: str, x: Tensor) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], self.base[f"{name}.weight"], self.base[f"{name}.bias"], self.epsilon)

    def unadapted(self, name: str, x: Tensor) -> Tensor:
        return F.linear(x, self.base[f"{name}.weight"], self.base[f"{name}.bias"])

    def dense(self, name: str, x: Tensor) -> Tensor:
        y = self.unadapted(name, x)
        if f"{name}.up" in self.adapter:
            y = y + F.linear(F.linear(x, self.adapter[f"{name}.down"]) * SCALE, self.adapter[f"{name}.up"])
        return y

    def after_attention(self, layer: str, x: Tensor, read: Tensor) -> Tensor:
        x = self.norm(f"{layer}.attention.output.LayerNorm", x + self.dense(f"{layer}.attention.output.dense", read))
        fed = self.dense(f"{layer}.output.dense", F.gelu(self.dense(f"{layer}.intermediate.dense", x)))
        return self.norm(f"{layer}.output.LayerNorm", x + fed)


class Steps:
    """AdamW with a short warm-up and linear decay, whose state can be saved, so that a run survives being cut off."""

    def __init__(self, network: Adapted, rate: float, steps: int, last_rate: float = 0) -> None:
        self.learnt = list(network.adapter.values())
        self.optimiser = torch.optim.AdamW(self.learnt, lr=rate, fused=True)
        self.rates = [min((n + 1) / 15, 1) * (rate + (last_rate - rate) * n / steps) for n in range(steps)]
        self.taken = 0
        self.scores: dict[int, float] = {}  # what the network said of each example just before it learnt from it

    def gradients(self, loss: Tensor) -> tuple[Tensor, ...]:
        return torch.autograd.grad(loss, self.learnt)

    def take(self, parts: Iterable[tuple[Tensor, ...]]) -> None:
        """One step, along the sum of these gradients."""
        for each, *gradients in zip(self.learnt, *parts, strict=True):
            each.grad = sum(gradients) if gradients else None
        torch.nn.utils.clip_grad_norm_(self.learnt, 1.0)
        self.optimiser.param_groups[0]["lr"] = self.rates[self.taken]
        self.optimiser.step()
        self.taken += 1

    def save(self, path: Path) -> None:
        state = self.taken, self.scores, [each.data for each in self.learnt], self.optimiser.state_dict()
        torch.save(state, unfinished := path.with_suffix(".part"))
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        self.taken, self.scores, values, optimiser = torch.load(path)
        for each, value in zip(self.learnt, values, strict=True):
            each.data = value
        self.optimiser.load_state_dict(optimiser)
