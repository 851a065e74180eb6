"""Models that need no download and answer as a test tells them to, for tests of logic."""

import os
import re
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from guard.models.factory import local_models
from guard.models.protocols import Calibration, Models, ModelUnavailableError, Written
from guard.models.question import Task
from guard.models.reader import Reader

AS_ANSWERED = Calibration(
    near_enough=-1,
    on_the_subject=-1,
    skim=(1, 0, 0),
    glance_at=0.1,
    glance=(0, 1, 0),
    look_again_at=0.3,
    settled_at=1,
    close=(0, 1, 0),
    doubt_at=0.5,
    speak_at=0.8,
)


def words_in(text):
    return set(re.findall(r"\w+", text.lower()))


def by_shared_words(text):
    vector = np.full(512, 1e-6, np.float32)
    vector[[zlib.crc32(word.encode()) % 512 for word in words_in(text)]] = 1
    return vector / np.linalg.norm(vector)


def repeats_the_statement(question):
    return words_in(question.statement) <= words_in(question.words)


class FakeJudge:
    """`answer` takes a Question, and gives True, False or a score."""

    def __init__(self, answer):
        self.answer, self.asked = answer, []

    def __call__(self, question):
        self.asked.append(question)
        return min(max(float(self.answer(question)), 0.01), 0.99)


class FakeWriter:
    """`forms` maps some words of a note or paragraph to the form text for it. Any other text gets "none".

    A list of texts makes the reader unsure between them, a (text, chance) pair sets the chance, and None stands for
    a model that cannot be loaded. Forms are checked against the words, as the real model's are.
    """

    def __init__(self, forms):
        self.forms, self.asked = forms, []

    def __call__(self, words, recorded):
        self.asked.append((words, recorded))
        answer = next((answer for part, answer in self.forms.items() if part in words), "none")
        if answer is None:
            raise ModelUnavailableError("The model that reads instructions could not be fetched.")
        answers = answer if isinstance(answer, list) else [answer]
        return [Written(*each) if isinstance(each, tuple) else Written(each, 0.99 / len(answers)) for each in answers]


@cache
def _written(words, recorded):
    folders = (os.environ.get(name) for name in ("GUARD_MODEL_FOLDER", "GUARD_CACHE_FOLDER"))
    return local_models(*(Path(each) if each else None for each in folders)).writer(words, recorded)


def real_writer(words, recorded):
    return _written(words, None if recorded is None else tuple(recorded))


def fake_reader(answer=repeats_the_statement, *, closely=None, forms=None):
    """`closely` answers the close reading, where that should differ from the glance.

    `forms` is FakeWriter's. Without it, a test that types an instruction gets the real model.
    """
    judges = FakeJudge(answer), FakeJudge(answer), FakeJudge(closely or answer)
    writer = real_writer if forms is None else FakeWriter(forms)
    return Reader(Models("fake", by_shared_words, *judges, dict.fromkeys(Task, AS_ANSWERED), writer))


def with_forms(reader, forms):
    """The same judges, and a FakeWriter in place of the model that reads instructions."""
    return Reader(replace(reader.models, writer=FakeWriter(forms)))
