"""A proposal as its supervisor sees it: beside the constraint that it would replace, as that stands now."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.plain import Question
from guard.kinds import build_constraint, read_back
from guard.services.people.directory import Who
from guard.store.proposals import ProposalRow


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
    action: str  # new, supersede or done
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


def as_proposal(row: ProposalRow, matter: Matter, proposer: Who) -> QueuedProposal:
    constraint, waiting = build_constraint(row.fields, locale=matter.locale), row.state == State.WAITING
    old = matter.constraint(constraint.key) if row.replaces and waiting else None
    outdated = old is not None and old.version != row.replaces
    if old and outdated and row.action == "done" and "done" in type(old).model_fields:
        # Only the step is news: whatever else the supervisor has changed since then stays.
        constraint = build_constraint(old.as_fields() | {"done": row.fields.get("done")}, locale=matter.locale)
    return QueuedProposal(
        row.id,
        matter.id,
        matter.title,
        State(row.state),
        row.action,
        constraint,
        read_back(constraint, matter),
        row.passage,
        row.place,
        row.origin,
        tuple(Question(*each) for each in row.questions),
        tuple(row.not_kept),
        old,
        outdated,
        row.at,
        proposer,
        row.by_agent,
        row.decided_at,
    )
