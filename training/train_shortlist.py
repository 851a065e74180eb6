"""Train the shortlist model's adapter, so that a statement lies near its oblique wordings and nothing else."""

from __future__ import annotations

import argparse
import random
import re
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional as F  # noqa: N812

from guard.language.voice import with_names
from guard.models.model_files import SHORTLIST
from training.adapted import Adapted, Steps
from training.examples import Group, groups

LAYERS, HEADS = 6, 12
ADAPTED = (
    "attention.self.query",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
GROUPS_A_STEP = 8
SHARPNESS, DIVIDE = 16, 0.35  # a cosine of DIVIDE is even odds, which makes one threshold serve every statement


class Shortlist(Adapted):
    def __init__(self, weights: Path) -> None:
        super().__init__(weights, (f"encoder.layer.{n}.{part}" for n in range(LAYERS) for part in ADAPTED), 1e-12)

    def forward(self, tokens: Tensor) -> Tensor:
        (batch, length), real = tokens.shape, tokens != 0
        x = (
            self.base["embeddings.word_embeddings.weight"][tokens]
            + self.base["embeddings.token_type_embeddings.weight"][0]
        )
        x = self.norm("embeddings.LayerNorm", x + self.base["embeddings.position_embeddings.weight"][:length])
        for name in (f"encoder.layer.{n}" for n in range(LAYERS)):
            q, k, v = (
                self.dense(f"{name}.attention.self.{part}", x).view(batch, length, HEADS, -1).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            read = F.scaled_dot_product_attention(q, k, v, real[:, None, None, :])
            x = self.after_attention(name, x, read.transpose(1, 2).flatten(2))
        return F.normalize((x * real[..., None]).sum(1), dim=-1)


def vectors(network: Shortlist, tokenizer: Tokenizer, texts: list[str]) -> Tensor:
    ids = [torch.tensor(tokenizer.encode(text).ids) for text in texts]
    order = torch.tensor([len(each) for each in ids]).argsort()
    runs = [torch.nn.utils.rnn.pad_sequence([ids[n] for n in run], batch_first=True) for run in order.chunk(4)]
    return torch.cat([network(run) for run in runs])[order.argsort()]


def query(group: Group) -> str:
    """When checking, a figure's value is not known in advance, so only the thing is looked for."""
    if group.task != "figure":
        return group.statement
    offer = re.fullmatch(r"We offer, demand or accept .* as (the .*)\.", group.statement)
    return offer[1] if offer else "t" + group.statement[1:].rpartition(" is ")[0]


def loss_of(network: Shortlist, tokenizer: Tokenizer, step: list[Group], chance: random.Random) -> Tensor:
    """A group's own near misses are left out: telling those apart is the judge's work."""
    owner: dict[str, Group | None] = {}
    for group in step:
        for text in chance.sample(group.routine, min(2, len(group.routine))):
            owner[with_names(text, group.client, group.opponent)] = None
        for text in chance.sample(group.holds, min(5, len(group.holds))):
            owner[with_names(re.sub(r"^Asked: | Reply: .*", "", text), group.client, group.opponent)] = group
    queries = [with_names(query(group), group.client, group.opponent) for group in step]
    both = vectors(network, tokenizer, queries + list(owner))
    logits = SHARPNESS * (both[: len(step)] @ both[len(step) :].T - DIVIDE)
    holds = torch.tensor(
        [[bool(each and each.statement == group.statement) for each in owner.values()] for group in step]
    )
    return F.softplus(-logits[holds]).mean() + 1.5 * F.softplus(logits[~holds]).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    torch.manual_seed(1)
    chance, found = random.Random(1), list(groups(args.files))
    work = []
    for _ in range(args.passes):
        # A matter's groups stay together, so that its other points are the negatives.
        turn = {(group.client, group.opponent): chance.random() for group in found}
        found.sort(key=lambda group: turn[group.client, group.opponent])
        work += [found[n : n + GROUPS_A_STEP] for n in range(0, len(found) - 1, GROUPS_A_STEP)]
    tokenizer = Tokenizer.from_file(hf_hub_download(SHORTLIST, "tokenizer.json"))
    tokenizer.no_padding()
    network = Shortlist(Path(hf_hub_download(SHORTLIST, "model.safetensors")))
    steps, losses = Steps(network, 1e-3, len(work)), []
    for n, step in enumerate(work, 1):
        losses.append(steps.take(loss_of(network, tokenizer, step, chance)))
        if n % 25 == 0:
            print(f"step {n}/{len(work)}, loss {sum(losses[-25:]) / 25:.3f}", flush=True)
    network.save(args.out)


if __name__ == "__main__":
    main()
