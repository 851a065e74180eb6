"""Record what PyTorch answers with the shipped adapters. A test holds the ONNX models to it."""

from __future__ import annotations

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from guard.models.model_files import ADAPTERS, JUDGE, SHORTLIST
from training.examples import groups
from training.judge import Judge
from training.train_shortlist import Shortlist

ROOT = Path(__file__).parents[1]


def main() -> None:
    judge, shortlist = (
        network(Path(hf_hub_download(name, "model.safetensors")))
        for network, name in ((Judge, JUDGE), (Shortlist, SHORTLIST))
    )
    judge.load(ADAPTERS.judge)
    shortlist.load(ADAPTERS.shortlist)
    tokenizers = {name: Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")) for name in (JUDGE, SHORTLIST)}

    def tokens(name: str, *texts: str) -> torch.Tensor:
        tokenizers[name].no_padding()
        tokenizers[name].enable_truncation(256 if name == JUDGE else 160)
        return torch.tensor([tokenizers[name].encode(*texts).ids])

    some = list(groups([ROOT / "training/pairs/matters-us-1.yaml"]))[:10]
    pairs = [group.pair(text, True) for group in some for text in (group.holds[0], group.fails[0])]
    # Long enough to reach the distances that DeBERTa puts on a log scale.
    pairs.append(some[0].pair(" ".join(some[0].routine + some[0].holds[:1]), True))
    with torch.no_grad():
        answers = [
            {
                "passage": each.passage,
                "statement": each.statement,
                "score": round(judge(tokens(JUDGE, each.passage, each.statement)).softmax(-1)[0, 0].item(), 4),
                "cosine": round(
                    (shortlist(tokens(SHORTLIST, each.passage)) * shortlist(tokens(SHORTLIST, each.statement)))
                    .sum()
                    .item(),
                    4,
                ),
            }
            for each in pairs
        ]
    (ROOT / "tests/language/pytorch_answers.json").write_text(json.dumps(answers, indent=1) + "\n")


if __name__ == "__main__":
    main()
