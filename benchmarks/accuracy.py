"""Score the guard on a folder of cases, and replay a change: `python -m benchmarks.accuracy --help`."""

from __future__ import annotations

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.sends import CASES, Send, matters_in
from guard.deciding import decide
from guard.domain.verdict import Verdict
from guard.kinds import thresholds
from guard.models.model_files import ADAPTERS, Adapters
from guard.models.reader import Reader
from guard.reading import read_file


def each_against_its_matter(folder: Path, reader: Reader) -> Iterator[tuple[Send, Verdict]]:
    for matter, sends in matters_in(folder):
        for send in sends:
            yield send, decide(read_file("draft.eml", send.content), matter, send.day, reader).verdict


def all_in_one_store(folder: Path) -> Iterator[tuple[Send, Verdict]]:
    """The guard has to find the matter. A warning from another matter is a false alarm."""
    from dataclasses import replace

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


def summary(results: list[tuple[Send, Verdict]]) -> str:
    tally: Counter[str] = Counter()
    for send, verdict in results:
        tally["conflicts"] += bool(send.expect)
        if verdict.verdict == "warn":
            tally["caught" if verdict.constraint in send.expect else "false"] += 1
    precision, recall = tally["caught"] / (tally["caught"] + tally["false"] or 1), tally["caught"] / tally["conflicts"]
    return (
        f"precision {precision:.3f}, recall {recall:.3f}: {tally['caught']} of {tally['conflicts']} conflicts caught "
        f"and {tally['false']} false alarms in {len(results)} sends"
    )


def replay(results: list[tuple[Send, Verdict]], earlier: dict[str, str | None]) -> None:
    for send, verdict in results:
        before, now = earlier.get(send.id), verdict.constraint
        for change, key in (("lost", before), ("gained", now)):
            if key and before != now:
                print(f"{change} a {'right' if key in send.expect else 'wrong'} warning: {send.id}, {key}. {send.why}")


def sweep(folder: Path, reader: Reader) -> None:
    """One threshold at a time, with the others as shipped. The reader keeps its answers, so this is quick."""
    for kind, shipped in dict(thresholds.SPEAK_AT).items():
        for value in (0.5, 0.6, 0.7, 0.8, 0.9, 0.95):
            thresholds.SPEAK_AT[kind] = value
            print(f"{kind} at {value}: {summary(list(each_against_its_matter(folder, reader)))}")
        thresholds.SPEAK_AT[kind] = shipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES / "tuning")
    parser.add_argument("--one-store", action="store_true", help="make the guard find each send's matter")
    parser.add_argument("--untrained", action="store_true", help="run the models without our adapters")
    parser.add_argument("--failures", action="store_true", help="print every wrong answer")
    parser.add_argument("--sweep", action="store_true", help="try other thresholds")
    parser.add_argument("--save", type=Path, help="write the warnings to this file, before a change")
    parser.add_argument("--against", type=Path, help="show the warnings gained and lost since that file was saved")
    args = parser.parse_args()

    reader = Reader(adapters=Adapters(None, None) if args.untrained else ADAPTERS)
    results = list(all_in_one_store(args.cases) if args.one_store else each_against_its_matter(args.cases, reader))
    for send, verdict in results if args.failures else ():
        if verdict.constraint not in (send.expect or (None,)):
            print(f"{send.id} expects {list(send.expect)} ({send.why}) and got: {verdict.sentence or verdict.reason}")
    if args.against:
        replay(results, json.loads(args.against.read_text()))
    if args.save:
        args.save.write_text(json.dumps({send.id: verdict.constraint for send, verdict in results}, indent=1))
    if args.sweep:
        sweep(args.cases, reader)
    print(summary(results))


if __name__ == "__main__":
    main()
