"""Checks a draft against the store. The check is committed before its verdict is returned."""

from __future__ import annotations

import time
from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime
from uuid import uuid4

from sqlmodel import Session

from guard.deciding.belonging import Tie, narrowed
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import Explanation, Reason
from guard.services.access import Actor, Standing, standing
from guard.services.checking.decider import Decider
from guard.services.checking.events import Conflict, Stage
from guard.services.checking.excuses import Excuses
from guard.services.checking.fingerprint import Fingerprint, fingerprint
from guard.services.checking.lookup import CheckLookup
from guard.services.checking.recording import Item, Judged, Send, record
from guard.services.checking.views import Check, View, answer, listed_for_sender
from guard.services.clock import Clock
from guard.services.days import day_of
from guard.services.matters.finder import Finder, Found, principal_of
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import Who
from guard.store.database import Store
from guard.store.key import Key
from guard.store.matters import as_it_stood

__all__ = ["Check", "Checks"]


class Checks:
    def __init__(
        self,
        store: Store,
        key: Key,
        clock: Clock,
        matters: MatterLookup,
        finder: Finder,
        decider: Decider,
        lookup: CheckLookup,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._matters = matters
        self._finder = finder
        self._decider = decider
        self._lookup = lookup

    def fingerprint(self, draft: Draft) -> Fingerprint:
        return fingerprint(draft, self._key)

    def check(
        self,
        actor: Actor,
        draft: Draft,
        *,
        door: Door,
        matter_id: str | None = None,
        seconds: float | None = None,
        draft_key: str | None = None,
        day: date | None = None,
        when: datetime | None = None,
    ) -> Check:
        """Checks the draft as the actor's, against `matter_id` or the matters that it shows signs of.

        `draft_key` is anything that stays the same while one draft is edited. `day` and `when` are for files and
        past mail: a live send passes neither.
        """
        send = self.prepare(actor, draft, door, Stage.BEFORE, draft_key)
        found, judged, nothing = self.judge(send, matter_id, seconds=seconds, day=day, when=when)
        with self._store.writing() as session:
            return self.commit(session, send, found, judged, nothing, chosen=bool(matter_id))

    def get(self, actor: Actor, check_id: str) -> Check:
        """For its sender, their delegates, and the supervisor of a matter that it was checked against."""
        with self._store.reading() as session:
            return self._lookup.require(session, actor, check_id)[2]

    # What follows is for the other services.

    def prepare(self, actor: Actor, draft: Draft, door: Door, stage: Stage, draft_key: str | None = None) -> Send:
        principal = principal_of(actor, draft)
        return Send(uuid4().hex, actor, principal, draft, self.fingerprint(draft), Door(door), stage, draft_key)

    def judge(
        self,
        send: Send,
        matter_id: str | None = None,
        *,
        seconds: float | None = None,
        day: date | None = None,
        when: datetime | None = None,
        answered: Collection[Conflict] = (),
    ) -> tuple[list[Found], list[Judged], Reason]:
        """Holds no connection while the model runs."""
        deadline = time.monotonic() + (self._decider.usual_seconds if seconds is None else seconds)
        with self._store.reading() as session:
            found, nothing = self._finder.find(session, send.actor, send.draft, matter_id)
        judged = []
        for each in found:
            matter = each.stored.matter
            sent = day or (day_of(when, matter.timezone, self._clock.timezone) if when else self._clock.today(matter))
            if when and when.tzinfo and send.stage == Stage.AFTER:
                with self._store.reading() as session:
                    matter = as_it_stood(session, matter, when, sent)
            matter = narrowed(matter, each.tie)
            if each.tie == Tie.MENTION and not matter.constraints:
                continue
            senders = {send.actor.id, (send.principal or send.actor).id}
            partly = send.draft.partial_audience
            excuses = Excuses(self._store, self._key, each.stored, senders, send.fingerprint, partly, answered)
            decision = self._decider.decide(
                send.draft,
                matter,
                sent,
                seconds=max(0.0, deadline - time.monotonic()),
                excused=lambda finding, known=excuses: known.reason(finding.constraint, finding.passage),  # type: ignore[misc]
            )
            items = [Item(f.constraint, f.sentence, f) for f in decision.findings]
            for gap in sorted(decision.gaps, key=lambda gap: gap.constraint.level != Level.STOP):
                items.append(Item(gap.constraint, gap.sentence, None, excuses.reason(gap.constraint, None, gap=True)))
            for f in decision.withheld:
                why = Reason.SHADOW if f.constraint.level == Level.SHADOW else excuses.reason(f.constraint, f.passage)
                items.append(Item(f.constraint, f.sentence, f, why))
            judged.append(Judged(each, sent, decision, items))
        return found, sorted(judged, key=lambda each: each.rank), nothing

    def commit(
        self, session: Session, send: Send, found: list[Found], judged: list[Judged], nothing: Reason, *, chosen: bool
    ) -> Check:
        actor = send.actor
        # A matter that was erased while the model ran must not get words again.
        judged = [
            each
            for each in judged
            if not (each.items or each.decision.doubts)
            or not ((now := self._matters.stored(session, each.found.stored.matter.id)) and now.erased_at)
        ]
        story = record(self._key, self._clock, session, send, judged, nothing, self._decider.reader.models.version)
        self._finder.remember(session, actor, send.draft, found, chosen=chosen)
        matters = {each.stored.matter.id: each.stored for each in found}
        places = {each.stored.matter.id: _senders_place(actor, each) for each in found}
        view = View(dict(matters.items()), dict(places.items()), self._lookup.risk_contact)
        check = answer(story, view, Who(actor.id, actor.name, actor.address), as_sender=True)
        unread = tuple(dict.fromkeys(part.name for part in send.draft.all_unread))
        explanations = tuple(
            _explained(explanation, places[each.found.stored.matter.id])
            for each in judged
            if not each.found.walled and not actor.agent
            for explanation in each.decision.explanations
        )
        verdict = replace(check.verdict, unread=unread, conflicts=listed_for_sender(check, send.draft))
        return replace(check, verdict=verdict, explanations=explanations)


def _senders_place(actor: Actor, found: Found) -> Standing:
    return Standing.OUTSIDE if found.walled else max(Standing.TEAM, standing(actor, found.stored))


def _explained(explanation: Explanation, place: Standing) -> Explanation:
    if place == Standing.SUPERVISOR or explanation.reason not in (Reason.IN_DOUBT, Reason.SHADOW):
        return explanation
    if explanation.reason == Reason.SHADOW:
        return replace(explanation, detail="It is a shadow constraint, so the sender is not told.")
    return replace(explanation, reason=Reason.NO_CONFLICT, detail="No conflict was found.")
