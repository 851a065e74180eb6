"""Score the guard on a folder of cases, and replay a change: `python -m benchmarks.accuracy --help`."""

from __future__ import annotations

import argparse
import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.sends import CASES, Send, matters_in
from guard.deciding import decide
from guard.domain.verdict import Verdict
from guard.models.factory import TRAINED, local_models
from guard.models.reader import Reader
from guard.reading import read_file

Results = Sequence[tuple[Send, Verdict]]


@dataclass(frozen=True)
class Score:
    right: int
    wrong: int
    expected: int

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.wrong or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.expected or 1)

    def __str__(self) -> str:
        counts = f"{self.right} of {self.expected} caught, and {self.wrong} wrong"
        return f"precision {self.precision:.3f}, recall {self.recall:.3f}: {counts}"


def each_against_its_matter(folder: Path, reader: Reader, *, plain: bool = False) -> Iterator[tuple[Send, Verdict]]:
    for matter, sends in matters_in(folder, reader if plain else None):
        for send in sends:
            yield send, decide(read_file("draft.eml", send.content), matter, send.day, reader).verdict


def all_in_one_store(folder: Path) -> Iterator[tuple[Send, Verdict]]:
    """The guard has to find the matter. A warning from another matter is a false alarm."""
    from guard.services.access import OPERATOR
    from guard.services.firm import Firm
    from guard.settings import Settings

    with tempfile.TemporaryDirectory() as home:
        firm, matters = Firm.open(Settings.load(home=home, store=None)), list(matters_in(folder))
        for matter, _ in matters:
            firm.matters.save(OPERATOR, matter)
        for matter, sends in matters:
            for send in sends:
                draft = read_file("draft.eml", send.content)
                sender = firm.people.on_behalf(OPERATOR, draft.sender)
                check = firm.checks.check(sender, draft, door="cli", day=send.day)
                elsewhere = check.verdict.verdict == "warn" and check.matter_id != matter.id
                yield send, replace(check.verdict, constraint="another matter's") if elsewhere else check.verdict


def points_at(passage: str | None, paragraph: str) -> bool:
    """One holds the other's words, or they share a run of five."""
    shorter, longer = sorted((re.findall(r"\w+", text.lower()) for text in (passage or "", paragraph)), key=len)
    runs = (" ".join(shorter[n : n + 5]) for n in range(len(shorter) - 4))
    return bool(shorter) and (set(shorter) <= set(longer) or any(run in " ".join(longer) for run in runs))


def is_right(send: Send, key: str | None, passage: str | None) -> bool:
    if key and key not in send.expect:
        key = re.sub(r"-\d+$", "", key)  # the second instruction in a note
    paragraphs = [paragraph for each, paragraph in send.places if each == key]
    return key in send.expect and (not paragraphs or any(points_at(passage, each) for each in paragraphs))


def by_warning(results: Results) -> Score:
    right = [is_right(send, each.constraint, each.passage) for send, each in results if each.verdict == "warn"]
    return Score(sum(right), right.count(False), sum(bool(send.expect) for send, _ in results))


def by_place(results: Results) -> Score:
    found = [
        any(each.constraint == key and points_at(each.passage, paragraph) for each in verdict.conflicts)
        for send, verdict in results
        for key, paragraph in send.places
    ]
    listed = [is_right(send, each.constraint, each.passage) for send, verdict in results for each in verdict.conflicts]
    return Score(sum(found), listed.count(False), len(found))


def replay(results: Results, earlier: dict[str, str | None]) -> None:
    for send, verdict in results:
        before, now = earlier.get(send.id), verdict.constraint
        for change, key in (("lost", before), ("gained", now)):
            if key and before != now:
                print(f"{change} a {'right' if key in send.expect else 'wrong'} warning: {send.id}, {key}. {send.why}")


def sweep(folder: Path, reader: Reader) -> None:
    """One threshold at a time, with the others as shipped. The reader keeps its answers, so this is quick."""
    shipped = reader.models
    for task, scale in shipped.calibration.items():
        for value in (0.5, 0.6, 0.7, 0.8, 0.9):
            reader.models = replace(shipped, calibration={**shipped.calibration, task: replace(scale, speak_at=value)})
            print(f"{task} at {value}: {by_warning(list(each_against_its_matter(folder, reader)))}")
    reader.models = shipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES / "tuning")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--one-store", action="store_true", help="make the guard find each send's matter")
    how.add_argument("--plain", action="store_true", help="give each constraint only as the lawyer's words")
    parser.add_argument(
        "--trained", type=Path, default=TRAINED, help="a folder of other adapters and their calibration"
    )
    parser.add_argument("--failures", action="store_true", help="print every wrong answer")
    parser.add_argument("--sweep", action="store_true", help="try other thresholds")
    parser.add_argument("--save", type=Path, help="write the warnings to this file, before a change")
    parser.add_argument("--against", type=Path, help="show the warnings gained and lost since that file was saved")
    args = parser.parse_args()

    reader = Reader(local_models(trained=args.trained))
    apart = each_against_its_matter(args.cases, reader, plain=args.plain)
    results = list(all_in_one_store(args.cases) if args.one_store else apart)
    for send, verdict in results if args.failures else ():
        if (send.expect or verdict.constraint) and not is_right(send, verdict.constraint, verdict.passage):
            print(f"{send.id} expects {list(send.expect)} ({send.why}) and got: {verdict.sentence or verdict.reason}")
    if args.against:
        replay(results, json.loads(args.against.read_text()))
    if args.save:
        args.save.write_text(json.dumps({send.id: verdict.constraint for send, verdict in results}, indent=1))
    if args.sweep:
        sweep(args.cases, reader)
    print(f"warnings on {len(results)} sends: {by_warning(results)}")
    if any(send.places for send, _ in results):
        print(f"every offending place: {by_place(results)}")


if __name__ == "__main__":
    main()
