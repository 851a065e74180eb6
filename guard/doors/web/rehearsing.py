"""Judges a draft while it is being written. The models remember what they have read, and the verdict is thrown away."""

from __future__ import annotations

import asyncio
import logging
import time

from guard.deciding.warming import to_rehearse
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.errors import GuardError
from guard.protocol.drafts import Drafts
from guard.protocol.wire import Message
from guard.runtime.logs import described
from guard.runtime.workers import Lanes, Workers
from guard.services.access import Actor
from guard.services.checking.events import Stage
from guard.services.firm import Firm

log = logging.getLogger(__name__)
SECONDS = 60


class Rehearsals:
    """Nobody waits on these, so they give way to checks, and are dropped when there are too many."""

    def __init__(self, firm: Firm, drafts: Drafts) -> None:
        self._firm, self._drafts = firm, drafts
        self._reading, self._lanes = Workers(16, 32), Lanes(1, 32)
        self._newest: dict[tuple[str, str], Message] = {}
        self.in_hand: set[asyncio.Task[None]] = set()

    def offer(self, actor: Actor, message: Message) -> None:
        self.in_hand.add(task := asyncio.create_task(self._rehearse(actor, message)))
        task.add_done_callback(self.in_hand.discard)

    async def _rehearse(self, actor: Actor, message: Message) -> None:
        self._newest[key := (actor.id, message.draft or message.subject)] = message
        read_by = time.monotonic() + SECONDS

        def judge(draft: Draft) -> None:
            for each in to_rehearse(draft):
                if self._newest.get(key) is not message:
                    return
                attempt = self._firm.checks.prepare(actor, each, Door(message.client), Stage.BEFORE)
                self._firm.checks.judge(attempt, message.matter, seconds=SECONDS, rehearsal=True)

        try:
            draft = await self._reading.run(lambda: self._drafts.read(actor, message, read_by - time.monotonic()))
            await self._lanes.for_draft(draft).run(lambda: judge(draft))
        except GuardError:
            pass  # Send will meet the same refusal, and show it
        except Exception as error:
            log.warning("A draft was not prepared: %s", described(error))
        finally:
            if self._newest.get(key) is message:
                del self._newest[key]
