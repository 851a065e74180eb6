"""The one spaCy pipeline, loaded when first needed because it takes a second."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_LOCK = threading.RLock()


@cache
def pipeline() -> Language:
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.max_length = 10**8
    return nlp


@contextmanager
def parsed(text: str) -> Iterator[Doc]:
    """The memory zone makes spaCy forget the words afterwards, so a server does not grow with all that it reads."""
    with _LOCK:
        nlp = pipeline()
        with nlp.memory_zone():
            yield nlp(text)


@contextmanager
def vocabulary() -> Iterator[Language]:
    """For building matchers, whose words must outlive any memory zone."""
    with _LOCK:
        yield pipeline()
