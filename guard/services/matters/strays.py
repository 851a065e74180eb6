"""Adds to a draft's matters what is going astray from each, for a constraint that looks for the wrong person."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from sqlmodel import Session

from guard.deciding.straying import Evidence, looking_for_strays, strays_in
from guard.domain.matter import Matter
from guard.domain.scope import is_scope
from guard.domain.stray import Stray
from guard.services.clock import Clock
from guard.services.matters.inheritance import governed
from guard.services.matters.lookup import MatterLookup
from guard.store.matters import StoredMatter


def strays_by_matter(
    session: Session, matters: MatterLookup, clock: Clock, evidence: Evidence, is_walled: Callable[[StoredMatter], bool]
) -> dict[str, tuple[Stray, ...]]:
    """Only for matters in which such a constraint is in force. `is_walled` is of the sender."""
    kept: dict[str, StoredMatter | None] = {}

    def opened(matter_id: str) -> Matter | None:
        if matter_id not in kept:
            kept[matter_id] = None if is_scope(matter_id) else matters.stored(session, matter_id)
        stored = kept[matter_id]
        return stored.matter if stored and not stored.closed_at else None

    found: dict[str, list[Stray]] = defaultdict(list)
    for matter_id, stray in strays_in(evidence, opened):
        owner, home = kept[matter_id], kept.get(stray.matter_id or "")
        # The sentence is logged under the owner, so its supervisor reads it too.
        may_be_named = owner and home and not is_walled(home) and _admits(home.matter, owner.matter.supervisor)
        found[matter_id].append(stray if may_be_named else replace(stray, party=None, matter_id=None))
    owners = (stored for each in found if (stored := kept[each]))
    return {each.matter.id: tuple(found[each.matter.id]) for each in owners if _looks(session, matters, clock, each)}


def _admits(matter: Matter, address: str) -> bool:
    return not matter.team or address in (matter.supervisor, *matter.team)


def _looks(session: Session, matters: MatterLookup, clock: Clock, stored: StoredMatter) -> bool:
    today = clock.today(stored.matter)
    return any(each.in_force(today) for each in looking_for_strays(governed(session, matters, stored, today).matter))
