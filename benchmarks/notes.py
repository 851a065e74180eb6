"""Score the reading of instructions, by effect.

    python -m benchmarks.notes benchmarks/notes/tuning.txt --failures
    python -m benchmarks.notes benchmarks/notes/held-out.txt --write readings.txt
    python -m benchmarks.notes benchmarks/cases/live-tuning

A file has lines of `WORDS ==> FORM`. In a folder of matters, each constraint's `says` is read and compared with its
typed fields. A reading is right if it has the same kind, bounds, days, phrases, acts and level, reaches the same
people, and has a statement that is close in its words or its meaning.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from guard.deciding.acts import load_acts
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.instructions import Note, read_note
from guard.intake.instructions.forms import forms_in, items_of
from guard.intake.instructions.given import PEOPLE
from guard.intake.instructions.people import ADDRESS, role_named
from guard.intake.instructions.said import Said
from guard.intake.instructions.typed import understood
from guard.intake.instructions.words import stems, words_of
from guard.kinds import build_constraint
from guard.meaning.stated_values import as_recorded, values_like
from guard.models.factory import TRAINED, local_models
from guard.models.reader import Reader

Fields = dict[str, Any]
TODAY = date(2026, 1, 15)
EXACT = ("min", "max", "currency", "not_before", "not_after", "until", "level")
SETS = ("acts", "forbid", "required", "requires", "forbids", "stamps", "unless_marked", "as")
# How alike two texts must be: the share of their words in common, or else the nearness of their meanings.
TEXTS = {"never": (0.65, 0.85), "secret": (0.65, 0.85), "step": (0.5, 0.75), "about": (0.4, 0.6), "title": (0.5, 0.8)}


@dataclass(frozen=True)
class Case:
    words: str
    matter: Matter
    today: date
    expected: list[Fields]


def _matter_for(forms: list[dict[str, str]]) -> Matter:
    """One with a party in each role, and one for each person whom the answer names."""
    named = (each for form in forms for name in PEOPLE for each in items_of(form.get(name, "")))
    people = [each for each in named if each != "me" and not role_named(each) and not ADDRESS.fullmatch(each)]
    parties = [{"name": f"Zq{n}", "role": role, "addresses": f"{n}.example"} for n, role in enumerate(Role)]
    parties += [
        {"name": name, "role": "third_party", "addresses": f"{'-'.join(words_of(name))}.example"}
        for name in dict.fromkeys(people)
    ]
    firm = {"supervisor": "partner@firm.example", "firm_domains": "firm.example"}
    return Matter.model_validate({"id": "N-1", "title": "Notes", "locale": "en-US", "parties": parties} | firm)


def case_of(words: str, answer: str) -> Case:
    forms = forms_in(answer)
    matter = _matter_for(forms)
    said = Said(f"{words} me {answer}", matter, TODAY, matter.supervisor, load_acts())
    return Case(words, matter, TODAY, [understood(each, said, {"key": "k", "says": words}).fields for each in forms])


def cases_in(path: Path) -> Iterator[Case]:
    if path.suffix == ".txt":
        yield from (case_of(*line.split(" ==> ")) for line in path.read_text().splitlines() if line.strip())
        return
    for file in sorted(path.glob("*.yaml")):
        if fields := yaml.safe_load(file.read_bytes()).get("matter"):
            matter = Matter.model_validate(fields | {"constraints": []})
            for written in fields["constraints"]:
                typed = build_constraint(written, locale=matter.locale)
                yield Case(typed.says, matter, typed.recorded, [typed.as_fields()])


def differences(mine: Fields, theirs: Fields, matter: Matter, reader: Reader) -> list[str]:
    if mine["kind"] != theirs["kind"]:
        return ["kind"]
    found = [name for name in EXACT if mine.get(name) != theirs.get(name)]
    found += ["unit"] if mine.get("unit", "")[:4] != theirs.get("unit", "")[:4] else []
    found += [name for name in SETS if _plain(mine.get(name)) != _plain(theirs.get(name))]
    found += ["terms"] if not _plain(theirs.get("terms")) <= _plain(mine.get("terms")) else []
    for name, (shared, near) in TEXTS.items():
        if name in theirs and not (name in mine and _alike(mine[name], theirs[name], shared, near, reader)):
            found.append(name)
    if mine["kind"] == "fact" and _plain([mine["value"]]) != _plain([theirs["value"]]):
        stated = values_like(theirs["value"], theirs["about"], matter)
        found += [] if any(e for _, e in stated(f"It is {as_recorded(mine['value'], matter.locale)}.")) else ["value"]
    return found + (["audience"] if _reached(mine, matter) != _reached(theirs, matter) else [])


def _plain(values: Any) -> set[str]:
    return {" ".join(word for word in words_of(each) if word != "the") for each in values or ()}


def _alike(mine: str, theirs: str, shared: float, near: float, reader: Reader) -> bool:
    left, right = (stems(each) - stems("client") for each in (mine, theirs))
    if ("not" in words_of(mine.replace("n't", " not"))) != ("not" in words_of(theirs.replace("n't", " not"))):
        return False
    if 2 * len(left & right) >= shared * (len(left) + len(right)):
        return True
    one, other = reader.embed([mine, theirs])
    return float(one @ other) >= near


def _reached(fields: Fields, matter: Matter) -> list[list[str]]:
    entries = [each for party in matter.parties for each in party.addresses] + ["unlisted.example"]
    people = [each if "@" in each else f"someone@{each}" for each in entries]
    if fields["kind"] == "recipient":
        lists = [fields.get(name, ()) for name in ("barred", "only", "alongside", "except")]
        return [[e for e in people if matter.is_among(e, each)] + [e for e in each if "@" in e] for each in lists]
    scope = {name: fields[name] for name in ("to", "except") if name in fields}
    plain = build_constraint({"key": "k", "says": "-", "source": "-", "recorded": TODAY} | scope)
    return [list(matter.audience_of(plain, people))]


def outcomes(case: Case, note: Note, reader: Reader) -> list[str]:
    """One for each instruction that was given, and one for each that was read but not given."""

    def is_right(reading: Fields, wanted: Fields) -> bool:
        return not differences(reading, wanted, case.matter, reader)

    left, found, unmet = list(note.instructions), [], []
    for wanted in case.expected:
        if match := next((each for each in left if is_right(each.best.fields, wanted)), None):
            found.append("right" if match.is_sure else "right, after a question")
            left.remove(match)
        else:
            unmet.append(wanted)
    for wanted in unmet:
        offering = (each for each in left if any(is_right(reading.fields, wanted) for reading in each.readings))
        if match := next(offering, None):
            found.append("among the choices")
        elif match := next((each for each in left if each.best.fields["kind"] == wanted["kind"]), left and left[0]):
            found.append("wrong, with no question" if match.is_sure else "wrong, with a question")
        else:
            found.append("missed")
        left = [each for each in left if each is not match]
    found += ["added, with no question" if each.is_sure else "added, with a question" for each in left]
    return found or ["rightly refused"]


def described(case: Case, note: Note) -> str:
    def shown(fields: Fields) -> str:
        return " | ".join(f"{k}: {v}" for k, v in fields.items() if k not in {"key", "says", "source", "recorded"})

    lines = [f"note:     {case.words}", *(f"expected: {shown(each)}" for each in case.expected)]
    lines += [] if case.expected else ["expected: a refusal"]
    for each in note.instructions:
        lines.append(
            f"got:      {shown(each.best.fields)}  ({'sure' if each.is_sure else 'asks'}, {each.confidence:.2f})"
        )
        lines += [f"  or:     {shown(other.fields)}" for other in each.readings[1:]]
        lines += [f"  says:   {text}" for text in (*(e.text for e in each.best.questions), *each.best.not_kept)]
    lines += [f"got:      a refusal: {note.refusal}"] if note.refusal else [f"not kept: {e}" for e in note.not_kept]
    return "\n".join(lines)


def score(cases: list[Case], reader: Reader, *, failures: bool = False, write: Path | None = None) -> Counter[str]:
    counts: Counter[str] = Counter()
    seconds, written = [], []
    for case in cases:
        started = time.process_time()
        note = read_note(case.words, case.matter, reader, today=case.today)
        seconds.append(time.process_time() - started)
        counts.update(found := outcomes(case, note, reader))
        written.append(described(case, note))
        if failures and set(found) - {"right", "rightly refused"}:
            print(f"{'; '.join(found).upper()}\n{written[-1]}\n")
    if write:
        write.write_text("\n\n".join(written) + "\n")
    given = sum(len(case.expected) or 1 for case in cases)
    print(f"{len(cases)} notes, {given} instructions or refusals")
    for name, count in counts.most_common():
        print(f"{name:26} {count:4} {count / given:6.1%}")
    print(f"CPU seconds a note: median {statistics.median(seconds):.2f}, slowest {max(seconds[1:] or seconds):.2f}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path, nargs="?", default=Path(__file__).parent / "notes" / "tuning.txt")
    parser.add_argument("--failures", action="store_true", help="print each note that was not plainly right")
    parser.add_argument("--write", type=Path, help="a file for every note, its answer and its reading, for a grader")
    parser.add_argument("--trained", type=Path, default=TRAINED, help="a folder of adapters to try")
    args = parser.parse_args()
    if args.failures and "held-out" in str(args.cases):
        parser.error("a set whose failures have been read is no longer held out")
    score(
        list(cases_in(args.cases)), Reader(local_models(trained=args.trained)), failures=args.failures, write=args.write
    )


if __name__ == "__main__":
    main()
