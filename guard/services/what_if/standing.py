"""Standing instructions in a replay: those that a message would meet, or one scope's tried by themselves."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import date

from sqlmodel import Session

from guard.deciding.belonging import Tie, address_keys, narrowed
from guard.deciding.inheriting import acts_for, client_keys, needs_no_matter
from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.domain.scope import FIRM, inherited_key
from guard.services.days import day_of
from guard.services.matters.inheritance import governed, without_the_firms
from guard.services.matters.lookup import MatterLookup
from guard.store.database import Store
from guard.store.matters import StoredMatter
from guard.store.scopes import grants_of, scopes_with

Pair = tuple[Matter | None, Matter]  # before and after


class Inheriting:
    """With no store there are no matters, so all mail belongs to none."""

    def __init__(self, store: Store | None, timezone: str | None) -> None:
        self._store, self._timezone, self._matters = store, timezone, MatterLookup()

    def governing(self, draft: Draft, ties: Mapping[str, Tie]) -> list[Matter]:
        """All that the store would check it against today."""
        if self._store is None:
            return []
        found = []
        with self._store.reading() as session:
            scopes = () if _is_sure(ties) else scopes_with(session, _recipient_keys(draft))
            for stored, tie in self._stored(session, dict.fromkeys(scopes, Tie.STANDING) | dict(ties)):
                whole = governed(session, self._matters, stored, self._day(draft, stored.matter))
                matter = narrowed((without_the_firms(whole) if tie == Tie.MENTION else whole).matter, tie)
                found += [matter] if matter.constraints or tie != Tie.STANDING else []
        return found

    def with_inherited(self, draft: Draft, matter: Matter) -> Matter:
        """A stored matter, perhaps as it is only being tried."""
        if self._store is None:
            return matter
        with self._store.reading() as session:
            numbers = {each.key: 0 for each in matter.constraints}
            tried = StoredMatter(matter, numbers, False, None, None, grants_of(session, matter.id))
            return governed(session, self._matters, tried, self._day(draft, matter)).matter

    def trying(self, draft: Draft, ties: Mapping[str, Tie], before: Matter | None, after: Matter) -> Iterator[Pair]:
        """Each of the draft's matters that inherits from the scope, with only the scope's constraints."""

        def under(scope: Matter, heir: Matter | None, tie: Tie, excepted: set[str]) -> Matter:
            kept = (
                each.model_copy(update={"key": inherited_key(scope.id, each.key)})
                for each in scope.constraints
                if each.key not in excepted and (heir or needs_no_matter(each, scope))
            )
            return narrowed((heir or scope).model_copy(update={"constraints": tuple(kept)}), tie)

        heirs: list[tuple[Matter | None, Tie, set[str]]] = []
        if not _is_sure(ties) and (after.id == FIRM or client_keys(after) & _recipient_keys(draft)):
            heirs.append((None, Tie.STANDING, set()))
        if self._store:
            with self._store.reading() as session:
                heirs += [
                    (stored.matter, tie, self._excepted(session, draft, stored.matter, after.id))
                    for stored, tie in self._stored(session, ties)
                    if (tie != Tie.MENTION if after.id == FIRM else acts_for(stored.matter, after))
                ]
        for heir in heirs:
            yield before and under(before, *heir), under(after, *heir)

    def _excepted(self, session: Session, draft: Draft, matter: Matter, scope_id: str) -> set[str]:
        day, scope = self._day(draft, matter), self._matters.stored(session, scope_id)
        numbers = {each.number for each in grants_of(session, matter.id) if each.holds(day)}
        return {key for key, number in scope.numbers.items() if number in numbers} if scope else set()

    def _stored(self, session: Session, ties: Mapping[str, Tie]) -> list[tuple[StoredMatter, Tie]]:
        return [(stored, tie) for each, tie in ties.items() if (stored := self._matters.stored(session, each))]

    def _day(self, draft: Draft, matter: Matter) -> date:
        return day_of(draft.dated, matter.timezone, self._timezone)


def _is_sure(ties: Mapping[str, Tie]) -> bool:
    return any(tie != Tie.MENTION for tie in ties.values())


def _recipient_keys(draft: Draft) -> set[str]:
    return {key for address in draft.recipients for key in address_keys(address)}
