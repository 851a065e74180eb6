"""Checks a draft against the store. The check is committed before its verdict is returned."""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING
from uuid import uuid4

from sqlalchemy import ColumnElement, or_
from sqlmodel import Session, col, select

from guard.deciding import decide
from guard.deciding.belonging import Tie, narrowed
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import Explanation, Reason
from guard.services.access import Actor, NotFoundError, Standing, place_in, standing
from guard.services.checking.events import Conflict, Event, Stage, parts_of, stories
from guard.services.checking.excuses import Excuses
from guard.services.checking.fingerprint import Fingerprint, fingerprint, message_keys
from guard.services.checking.recording import Item, Judged, Send, record
from guard.services.checking.views import Check, View, answer, listed_for_sender
from guard.services.days import day_of
from guard.services.matters.finder import Found, principal_of
from guard.services.people.directory import Who, who_are
from guard.store.audit_tables import CheckRow, EventRow
from guard.store.matters import as_it_stood

if TYPE_CHECKING:
    from guard.services.firm import Firm

__all__ = ["Check", "Checks", "Conflict", "Stage"]

REMEMBERED = timedelta(days=7)  # how long after its check a draft is still recognised


class Checks:
    def __init__(self, firm: Firm) -> None:
        self._firm = firm

    def fingerprint(self, draft: Draft) -> Fingerprint:
        return fingerprint(draft, self._firm.key)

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
        with self._firm.store.writing() as session:
            return self.commit(session, send, found, judged, nothing, chosen=bool(matter_id))

    def get(self, actor: Actor, check_id: str) -> Check:
        """For its sender, their delegates, and the supervisor of a matter that it was checked against."""
        with self._firm.store.reading() as session:
            return self.require(session, actor, check_id)[2]

    # What follows is for the other services.

    def prepare(self, actor: Actor, draft: Draft, door: Door, stage: Stage, draft_key: str | None = None) -> Send:
        principal = principal_of(actor, draft)
        return Send(uuid4().hex, actor, principal, draft, self.fingerprint(draft), Door(door), stage, draft_key)

    def covers(self, row: CheckRow, send: Send) -> bool:
        return send.fingerprint.goes_to(row.recipients, partly=send.draft.partial_audience)

    def is_recent(self) -> ColumnElement[bool]:
        """As a range of event numbers, which the indexes on checks end in."""
        first = select(EventRow.seq).where(EventRow.at >= self._firm.now() - REMEMBERED)
        return col(CheckRow.seq) >= first.order_by(col(EventRow.at), col(EventRow.seq)).limit(1).scalar_subquery()

    def sightings(self, session: Session, send: Send) -> list[CheckRow]:
        """Recent checks of the same words and files from this sender, newest first."""
        senders = {send.actor.id, (send.principal or send.actor).id}
        query = select(CheckRow).where(
            CheckRow.content == send.fingerprint.content,
            or_(col(CheckRow.person_id).in_(senders), col(CheckRow.principal_id).in_(senders)),
            self.is_recent(),
        )
        return list(session.exec(query.order_by(col(CheckRow.seq).desc()).limit(50)))

    def after(self, session: Session, send: Send, earlier: Sequence[CheckRow], also: Sequence[CheckRow] = ()) -> Send:
        """A send that a hook or another copy has already counted is not counted again, nor are its findings."""
        message = message_keys([send.draft.message_id], self._firm.key)
        same = [
            row
            for row in earlier
            if (
                row.door != Door.CLI and self.covers(row, send) if row.stage == Stage.BEFORE else row.message in message
            )
        ]
        told = stories(session, [row.id for row in (*same, *also)])
        known = frozenset(
            (conflict.matter_id, conflict.number)
            for story in told.values()
            for part in parts_of(story)
            for conflict in (*part.conflicts(), *part.conflicts(withheld=True))
            if not conflict.unchecked
        )
        return replace(send, counted=not told, known=known)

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
        firm = self._firm
        deadline = time.monotonic() + (firm.settings.check_seconds if seconds is None else seconds)
        with firm.store.reading() as session:
            found, nothing = firm.finder.find(session, send.actor, send.draft, matter_id)
        judged = []
        for each in found:
            matter = each.stored.matter
            sent = day or (day_of(when, matter.timezone, firm.settings.timezone) if when else firm.today(matter))
            if when and when.tzinfo and send.stage == Stage.AFTER:
                with firm.store.reading() as session:
                    matter = as_it_stood(session, matter, when, sent)
            matter = narrowed(matter, each.tie)
            if each.tie == Tie.MENTION and not matter.constraints:
                continue
            senders = {send.actor.id, (send.principal or send.actor).id}
            partly = send.draft.partial_audience
            excuses = Excuses(firm.store, firm.key, each.stored, senders, send.fingerprint, partly, answered)
            decision = decide(
                send.draft,
                matter,
                sent,
                firm.reader,
                acts=firm.acts,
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
        firm, actor = self._firm, send.actor
        # A matter that was erased while the model ran must not get words again.
        judged = [
            each
            for each in judged
            if not (each.items or each.decision.doubts)
            or not ((now := firm.matters.stored(session, each.found.stored.matter.id)) and now.erased_at)
        ]
        story = record(firm, session, send, judged, nothing)
        firm.finder.remember(session, actor, send.draft, found, chosen=chosen)
        matters = {each.stored.matter.id: each.stored for each in found}
        places = {each.stored.matter.id: _senders_place(actor, each) for each in found}
        view = View(dict(matters.items()), dict(places.items()), firm.settings.risk_contact)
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

    def require(self, session: Session, actor: Actor, check_id: str) -> tuple[CheckRow, list[Event], Check]:
        row = session.get(CheckRow, check_id) if actor.signed_in else None
        if row:
            story = stories(session, [row.id])[row.id]
            own = is_sender(actor, row)
            view = self.view(session, actor, story, row if own else None)
            if own or actor.operator or Standing.SUPERVISOR in view.standings.values():
                sender = who_are(session, [row.person_id])[row.person_id]
                return row, story, answer(story, view, sender, as_sender=own or actor.operator)
        raise NotFoundError("There is no such check, or it is not yours. Sign in as the person who sent the draft.")

    def as_sender(self, session: Session, actor: Actor, row: CheckRow) -> Check:
        story = stories(session, [row.id])[row.id]
        sender = who_are(session, [row.person_id])[row.person_id]
        return answer(story, self.view(session, actor, story, row), sender, as_sender=True)

    def view(self, session: Session, actor: Actor, story: Sequence[Event], own: CheckRow | None) -> View:
        ids = {event.matter_id for event in story}
        matters = {each: stored for each in ids if (stored := self._firm.matters.stored(session, each))}
        places = {each: standing(actor, stored) for each, stored in matters.items()}
        if own:
            people = [actor, *(each for each in actor.principals if each.id in (own.principal_id, own.person_id))]
            for each, stored in matters.items():
                places[each] = max(places[each], min(Standing.TEAM, max(place_in(one, stored) for one in people)))
        return View(matters, places, self._firm.settings.risk_contact)


def is_sender(actor: Actor, row: CheckRow) -> bool:
    """The sender, the person that they sent for, or a delegate of the mailbox that the mail was seen to come from."""
    for_mailbox = row.stage != Stage.BEFORE and any(each.id == row.person_id for each in actor.principals)
    return actor.id in (row.person_id, row.principal_id) or for_mailbox


def _senders_place(actor: Actor, found: Found) -> Standing:
    return Standing.OUTSIDE if found.walled else max(Standing.TEAM, standing(actor, found.stored))


def _explained(explanation: Explanation, place: Standing) -> Explanation:
    if place == Standing.SUPERVISOR or explanation.reason not in (Reason.IN_DOUBT, Reason.SHADOW):
        return explanation
    if explanation.reason == Reason.SHADOW:
        return replace(explanation, detail="It is a shadow constraint, so the sender is not told.")
    return replace(explanation, reason=Reason.NO_CONFLICT, detail="No conflict was found.")
