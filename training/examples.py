"""The examples in `instructions/`, made uniform, and varied so that a second pass does not meet the same words."""

from __future__ import annotations

import random
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from guard.models.notation import STATEMENTS

FOLDER = Path(__file__).parent / "instructions"
KEPT_BACK = 25  # one example in so many is never trained on
_ORDER = (
    *("kind", "change", "done", "lift", "never", "secret", "terms", "about", "step", "title", "stamps", "required"),
    *("barred", "only", "requires", "forbids", "forbid", "value", "min", "max", "unit", "not_before", "not_after"),
    *("on", "alongside", "as", "acts", "to", "except", "unless_marked", "until", "level", "untested"),
)
_FREE = "our client the was were has have had will been that and for are there date name their its sum settlement"
_FIGURE = r"(?:(?<=[£$€])\d[\d,.]*\d|\b\d{2,3}(?=k\b))"
_NAME = r"(?<=[a-z,] )[A-Z][a-z]{3,}\b"


@dataclass(frozen=True)
class Example:
    words: str
    forms: str
    recorded: tuple[str, ...] | None  # None for a lawyer's note
    file: str

    @property
    def is_kept_back(self) -> bool:
        return zlib.crc32(self.words.encode()) % KEPT_BACK == 0

    @property
    def is_short(self) -> bool:
        return not self.file.startswith(("notes-", "mail-"))


def examples_in(path: Path) -> Iterator[Example]:
    for line in path.read_text().splitlines():
        if " ==> " not in line:
            continue
        words, _, forms = line.strip().partition(" ==> ")
        record, is_mail, words = words.rpartition(" ## ")
        recorded = tuple(_uniform(each, "") for each in record.split(" ;; ") if each != "-") if is_mail else None
        yield Example(words, " && ".join(_uniform(each, words) for each in forms.split(" && ")), recorded, path.name)


def examples() -> list[Example]:
    """Without the short ones whose forms add words: a model that learns to spell out also learns to invent."""
    found = (each for path in sorted(FOLDER.glob("*.txt")) for each in examples_in(path))
    return [each for each in found if not (each.is_short and _adds_words(each))]


def _uniform(form: str, words: str) -> str:
    """Writers differ in the order of fields, in capitals and in where they put a unit."""
    if ": " not in form:
        return form.strip()
    fields = {name.strip(): value.strip() for name, _, value in (part.partition(": ") for part in form.split(" | "))}
    for name in {*STATEMENTS, "step"} & fields.keys():
        first = re.match(r"\w*", fields[name])[0]
        if first in {"The", "Our", "We", "There", "A", "An"} or re.search(rf"\b{first.lower()}\b", words):
            fields[name] = fields[name][0].lower() + fields[name][1:]
    if unit := fields.get("unit"):
        written = "%|per ?cent" if unit == "percent" else rf"{re.escape(unit.removesuffix('s'))}s?\b"
        bounds = [name for name in ("min", "max") if name in fields]
        for name in bounds:
            if whole := re.search(rf"(?<!\w){re.escape(fields[name])}[ -]?(?:{written})", words):
                fields[name] = whole[0]
        if any(re.search(written, fields[name]) for name in bounds):
            del fields["unit"]
    return " | ".join(f"{name}: {fields[name]}" for name in _ORDER if name in fields)


def _adds_words(example: Example) -> bool:
    given = {word[:4] for word in re.findall(r"[a-z]{3,}", f"{example.words} {_FREE}".lower())}
    stated = " ".join(re.findall(r"(?:never|secret|about|step): ([^|&]*)", example.forms)).lower()
    is_emphasis = "level: stop" in example.forms and not re.search(
        r"block|stop|approv|sign|overrid|hold|held|my ok|say-so", example.words.lower()
    )
    return is_emphasis or any(word[:4] not in given for word in re.findall(r"[a-z]{3,}", stated))


def names_in(all_examples: Sequence[Example]) -> list[str]:
    """Capitalised words that are rare and never written small, which are nearly all invented names."""
    text = " ".join(each.words for each in all_examples)
    small, found = set(re.findall(r"\b[a-z]+\b", text)), Counter(re.findall(_NAME, text))
    return sorted(name for name, count in found.items() if name.lower() not in small and count <= 3)


def varied(example: Example, names: Sequence[str], chance: random.Random) -> Example:
    """With other names and sums, and with the record in another order."""
    known = set(names)
    swaps = {name: chance.choice(names) for name in re.findall(_NAME, example.words) if name in known}
    figures = re.findall(_FIGURE, example.words)
    if len(figures) == 1 and not example.recorded:  # several sums stand in some order, which a swap would upset
        swaps[figures[0]] = re.sub("[1-9]", lambda _: str(chance.randint(1, 9)), figures[0])

    def swapped(text: str) -> str:
        return re.sub(rf"\b[A-Z][a-z]+\b|{_FIGURE}", lambda found: swaps.get(found[0], found[0]), text)

    recorded = example.recorded and tuple(map(swapped, example.recorded))
    return reordered(
        replace(example, words=swapped(example.words), forms=swapped(example.forms), recorded=recorded), chance
    )


def reordered(example: Example, chance: random.Random) -> Example:
    """Most of the record is beside the point and costs time, so some of what shares no word with the mail goes."""
    if not example.recorded:
        return example
    number = r"(?:(?<=change: )|(?<=done: )|(?<=lift: ))\d\b"
    meant = {int(each) - 1 for each in re.findall(number, example.forms)}
    said = set(re.findall(r"\w{4,}|\d\d", example.words.lower()))
    kept = [
        n
        for n, each in enumerate(example.recorded)
        if n in meant or said & set(re.findall(r"\w{4,}|\d\d", each.lower())) or chance.random() < 0.5
    ]
    chance.shuffle(kept)
    forms = re.sub(number, lambda found: str(kept.index(int(found[0]) - 1) + 1), example.forms)
    return replace(example, forms=forms, recorded=tuple(example.recorded[n] for n in kept))
