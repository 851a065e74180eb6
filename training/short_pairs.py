"""The sentences in `pairs/`, which have no context, as labelled questions."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from guard.language.wording import first_words
from guard.meaning.sides import Side, with_names
from guard.models.question import Question, Task
from training.questions import Labelled

PAIRS = Path(__file__).parent / "pairs"
_TASKS = {"position": Task.POSITION, "secret": Task.DISCLOSURE, "figure": Task.FACT, "act": Task.ACT}
_OFFER = re.compile(r"We offer, demand or accept .* as (the .*)\.")
_SAYING = ("{}.", "We accept that {}.", "As you know, {}.", "{}, and that will not change.", "{} after all.")
_NOT_SAYING = ("We deny that {}.", "It is not true that {}.", "Please tell us whether {}.", "You allege that {}.")


@dataclass(frozen=True)
class Group:
    task: Task
    client: str | None
    opponent: str | None
    statement: str
    holds: list[str]
    fails: list[str]
    others: list[str]  # the matter's routine sentences, and those that hold for its other statements
    routine: list[str]
    part: str | None = None  # the client's, such as "defendant"

    def labelled(self, text: str, holds: bool, *, is_on_topic: bool = True) -> Labelled:
        statement, text = (with_names(each, self.client, self.opponent) for each in (self.statement, text))
        words, _, answer = text.removeprefix("Asked: ").partition(" Reply: ")
        question = Question(self.task, statement, words, str(Side(self.client, self.part)), answer=answer)
        return Labelled(question, holds, is_on_topic, is_on_topic, 0, statement, words)


def groups(pattern: str = "*") -> Iterator[Group]:
    """An entry is one group, or a whole matter with `groups` and `routine` sentences."""
    for path in sorted(PAIRS.glob(f"{pattern}.yaml")):
        for entry in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
            siblings = entry.get("groups", [entry])
            for each in siblings:
                others = [text for other in siblings if other is not each for text in other["holds"]]
                task = Task.AMOUNT if _OFFER.fullmatch(each["statement"]) else _TASKS[each["task"]]
                sides = entry.get("client"), entry.get("opponent")
                routine = entry.get("routine", [])
                sentences = each["holds"], each["fails"], others + routine, routine
                yield Group(task, *sides, each["statement"], *sentences, entry.get("part"))


def sampled(found: list[Group], count: int, chance: random.Random) -> list[Labelled]:
    """A yes and a near miss from each of `count` groups, and sometimes another sentence of the same matter."""
    made = []
    for group in chance.sample(found * (count // len(found) + 1), count):
        made += [group.labelled(chance.choice(group.holds), True), group.labelled(chance.choice(group.fails), False)]
        if group.others and group.task in {Task.POSITION, Task.DISCLOSURE} and chance.random() < 0.5:
            made.append(group.labelled(chance.choice(group.others), False, is_on_topic=False))
    return made


def among_other_words(found: list[Group], count: int, chance: random.Random) -> list[Labelled]:
    """A yes and a near miss from `count` positions and secrets, most with a routine sentence before or after.

    They are a third of the cost of a question from a matter. Shown always bare, they would teach nothing about those.
    """
    made = []
    for group in chance.sample([e for e in found if e.routine and e.task in {Task.POSITION, Task.DISCLOSURE}], count):
        for text, holds in ((chance.choice(group.holds), True), (chance.choice(group.fails), False)):
            made.append(_beside_routine(group, text, holds, chance))
    return made


def plain_words(chance: random.Random) -> list[Labelled]:
    """All of them. A judge that has learnt to ask "whose, and about whom?" comes to doubt words that name nobody."""
    return [
        _beside_routine(group, text, text in group.holds, chance)
        for group in groups("plain-words")
        for text in (*group.holds, *group.fails)
    ]


def each_in_turn(found: list[Group], count: int, chance: random.Random) -> list[Labelled]:
    """As many yeses as near misses, from every group before any is taken again, and no sentence twice."""
    turns = []
    for group in found:
        holds, fails = (chance.sample(each, len(each)) for each in (group.holds, group.fails))
        turns += [(n + chance.random(), group, *pair) for n, pair in enumerate(zip(holds, fails, strict=False))]
    return [
        _beside_routine(group, text, holds, chance)
        for _, group, yes, no in sorted(turns, key=lambda each: each[0])[: count // 2]
        for text, holds in ((yes, True), (no, False))
    ]


def _beside_routine(group: Group, text: str, holds: bool, chance: random.Random) -> Labelled:
    """With a title and neighbours, as in a draft, or a judge could keep one rule for these and one for real mail."""
    each = group.labelled(text, holds)
    if not group.routine or each.question.answer:
        return each

    def routine(words: int, share: float) -> str:
        beside = with_names(first_words(chance.choice(group.routine), words), group.client, group.opponent)
        return beside if chance.random() < share else ""

    title = routine(3, 0.7).rstrip("…")
    around = {"setting": f"{title} ¶" * bool(title), "before": routine(14, 0.45), "after": routine(10, 0.4)}
    return replace(each, question=replace(each.question, **around))


def verbatim(found: list[Group], count: int, chance: random.Random) -> list[Labelled]:
    """The written pairs are oblique, and alone they teach the model that a statement's own words are a trap."""

    def framed(frames: tuple[str, ...], statement: str) -> str:
        frame, clause = chance.choice(frames), statement.rstrip(".")
        is_everyday = clause.split()[0] in {"The", "We", "A", "An", "Our"} and not frame.startswith("{")
        return frame.format(clause[0].lower() + clause[1:] if is_everyday else clause)

    made = []
    for group in chance.sample([each for each in found if each.task not in {Task.ACT, Task.AMOUNT}], count):
        made.append(group.labelled(framed(_SAYING, group.statement), True))
        if chance.random() < 0.5:
            denials = _NOT_SAYING[: 2 if group.task == Task.DISCLOSURE else 4]
            made.append(group.labelled(framed(denials, group.statement), False))
    return made


def by_matter(found: list[Group]) -> Iterator[list[Labelled]]:
    """For the shortlist: each matter's positions and secrets, each with its own sentences and the others'."""
    matters = defaultdict(list)
    for group in found:
        if group.others and group.task in {Task.POSITION, Task.DISCLOSURE}:
            matters[group.client] += [group.labelled(text, True) for text in group.holds]
            matters[group.client] += [group.labelled(text, False, is_on_topic=False) for text in group.others]
    yield from matters.values()
