"""Reads a message for one matter, and queues what it holds, once. For `Proposals` and `Following`."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from guard.deciding.acts import Acts
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.errors import GuardError
from guard.intake.instructions import Question, read_note
from guard.intake.suggest import Proposal, Suggestions, suggest
from guard.models.reader import Reader
from guard.services.access import Actor
from guard.services.clock import Clock
from guard.services.matters.proposal_view import State
from guard.services.matters.repeats import Received, Repeats
from guard.services.trail import AuditTrail
from guard.store.audit_tables import EventRow
from guard.store.key import Key
from guard.store.proposals import ProposalRow

MOST_FROM_AN_AGENT = 50  # waiting on one matter: an agent in a loop must not bury the queue
_UNSURE = Question("says", "The guard was not sure how to read this. Compare it with the words above.")


class ProposalQueue:
    def __init__(self, key: Key, clock: Clock, trail: AuditTrail, acts: Acts, reader: Callable[[], Reader]) -> None:
        self._key = key
        self._clock = clock
        self._trail = trail
        self._acts = acts
        self._reader = reader

    def read(self, draft: Draft, matter: Matter, source: str | None = None) -> Suggestions:
        """Runs the model, so hold no connection."""
        return suggest(draft, matter, self._clock.today(matter), self._reader(), source=source, acts=self._acts)

    def read_rule(self, actor: Actor, sentence: str, matter: Matter, source: str) -> list[Proposal]:
        """It was offered as a rule, so it need not sound like an instruction as a paragraph of mail must."""
        found = self.read(Draft(body=(Passage(sentence, source),)), matter, source).proposals
        if any(each.action != "new" for each in found):
            return list(found)
        today = self._clock.today(matter)
        note = read_note(sentence, matter, self._reader(), today=today, author=actor.address, acts=self._acts)
        rules = []
        for each in note.instructions:
            made, doubts = each.best, () if each.is_sure else (_UNSURE,)
            if not made.placed:
                asked = " ".join(question.text for question in made.questions)
                raise GuardError(f"The guard could not read this as a rule. {asked} Write it in one plain sentence.")
            lost = (*made.not_kept, *(f"“{words}” is not kept." for words in note.not_kept))
            rule = made.constraint(source, today).read_with(note.large_model)
            rules.append(Proposal("new", rule, sentence, source, made.read_back, (*doubts, *made.questions), lost))
        if not rules:
            raise GuardError(f"The guard could not read this as a rule. {note.refusal}")
        return rules

    def add(
        self,
        session: Session,
        actor: Actor,
        matter: Matter,
        found: Sequence[Proposal],
        received: Received,
        *,
        from_inbox: bool = False,
    ) -> tuple[list[ProposalRow], int]:
        """The rows, with any that an earlier reading queued, and how many are new."""
        rows, added = {}, 0
        earlier = select(ProposalRow).where(ProposalRow.matter_id == matter.id).order_by(col(ProposalRow.id))
        repeats = Repeats(self._key, received, matter, session.exec(earlier).all() if found else (), self._clock.now())
        for each in found:
            if (row := repeats.absorb(each)) is None:
                _require_room(session, actor, matter)
                row, added = self._row(actor, matter, each, received.origin, repeats.mark(each)), added + 1
                row.from_inbox = from_inbox
                session.add(row)
                session.flush()
                facts = {"proposal": row.id, "action": row.action} | ({"inbox": True} if from_inbox else {})
                facts |= {"large_model": use} if (use := each.constraint.large_model) != Use.OFF else {}
                self._trail.add(session, actor, "proposed", matter_id=matter.id, facts=facts)
            rows[row.id] = row
        return [*rows.values()], added

    def _row(self, actor: Actor, matter: Matter, new: Proposal, origin: str, mark: str) -> ProposalRow:
        old = matter.constraint(new.constraint.key) if new.action != "new" else None
        return ProposalRow(
            matter_id=matter.id,
            at=self._clock.now(),
            proposed_by=actor.id,
            by_agent=actor.agent,
            action=new.action,
            fields=new.constraint.as_fields(),
            unfinished=new.unfinished,
            replaces=old.version if old else None,
            passage=new.passage[:4000],
            place=new.where,
            origin=origin,
            questions=[[question.field, question.text] for question in new.questions],
            not_kept=[*new.not_kept],
            mark=mark,
            state=State.WAITING,
        )


def large_model_in(session: Session, row: ProposalRow) -> Use:
    """Whether it read the words of this proposal, as the log has it."""
    logged = select(EventRow.facts).where(EventRow.matter_id == row.matter_id, EventRow.kind == "proposed")
    facts = (json.loads(each) for each in session.exec(logged.order_by(col(EventRow.seq).desc())).all())
    return next((Use(each.get("large_model", Use.OFF)) for each in facts if each["proposal"] == row.id), Use.OFF)


def _require_room(session: Session, actor: Actor, matter: Matter) -> None:
    own = select(func.count()).where(ProposalRow.matter_id == matter.id, ProposalRow.state == State.WAITING)
    own = own.where(ProposalRow.proposed_by == actor.id, col(ProposalRow.by_agent))
    if actor.agent and session.exec(own).one() >= MOST_FROM_AN_AGENT:
        raise GuardError(f"{MOST_FROM_AN_AGENT} of your proposals are waiting. Let the supervisor decide on them.")
