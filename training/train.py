"""Train the adapter for one pass over the pairs. docs/model.md gives the commands."""

from __future__ import annotations

import argparse
import random
import time
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from training.network import Network
from training.examples import groups, pairs

BASE, SHORTLIST = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0", "Xenova/all-MiniLM-L6-v2"
BATCH = 16
Example = tuple[list[int], bool]


class Embedder:
    def __init__(self) -> None:
        self.tokenizer = Tokenizer.from_file(hf_hub_download(SHORTLIST, "tokenizer.json"))
        self.tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(hf_hub_download(SHORTLIST, "onnx/model_quantized.onnx"), options)
        self.known: dict[str, NDArray[np.float32]] = {}

    def __call__(self, texts: list[str]) -> NDArray[np.float32]:
        for text in set(texts) - self.known.keys():
            ids = np.array([self.tokenizer.encode(text).ids])
            feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = self.session.run(None, feed)[0][0].mean(0)
            self.known[text] = mean / np.linalg.norm(mean)
        return np.stack([self.known[text] for text in texts])


def batches(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    """Batches of like length, so that little of the work is padding."""
    chance.shuffle(examples)
    ordered = sorted(examples, key=lambda each: len(each[0]) // 2)
    cut = [ordered[n : n + BATCH] for n in range(0, len(ordered), BATCH)]
    chance.shuffle(cut)
    return cut


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="the adapter to continue from")
    parser.add_argument("--revise", nargs="*", type=Path, default=[], help="files already learnt, to sample again")
    parser.add_argument("--revise-share", type=float, default=0.25)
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
    chance, embed = random.Random(args.seed), Embedder()
    made = pairs(list(groups(args.files)), embed, chance, unrelated=args.unrelated, siblings=args.siblings)
    old = pairs(list(groups(args.revise)), embed, chance, unrelated=args.unrelated, siblings=args.siblings)
    made += chance.sample(old, int(len(old) * args.revise_share))
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(192)
    work = batches([(tokenizer.encode(each.passage, each.statement).ids, each.holds) for each in made], chance)

    network = Network(Path(hf_hub_download(BASE, "model.safetensors")))
    if args.start:
        network.load(args.start)
    learnt = list(network.adapter.values())
    optimiser = torch.optim.AdamW(learnt, lr=args.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 20, 1 - n / len(work)))
    started, losses = time.monotonic(), []
    for step, batch in enumerate(work, 1):
        tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        labels = torch.tensor([0 if holds else 1 for _, holds in batch])
        loss = torch.nn.functional.cross_entropy(network(tokens), labels, label_smoothing=0.02)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learnt, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 25 == 0 or step == len(work):
            seconds = time.monotonic() - started
            print(f"step {step}/{len(work)}, loss {np.mean(losses[-25:]):.3f}, {seconds:.0f} s", flush=True)
            network.save(args.out)


if __name__ == "__main__":
    main()
