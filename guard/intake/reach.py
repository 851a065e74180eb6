"""What "in force" leaves unsaid: people whom a constraint cannot recognise in mail, and a day that will end it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter, Party
from guard.domain.scope import is_scope
from guard.domain.values import Role
from guard.kinds.kind import in_words
from guard.kinds.recipient import Recipient
from guard.language.wording import listed


@dataclass(frozen=True, slots=True)
class Unreached:
    """Those whom a constraint names by role, and whose mail would pass as a stranger's."""

    parties: tuple[Party, ...]  # listed, with no address
    roles: tuple[Role, ...]  # with no party at all
    wholly: bool  # so no mail can bring the constraint into play

    @property
    def sentence(self) -> str:
        whom = listed([*(each.name for each in self.parties), *(in_words([each]) for each in self.roles)], "or")
        effect = "this cannot fire on any mail" if self.wholly else "mail to them is not checked against this"
        return f"The matter has no address for {whom}, so {effect}."


def unreached(constraint: Constraint, matter: Matter) -> Unreached | None:
    if is_scope(matter.id):  # each matter that inherits it has parties of its own
        return None
    groups = (constraint.barred, constraint.alongside) if isinstance(constraint, Recipient) else (constraint.to,)
    known = {Role.THIRD_PARTY, *(party.role for party in matter.parties if party.addresses)}
    dead = [group for group in groups if group and not any("." in each or each in known for each in group)]
    named = {each for group in groups for each in group}
    # A third party with no address is caught all the same, like any stranger.
    missed = set() if Role.THIRD_PARTY in named else named
    parties = tuple(each for each in matter.parties if each.role in missed and not each.addresses)
    roles = tuple(Role(each) for group in dead for each in group if not matter.first(Role(each)))
    return Unreached(parties, roles, bool(dead)) if parties or dead else None


def coming(constraint: Constraint, today: date, written: Callable[[date], str]) -> list[str]:
    days = {"lifted from": constraint.lifted, "step done from": getattr(constraint, "done", None)}
    return [f"{what} {written(day)}" for what, day in days.items() if day and day > today]
