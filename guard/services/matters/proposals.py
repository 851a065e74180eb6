"""The supervisor's queue of proposed constraints. Nothing in it warns anyone until it is confirmed.

proposals.suggest(actor, draft, matter_id=None, source=None) -> Suggested     anyone on the team
proposals.propose(actor, matter_id, sentence, source) -> QueuedProposal               the team, or their agents
proposals.list(actor, matter_id=None, state=State.WAITING), .count(actor), .get(actor, id)     the supervisor
proposals.confirm(actor, id, constraint=None, replacing=None) -> Constraint, .dismiss(actor, id)
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import ColumnElement, func, or_
from sqlmodel import Session, col, select

from guard.deciding.acts import Acts
from guard.deciding.belonging import Tie
from guard.domain.constraint import Constraint
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter
from guard.errors import GuardError
from guard.intake.plain import understand
from guard.intake.suggest import Proposal, suggest
from guard.services.access import Actor, NotFoundError, Standing, matters_of, require_person, standing
from guard.services.clock import Clock
from guard.services.matters.constraints import Constraints
from guard.services.matters.finder import Finder
from guard.services.matters.lookup import MatterLookup
from guard.services.matters.proposal_view import QueuedProposal, State, as_proposal
from guard.services.people.directory import who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, row_number
from guard.store.chain import as_json
from guard.store.database import Store
from guard.store.key import Key
from guard.store.proposals import ProposalRow
from guard.store.tables import MatterRow

__all__ = ["Proposals", "QueuedProposal", "State", "Suggested"]

MOST_FROM_AN_AGENT = 50  # waiting on one matter: an agent in a loop must not bury the queue


@dataclass(frozen=True, slots=True)
class Suggested:
    matter_id: str
    matter_title: str
    supervisor: str
    proposals: tuple[QueuedProposal, ...]  # with any that an earlier reading queued, whatever became of them
    added: int
    unread: tuple[str, ...]
    sentence: str  # what happened, for whoever handed the message in


class Proposals:
    def __init__(
        self,
        store: Store,
        key: Key,
        clock: Clock,
        trail: AuditTrail,
        acts: Acts,
        matters: MatterLookup,
        constraints: Constraints,
        finder: Finder,
    ) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._acts = acts
        self._matters = matters
        self._constraints = constraints
        self._finder = finder

    def suggest(self, actor: Actor, draft: Draft, matter_id: str | None = None, source: str | None = None) -> Suggested:
        """Queues what a client's email, a memo or a note holds. `source` is what the warnings will cite."""
        require_person(actor, "hand in a message")
        matter_id = matter_id or self._matter_of(actor, draft)
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
        source = checked_text(source or "", "The source", longest=200, required=False) or None
        found = suggest(draft, matter, self._clock.today(matter), source=source)
        queued, added = self._queue(actor, matter, found, _origin(draft))
        unread = tuple(map(str, draft.all_unread))
        sentence = outcome_in_words(draft, matter, len(queued), added)
        return Suggested(matter.id, matter.title, matter.supervisor, queued, added, unread, sentence)

    def propose(self, actor: Actor, matter_id: str, sentence: str, source: str) -> QueuedProposal:
        """Queues one rule in plain English. New authority, or a finished step, changes the rule that it is about."""
        sentence, source = (
            checked_text(sentence, "The rule", longest=1000),
            checked_text(source, "The source", longest=200),
        )
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
        today = self._clock.today(matter)
        note = Draft(sender=actor.address, body=(Passage(sentence, source),))
        changes = [each for each in suggest(note, matter, today, source=source) if each.action != "new"]
        if not changes:
            # It was offered as a rule, so it need not sound like an instruction as a sentence in a letter must.
            made = understand(sentence, matter, today=today, author=actor.address, acts=self._acts)
            if not made.placed:
                asked = " ".join(question.text for question in made.questions)
                raise GuardError(f"The guard could not read this as a rule. {asked} Write it in one plain sentence.")
            rule = made.constraint(source, today)
            changes = [Proposal("new", rule, sentence, source, made.read_back, made.questions, made.not_kept)]
        return self._queue(actor, matter, changes[:1], source)[0][0]

    def list(
        self,
        actor: Actor,
        matter_id: str | None = None,
        *,
        state: State | None = State.WAITING,
        limit: int | None = 500,
    ) -> tuple[QueuedProposal, ...]:
        """On the open matters that the actor supervises: those waiting oldest first, and otherwise newest first."""
        with self._store.reading() as session:
            query = select(ProposalRow).join(MatterRow).where(*self._own(session, actor, matter_id, state))
            order = col(ProposalRow.id) if state == State.WAITING else col(ProposalRow.id).desc()
            return self._shown(session, session.exec(query.order_by(order).limit(limit)).all())

    def count(self, actor: Actor, matter_id: str | None = None) -> int:
        """How many are waiting for the actor."""
        with self._store.reading() as session:
            query = select(func.count()).select_from(ProposalRow).join(MatterRow)
            return session.exec(query.where(*self._own(session, actor, matter_id, State.WAITING))).one()

    def get(self, actor: Actor, proposal_id: int) -> QueuedProposal:
        with self._store.reading() as session:
            return self._shown(session, [self._require(session, actor, proposal_id)])[0]

    def confirm(
        self, actor: Actor, proposal_id: int, constraint: Constraint | None = None, *, replacing: int | None = None
    ) -> Constraint:
        """Saves it, or `constraint` if the supervisor has corrected it.

        `replacing` is the version of its `replaces` that the supervisor was shown. An outdated proposal needs it:
        last week's email must not overwrite yesterday's instruction unseen.
        """
        with self._store.writing() as session:
            row = self._waiting(session, actor, proposal_id)
            queued = self._shown(session, [row])[0]
            wanted, old = constraint or queued.constraint, queued.replaces
            if old is None:
                wanted = _keyed(
                    wanted, _free_key(self._matters.require(session, actor, row.matter_id).matter, wanted.key)
                )
            elif old.version != (replacing or row.replaces):
                raise GuardError(f"{old.key} has changed since this was proposed. Compare them, then confirm again.")
            else:
                wanted = _keyed(wanted, old.key)
            saved = self._constraints.save(actor, row.matter_id, wanted)
            row.fields = saved.as_fields()
            self._decide(session, actor, row, State.CONFIRMED)
            return saved

    def dismiss(self, actor: Actor, proposal_id: int) -> None:
        """Handing in the same message again does not bring it back."""
        with self._store.writing() as session:
            self._decide(session, actor, self._waiting(session, actor, proposal_id), State.DISMISSED)

    def _matter_of(self, actor: Actor, draft: Draft) -> str:
        """In mail that came in, the sender is the best sign of the matter."""
        seen = replace(draft, to=tuple(filter(None, (*draft.to, draft.sender))), sender=None)
        matches = self._finder.matters_for(actor, seen)
        ids = [each.matter_id for each in [each for each in matches if each.tie != Tie.MENTION] or matches]
        if len(ids) != 1:
            doubt = f"This could belong to {' or '.join(ids[:5])}" if ids else "This shows no sign of your matters"
            raise GuardError(f"{doubt}. Choose its matter, then try again.")
        return ids[0]

    def _queue(
        self, actor: Actor, matter: Matter, found: Sequence[Proposal], origin: str
    ) -> tuple[tuple[QueuedProposal, ...], int]:
        rows, added = {}, 0
        with self._store.writing() as session:
            self._matters.require(session, actor, matter.id, to_change=True)  # it may have been erased meanwhile
            for each in found:
                mark = self._key.digest("proposal", each.passage, _substance(each.constraint))
                query = select(ProposalRow).where(ProposalRow.matter_id == matter.id, ProposalRow.mark == mark)
                # Once decided, the same words in another message are a new instruction.
                query = query.where(or_(col(ProposalRow.state) == State.WAITING, col(ProposalRow.origin) == origin))
                if (row := session.exec(query).first()) is None:
                    row, added = self._add(session, actor, matter, each, origin, mark), added + 1
                rows[row.id] = row
            return self._shown(session, [*rows.values()]), added

    def _add(
        self, session: Session, actor: Actor, matter: Matter, new: Proposal, origin: str, mark: str
    ) -> ProposalRow:
        own = select(func.count()).where(ProposalRow.matter_id == matter.id, ProposalRow.state == State.WAITING)
        own = own.where(ProposalRow.proposed_by == actor.id, col(ProposalRow.by_agent))
        if actor.agent and session.exec(own).one() >= MOST_FROM_AN_AGENT:
            raise GuardError(f"{MOST_FROM_AN_AGENT} of your proposals are waiting. Let the supervisor decide on them.")
        old = matter.constraint(new.constraint.key) if new.action != "new" else None
        row = ProposalRow(
            matter_id=matter.id,
            at=self._clock.now(),
            proposed_by=actor.id,
            by_agent=actor.agent,
            action=new.action,
            fields=new.constraint.as_fields(),
            replaces=old.version if old else None,
            passage=new.passage[:4000],
            place=new.where,
            origin=origin,
            questions=[[question.field, question.text] for question in new.questions],
            not_kept=[*new.not_kept],
            mark=mark,
            state=State.WAITING,
        )
        session.add(row)
        session.flush()
        self._trail.add(
            session, actor, "proposed", matter_id=matter.id, facts={"proposal": row.id, "action": row.action}
        )
        return row

    def _own(
        self, session: Session, actor: Actor, matter_id: str | None, state: State | None
    ) -> Sequence[ColumnElement[bool]]:
        if matter_id:
            whose = [
                col(MatterRow.id) == self._matters.require(session, actor, matter_id, Standing.SUPERVISOR).matter.id
            ]
        else:
            whose = [matters_of(actor, Standing.SUPERVISOR), col(MatterRow.closed_at).is_(None)]
        return [*whose, col(ProposalRow.state) == state] if state else whose

    def _require(self, session: Session, actor: Actor, proposal_id: int) -> ProposalRow:
        require_person(actor, "decide on a proposal")
        row = session.get(ProposalRow, row_number(proposal_id))
        if row is None or standing(actor, self._matters.stored(session, row.matter_id)) == Standing.OUTSIDE:
            raise NotFoundError(f"There is no proposal {proposal_id} on your matters. Look at the queue again.")
        self._matters.require(session, actor, row.matter_id, Standing.SUPERVISOR)
        return row

    def _waiting(self, session: Session, actor: Actor, proposal_id: int) -> ProposalRow:
        if (row := self._require(session, actor, proposal_id)).state != State.WAITING:
            raise GuardError(f"Proposal {row.id} has already been {row.state}. Look at the queue again.")
        return row

    def _decide(self, session: Session, actor: Actor, row: ProposalRow, state: State) -> None:
        row.state, row.decided_at, row.decided_by = state, self._clock.now(), actor.id
        self._trail.add(session, actor, f"proposal_{state}", matter_id=row.matter_id, facts={"proposal": row.id})

    def _shown(self, session: Session, rows: Sequence[ProposalRow]) -> tuple[QueuedProposal, ...]:
        people = who_are(session, {row.proposed_by for row in rows})
        matters = {each: self._matters.stored(session, each) for each in {row.matter_id for row in rows}}
        return tuple(
            as_proposal(row, its.matter, people[row.proposed_by]) for row in rows if (its := matters[row.matter_id])
        )


def outcome_in_words(draft: Draft, matter: Matter, found: int, added: int) -> str:
    if added:
        said = f"{added} {'proposal waits' if added == 1 else 'proposals wait'} for the supervisor of {matter.id}."
    elif found:
        said = "This has been handed in before, so nothing was added."
    elif draft.sender and matter.roles_of(draft.sender) and "client" not in matter.roles_of(draft.sender):
        return f"This is from neither the client in {matter.id} nor the firm, so it proposes nothing."
    else:
        said = "No instruction, verified fact or finished step was found."
    return with_unread(said, draft)


def with_unread(said: str, draft: Draft) -> str:
    return f"{said} {draft.all_unread[0]}, so it was not read." if draft.all_unread else said


def _origin(draft: Draft) -> str:
    name = draft.subject or ", ".join(each.name for each in draft.attachments) or "a message"
    return f"{name[:300]}, from {draft.sender}" if draft.sender else name[:300]


def _substance(constraint: Constraint) -> str:
    """Leaves out what differs when one message is handed in on two days."""
    passing = ("key", "source", "recorded", "done")
    return as_json({name: value for name, value in constraint.as_fields().items() if name not in passing})


def _keyed(constraint: Constraint, key: str) -> Constraint:
    return constraint.model_copy(update={"key": key})


def _free_key(matter: Matter, key: str) -> str:
    """Two proposals can arrive with one key, and a new one must never overwrite a constraint."""
    return next(each for n in count(1) if not matter.constraint(each := key if n == 1 else f"{key}-{n}"))
