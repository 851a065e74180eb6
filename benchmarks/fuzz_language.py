"""Fuzz the readers of figures, days, plain-English constraints, matter files and imports. Not part of CI.

    python benchmarks/fuzz_language.py [--rounds 20000] [--seed 1] [--only figures]

A find is an exception other than GuardError, a broken promise, or one input that takes over a second of CPU.
Each is printed once with the shortest input that showed it. The exit status is 1 if there is any.
"""

from __future__ import annotations

import argparse
import random
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import yaml

from guard.domain.draft import Passage
from guard.domain.matter import Matter
from guard.errors import GuardError
from guard.intake.imports import import_matters
from guard.intake.instructions import read_note
from guard.intake.matter_file import dump_matter, read_matter
from guard.intake.suggest.paragraphs import prose_of
from guard.language.dates import days_in
from guard.language.figures import figures_in
from guard.models.factory import local_models
from guard.models.protocols import Written
from guard.models.reader import Reader

SAMPLES = Path(__file__).parent.parent / "tests" / "intake"
MATTER = Matter.model_validate(yaml.safe_load((SAMPLES / "matters.yaml").read_bytes())["harlow"])
SENTENCES = [
    line.partition(" ==> ")[0] for line in (Path(__file__).parent / "notes/tuning.txt").read_text().splitlines()
]
WORDS = [word for says in SENTENCES for word in says.split()]
PIECES = [
    *".,/-– \xa0'’\"():;£$€%İ٣²½\n\ua000\\{}*+?@#",
    *"0 1 9 12 31 29 000 999999999999999 1999 2026 9999 USD k m bn million hundred and a half quarter".split(),  # noqa: SIM905
    *"point one twenty of months years Feb May March ſept th first".split(),  # noqa: SIM905
]
FORMS = {
    "position": ["never"],
    "disclosure": ["secret", "terms"],
    "amount": ["about", "min"],
    "fact": ["about", "value"],
    "timing": ["not_after"],
    "recipient": ["barred"],
    "copy": ["required"],
}
TODAY = date(2026, 3, 2)


def scraps(rng: random.Random) -> str:
    text = "".join(rng.choice(PIECES) + " " * (rng.random() < 0.3) for _ in range(rng.randint(1, 12)))
    return text * (rng.randint(20, 80) if rng.random() < 0.02 else 1)


def sentence(rng: random.Random) -> str:
    words = rng.choice(SENTENCES).split()
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(words))
        other = rng.choice(SENTENCES).split()
        put = rng.choice([[], [rng.choice(WORDS)], [rng.choice(PIECES)], other[rng.randrange(len(other)) :]])
        words[at : at + rng.randint(0, 3)] = put * (rng.randint(10, 60) if rng.random() < 0.01 else 1)
    return " ".join(words)


def damaged(name: str) -> Callable[[random.Random], str]:
    text = (SAMPLES / name).read_text(encoding="utf-8")

    def make(rng: random.Random) -> str:
        changed = text
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(changed))
            put = rng.choice([*PIECES, "[", "]", "&a ", "*a", "\t", "\n  - ", "\0", "!x ", "? ", ""])
            changed = changed[:at] + put + changed[at + rng.choice([0, 0, 1, 8]) :]
        return changed

    return make


def check_figures(text: str) -> None:
    for locale in ("en-GB", "en-US", "de-DE"):
        for found in (figures_in(text, locale), days_in(text, locale)):
            assert all(text[each.start : each.end] == each.text for each in found), "a span does not match its text"
            assert all(a.end <= b.start for a, b in pairwise(found)), "spans overlap"
        assert all(each.exact is None or each.exact.month == each.month for each in days_in(text, locale))


def known_value(rng: random.Random) -> str:
    day, value = date(1960, 1, 1) + timedelta(days=rng.randrange(36000)), rng.randint(1, 10 ** rng.randint(1, 10))
    days = [
        f"{day:%d/%m/%Y}",
        f"{day.day} {day:%B %Y}",
        f"{day:%b}. {day.day}, {day.year}",
        f"{day:%d-%b-%Y}",
        f"{day}",
    ]
    sums = [f"£{value:,}", f"GBP {value}", f"£{value:,}.00", f"{value:,} pounds"]
    form = rng.choice(["We paid {0} on {1}.", "On {1}, {0} was paid.", "{1}: {0}", "({0}, due {1})", "{0} by {1}"])
    return f"{day}|{value}|{form.format(rng.choice(sums), rng.choice(days))}"


def check_known_value(line: str) -> None:
    day, value, text = line.split("|")
    assert [str(each.exact) for each in days_in(text, "en-GB")] == [day], "a day is misread"
    assert [each.value for each in figures_in(text, "en-GB")] == [int(value)], "a sum is misread"


def check_sentence(text: str) -> None:
    note = read_note(text, MATTER, READER, today=TODAY)
    readings = [reading for each in note.instructions for reading in each.readings]
    assert note.refusal or readings, "neither read nor refused"
    assert all(each.questions or each.constraint("call", TODAY).kind for each in readings), "neither placed nor asked"


def any_forms(words: str, _: object) -> list[Written]:
    """Stands for the model, which is too slow to fuzz: forms whose fields are runs of the note's own words."""
    rng, parts = random.Random(words), words.split()

    def form() -> str:
        kind, names = rng.choice(list(FORMS.items()))
        names = [*names, *rng.sample(["to", "except", "until", "unless_marked", "untested"], rng.randrange(2))]
        runs = (" ".join(parts[(at := rng.randrange(len(parts))) : at + rng.randint(1, 3)]) for _ in names)
        return " | ".join([f"kind: {kind}", *(f"{name}: {run}" for name, run in zip(names, runs, strict=True))])

    return [Written(form(), 0.2) for _ in range(5)]


READER = Reader(replace(local_models(), writer=any_forms))


def check_suggest(text: str) -> None:
    prose_of(Passage(text, "the message"))


def check_matter_file(text: str) -> None:
    with suppress(GuardError):
        dumped = dump_matter(read_matter("m.yaml", text.encode(), reader=READER))
        try:
            again = dump_matter(read_matter("m.yaml", dumped.encode(), reader=READER))
        except GuardError:
            again = None
        assert again == dumped, "a dumped matter does not load unchanged"


def check_import(text: str) -> None:
    with suppress(GuardError):
        import_matters("m.csv", text.encode())


TARGETS = {
    "figures": (scraps, check_figures),
    "values": (known_value, check_known_value),
    "plain": (sentence, check_sentence),
    "suggest": (sentence, check_suggest),
    "matter-file": (damaged("matter.yaml"), check_matter_file),
    "import": (damaged("matters.csv"), check_import),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20000, help="inputs for each target")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=TARGETS, action="append")
    args = parser.parse_args()
    check_sentence("Offer £5. Then stop.")  # loads the libraries, so that the first inputs do not look slow
    finds: dict[str, str] = {}
    for name in args.only or TARGETS:
        (make, check), rng = TARGETS[name], random.Random(args.seed)
        for _ in range(args.rounds):
            text, start, find = make(rng), time.process_time(), None
            try:
                check(text)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                find = f"{name}: {type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {place.line}"
            if time.process_time() - start > 1:
                find = f"{name}: slow"
            if find:
                finds[find] = min(finds.get(find, text), text, key=len)
    for find, text in finds.items():
        print(f"{find}\n    {text!r}")
    print(f"{len(finds)} finds in {args.rounds} inputs for each of {', '.join(args.only or TARGETS)}")
    return bool(finds)


if __name__ == "__main__":
    raise SystemExit(main())
