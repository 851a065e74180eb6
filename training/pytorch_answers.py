"""Record what `transformers` answers, in floats, with the shipped adapters. A test holds the prepared models to it."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from guard.models.factory import TRAINED, local_models
from guard.models.model_files import BASES
from guard.models.question import Question
from guard.models.reader import Reader
from training.adapted import SCALE
from training.questions import labelled

ROOT = Path(__file__).parents[1]


def with_adapter(name: str) -> torch.nn.Module:
    kind = AutoModel if name == "shortlist" else AutoModelForSequenceClassification
    network = kind.from_pretrained(BASES[name].repository, dtype=torch.float32).eval()
    adapter = {key: each.float() for key, each in load_file(TRAINED / f"{name}.safetensors").items()}
    for key, each in network.state_dict().items():
        matrix = key.removeprefix("deberta.").removesuffix(".weight")
        if key in adapter:
            each.copy_(adapter[key])
        elif f"{matrix}.up" in adapter:
            each += SCALE * adapter[f"{matrix}.up"] @ adapter[f"{matrix}.down"]
    return network


@torch.no_grad()
def answers(name: str, questions: list[Question]) -> list[float]:
    network, tokenizer = with_adapter(name), AutoTokenizer.from_pretrained(BASES[name].repository)

    def vector(text: str) -> torch.Tensor:
        return network(**tokenizer(text, return_tensors="pt")).last_hidden_state.mean(1)

    def answer(question: Question) -> torch.Tensor:
        if name == "shortlist":
            return torch.cosine_similarity(vector(question.words), vector(question.statement))
        question = question if name == "close" else question.at_a_glance()
        return network(**tokenizer(question.passage, question.statement, return_tensors="pt")).logits.softmax(-1)[0, 0]

    return [round(answer(each).item(), 4) for each in questions]


def main() -> None:
    asked = labelled(ROOT / "training/matters/us-litigation-2.yaml", Reader(local_models()))
    tagged = [each.question for each in asked if each.is_on_topic]
    # The longest reaches the distances that DeBERTa puts on a log scale.
    questions = [*tagged[::10][:11], max(tagged, key=lambda each: len(each.passage))]
    recorded = {"questions": [asdict(each) for each in questions]} | {name: answers(name, questions) for name in BASES}
    (ROOT / "tests/models/pytorch_answers.json").write_text(json.dumps(recorded, indent=1) + "\n")


if __name__ == "__main__":
    main()
