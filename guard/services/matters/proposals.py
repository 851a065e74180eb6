"""The supervisor's queue of proposed constraints. Nothing in it warns anyone until it is confirmed.

proposals.suggest(actor, draft, matter_id=None, source=None) -> Suggested     anyone on the team
proposals.propose(actor, matter_id, sentence, source) -> QueuedProposal               the team, or their agents
proposals.list(actor, matter_id=None, state=State.WAITING), .count(actor), .get(actor, id)     the supervisor
proposals.confirm(actor, id, constraint=None, replacing=None) -> Constraint, .dismiss(actor, id), .recover(actor, id)
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from guard.deciding.belonging import Tie
from guard.domain.constraint import Constraint
from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.domain.values import Role
from guard.errors import GuardError
from guard.intake.suggest import Proposal
from guard.intake.suggest.changes import free_key
from guard.intake.suggest.voices import is_ours
from guard.services.access import Actor, NotFoundError, Standing, matters_of, require_person, standing
from guard.services.clock import Clock
from guard.services.matters.addresses import learn
from guard.services.matters.constraints import Constraints
from guard.services.matters.finder import Finder
from guard.services.matters.following import as_if_answered
from guard.services.matters.lookup import MatterLookup
from guard.services.matters.proposal_queue import ProposalQueue, large_model_in
from guard.services.matters.proposal_view import QueuedProposal, State, as_proposal
from guard.services.matters.repeats import Received, words_of
from guard.services.people.directory import who_are
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, row_number
from guard.store.database import Store
from guard.store.proposals import ProposalRow
from guard.store.tables import MatterRow

__all__ = ["Proposals", "QueuedProposal", "State", "Suggested"]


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
        clock: Clock,
        trail: AuditTrail,
        matters: MatterLookup,
        constraints: Constraints,
        finder: Finder,
        queue: ProposalQueue,
    ) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters
        self._constraints = constraints
        self._finder = finder
        self._queue = queue

    def suggest(self, actor: Actor, draft: Draft, matter_id: str | None = None, source: str | None = None) -> Suggested:
        """Queues what a client's email, a memo or a note holds. `source` is what the warnings will cite."""
        require_person(actor, "hand in a message")
        matter_id = matter_id or self._matter_of(actor, draft)
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
        source = checked_text(source or "", "The source", longest=200, required=False) or None
        found = self._queue.read(draft, matter, source)
        received = Received.of(draft)
        queued, added = self._add(actor, matter, found.proposals, received)
        with self._store.writing() as session:
            matter = self._matters.require(session, actor, matter.id, to_change=True).matter
            learn(session, matter, (draft.sender or "", *draft.recipients), self._clock.now())
        unread = tuple(map(str, found.unread))
        said = " ".join(
            [outcome_in_words(draft, matter, len(queued), added), *_remedies(queued, found.proposals, received)]
        )
        sentence = with_unread(said, unread)
        return Suggested(matter.id, matter.title, matter.supervisor, queued, added, unread, sentence)

    def propose(self, actor: Actor, matter_id: str, sentence: str, source: str) -> QueuedProposal:
        """Queues one rule in plain English. New authority, or a finished step, changes the rule that it is about."""
        sentence, source = (
            checked_text(sentence, "The rule", longest=1000),
            checked_text(source, "The source", longest=200),
        )
        with self._store.reading() as session:
            matter = self._matters.require(session, actor, matter_id, to_change=True).matter
        found = self._queue.read_rule(actor, sentence, matter, source)
        return self._add(actor, matter, found, Received.typed(sentence, source))[0][0]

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
            newest = col(ProposalRow.decided_at if state else ProposalRow.id).desc()
            order = col(ProposalRow.id) if state == State.WAITING else newest
            return self._shown(session, session.exec(query.order_by(order).limit(limit)).all())

    def changing(self, actor: Actor, constraints: Collection[tuple[str, str]]) -> tuple[QueuedProposal, ...]:
        """Those waiting for the actor that would change one of these constraints, given by matter id and key."""
        with self._store.reading() as session:
            query = select(ProposalRow).join(MatterRow).where(*self._own(session, actor, None, State.WAITING))
            query = query.where(col(ProposalRow.matter_id).in_({each for each, _ in constraints}))
            rows = session.exec(query.where(col(ProposalRow.replaces) > 0).order_by(col(ProposalRow.id)))
            return self._shown(session, [row for row in rows if (row.matter_id, row.fields["key"]) in constraints])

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
            if queued.unfinished and not constraint:
                asked = " ".join(each.text for each in queued.questions)
                raise GuardError(f"Proposal {row.id} is not complete. {asked} Complete it in the console first.")
            if old is None:
                matter = self._matters.require(session, actor, row.matter_id).matter
                wanted = _keyed(wanted, free_key(wanted.key, matter))
            elif old.version != (replacing or row.replaces):
                raise GuardError(f"{old.key} has changed since this was proposed. Compare them, then confirm again.")
            else:
                wanted = _keyed(wanted, old.key)
            if wanted.large_model == Use.OFF:  # the supervisor has not had it read again
                wanted = wanted.read_with(large_model_in(session, row))
            saved = self._constraints.save(actor, row.matter_id, wanted)
            row.fields, row.unfinished = saved.as_fields(), None
            self._decide(session, actor, row, State.CONFIRMED)
            return saved

    def dismiss(self, actor: Actor, proposal_id: int) -> None:
        """Handing in the same message again does not bring it back."""
        with self._store.writing() as session:
            self._decide(session, actor, self._waiting(session, actor, proposal_id), State.DISMISSED)

    def recover(self, actor: Actor, proposal_id: int) -> None:
        """Puts a dismissed proposal back in the queue, unless it or its like is waiting there already."""
        with self._store.writing() as session:
            row = self._require(session, actor, proposal_id)
            self._matters.require(session, actor, row.matter_id, to_change=True)
            if row.state == State.CONFIRMED:
                raise GuardError(f"Proposal {row.id} has been confirmed. To undo that, change its constraint.")
            waiting = select(ProposalRow).filter_by(matter_id=row.matter_id, state=State.WAITING)
            if all(words_of(each) != words_of(row) for each in session.exec(waiting).all()):
                row.state, row.decided_at, row.decided_by = State.WAITING, None, None
                facts = {"proposal": row.id}
                self._trail.add(session, actor, "proposal_recovered", matter_id=row.matter_id, facts=facts)

    def _matter_of(self, actor: Actor, draft: Draft) -> str:
        matches = self._finder.matters_for(actor, as_if_answered(draft))
        ids = [each.matter_id for each in [each for each in matches if each.tie != Tie.MENTION] or matches]
        if len(ids) != 1:
            doubt = f"This could belong to {' or '.join(ids[:5])}" if ids else "This shows no sign of your matters"
            raise GuardError(f"{doubt}. Choose its matter, then try again.")
        return ids[0]

    def _add(
        self, actor: Actor, matter: Matter, found: Sequence[Proposal], received: Received
    ) -> tuple[tuple[QueuedProposal, ...], int]:
        with self._store.writing() as session:
            self._matters.require(session, actor, matter.id, to_change=True)  # it may have been erased meanwhile
            rows, added = self._queue.add(session, actor, matter, found, received)
            return self._shown(session, rows), added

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
            as_proposal(session, row, its.matter, people[row.proposed_by], self._clock.today(its.matter))
            for row in rows
            if (its := matters[row.matter_id])
        )


def outcome_in_words(draft: Draft, matter: Matter, found: int, added: int) -> str:
    if added:
        return f"{added} {'proposal waits' if added == 1 else 'proposals wait'} for the supervisor of {matter.id}."
    if found:
        return "This has been handed in before, so nothing was added."
    if not draft.sender or is_ours(draft.sender, matter):
        return "No instruction, verified fact or finished step was found."
    if matter.roles_of(draft.sender) == {Role.INSURER}:
        return f"This insurer has not been named as a source of authority in {matter.id}, so it proposes nothing."
    return f"This is from neither the client in {matter.id} nor the firm, so it proposes nothing."


def _remedies(queued: Sequence[QueuedProposal], found: Sequence[Proposal], received: Received) -> Iterator[str]:
    """For words that were decided on before, and so were not queued again."""
    if dismissed := sum(each.state == State.DISMISSED for each in queued):
        yield "A proposal from it was dismissed." if dismissed == 1 else f"{dismissed} of its proposals were dismissed."
        them = "it" if dismissed == 1 else "them"
        yield f"The supervisor can bring {them} back with Recover, under Dismissed on the Proposals page."
    quoted = [words for words, depth in map(received.said, found) if depth]
    if any(each.state == State.CONFIRMED and words in each.passage for each in queued for words in quoted):
        yield "Words that it quotes were confirmed earlier. If they have been said again, hand in that message itself."


def with_unread(said: str, unread: Sequence[str]) -> str:
    return f"{said} {unread[0]}, so it was not read." if unread else said


def _keyed(constraint: Constraint, key: str) -> Constraint:
    return constraint.model_copy(update={"key": key})
