"""The guard's sense of meaning: two local models, loaded when first needed, with answers kept by content."""

from __future__ import annotations

import hashlib
import os
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from guard.models.model_files import ADAPTERS, Adapters, ModelUnavailableError, prepared

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from guard.models.onnx_models import Embedder, Judge

Question = TypeVar("Question")
Answer = TypeVar("Answer")
RETRY_AFTER = 60  # seconds before a model that failed to load is tried again


class OutOfTimeError(Exception):
    pass


class _Answers(Generic[Answer]):
    """The latest answers, keyed by digest so that no draft's text is kept."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._kept: OrderedDict[bytes, Answer] = OrderedDict()

    def get(self, question: object) -> Answer | None:
        key = self._key(question)
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, question: object, answer: Answer) -> None:
        with self._lock:
            self._kept[self._key(question)] = answer
            if len(self._kept) > self._size:
                self._kept.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    @staticmethod
    def _key(question: object) -> bytes:
        return hashlib.blake2b(ascii(question).encode(), digest_size=16).digest()


class Reader:
    """Safe to share between threads. Each question runs on one core, and the cores take questions in turn."""

    def __init__(
        self,
        model_folder: Path | None = None,
        cache_folder: Path | None = None,
        threads: int | None = None,
        *,
        adapters: Adapters = ADAPTERS,
    ) -> None:
        self._sources = (model_folder, cache_folder, adapters)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._threads = threads or min(cores, 8)
        self._pool = ThreadPoolExecutor(self._threads, "reader")
        self._lock = threading.Lock()
        self._models: tuple[Embedder, Judge] | None = None
        self._failure: tuple[float, str] | None = None
        self._vectors: _Answers[NDArray[np.float32]] = _Answers(40_000)
        self._scores: _Answers[float] = _Answers(100_000)
        self.pairs_judged = 0
        self.texts_embedded = 0

    def load(self) -> None:
        """Fetch, prepare and warm everything now, so that the first check is as quick as the rest."""
        from guard.language.figures import figures_in

        embed, judge = self._loaded()
        embed("Ready.")
        judge(("Ready.", "Ready."))
        figures_in("one", "en-US")

    def forget(self) -> None:
        self._vectors.clear()
        self._scores.clear()

    def embed(self, texts: Sequence[str], deadline: float | None = None) -> NDArray[np.float32]:
        import numpy as np

        vectors, asked = self._ask(texts, self._vectors, lambda: self._loaded()[0], deadline)
        self.texts_embedded += asked
        return np.stack(vectors) if vectors else np.zeros((0, 384), np.float32)

    def holds(self, pairs: Sequence[tuple[str, str]], deadline: float | None = None) -> list[float]:
        """For each (passage, statement), from 0 to 1: does the passage put the statement forward?"""
        scores, asked = self._ask(pairs, self._scores, lambda: self._loaded()[1], deadline)
        self.pairs_judged += asked
        return scores

    def _ask(
        self,
        questions: Sequence[Question],
        kept: _Answers[Answer],
        model: Callable[[], Callable[[Question], Answer]],
        deadline: float | None,
    ) -> tuple[list[Answer], int]:
        answers = {each: answer for each in questions if (answer := kept.get(each)) is not None}
        new = [each for each in dict.fromkeys(questions) if each not in answers]
        if new:
            run = model()

            def answered(question: Question) -> Answer:
                if deadline is not None and time.monotonic() > deadline:
                    raise OutOfTimeError
                kept.put(question, answer := run(question))
                return answer

            # A few at a time, so that a long filing does not make a short email wait behind it.
            for at in range(0, len(new), step := self._threads * 8):
                some = new[at : at + step]
                answers.update(zip(some, self._pool.map(answered, some), strict=True))
        return [answers[each] for each in questions], len(new)

    def _loaded(self) -> tuple[Embedder, Judge]:
        with self._lock:
            if self._models is None:
                if self._failure and time.monotonic() - self._failure[0] < RETRY_AFTER:
                    raise ModelUnavailableError(self._failure[1])
                try:
                    self._models = self._open()
                except ModelUnavailableError as error:
                    self._failure = (time.monotonic(), str(error))
                    raise
            return self._models

    def _open(self) -> tuple[Embedder, Judge]:
        from guard.models.onnx_models import Embedder, Judge

        folder = prepared(*self._sources)
        try:
            return Embedder(folder), Judge(folder)
        except Exception as error:
            raise ModelUnavailableError(
                f"The prepared model in {folder} is damaged. Delete that folder, and it will be prepared again."
            ) from error
