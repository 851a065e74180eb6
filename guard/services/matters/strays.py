"""What is going astray from each of a draft's matters, for a constraint that looks for the wrong person."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlmodel import Session

from guard.deciding.intending import meant_for_others
from guard.deciding.straying import Evidence, mistyped_in, strays_in
from guard.domain.matter import Matter
from guard.domain.scope import is_scope
from guard.domain.stray import Stray
from guard.services.matters.acquaintance import OwnPeople
from guard.services.matters.lookup import MatterLookup
from guard.store import signs
from guard.store.key import Key
from guard.store.matters import StoredMatter


def strays_by_matter(
    session: Session,
    matters: MatterLookup,
    evidence: Evidence,
    is_walled: Callable[[StoredMatter], bool],
    key: Key | None,
) -> dict[str, tuple[Stray, ...]]:
    """`is_walled` is of the sender."""
    kept: dict[str, StoredMatter | None] = {}

    def opened(matter_id: str) -> Matter | None:
        if matter_id not in kept:
            kept[matter_id] = None if is_scope(matter_id) else matters.stored(session, matter_id)
        stored = kept[matter_id]
        return stored.matter if stored and not stored.closed_at else None

    def near() -> Sequence[tuple[str, str]]:
        return signs.addresses_near(session, evidence.senders, whole_firm=evidence.has_few_matters())

    found: dict[str, tuple[Stray, ...]] = defaultdict(tuple)
    strays = list(strays_in(evidence, opened))
    if not strays:
        meant = meant_for_others(evidence, OwnPeople(session, key, evidence), opened)
        strays = [(each, stray) for each, stray in meant if (owner := kept[each]) and not is_walled(owner)]
    for matter_id, stray in strays:
        owner, home = kept[matter_id], kept.get(stray.matter_id or "")
        # The sentence is logged under the owner, where its supervisor reads it too.
        may_be_named = owner and home and not is_walled(home) and _admits(home.matter, owner.matter.supervisor)
        found[matter_id] += (stray if may_be_named else replace(stray, party=None, matter_id=None),)
    for matter_id, stray in () if found or evidence.shows_a_matter else mistyped_in(evidence, near, opened):
        if (owner := kept[matter_id]) and not is_walled(owner):
            found[matter_id] += (stray,)
    return dict(found)


def _admits(matter: Matter, address: str) -> bool:
    return not matter.team or address in (matter.supervisor, *matter.team)
