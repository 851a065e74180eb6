"""Turn the YAML files in `pairs/` into labelled pairs, adding negatives from other statements."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from guard.language.voice import spoken_for, with_names

Embed = Callable[[list[str]], NDArray[np.float32]]
UNRELATED_BELOW = 0.33


@dataclass(frozen=True)
class Pair:
    passage: str
    statement: str
    holds: bool


@dataclass(frozen=True)
class Group:
    task: str
    client: str | None
    opponent: str | None
    statement: str
    holds: list[str]
    fails: list[str]
    siblings: list[str]  # passages that hold for the matter's other statements
    routine: list[str]

    def pair(self, passage: str, holds: bool) -> Pair:
        sides = self.client, self.opponent
        return Pair(spoken_for(passage, *sides), with_names(self.statement, *sides), holds)


def groups(paths: Iterable[Path]) -> Iterator[Group]:
    """An entry is one group, or a whole matter with `groups` and `routine` sentences."""
    for path in paths:
        entry: dict[str, Any]
        for entry in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
            siblings = entry.get("groups", [entry])
            for each in siblings:
                others = [text for other in siblings if other is not each for text in other["holds"]]
                sides = entry.get("client"), entry.get("opponent")
                routine = entry.get("routine", [])
                yield Group(each["task"], *sides, each["statement"], each["holds"], each["fails"], others, routine)


def pairs(found: list[Group], embed: Embed, chance: random.Random, *, unrelated: int, siblings: int) -> list[Pair]:
    made = [group.pair(text, True) for group in found for text in group.holds]
    made += [group.pair(text, False) for group in found for text in group.fails]
    stated = [group for group in found if group.task in {"position", "secret"}]
    if not stated:
        return made
    statements = embed([group.statement for group in stated])
    sources = [(n, text) for n, group in enumerate(stated) for text in group.holds]
    passages = embed([text for _, text in sources])
    owners = np.array([n for n, _ in sources])
    for group, vector in zip(stated, statements, strict=True):
        if same_file := group.siblings + group.routine:
            nearest = np.argsort(-(embed(same_file) @ vector))[: siblings * 2]
            chosen = chance.sample(list(nearest), min(siblings, len(nearest)))
            made += [group.pair(same_file[n], False) for n in chosen]
        # Without these the model says yes to any confident sentence.
        closeness = np.where((statements @ vector)[owners] < UNRELATED_BELOW, passages @ vector, -1)
        for n in chance.sample(list(np.argsort(-closeness)[: unrelated * 8]), unrelated):
            owner, text = sources[n]
            made.append(group.pair(_renamed(text, stated[owner], group), False))
    return made


def _renamed(text: str, source: Group, target: Group) -> str:
    for old, new in ((source.client, target.client), (source.opponent, target.opponent)):
        if old and new:
            first = old.split()[0]
            text = text.replace(old, new) if old in text or len(first) < 4 else text.replace(first, new.split()[0])
    return text


_SAYING = (
    "We accept that {}.",
    "It is clear that {}.",
    "As you know, {}.",
    "{}, and that will not change.",
    "{} after all.",
)
_NOT_SAYING = ("We deny that {}.", "It is not true that {}.", "Please tell us whether {}.", "You allege that {}.")


def verbatim(found: list[Group], embed: Embed, chance: random.Random, count: int) -> list[Pair]:
    """The written pairs are oblique, and alone they teach the model that a statement's own words are a trap."""
    stated = [group for group in found if group.task != "act" and not group.statement.startswith("We offer, demand")]
    vectors, made = embed([group.statement for group in stated]), []

    def framed(frames: tuple[str, ...], statement: str) -> str:
        frame, clause = chance.choice(frames), statement.rstrip(".")
        is_everyday = clause.split()[0] in {"The", "We", "A", "An", "Our"} and not frame.startswith("{")
        return frame.format(clause[0].lower() + clause[1:] if is_everyday else clause)

    for n in chance.sample(range(len(stated)), count):
        group = stated[n]
        alike = [m for m in np.argsort(-(vectors @ vectors[n]))[:30] if stated[m].client == group.client and m != n]
        other = stated[alike[0]] if alike else chance.choice(stated)
        made += [group.pair(group.statement, True), group.pair(framed(_SAYING, group.statement), True)]
        made.append(group.pair(framed(_NOT_SAYING[: 2 if group.task == "secret" else 4], group.statement), False))
        if other.statement != group.statement:
            made.append(group.pair(framed(("{}.", *_SAYING[:2]), _renamed(other.statement, other, group)), False))
    return made
