"""What has already been answered for a draft: acknowledged by its sender, or approved by the supervisor."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from sqlmodel import Session, col, select

from guard.domain.constraint import Constraint
from guard.domain.values import Level
from guard.domain.verdict import Reason
from guard.services.checking.events import Conflict
from guard.services.checking.fingerprint import Fingerprint, essence
from guard.store.audit_tables import CheckRow, ExcuseRow
from guard.store.database import Store
from guard.store.key import Key
from guard.store.matters import StoredMatter


def passage_mark(key: Key, passage: str | None) -> str | None:
    return key.digest("passage", words) if (words := essence(passage or "")) else None


def excuse(session: Session, key: Key, check: CheckRow, conflicts: Iterable[Conflict], reason: Reason) -> None:
    """An acknowledgement follows its passage through later edits. An approval covers that one draft."""
    session.add_all(
        ExcuseRow(
            matter_id=conflict.matter_id,
            person_id=check.principal_id or check.person_id,
            number=conflict.number,
            version=conflict.version,
            reason=reason,
            gap=conflict.unchecked,
            content=check.content,
            passage=passage_mark(key, conflict.passage) if reason == Reason.ACKNOWLEDGED else None,
            recipients=check.recipients,
            check_id=check.id,
        )
        for conflict in conflicts
    )


@dataclass
class Excuses:
    """For one draft and one matter. The store is asked only once something has been found."""

    store: Store
    key: Key
    stored: StoredMatter
    senders: Collection[str]
    fingerprint: Fingerprint
    partly: bool
    answered: Collection[Conflict]  # what the hook already put to the sender about this very draft

    @cached_property
    def _rows(self) -> list[ExcuseRow]:
        query = select(ExcuseRow).where(
            ExcuseRow.matter_id == self.stored.matter.id, col(ExcuseRow.person_id).in_(self.senders)
        )
        with self.store.reading() as session:
            return [row for row in session.exec(query) if self.fingerprint.goes_to(row.recipients, partly=self.partly)]

    def reason(self, constraint: Constraint, passage: str | None, *, gap: bool = False) -> Reason | None:
        this = self.stored.numbers[constraint.key], constraint.version
        mark = passage_mark(self.key, passage)
        for row in self._rows:
            same = row.content == self.fingerprint.content or (mark is not None and row.passage == mark)
            if same and (row.number, row.version) == this and (gap or not row.gap):
                return Reason(row.reason)
        for each in self.answered if constraint.level != Level.STOP else ():
            same = (each.matter_id, each.number, each.version) == (self.stored.matter.id, *this)
            if same and (gap or not each.unchecked):
                return Reason.ACKNOWLEDGED
        return None
