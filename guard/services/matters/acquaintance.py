"""The people of a sender's own matters: those in the record, and those whom their mail has greeted.

A greeting is kept as a keyed digest among its matter's threads, and is erased with them.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlmodel import Session

from guard.deciding.intending import Listed
from guard.deciding.straying import Evidence
from guard.domain.draft import Draft
from guard.domain.matter import Matter
from guard.meaning.namesakes import could_be_called, greeting_of
from guard.store import signs
from guard.store.key import Key


@dataclass(frozen=True, slots=True)
class OwnPeople:
    session: Session
    key: Key | None  # without it, only the record is known
    evidence: Evidence

    def listed(self) -> Sequence[Listed]:
        rows = signs.parties_near(self.session, self.evidence.senders, whole_firm=self.evidence.has_few_matters())
        return [Listed(*row) for row in rows]

    def greeted_in(self, names: Sequence[str]) -> Collection[str]:
        keys = [_greeted(self.key, name) for name in names] if self.key else []
        return signs.threads_near(self.session, keys, self.evidence.senders, whole_firm=self.evidence.has_few_matters())

    def was_called(self, address: str, names: Sequence[str]) -> bool:
        return bool(self.key and signs.threads(self.session, [_called(self.key, address, name) for name in names]))


def learn_greeting(session: Session, matter: Matter, draft: Draft, key: Key) -> None:
    if keys := _greeting_keys(draft, matter, key):
        signs.remember(session, keys, matter.id)


def _greeting_keys(draft: Draft, matter: Matter, key: Key) -> list[str]:
    """A name that fits a party's address is one of the matter's people. Any other is a nickname, or a desk's."""
    parties, names = [each for each in draft.to if matter.parties_at(each)], greeting_of(draft)
    if fitting := [name for name in names if any(could_be_called(each, name) for each in parties)]:
        return [_greeted(key, name) for name in fitting]
    return [_called(key, parties[0], name) for name in names] if len(parties) == 1 else []


def _greeted(key: Key, name: str) -> str:
    return key.digest("greeted", name)


def _called(key: Key, address: str, name: str) -> str:
    return key.digest("called", address, name)
