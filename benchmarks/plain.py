"""Compare the typed form that the guard gives each sentence with the one that its author gave. No model is loaded.

    python benchmarks/plain.py [--cases FOLDER] [--failures] [--all]

"Same effect" means the same kind, figures, days, phrases and acts, and the same listed parties in the audience.
Statements are free text and are only shown; whether they work is measured by running the sends.
"""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.plain import understand
from guard.kinds import build_constraint
from guard.meaning.stated_values import as_recorded, values_like

EXACT = ("min", "max", "currency", "not_before", "not_after", "until")
SETS = ("acts", "forbid", "required", "requires", "forbids")
TEXTS = ("never", "secret", "terms", "about", "step")


def differences(ours: Constraint, theirs: Constraint, matter: Matter) -> list[str]:
    if ours.kind != theirs.kind:
        return ["kind"]
    mine, given = ours.as_fields(), theirs.as_fields()
    found = [name for name in EXACT if mine.get(name) != given.get(name)]
    found += [name for name in SETS if _lowered(mine.get(name)) != _lowered(given.get(name))]
    found += ["unless_marked"] if bool(ours.unless_marked) != bool(theirs.unless_marked) else []
    if ours.kind == "fact":
        value = as_recorded(mine["value"], matter.locale)
        stated = values_like(given["value"], given["about"], matter)(f"It is {value}.")
        found += [] if any(is_right for _, is_right in stated) else ["value"]
    entries = [each for party in matter.parties for each in party.addresses] + ["unlisted.example"]
    entries += [each for fields in (mine, given) for each in fields.get("barred", ()) if "." in each]
    people = [each if "@" in each else f"someone@{each}" for each in entries]
    if ours.kind == "recipient":
        reached = [[matter.is_among(each, fields["barred"]) for each in people] for fields in (mine, given)]
        return found + (["barred"] if reached[0] != reached[1] else [])
    return found + (["audience"] if matter.audience_of(ours, people) != matter.audience_of(theirs, people) else [])


def _lowered(values: Any) -> set[str]:
    return {each.lower() for each in values or ()}


def _shown(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in {"key", "says", "source", "recorded"}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=Path, default=Path(__file__).parent / "cases" / "tuning")
    parser.add_argument("--failures", action="store_true", help="print each sentence whose effect differs")
    parser.add_argument("--all", action="store_true", help="print every sentence")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    for path in sorted(args.cases.glob("*.yaml")) if args.cases.is_dir() else [args.cases]:
        fields = yaml.safe_load(path.read_bytes())["matter"]
        matter = Matter.model_validate(fields | {"constraints": []})
        for written in fields["constraints"]:
            theirs = build_constraint(written, locale=matter.locale)
            understood = understand(theirs.says, matter, today=theirs.recorded)
            ours = understood.constraint(theirs.source, theirs.recorded)
            wrong = differences(ours, theirs, matter)
            counts.update(["sentences"] + ["placed"] * understood.placed + ["same kind"] * ("kind" not in wrong))
            counts.update(["same effect"] * (not wrong) + ["same but for audience"] * (wrong == ["audience"]))
            if args.all or (wrong and args.failures):
                print(f"{', '.join(wrong).upper() or 'ok'}: {theirs.says}\n    ours   {_shown(understood.fields)}")
                print(
                    f"    author {_shown(theirs.as_fields())}" if wrong else "",
                    *understood.not_kept,
                    end="\n" * bool(wrong or understood.not_kept),
                )
    for name, count in counts.most_common():
        print(f"{name:22} {count:4} {count / counts['sentences']:.0%}")


if __name__ == "__main__":
    main()
