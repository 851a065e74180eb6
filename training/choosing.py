"""Choose which of a matter's thousands of questions are worth the training time."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from pathlib import Path

from guard.models.reader import Reader
from training import short_pairs
from training.calibrate import NEAR
from training.questions import Labelled, labelled

NEAR_MISSES, OTHER_THINGS, UNTAGGED, STRANGERS, NEARBY = 60, 20, 30, 12, 70  # from each matter
DRAFTED = ("buried-terms-*", "restrictions-*", "office-*")  # the pairs that are as long and flat as real drafting
FIGURES = ("totals-*", "neighbours-*")
_SUMMED = re.compile(r"We offer, demand or accept .*(?: plus |\d payments of ).* as ")
JUDGES = ("skim", "glance", "close")
LAST_PASS = {  # how many questions of each sort, for each of the judges
    "yeses": (2200, 1300, 1000),
    "doubted": (0, 400, 950),
    "near misses": (400, 450, 200),
    "nearby": (3000, 900, 60),
    "replies that adopt": (100, 100, 90),
    "replies that do not": (40, 100, 150),
    "true totals": (140, 140, 120),
    "written figures": (1300, 1200, 850),
    "plain words": (200, 200, 160),
    "clauses and office mail": (2400, 2400, 1900),
    "sentences": (1200, 700, 800),
    "verbatim": (60, 40, 25),
}


def for_the_skim(path: Path, reader: Reader, chance: random.Random) -> list[Labelled]:
    """Every yes, and mostly the noes that are merely nearby. Near misses are the dearer judges' work."""
    asked = list(labelled(path, reader))
    noes = [each for each in asked if not each.holds and each.nearness >= NEAR[each.question.task][0]]
    chance.shuffle(noes)
    return [
        *(each for each in asked if each.holds),
        *[each for each in noes if each.is_on_topic][: NEAR_MISSES // 3],
        *[each for each in noes if not each.is_on_topic][:NEARBY],
    ]


def for_the_glance(path: Path, stranger: Path, reader: Reader, chance: random.Random) -> list[Labelled]:
    """Every yes, and the noes that the shortlist is likeliest to let through, some from an unrelated matter's mail."""

    def nearest(found: list[Labelled], count: int) -> list[Labelled]:
        ranked = sorted(found, key=lambda each: -each.nearness)[: count * 2]
        return chance.sample(ranked, min(count, len(ranked)))

    asked = list(labelled(path, reader))
    noes = [each for each in asked if not each.holds]
    return [
        *(each for each in asked if each.holds),
        *nearest([each for each in noes if each.is_on_topic], NEAR_MISSES),
        *nearest([each for each in noes if each.is_tagged and not each.is_on_topic], OTHER_THINGS),
        *nearest([each for each in noes if not each.is_tagged], UNTAGGED),
        *nearest(list(labelled(path, reader, stranger)), STRANGERS),
    ]


def for_the_close_reading(
    scored: Sequence[tuple[Labelled, float]], count: int, chance: random.Random
) -> list[Labelled]:
    """The noes that a glance took for yeses, and yeses at random.

    With only the hard yeses, the judge would learn that a sentence which plainly says the thing is a trap.
    """
    noes = sorted((each for each in scored if not each[0].holds), key=lambda each: -each[1])[: count // 2]
    yeses = [each for each in scored if each[0].holds]
    chance.shuffle(yeses)
    return [each for each, _ in noes + yeses[: count - len(noes)]]


def every_sort(
    judge: str, asked: Sequence[Labelled], doubted: Sequence[Labelled], share: float, chance: random.Random
) -> list[Labelled]:
    """For a judge's last pass. It leans towards what it saw last, so no sort of question may be left out.

    `asked` are the matters' questions, and `doubted` the noes among them that a glance took for yeses.
    """
    noes = [each for each in asked if not each.holds and each.nearness >= NEAR[each.question.task][0]]
    sorts = {
        "yeses": [each for each in asked if each.holds],
        "doubted": list(doubted),
        "near misses": [each for each in noes if each.is_on_topic],
        "nearby": [each for each in noes if not each.is_on_topic and each.nearness >= NEAR[each.question.task][1]],
        "replies that adopt": [each for each in asked if each.holds and each.question.answer],
        "replies that do not": [each for each in noes if each.is_on_topic and each.question.answer],
        # Code proposes a dozen false totals for each true one, and a judge soon says no to any sum of parts.
        "true totals": [each for each in asked if each.holds and _SUMMED.match(each.question.statement)],
        "plain words": short_pairs.plain_words(chance),
    }
    counts = {sort: max(2, round(each[JUDGES.index(judge)] * share)) for sort, each in LAST_PASS.items()}
    chosen = [each for sort, found in sorts.items() for each in chance.sample(found, min(counts[sort], len(found)))]
    groups = list(short_pairs.groups())
    drafted = [group for name in DRAFTED for group in short_pairs.groups(name)]
    chosen += short_pairs.each_in_turn(drafted, counts["clauses and office mail"], chance)
    figures = [group for name in FIGURES for group in short_pairs.groups(name)]
    chosen += short_pairs.each_in_turn(figures, counts["written figures"], chance)
    others = [each for each in groups if each not in drafted and each not in figures]
    chosen += short_pairs.each_in_turn(others, counts["sentences"], chance)
    return chosen + short_pairs.verbatim(groups, counts["verbatim"], chance)
