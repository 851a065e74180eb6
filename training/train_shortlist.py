"""Train the shortlist model's adapter, so that a statement lies near its oblique wordings and nothing else."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional as F  # noqa: N812

from guard.models.model_files import BASES
from training.adapted import Adapted, Steps
from training.questions import Labelled

LAYERS, HEADS = 6, 12
ADAPTED = (
    "attention.self.query",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
TOPICS_A_STEP = 10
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


def in_steps(matter: Iterable[Labelled], chance: random.Random) -> list[list[Labelled]]:
    """A matter's topics stay together, so that each one's words are the others' negatives.

    Near misses on the topic are left out, since telling those apart is the judges' work.
    """
    by_topic = defaultdict(list)
    for each in matter:
        if each.text and each.question.task != "act" and (each.holds or not each.is_on_topic):
            by_topic[each.topic].append(each)
    topics, steps = list(by_topic.values()), []
    for some in (topics[n : n + TOPICS_A_STEP] for n in range(0, len(topics), TOPICS_A_STEP)):
        texts = set()
        for asked in some:
            yes, no = ([each for each in asked if each.holds == holds] for holds in (True, False))
            hard = sorted(no, key=lambda each: -each.nearness)[:8]
            texts |= {
                each.text for part, most in ((yes, 4), (hard, 2)) for each in chance.sample(part, min(most, len(part)))
            }
        steps.append([each for asked in some for each in asked if each.text in texts])
    return [step for step in steps if len({each.holds for each in step}) == 2]


def loss_of(network: Shortlist, tokenizer: Tokenizer, step: list[Labelled]) -> Tensor:
    texts = list(dict.fromkeys(text for each in step for text in (each.topic, each.text)))
    vector = dict(zip(texts, vectors(network, tokenizer, texts), strict=True))
    topics, words = (torch.stack([vector[getattr(each, part)] for each in step]) for part in ("topic", "text"))
    logits, holds = SHARPNESS * ((topics * words).sum(1) - DIVIDE), torch.tensor([each.holds for each in step])
    return F.softplus(-logits[holds]).mean() + 1.5 * F.softplus(logits[~holds]).mean()


def train(work: list[list[Labelled]], out: Path, start: Path | None = None) -> None:
    torch.manual_seed(1)
    base = BASES["shortlist"].repository
    tokenizer = Tokenizer.from_file(hf_hub_download(base, "tokenizer.json"))
    tokenizer.no_padding()
    network = Shortlist(Path(hf_hub_download(base, "model.safetensors")))
    if start:
        network.load(start)
    steps, losses = Steps(network, 1e-3, len(work)), []
    for step in work:
        losses.append((loss := loss_of(network, tokenizer, step)).item())
        steps.take([steps.gradients(loss)])
        if steps.taken % 25 == 0:
            print(f"step {steps.taken}/{len(work)}, loss {sum(losses[-25:]) / 25:.3f}", flush=True)
    network.save(out)
