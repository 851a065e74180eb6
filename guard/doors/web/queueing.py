"""A draft is read, and then judged in the lane for its length, which only reading shows."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TypeVar

from guard.domain.draft import Draft
from guard.doors.web.state import ServerState
from guard.protocol.wire import Message
from guard.runtime.workers import Workers, is_long
from guard.services.access import Actor

Result = TypeVar("Result")

WAITING_SHARE = 1 / 3  # of the time left; work that has not begun by then is refused
READING_SHARE = 0.6  # of the time left; the rest is for judging what was read
WINDING_UP = 0.4  # seconds that it takes to stop work on a long draft and to log the check
HUGE, WINDING_UP_HUGE = 300_000, 1.2  # characters, and seconds: code's searches then use all their overtime
_SMALL = 400_000  # characters of a request: a short email with its markup and a logo


def left_until(deadline: float) -> float:
    return max(0.0, deadline - time.monotonic())


async def read(state: ServerState, actor: Actor, message: Message, deadline: float, share: float = 1) -> Draft:
    def work() -> Draft:
        return state.drafts.read(actor, message, left_until(deadline) * share)

    return await _readers(state, actor, message).run(work, start_by=_start_by(deadline))


async def judged(
    state: ServerState, actor: Actor, message: Message, deadline: float, judge: Callable[[Draft, float], Result]
) -> tuple[Draft, Result]:
    """`judge` is given the draft and its seconds. Raises BusyError if there is no room in time."""
    draft = await read(state, actor, message, deadline, READING_SHARE)
    # A huge body that was not read in time has no text, and must not take a short draft's place for that.
    lane = state.lanes.long if draft.unread and len(message.body) > _SMALL else state.lanes.for_draft(draft)
    stop_at = deadline - (0 if lane is state.lanes.short else WINDING_UP_HUGE if is_long(draft, HUGE) else WINDING_UP)
    return draft, await lane.run(lambda: judge(draft, left_until(stop_at)), start_by=_start_by(deadline))


def _readers(state: ServerState, actor: Actor, message: Message) -> Workers:
    files = [each for each in (message.file, *message.attachments) if each]
    size = len(message.body) + sum(len(each.content or each.text or "") for each in files)
    size += state.drafts.unread_size(actor, message)
    return state.reading.short if size <= _SMALL else state.reading.long


def _start_by(deadline: float) -> float:
    return time.monotonic() + left_until(deadline) * WAITING_SHARE
