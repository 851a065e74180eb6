"""Train the shortlist and the judges, and calibrate them: `python -m training.retrain --help`."""

from __future__ import annotations

import argparse
import json
import random
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from guard.models.factory import TRAINED, local_models
from guard.models.model_files import BASES
from guard.models.question import Task
from guard.models.reader import Reader
from training import choosing, short_pairs, train_judge, train_shortlist
from training.calibrate import LOOK_AGAIN_AT, calibrate
from training.questions import Labelled, labelled

MATTERS = Path(__file__).parent / "matters"
FOR_CALIBRATION = 2  # the matters with this number are never trained on
# The numbers of each round's matters. A new round takes higher ones.
ROUNDS = (range(1, 5), range(5, 20), range(20, 30), range(30, 40))
CLOSE_READINGS = 2600  # in a round
SHORT_GROUPS = 700  # whose sentences the close reading sees in a round, or it comes to doubt a plain concession
RATES = {"skim": 8e-4, "glance": 3.5e-4, "close": 3.5e-4}
GENTLY = 1.5e-4  # the rate at which a round ends
LAST_RATES = {"skim": 5e-4, "glance": 3e-4, "close": 2.2e-4}  # at which the last pass begins
GLANCED_AGAIN = 6000  # near misses, among which the last pass looks for those that a glance takes for yeses
IN_CONTEXT = 0.4  # the share of questions that the glance's judge sees whole, so that its doubts are the real ones


@dataclass
class Run:
    """Each pass leaves a file in `work`, and is not done again if that file is there."""

    work: Path
    share: float
    threads: int

    def some(self, count: int) -> int:
        return max(2, round(count * self.share))

    def reader(self) -> Reader:
        return Reader(local_models(trained=self.work), self.threads)

    def shortlist(self, matters: Sequence[Path], groups: list[short_pairs.Group]) -> None:
        if (out := self.work / "shortlist.safetensors").exists():
            return
        chance, reader = random.Random(1), self.reader()
        asked = [*(list(labelled(path, reader)) for path in matters), *short_pairs.by_matter(groups)]
        steps = [step for each in asked * 3 for step in train_shortlist.in_steps(each, chance)]
        train_shortlist.train(chance.sample(steps, self.some(len(steps))), out)

    def judge(self, name: str, stage: str, pairs: list[train_judge.Pair], rates: tuple[float, float]) -> list[float]:
        latest, out = self.work / f"{name}.safetensors", self.work / f"{name}-{stage}.safetensors"
        if not (scores := out.with_suffix(".json")).exists():
            start = latest if latest.exists() else None
            seen = train_judge.train(BASES[name].repository, pairs, out, start=start, rates=rates, threads=self.threads)
            scores.write_text(json.dumps(seen))
        shutil.copyfile(out, latest)
        return json.loads(scores.read_text())

    def short_sentences(self, groups: list[short_pairs.Group]) -> None:
        for name, count in (("skim", 1200), ("glance", 7000), ("close", 1600)):
            asked = short_pairs.sampled(groups, self.some(count), random.Random(name))
            self.judge(name, "short", [(each.question, each.holds) for each in asked], (RATES[name], GENTLY))

    def round(self, stage: str, matters: Sequence[Path], groups: list[short_pairs.Group]) -> None:
        chance, reader, count = random.Random(stage), self.reader(), len(matters)
        rates = {name: (rate, GENTLY) for name, rate in RATES.items()}
        asked: list[Labelled] = [each for path in matters for each in choosing.for_the_skim(path, reader, chance)]
        self.judge("skim", stage, [(each.question.at_a_glance(), each.holds) for each in asked], rates["skim"])
        asked = []
        for path, stranger in zip(matters, [*matters[1:], matters[0]], strict=True):
            asked += choosing.for_the_glance(path, stranger, reader, chance)
        asked += short_pairs.sampled(groups, 4 * count, chance) + short_pairs.verbatim(groups, 3 * count, chance)
        asked += short_pairs.sampled([each for each in groups if each.task == Task.ACT], 3 * count, chance)
        shown = [(e.question if chance.random() < IN_CONTEXT else e.question.at_a_glance(), e.holds) for e in asked]
        scored = list(zip(asked, self.judge("glance", stage, shown, rates["glance"]), strict=True))
        hard = choosing.for_the_close_reading(scored, self.some(CLOSE_READINGS), chance)
        hard += short_pairs.among_other_words(groups, self.some(SHORT_GROUPS), chance)
        self.judge("close", stage, [(each.question, each.holds) for each in hard], rates["close"])

    def last_pass(self, matters: Sequence[Path]) -> None:
        chance, reader = random.Random("last"), self.reader()
        asked = [each for path in matters for each in labelled(path, reader)]
        noes = [each for each in asked if each.is_on_topic and not each.holds]
        noes = chance.sample(noes, min(self.some(GLANCED_AGAIN), len(noes)))
        scores = reader.glance([each.question for each in noes])
        doubted = [each for each, score in zip(noes, scores, strict=True) if score > LOOK_AGAIN_AT]
        for name, rate in LAST_RATES.items():
            chosen = choosing.every_sort(name, asked, doubted, self.share, chance)
            shown = [(e.question if name == "close" else e.question.at_a_glance(), e.holds) for e in chosen]
            self.judge(name, "last", shown, (rate, 0))


def numbered(numbers: Sequence[int], share: float) -> list[Path]:
    found = [path for path in sorted(MATTERS.glob("*.yaml")) if int(path.stem.rpartition("-")[2]) in numbers]
    return found[: max(2, round(len(found) * share))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the results; name it again to go on after a cut")
    parser.add_argument("--from-round", type=int, help="go on from the shipped adapters, with this round and later")
    parser.add_argument("--share", type=float, default=1, help="of the data; 0.004 tries the whole recipe quickly")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    torch.set_num_threads(1)
    run, groups = Run(args.work, args.share, args.threads), list(short_pairs.groups())
    if not run.work.exists():
        shutil.copytree(TRAINED, run.work, ignore=None if args.from_round else shutil.ignore_patterns("*.safetensors"))
    rounds = [numbered([n for n in numbers if n != FOR_CALIBRATION], run.share) for numbers in ROUNDS]
    if not args.from_round:
        run.shortlist([path for matters in rounds for path in matters], groups)
        run.short_sentences(groups)
    for n, matters in enumerate(rounds, 1):
        if n >= (args.from_round or 1):
            run.round(f"round-{n}", matters, groups)
    run.last_pass([path for matters in rounds for path in matters])
    calibrate(numbered([FOR_CALIBRATION], run.share), run.reader(), run.work / "calibration.json")
    print(f"To ship it, copy calibration.json and the shortlist, skim, glance and close adapters to {TRAINED}.")


if __name__ == "__main__":
    main()
