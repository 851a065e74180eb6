"""Keeps every matter in someone's hands. An administrator sees its id and supervisor here, and none of its words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from sqlalchemy import ColumnElement, update
from sqlmodel import Session, col, select

from guard.domain.matter import Matter, covers
from guard.domain.scope import is_scope
from guard.errors import GuardError
from guard.kinds import Kind
from guard.services.access import OPERATOR, Actor, NotAllowedError, Standing, standing
from guard.services.clock import Clock
from guard.services.matters.inheritance import governed
from guard.services.matters.lookup import MatterLookup
from guard.services.matters.succession import before_passing, changes_of_access
from guard.services.people.directory import People, Person, require_administrator
from guard.services.trail import AuditTrail
from guard.services.validation import mailbox
from guard.store.database import Store
from guard.store.matters import StoredMatter, touch, write_details
from guard.store.status import HANDED_OVER, IS_PRIVATE, sign_notes
from guard.store.tables import AliasRow, MatterRow, PersonRow, StatusRow

_HELD = select(AliasRow.address).join(PersonRow).where(PersonRow.active)


@dataclass(frozen=True, slots=True)
class Supervised:
    matter_id: str
    supervisor: str
    closed: bool


class Supervision:
    def __init__(self, store: Store, clock: Clock, trail: AuditTrail, matters: MatterLookup, people: People) -> None:
        self._store = store
        self._clock = clock
        self._trail = trail
        self._matters = matters
        self._people = people

    def questions(self, actor: Actor, matters: Iterable[Matter]) -> tuple[str, ...]:
        """To put before saving: one for each address that these matters would gain, and that nobody here has."""
        unknown: dict[str, dict[str, None]] = {}
        with self._store.reading() as session:
            held, ever = set(session.exec(_HELD)), set(session.exec(select(AliasRow.address)))
            for matter in matters:
                stored = self._matters.stored(session, matter.id)
                # What a matter already names is no business of someone who may not change it.
                before = stored.matter if stored and standing(actor, stored) == Standing.SUPERVISOR else None
                gained = changes_of_access(before, matter)
                for address in (*filter(None, [gained.get("supervisor")]), *gained.get("joined", ())):
                    if address not in held:
                        role = "supervisor" if address == matter.supervisor else "team"
                        unknown.setdefault(address, {})[f"the {role} of {matter.id}"] = None
        return tuple(_question(address, list(places), held, address in ever) for address, places in unknown.items())

    def supervised_by(self, actor: Actor, who: str) -> tuple[Supervised, ...]:
        require_administrator(actor)
        return self._list(col(MatterRow.supervisor).in_(self._people.get(actor, who).addresses))

    def stranded(self, actor: Actor) -> tuple[Supervised, ...]:
        """Matters whose supervisor is unknown, has left or cannot sign in."""
        require_administrator(actor)
        return self._list(col(MatterRow.supervisor).not_in(_HELD.where(col(PersonRow.object_id).is_not(None))))

    def hand_over(self, actor: Actor, matter_id: str, successor: str, *, with_notes: bool = False) -> Person:
        """Names a new supervisor. `with_notes` also gives them the private notes of supervisors who have left."""
        require_administrator(actor)
        with self._store.writing() as session:
            stored = self._matters.require(session, OPERATOR, matter_id)
            before, person = stored.matter, self._successor(actor, address := mailbox(successor))
            if stored.erased_at:
                raise GuardError(f"{before.id} has been erased, so there is nothing to supervise.")
            if self._is_screened(person, self._walls(session, stored)):
                raise GuardError(f"{person.name} cannot take {before.id}. Name someone else for that matter.")
            if before.supervisor != address:
                before_passing(session, before, address)
                # A client's standing instructions have no team but their owner.
                team = (address,) if is_scope(before.id) and before.team else before.team
                after = before.model_copy(update={"supervisor": address, "team": team})
                touch(session, write_details(session, after, session.get_one(MatterRow, before.id)))
                facts, text = {"successor": person.id}, {"access": changes_of_access(before, after)}
                self._trail.add(session, actor, "supervisor_changed", matter_id=before.id, facts=facts, text=text)
            if with_notes:
                self._pass_notes(session, actor, before, person)
            return person

    def withdraw(self, actor: Actor, who: str, successor: str, *, with_notes: bool = False) -> tuple[Supervised, ...]:
        """Withdraws someone's access and hands on the matters that it returns. Whole or not at all."""
        with self._store.writing():
            leaver, matters = self._people.get(actor, who), self.supervised_by(actor, who)
            if self._successor(actor, mailbox(successor)).id == leaver.id:
                raise GuardError(f"{leaver.name} cannot be their own successor. Name someone else.")
            for each in matters:
                self.hand_over(actor, each.matter_id, successor)
            self._people.set_active(actor, leaver.id, False)
            for each in matters if with_notes else ():
                self.hand_over(actor, each.matter_id, successor, with_notes=True)
            return matters

    def _successor(self, actor: Actor, address: str) -> Person:
        person = self._people.get(actor, address)
        if person.id == actor.id:
            raise NotAllowedError("You cannot give yourself a matter. Ask another administrator or the operator.")
        if not person.active:
            raise GuardError(f"{person.name} has left. Name someone else, or restore their access first.")
        # A firm that uses only the command line has no accounts.
        if not (person.object_id or actor.operator):
            raise GuardError(f"{person.name} cannot sign in. Enrol them with their Entra object id first.")
        return person

    def _walls(self, session: Session, stored: StoredMatter) -> Matter:
        """A client can screen someone from all its matters."""
        today = self._clock.today(stored.matter)
        return (stored if is_scope(stored.matter.id) else governed(session, self._matters, stored, today)).matter

    def _is_screened(self, person: Person, matter: Matter) -> bool:
        """An administrator cannot read the matter's walls, and so could not keep them."""
        today = self._clock.today(matter)
        return any(
            "@" in entry and covers(entry, address) and not matter.is_among(address, each.except_)
            for each in matter.constraints
            if isinstance(each, Kind) and each.in_force(today)
            for entry in (*each.barred_recipients, *(each.to if each.applies_on_mention else ()))
            for address in person.addresses
        )

    def _pass_notes(self, session: Session, actor: Actor, before: Matter, successor: Person) -> None:
        former = session.exec(select(PersonRow).join(AliasRow).where(AliasRow.address == before.supervisor)).first()
        if former and former.active and former.id != successor.id:
            raise GuardError(
                f"{former.name} has not left, so only they can hand over their private notes. "
                "Name the new supervisor without the notes."
            )
        sign_notes(session, before.supervisor)
        gone = col(StatusRow.person_id).not_in(select(PersonRow.id).where(PersonRow.active))
        notes = update(StatusRow).where(IS_PRIVATE, col(StatusRow.matter_id) == before.id, gone)
        session.exec(notes.values(person_id=successor.id, kind=HANDED_OVER))
        self._trail.add(session, actor, "notes_handed_over", matter_id=before.id, facts={"person": successor.id})

    def _list(self, condition: ColumnElement[bool]) -> tuple[Supervised, ...]:
        query = select(MatterRow).where(condition, col(MatterRow.erased_at).is_(None))
        with self._store.reading() as session:
            rows = session.exec(query.order_by(col(MatterRow.folded_id)))
            return tuple(Supervised(row.id, row.supervisor, row.closed_at is not None) for row in rows)


def _question(address: str, places: list[str], held: set[str], has_left: bool) -> str:
    where = places[0] + (f" and {len(places) - 1:,} more" if places[1:] else "")
    if has_left:
        return f"{address} ({where}) belongs to someone who has left. Name someone else."
    # At one firm every domain is alike, which would make any two addresses look close.
    local, _, domain = address.partition("@")
    by_local = {each.partition("@")[0]: each for each in sorted(held, key=lambda each: each.endswith(f"@{domain}"))}
    close = get_close_matches(local, by_local, 1, 0.65)
    remedy = f"Did you mean {by_local[close[0]]}?" if close else "Check the spelling, or have them enrolled."
    return f"Nobody has the address {address} ({where}). {remedy}"
