"""Find instructions, verified facts and finished steps in a client's email, a memo or an attendance note."""

from __future__ import annotations

from datetime import date

from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.plain import understand
from guard.intake.suggest.proposal import Proposal
from guard.language.sentences import sentences_of

__all__ = ["Proposal", "suggest"]


def suggest(draft: Draft, matter: Matter, today: date, *, source: str | None = None) -> tuple[Proposal, ...]:
    """`source` is what warnings will cite; by default "client email", "internal email" or the document's name."""
    if draft.sender and matter.roles_of(draft.sender) - {Role.CLIENT}:
        return ()
    found = [(p, s, understand(s, matter)) for p in draft.body if p.layer == "text" for s in sentences_of(p.text)]
    return tuple(
        Proposal("new", u.constraint(source or "client email", today), s, p.where, u.read_back)
        for p, s, u in found
        if u.placed
    )
