"""Run the guard over a training matter, and label every question that it could ask."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from guard.deciding import performing
from guard.deciding.acts import load_acts
from guard.domain.constraint import Constraint
from guard.domain.draft import Layer
from guard.language.wording import the
from guard.meaning.lines import Line
from guard.meaning.readings import Reading
from guard.meaning.scene import Scene
from guard.meaning.things import FigureReading, around
from guard.models.question import Question, Task
from guard.models.reader import Reader
from training.tagged import Tag, TaggedSend, read_matter

YES = {"", "+"}
SLACK = 14  # characters between a value and its tag, as in "£70 per sq ft{rent}"


@dataclass(frozen=True)
class Labelled:
    question: Question
    holds: bool
    is_tagged: bool  # for this constraint or, if it is a figure, for any
    is_on_topic: bool  # a yes, or a near miss that only a judge can tell from one
    nearness: float
    topic: str  # what the shortlist compares the words with
    text: str  # and the words, as the shortlist sees them


def labelled(path: Path, reader: Reader, drafts_from: Path | None = None) -> Iterator[Labelled]:
    """With `drafts_from`, the mail is another matter's, and so every answer is no."""
    matter, sends = read_matter(path)
    if drafts_from:
        sends = [TaggedSend(each.draft, []) for each in read_matter(drafts_from)[1]]
    for send in sends:
        scene = Scene(send.draft, matter, date(2026, 1, 1), reader)
        for constraint in matter.constraints:
            if drafts_from and constraint.acts:
                continue
            tags = [tag for tag in send.tags if tag.key == constraint.key]
            for reading in _readings(constraint, scene):
                if (holds := _label(reading, tags)) is not None:
                    yield _described(reading, holds, tags, send.tags)


def _described(reading: Reading, holds: bool, own: list[Tag], every: list[Tag]) -> Labelled:
    question, line = reading.question, reading.lines[0]
    if not isinstance(reading, FigureReading):
        is_tagged, words = any(_is_in(tag, line) for tag in own), f"{question.label} {question.words}".strip()
        return Labelled(question, holds, is_tagged, is_tagged, reading.nearness, question.statement, words)
    on_value = _on_value(*reading.values[0], every)
    is_for_another = any(tag.sign in YES and tag not in own for tag in on_value)
    is_on_topic = holds or (any(tag in own for tag in on_value) and not is_for_another)
    words = around(*reading.values[0]) if len(reading.values) == 1 else ""
    return Labelled(question, holds, bool(on_value), is_on_topic, reading.nearness, the(reading.about), words)


def _readings(constraint: Constraint, scene: Scene) -> list[Reading]:
    if constraint.acts:
        return performing.readings(scene, load_acts()[constraint.acts[0]])
    return constraint.readings(scene)


def _label(reading: Reading, tags: list[Tag]) -> bool | None:
    """None where the tags do not settle it."""
    if isinstance(reading, FigureReading):
        return _figure_label(reading, tags)
    line = reading.lines[0]
    signs = {tag.sign for tag in tags if _is_in(tag, line)}
    yes = [tag for tag in tags if tag.sign in YES]
    if signs & YES:
        # "Yes, agreed" says nothing alone. The question about the words that it adopts carries the yes.
        adopted = [tag for tag in yes if tag.passage.layer == Layer.QUOTED or tag.passage.response]
        adopts = adopted and not reading.question.answer and reading.task != Task.DISCLOSURE
        return None if adopts else True
    if "?" in signs:
        return None
    # The sentence beside a slip often carries part of it, and a warning there would point at the right paragraph.
    is_beside = any(tag.passage == line.passage and tag.cell is line.cell for tag in yes)
    # Their words are no slip, but the judge is shown our answer too, and that may be one.
    is_answered_yes = any(tag.follows[-30:] in f"{reading.response} {reading.passage}" for tag in yes)
    return None if (is_beside and "~" not in signs) or (reading.question.answer and is_answered_yes) else False


def _figure_label(reading: FigureReading, tags: list[Tag]) -> bool | None:
    signs = [{tag.sign for tag in _on_value(line, value, tags)} for line, value in reading.values]
    if any("?" in each for each in signs):
        return None
    parts = [tag for tag in tags if tag.sign == "+" and tag.passage.layer == reading.lines[0].passage.layer]
    if all("+" in each for each in signs):
        if len(signs) == len(parts):
            return True
        # With many parts there may be two offers, each with parts of its own.
        return None if len(parts) > 3 and len(signs) > 1 else False
    if len(signs) > 1:
        return False
    if signs[0]:
        return "" in signs[0]
    # A yes that follows no value that the guard found may be a tag placed late in the sentence.
    line, written = reading.values[0]
    stray = [tag for tag in tags if tag.sign in YES and _is_in(tag, line) and written in tag.follows]
    return None if any(not any(map(str.isdigit, tag.follows[-SLACK:])) for tag in stray) else False


def _on_value(line: Line, value: str, tags: list[Tag]) -> list[Tag]:
    def is_on(tag: Tag) -> bool:
        # The tag may stand between a number and its unit.
        number = re.sub(r"(?<=\d)[ -]\D+$", "", value)
        before, found, between = tag.follows.rpartition(number if tag.follows.endswith(number) else value)
        between = re.sub(r"^ \([^()]*\)$", "", between)  # the same sum again, in digits
        is_whole = not before[-1:].isdigit() and not any(map(str.isdigit, between))
        return bool(found) and len(between) <= SLACK and is_whole

    return [tag for tag in tags if _is_in(tag, line) and is_on(tag)]


def _is_in(tag: Tag, line: Line) -> bool:
    if tag.passage != line.passage or (line.cell and tag.cell is not line.cell):
        return False
    text = (line.cell or line.passage).text
    start, end = text.find(line.text), text.find(tag.follows) + len(tag.follows)
    return start < end <= start + len(line.text)
