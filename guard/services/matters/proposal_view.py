"""A proposal as its supervisor sees it: beside the constraint that it would replace, as that stands now."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlmodel import Session, col, select

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.confirming.preview import left_alone, preview
from guard.intake.instructions import Question
from guard.intake.suggest.changes import free_key
from guard.intake.suggest.proposal import UNFINISHED, Proposal
from guard.kinds import FieldError, build_constraint, read_back
from guard.services.people.directory import Who
from guard.store.proposals import AllowedDraftRow, ProposalRow
from guard.store.tables import ConstraintRow


class State(StrEnum):
    WAITING = "waiting"
    CONFIRMED = "confirmed"
    DISMISSED = "dismissed"


@dataclass(frozen=True, slots=True)
class QueuedProposal:
    id: int
    matter_id: str
    matter_title: str
    state: State
    action: str  # new, supersede, done or lift
    constraint: Constraint  # what confirming it saves
    read_back: str
    passage: str
    where: str
    origin: str  # the message's subject and sender, or the file's name
    questions: tuple[Question, ...]
    not_kept: tuple[str, ...]
    replaces: Constraint | None  # as it stands now; None for a new one
    outdated: bool  # `replaces` has changed since this was proposed
    at: datetime
    proposed_by: Who
    by_agent: bool
    decided_at: datetime | None
    from_inbox: bool
    unfinished: Mapping[str, Any] | None  # the fields so far: it must be corrected before it can be confirmed
    replaces_read_back: str | None
    cautions: tuple[str, ...]  # what else confirming it would do, or fail to do
    has_later: bool  # a later proposal for the same constraint is waiting too
    would_allow: tuple[str, ...]  # the checks of drafts that broke `replaces` and keep to this, newest first


def as_proposal(session: Session, row: ProposalRow, matter: Matter, proposer: Who, today: date) -> QueuedProposal:
    constraint = to_be_saved(session, row, matter)
    old = matter.constraint(constraint.key) if row.replaces and row.state == State.WAITING else None
    later = select(ProposalRow.fields).where(*changes_waiting(matter), ProposalRow.id > row.id)
    allowed = select(AllowedDraftRow.check_id).where(AllowedDraftRow.proposal_id == row.id)
    return QueuedProposal(
        row.id,
        matter.id,
        matter.title,
        State(row.state),
        row.action,
        constraint,
        UNFINISHED if row.unfinished else read_back(constraint, matter),
        row.passage,
        row.place,
        row.origin,
        tuple(Question(*each) for each in row.questions),
        tuple(row.not_kept),
        old,
        old is not None and old.version != row.replaces,
        row.at,
        proposer,
        row.by_agent,
        row.decided_at,
        from_inbox=row.from_inbox,
        unfinished=row.unfinished,
        replaces_read_back=read_back(old, matter) if old else None,
        cautions=_cautions(row, constraint, matter, today),
        has_later=old is not None and any(fields["key"] == old.key for fields in session.exec(later)),
        would_allow=tuple(session.exec(allowed.order_by(col(AllowedDraftRow.at).desc()))) if old else (),
    )


def _cautions(row: ProposalRow, constraint: Constraint, matter: Matter, today: date) -> tuple[str, ...]:
    """One click saves it, so the queue says what the read-back would have."""
    if row.unfinished or row.state != State.WAITING:
        return ()
    if row.action == "new":
        constraint = constraint.model_copy(update={"key": free_key(constraint.key, matter)})
    seen = preview(constraint, matter, today)
    moved = tuple(f"{key} {'is lifted' if row.action == 'lift' else 'changes'} with it." for key, _ in seen.followers)
    if row.action in ("done", "lift"):
        return (*moved, *(left_alone(seen.old, matter, today) if seen.old else ()))
    unheard = [seen.unreached.sentence] if seen.unreached else []
    return (*moved, *(each.sentence for each in seen.clashes), *unheard, *seen.cautions)


def fields_of(proposal: Proposal | QueuedProposal) -> dict[str, Any]:
    """As a matter file gives them, with what is known of an unfinished one."""
    return proposal.constraint.as_fields() | dict(proposal.unfinished or {}) | {"key": proposal.constraint.key}


def changes_waiting(matter: Matter) -> tuple[Any, ...]:
    """The conditions for a proposal that would change one of the matter's constraints."""
    return ProposalRow.matter_id == matter.id, ProposalRow.state == State.WAITING, col(ProposalRow.replaces) > 0


def to_be_saved(session: Session, row: ProposalRow, matter: Matter) -> Constraint:
    """Only what the mail changed is news. Whatever else the supervisor has changed since then stays."""
    proposed = build_constraint(row.fields, locale=matter.locale)
    now = matter.constraint(proposed.key) if row.replaces and row.state == State.WAITING else None
    if now is None or now.version == row.replaces or now.kind != proposed.kind:
        return proposed
    version = select(ConstraintRow.fields).where(ConstraintRow.matter_id == matter.id, ConstraintRow.key == now.key)
    then = session.exec(version.where(ConstraintRow.version == row.replaces)).one()
    news = {name: row.fields.get(name) for name in {*then, *row.fields} if then.get(name) != row.fields.get(name)}
    if row.action == "supersede":  # a new instruction that stayed lifted would never warn
        news |= {name: row.fields.get(name) for name in ("says", "source", "recorded", "lifted")}
    try:
        return build_constraint(now.as_fields() | news, locale=matter.locale)
    except FieldError:  # such as a floor above the new ceiling
        return proposed
