"""Train the judge's adapter for one pass over the pairs. docs/model.md gives the commands."""

from __future__ import annotations

import argparse
import random
import time
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from guard.models.model_files import ADAPTERS, JUDGE, Adapters
from guard.models.reader import Reader
from training.adapted import Steps
from training.examples import Pair, groups, pairs, verbatim
from training.judge import Judge

BATCH = 16
Example = tuple[list[int], bool]


def batches(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    """Batches of like length, so that little of the work is padding."""
    chance.shuffle(examples)
    ordered = sorted(examples, key=lambda each: len(each[0]) // 2)
    cut = [ordered[n : n + BATCH] for n in range(0, len(ordered), BATCH)]
    chance.shuffle(cut)
    return cut


def unlearnt(made: list[Pair], reader: Reader, keep: float, chance: random.Random) -> list[Pair]:
    """Scoring a pair costs a quarter of training on it, so most of those already learnt are passed over."""
    scores = reader.holds([(each.passage, each.statement) for each in made])
    return [e for e, score in zip(made, scores, strict=True) if abs(e.holds - score) > 0.04 or chance.random() < keep]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="the adapter to continue from")
    parser.add_argument("--revise", nargs="*", type=Path, default=[], help="files already learnt, to sample again")
    parser.add_argument("--revise-share", type=float, default=0.25)
    parser.add_argument("--keep-easy", type=float, default=1, help="share to keep of the pairs that --start gets right")
    parser.add_argument("--verbatim", type=int, default=0, help="statements of --revise to add in their own words")
    parser.add_argument("--rate", type=float, default=4e-4)
    parser.add_argument("--unrelated", type=int, default=3, help="negatives a statement from other matters")
    parser.add_argument("--siblings", type=int, default=3, help="negatives a statement from its own matter")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    chance = random.Random(args.seed)
    reader = Reader(threads=args.threads, adapters=Adapters(args.start, ADAPTERS.shortlist))
    made = pairs(list(groups(args.files)), reader.embed, chance, unrelated=args.unrelated, siblings=args.siblings)
    old = pairs(list(groups(args.revise)), reader.embed, chance, unrelated=args.unrelated, siblings=args.siblings)
    made += chance.sample(old, int(len(old) * args.revise_share))
    if args.verbatim:
        made += verbatim(list(groups(args.revise)), reader.embed, chance, args.verbatim)
    if args.keep_easy < 1:
        made = unlearnt(made, reader, args.keep_easy, chance)
    print(f"{len(made)} pairs, of which {sum(each.holds for each in made)} hold", flush=True)
    tokenizer = Tokenizer.from_file(hf_hub_download(JUDGE, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(192)
    work = batches([(tokenizer.encode(each.passage, each.statement).ids, each.holds) for each in made], chance)

    network = Judge(Path(hf_hub_download(JUDGE, "model.safetensors")))
    if args.start:
        network.load(args.start)
    steps, started, losses = Steps(network, args.rate, len(work)), time.monotonic(), []
    for n, batch in enumerate(work, 1):
        tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        labels = torch.tensor([0 if holds else 1 for _, holds in batch])
        losses.append(steps.take(torch.nn.functional.cross_entropy(network(tokens), labels, label_smoothing=0.02)))
        if n % 25 == 0 or n == len(work):
            print(
                f"step {n}/{len(work)}, loss {sum(losses[-25:]) / 25:.3f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            network.save(args.out)


if __name__ == "__main__":
    main()
