"""Checks a draft against the store. The check is committed before its verdict is returned."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime
from uuid import uuid4

from sqlmodel import Session

from guard.deciding.belonging import Tie, narrowed
from guard.deciding.masking import Masking, masking_for
from guard.deciding.second_reading import ReadBefore
from guard.deciding.straying import also_looking_for_strays, looking_for_strays
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.domain.scope import FIRM, is_scope
from guard.domain.values import Level
from guard.domain.verdict import Explanation, Finding, Reason
from guard.services.access import Actor, Standing, standing
from guard.services.checking.allowing import noted, with_proposals
from guard.services.checking.answers import Answers, Version, answers_to
from guard.services.checking.attempt import Attempt
from guard.services.checking.decider import Decider
from guard.services.checking.events import Conflict, Event, Stage, parts_of, stories
from guard.services.checking.fingerprint import Fingerprint, fingerprint
from guard.services.checking.judged import Item, Judged, Judgment
from guard.services.checking.large_model import earlier_checks, read_before, use_in
from guard.services.checking.lookup import CheckLookup
from guard.services.checking.recording import Recorder
from guard.services.checking.sends import Send, Sends
from guard.services.checking.standing import said_once, scopes_for
from guard.services.checking.views import Check, View, listed_for_sender
from guard.services.clock import Clock
from guard.services.days import day_of
from guard.services.matters.acquaintance import learn_greeting
from guard.services.matters.addresses import learn
from guard.services.matters.finder import Finder, Found, Placing, principal_of
from guard.services.matters.inheritance import governed, without_the_firms
from guard.services.matters.lookup import MatterLookup
from guard.store.audit_tables import CheckRow
from guard.store.database import Store
from guard.store.key import Key
from guard.turns import giving_way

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
        sends: Sends,
        recorder: Recorder,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._matters = matters
        self._finder = finder
        self._decider = decider
        self._lookup = lookup
        self._sends = sends
        self._recorder = recorder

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
        review: bool = False,
    ) -> Check:
        """Checks the draft as the actor's, against `matter_id` or the matters that it shows signs of.

        `draft_key` is anything that stays the same while one draft is edited. `day` and `when` are for files and
        past mail: a live send passes neither.
        """
        began, review = time.monotonic(), review or door in (Door.WORD, Door.CONSOLE)
        attempt = replace(self.prepare(actor, draft, door, Stage.BEFORE), draft_key=draft_key, review=review)
        seconds = seconds and max(0.0, seconds - (time.monotonic() - began))
        judgment = self.judge(attempt, matter_id, seconds=seconds, day=day, when=when)
        with self._store.writing() as session:
            return self.commit(session, attempt, judgment, chosen=bool(matter_id))

    def get(self, actor: Actor, check_id: str) -> Check:
        """For its sender, their delegates, and the supervisor of a matter that it was checked against."""
        with self._store.reading() as session:
            return self._lookup.require(session, actor, check_id)[2]

    # What follows is for the other services.

    def prepare(self, actor: Actor, draft: Draft, door: Door, stage: Stage) -> Attempt:
        principal = principal_of(actor, draft)
        with giving_way():
            return Attempt(uuid4().hex, actor, principal, draft, self.fingerprint(draft), Door(door), stage)

    def governing(self, session: Session, actor: Actor, draft: Draft) -> list[Matter]:
        """The draft's matters with what they inherit or, where none is sure, the firm."""
        placing = self._finder.find(session, actor, draft)
        firm = None if placing.is_sure else self._matters.stored(session, FIRM)
        found = [*(each.stored for each in placing.found), *filter(None, [firm])]
        return [governed(session, self._matters, each, self._clock.today(each.matter)).matter for each in found]

    def judge(
        self,
        attempt: Attempt,
        matter_id: str | None = None,
        *,
        seconds: float | None = None,
        day: date | None = None,
        when: datetime | None = None,
        rehearsal: bool = False,
    ) -> Judgment:
        """Holds no connection while the model runs. A `rehearsal` sends the large model nothing."""
        deadline = time.monotonic() + (self._decider.usual_seconds if seconds is None else seconds)
        with giving_way(), self._store.reading() as session:
            send = self._sends.find(session, attempt)
            versions = self._sends.edited_from(session, attempt, send) if matter_id else ()
            stopped_by = _stopped_by(session, attempt, [send, *versions])
            placing = self._finder.find(
                session,
                attempt.actor,
                attempt.draft,
                matter_id,
                chosen_before=chosen_in(session, send) if attempt.stage != Stage.BEFORE else (),
                stopped_by=stopped_by,
                whole=seconds is None,
            )
            why = None if placing.is_sure else placing.unsearched
            if why and not self._finder.could_have_missed(session, attempt.actor, attempt.draft):
                why = None
            against = []
            for each in (*scopes_for(session, self._matters, attempt, placing, stopped_by), *placing.found):
                applying, sent = self._applying(session, attempt, each, day, when)
                if applying.stored.matter.constraints or each.tie not in (Tie.MENTION, Tie.STANDING):
                    against.append((applying, sent))
            against = _kept(against) if rehearsal or self._touches_the_kept(placing) else against
            matter_ids = ["", *(each.stored.matter.id for each, _ in against)]
            given = answers_to(session, self._key, attempt, send, matter_ids, self._clock.now())
            earlier = earlier_checks(session, attempt, send) if self._decider.reader.large else []
        answers = Answers(self._key, attempt, send, given, self._lookup.when_unchecked)
        mask = masking_for(attempt.draft, [(each.stored.matter, sent) for each, sent in against], deadline)
        begun = [
            self._against(each, sent, answers, mask, deadline, read_before(earlier, each)) for each, sent in against
        ]
        judged = [finish() for finish in begun]
        judged = said_once(judged, stopped_by)
        judged = [with_proposals(self._store, self._decider, each, attempt.draft, deadline) for each in judged]
        judged.sort(key=lambda each: each.rank)
        if not rehearsal and (attempt.draft.all_unread or any(each.items for each in judged)):
            mask("0")  # searches the draft now, and not while the log is locked against every other check
        if not why or any(each.decision.gaps for each in judged):
            return Judgment(placing, judged)
        return Judgment(placing, judged, why, answers.for_gap(("", 0, 0), Level.WARN, why.sentence))

    def _applying(
        self, session: Session, attempt: Attempt, found: Found, day: date | None, when: datetime | None
    ) -> tuple[Found, date]:
        """The matter with just the constraints that apply here, its own or inherited, and the day of sending."""
        matter = found.stored.matter
        sent = day or (day_of(when, matter.timezone, self._clock.timezone) if when else self._clock.today(matter))
        left_at = when if when and when.tzinfo and attempt.stage == Stage.AFTER else None
        stored = governed(session, self._matters, found.stored, sent, left_at, attempt.draft.recipients)
        matter = narrowed((without_the_firms(stored) if found.tie == Tie.MENTION else stored).matter, found.tie)
        matter = also_looking_for_strays(matter, stored.matter) if found.strays else matter
        return replace(found, stored=replace(stored, matter=matter)), sent

    def _touches_the_kept(self, placing: Placing) -> bool:
        """A draft of one matter that is kept from the large model is not sent to it for another."""
        large = self._decider.reader.large
        return large is not None and any(large.is_kept_from(each.stored.matter) for each in placing.found)

    def _against(
        self, found: Found, day: date, answers: Answers, mask: Masking, deadline: float, before: ReadBefore
    ) -> Callable[[], Judged]:
        matter, seconds = found.stored.matter, max(0.0, deadline - time.monotonic())
        versions: dict[str, Version] = {
            each.key: (matter.id, found.stored.numbers[each.key], each.version) for each in matter.constraints
        }

        def excused(finding: Finding) -> Reason | None:
            shadow = finding.constraint.level == Level.SHADOW
            return Reason.SHADOW if shadow else answers.for_finding(versions[finding.constraint.key], finding)

        draft, review = answers.attempt.draft, answers.attempt.review
        decided = self._decider.begin(
            draft,
            matter,
            day,
            seconds=seconds,
            excused=excused,
            mask=mask,
            strays=found.strays,
            review=review,
            read_before=before,
        )

        def judged() -> Judged:
            decision = decided()
            items = [Item(f.constraint, f.sentence, f) for f in decision.findings]
            for gap in sorted(decision.gaps, key=lambda gap: (gap.constraint.level != Level.STOP, not gap.overflow)):
                answer = answers.for_gap(versions[gap.constraint.key], gap.constraint.level, gap.sentence)
                items.append(Item(gap.constraint, gap.sentence, None, answer, gap.overflow))
            items += [Item(f.constraint, f.sentence, f, excused(f)) for f in decision.withheld]
            return Judged(found, day, decision, items)

        return judged

    def commit(self, session: Session, attempt: Attempt, judgment: Judgment, *, chosen: bool = False) -> Check:
        actor, draft, found = attempt.actor, attempt.draft, judgment.placing.found
        # A matter that was erased while the model ran must not get words again.
        judged = [
            each
            for each in judgment.matters
            if not (each.items or each.decision.doubts)
            or not ((now := self._matters.stored(session, each.found.stored.matter.id)) and now.erased_at)
        ]
        # Found afresh: a press that the sender gave up waiting for may have been logged in the meantime.
        send, model = self._sends.find(session, attempt), self._decider.reader.models.version
        # Mail with no matter is the business of the firm's or a client's owner only if something was found in it.
        logged = [e for e in judged if e.items or e.decision.doubts or not is_scope(e.found.stored.matter.id)]
        large = use_in(judgment, is_on=self._decider.reader.large is not None)
        story = self._recorder.record(session, attempt, send, replace(judgment, matters=logged), model, large)
        self._finder.remember(session, actor, draft, found, chosen=chosen)
        self._learn(session, actor, draft, found, _greeted_in(judged))
        found = [*found, *(each.found for each in judged)]
        matters = {each.stored.matter.id: each.stored for each in found}
        places = {each.stored.matter.id: _senders_place(actor, each) for each in found}
        view = View(dict(matters.items()), dict(places.items()), self._lookup.risk_contact)
        check = self._lookup.seen(session, session.get_one(CheckRow, attempt.id), story, view, as_sender=True)
        mask = judged[0].decision.mask if judged else str
        unread = tuple(dict.fromkeys(mask(part.name) for part in draft.all_unread))
        explanations = tuple(
            _explained(explanation, places[each.found.stored.matter.id])
            for each in judged
            if not each.found.walled and not actor.agent
            for explanation in each.decision.explanations
        )
        verdict = replace(check.verdict, unread=unread, conflicts=listed_for_sender(check, draft))
        verdict = noted(session, self._clock, attempt, judged, verdict)
        return replace(check, verdict=verdict, explanations=explanations)

    def _learn(
        self, session: Session, actor: Actor, draft: Draft, found: Iterable[Found], greeted_in: str | None
    ) -> None:
        """Not from a draft that only mentions the matter, nor from an agent, which may have made the address up."""
        for each in found:
            is_its_mail = each.tie != Tie.MENTION and not each.walled and not actor.agent
            if is_its_mail and (now := self._matters.stored(session, each.stored.matter.id)) and not now.closed_at:
                learn(session, now.matter, draft.recipients, self._clock.now())
                if now.matter.id == greeted_in:
                    learn_greeting(session, now.matter, draft, self._key)


def _kept(against: list[tuple[Found, date]]) -> list[tuple[Found, date]]:
    def kept(found: Found) -> Found:
        matter = found.stored.matter.model_copy(update={"keep_from_large_model": True})
        return replace(found, stored=replace(found.stored, matter=matter))

    return [(kept(each), sent) for each, sent in against]


def _greeted_in(judged: list[Judged]) -> str | None:
    """The one matter that the mail is surely in, if a constraint has a use for its greeting."""
    sure = [e.found.stored.matter for e in judged if e.found.tie not in (Tie.MENTION, Tie.STOPPED, Tie.STANDING)]
    is_plain = len(sure) == 1 and not any(each.found.strays for each in judged)
    return sure[0].id if is_plain and looking_for_strays(sure[0]) else None


def chosen_in(session: Session, send: Send) -> list[str]:
    """The matter that the sender had chosen at their last press of Send, if any."""
    story = send.stories(session)[send.presses[-1].id] if send.presses else []
    return [part.matter_id for part in parts_of(story) if part.matter_id and part.facts["tie"] == Tie.CHOSEN]


def _stopped_by(session: Session, attempt: Attempt, sends: Iterable[Send]) -> list[str]:
    """The matters that stopped this email. With all new recipients it is another mail, and is placed afresh."""
    rows, recipients = (row for send in sends for row in send.checks), attempt.fingerprint.recipients
    alike = [row.id for row in rows if not row.recipients or not recipients.isdisjoint(row.recipients.split())]
    told = stories(session, alike).values()
    found = ((part, each) for story in told for part in parts_of(story) for each in part.conflicts())
    return sorted({each.matter_id for part, each in found if each.level == Level.STOP and not _is_aside(part, each)})


def _is_aside(part: Event, conflict: Conflict) -> bool:
    """A word about the matter to a screened colleague, in a mail about something else. Taking it out mends it."""
    return part.facts["tie"] == Tie.MENTION and conflict.where in ("To", "Cc", "Bcc")


def _senders_place(actor: Actor, found: Found) -> Standing:
    return Standing.OUTSIDE if found.walled else max(Standing.TEAM, standing(actor, found.stored))


def _explained(explanation: Explanation, place: Standing) -> Explanation:
    if place == Standing.SUPERVISOR or explanation.reason not in (Reason.IN_DOUBT, Reason.SHADOW):
        return explanation
    if explanation.reason == Reason.SHADOW:
        return replace(explanation, detail="It is a shadow constraint, so the sender is not told.")
    return replace(explanation, reason=Reason.NO_CONFLICT, detail="No conflict was found.")
