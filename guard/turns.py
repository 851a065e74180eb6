"""How checks share one process: each stops at its deadline, and any other work gives way to a short draft's.

A thread cannot be stopped from outside, so whatever loops over a draft calls `mind_the_time`.
"""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")

_SLICE = 0.002  # seconds of work between two looks for a short draft
_PAUSE = 3  # times as long as it has worked, so that long work still has a quarter of the time
_LONGEST_PAUSE = 1.0
_PATIENCE = 0.3  # seconds


class OutOfTimeError(Exception):
    pass


class _Turn(threading.local):
    deadline: float | None = None  # on time.monotonic()
    first = False
    counted = False  # among those to whom other work gives way
    since = 0.0  # when this thread last gave way
    pauses_until = math.inf


_turn = _Turn()
_room = threading.Condition()
_going_first = 0
_pausing: set[int] = set()


@contextmanager
def turn(deadline: float | None, *, first: bool) -> Iterator[None]:
    """For this thread, which may be working for another."""
    before = _turn.deadline, _turn.first
    _turn.deadline, _turn.first, _turn.since = deadline, first, time.monotonic()
    try:
        yield
    finally:
        _turn.deadline, _turn.first = before


@contextmanager
def giving_way() -> Iterator[None]:
    """For work that has to be finished whatever the time. It pauses only at first, or it would overrun the deadline."""
    before, _turn.pauses_until = _turn.pauses_until, time.monotonic() + _PATIENCE
    try:
        with turn(math.inf, first=_turn.first):
            yield
    finally:
        _turn.pauses_until = before


@contextmanager
def going_first() -> Iterator[None]:
    with _counted(first=True), turn(None, first=True):
        yield


@contextmanager
def standing_aside() -> Iterator[None]:
    """For a wait on another machine, which uses no core here, so that nothing need give way to it."""
    with _counted(first=False):
        yield


@contextmanager
def _counted(*, first: bool) -> Iterator[None]:
    def count(now: bool) -> None:
        global _going_first
        with _room:
            _going_first += now - _turn.counted
            _turn.counted = now
            _room.notify_all()

    before = _turn.counted
    count(first)
    try:
        yield
    finally:
        count(before)


def goes_first() -> bool:
    return _turn.first


def mind_the_time() -> None:
    """Raises OutOfTimeError after the turn's deadline. It may pause, so hold no lock that another draft needs."""
    if (deadline := _turn.deadline) is None:
        return
    if (now := time.monotonic()) > deadline:
        raise OutOfTimeError
    if not _turn.first and now < _turn.pauses_until and (worked := now - _turn.since) > _SLICE:
        _pausing.add(me := threading.get_ident())
        give_way(worked * len(_pausing), min(deadline, _turn.pauses_until))  # they all share one quarter
        _pausing.discard(me)
        _turn.since = time.monotonic()


def give_way(worked: float, deadline: float | None) -> None:
    """Threads take turns with the interpreter, and a short check would lose its turn at every query to the store."""
    left = _LONGEST_PAUSE if deadline is None else deadline - time.monotonic()
    with _room:
        _room.wait_for(lambda: not _going_first, min(_PAUSE * worked, _LONGEST_PAUSE, left))


def in_time(items: Iterable[Item]) -> Iterator[Item]:
    for each in items:
        mind_the_time()
        yield each
