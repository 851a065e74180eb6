"""One pass of a judge's adapter over labelled pairs."""

from __future__ import annotations

import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor

from guard.models.question import Question
from training.adapted import Steps
from training.judge import Judge

BUNDLES = {384: (12, 2), 768: (4, 4), 1024: (1, 16)}  # for each width: pairs in a bundle, and bundles in a step
KNOWN = 0.06  # a bundle with less loss than this has nothing to teach, and going back through it is a third of the work
LONGEST = 256  # tokens
Pair = tuple[Question, bool]
Example = tuple[list[int], bool, int]  # its tokens, its label, and its place among the pairs


def in_steps(examples: list[Example], size: int, count: int, chance: random.Random) -> list[list[list[Example]]]:
    """Bundles of like length, so that little of the work is padding. A step mixes bundles of any length."""
    chance.shuffle(examples)
    ordered = sorted(examples, key=lambda each: len(each[0]))
    bundles = [ordered[n : n + size] for n in range(0, len(ordered), size)]
    chance.shuffle(bundles)
    return [bundles[n : n + count] for n in range(0, len(bundles), count)]


def train(
    base: str, pairs: Sequence[Pair], out: Path, *, start: Path | None, rates: tuple[float, float], threads: int
) -> list[float]:
    """Gives each pair's score from just before it was learnt, which shows the hard ones at no further cost.

    The rate falls from the first of `rates` to the second. A run that was cut off goes on from its checkpoint.
    """
    torch.set_num_threads(1)
    torch.manual_seed(1)
    tokenizer = Tokenizer.from_file(hf_hub_download(base, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(LONGEST)
    examples = [(tokenizer.encode(each.passage, each.statement).ids, holds, n) for n, (each, holds) in enumerate(pairs)]
    network = Judge(Path(hf_hub_download(base, "model.safetensors")))
    size, count = BUNDLES[network.width]
    work = in_steps(examples, size, count, random.Random(1))
    if start:
        network.load(start)
    steps, checkpoint = Steps(network, rates[0], len(work), rates[1]), out.with_suffix(".checkpoint")
    if checkpoint.exists():
        steps.resume(checkpoint)

    def learn(bundle: list[Example]) -> tuple[float, tuple[Tensor, ...]]:
        torch.set_flush_denormal(True)
        tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _, _ in bundle], batch_first=True)
        labels = torch.tensor([0 if holds else 1 for _, holds, _ in bundle])
        logits = network(tokens)
        steps.scores.update(zip((n for _, _, n in bundle), logits.softmax(-1)[:, 0].tolist(), strict=True))
        loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.01)
        return loss.item(), steps.gradients(loss / count) if loss > KNOWN else ()

    print(f"{out.stem}: {len(pairs)} pairs, of which {sum(holds for _, holds in pairs)} hold", flush=True)
    started, losses = time.monotonic(), []
    with ThreadPoolExecutor(threads) as pool:
        for bundles in work[steps.taken :]:
            learnt = list(pool.map(learn, sorted(bundles, key=lambda each: -len(each[0][0]))))
            steps.take([gradients for _, gradients in learnt if gradients])
            losses += [loss for loss, _ in learnt]
            if steps.taken % 10 == 0:
                loss, seconds = sum(losses) / len(losses), time.monotonic() - started
                print(f"step {steps.taken}/{len(work)}, loss {loss:.3f}, {seconds:.0f} s", flush=True)
                steps.save(checkpoint)
                losses = []
    network.save(out)
    checkpoint.unlink(missing_ok=True)
    return [steps.scores[n] for n in range(len(pairs))]
