"""The firm's people. Entra's ids say who is asking; an administrator says which addresses are theirs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from sqlalchemy import update
from sqlmodel import Session, col, select

from guard.errors import GuardError
from guard.services.access import OPERATOR, Actor, NotAllowedError, NotFoundError
from guard.services.people.identity import checked_object_id, require_unused
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text, mailbox
from guard.store.audit_tables import CheckRow, ExcuseRow
from guard.store.database import Store
from guard.store.signs import chunks
from guard.store.status import sign_notes
from guard.store.tables import AliasRow, DelegateRow, MatterRow, MemberRow, PersonRow


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    address: str | None
    addresses: tuple[str, ...]
    tenant: str | None
    object_id: str | None  # None: cannot sign in
    claimed_address: str | None  # what the token of someone who is not yet enrolled said
    auditor: bool
    administrator: bool
    active: bool
    delegate_for: tuple[str, ...]  # person ids


class People:
    """Wherever a call takes `who`, it is an address or a person's id."""

    def __init__(self, store: Store, trail: AuditTrail) -> None:
        self._store = store
        self._trail = trail

    def sign_in(self, tenant: str, object_id: str, *, name: str = "", address: str = "") -> Actor:
        """Someone who is not enrolled has their mail checked, but is on no team, whatever address the token claims."""
        tenant, object_id = _entra_id(tenant, "tenant"), _entra_id(object_id, "object id")
        with self._store.reading() as session:
            if row := _by_identity(session, tenant, object_id):
                return _signed_in(session, row)
        with self._store.writing() as session:
            if not (row := _by_identity(session, tenant, object_id)):
                claimed = address.strip().lower()[:320] or None
                row = PersonRow(id=uuid4().hex, name=name[:200] or claimed or object_id, claimed_address=claimed)
                row.tenant, row.object_id = tenant, object_id
                session.add(row)
            return _signed_in(session, row)

    def actor(self, person_id: str) -> Actor:
        """For someone whom the door has already signed in. Roles are read afresh."""
        with self._store.reading() as session:
            row = session.get(PersonRow, person_id)
            row = session.get(PersonRow, row.merged_into) if row and row.merged_into else row
            if row is None or row.object_id is None:
                raise NotFoundError("That person cannot sign in. Sign in again.")
            return _signed_in(session, row)

    def on_behalf(self, actor: Actor, address: str) -> Actor:
        """The sender of mail that a trusted door has seen. Walls apply to them, and they can open nothing."""
        if not actor.operator:
            raise NotAllowedError("Only the operator can act on an address alone.")
        address = address.strip().lower()[:320] or "unknown sender"
        with self._store.reading() as session:
            if row := _by_address(session, address):
                return _actor(session, row)
        with self._store.writing() as session:
            return _actor(session, _by_address(session, address) or _add(session, address))

    def enrol(
        self,
        actor: Actor,
        address: str,
        *,
        name: str | None = None,
        tenant: str | None = None,
        object_id: str | None = None,
        aliases: Iterable[str] = (),
        from_entra: bool = False,
    ) -> Person:
        """Adds a person, or addresses and an account to one. Safe to repeat, and never takes what is another's.

        Only Entra's own list, which says whose an object id is, may rename someone.
        """
        require_administrator(actor)
        addresses = list(dict.fromkeys(map(mailbox, (address, *aliases))))
        name = _checked_name(name or "", required=False)
        if bool(tenant) != bool(object_id):
            raise GuardError("An Entra account needs both its tenant and its object id. Give both.")
        identity = (_entra_id(tenant, "tenant"), _entra_id(object_id, "object id")) if tenant and object_id else None
        with self._store.writing() as session:
            if identity and not _by_identity(session, *identity):
                identity = identity[0], checked_object_id(identity[1])
            account = _by_identity(session, *identity) if identity else None
            holders = {each: row for each in addresses if (row := _by_address(session, each))}
            known = account if account and account.address else holders.get(addresses[0]) or account
            _require_another(actor, known, account)
            require_unused(addresses, name, identity, account, holders, from_entra=from_entra)
            before = self._people(session, [known])[0] if known else None
            row = known or _add(session, addresses[0])
            others = {each.id: each for each in (account, *holders.values()) if each and each.id != row.id}
            for other in others.values():
                _merge(session, other, row)
            for each in addresses:
                session.merge(AliasRow(address=each, person_id=row.id))
            row.tenant, row.object_id = identity or (row.tenant, row.object_id)
            row.address, row.claimed_address, row.name = row.address or addresses[0], None, name or row.name
            person = self._people(session, [row])[0]
            if person != before:
                facts = {"person": row.id, "tenant": row.tenant, "object_id": row.object_id}
                text: dict[str, object] = {"addresses": person.addresses}
                if before and before.name not in (row.name, before.address):
                    text |= {"former_name": before.name, "name": row.name}
                self._trail.add(session, actor, "person_enrolled", facts=facts, text=text)
            return person

    def rename(self, actor: Actor, who: str, name: str) -> Person:
        """Past rows of the log show the new name too, so the old one is logged."""
        require_administrator(actor)
        name = _checked_name(name, required=True)
        with self._store.writing() as session:
            row = _named(session, who)
            _require_another(actor, row)
            if row.name != name:
                text = {"former_name": row.name, "name": name}
                row.name = name
                self._trail.add(session, actor, "person_renamed", facts={"person": row.id}, text=text)
            return self._people(session, [row])[0]

    def set_roles(
        self, actor: Actor, who: str, *, auditor: bool | None = None, administrator: bool | None = None
    ) -> Person:
        roles = {"auditor": auditor, "administrator": administrator}
        return self._change(actor, who, {role: held for role, held in roles.items() if held is not None})

    def set_active(self, actor: Actor, who: str, active: bool) -> Person:
        """A leaver cannot sign in, and keeps their addresses so that a namesake does not inherit their matters."""
        with self._store.writing() as session:
            person = self._change(actor, who, {"active": active})
            _require_no_matters(session, actor, () if active else person.addresses)
            return person

    def remove_address(self, actor: Actor, address: str) -> Person:
        require_administrator(actor)
        with self._store.writing() as session:
            row = _named(session, address := mailbox(address))
            _require_another(actor, row)
            _require_no_matters(session, actor, [address])
            sign_notes(session, address)
            session.delete(session.get_one(AliasRow, address))
            if row.address == address:
                row.address = min(_addresses(session, row), default=None)
            self._trail.add(session, actor, "address_removed", facts={"person": row.id}, text={"address": address})
            return self._people(session, [row])[0]

    def set_delegate(self, actor: Actor, delegate: str, principal: str, *, allowed: bool = True) -> Person:
        """A delegate who sends from the principal's mailbox is warned as the principal is, and can answer."""
        require_administrator(actor)
        with self._store.writing() as session:
            row, other = _named(session, delegate), _named(session, principal)
            _require_another(actor, row)
            if row.id == other.id:
                raise GuardError("Nobody can be their own delegate. Name two people.")
            known = session.get(DelegateRow, (row.id, other.id))
            if allowed and not known:
                session.add(DelegateRow(delegate_id=row.id, principal_id=other.id))
            elif known and not allowed:
                session.delete(known)
            if allowed != bool(known):
                facts = {"person": row.id, "principal": other.id, "allowed": allowed}
                self._trail.add(session, actor, "delegate_set", facts=facts)
            return self._people(session, [row])[0]

    def get(self, actor: Actor, who: str) -> Person:
        if who != actor.id:
            require_administrator(actor)
        with self._store.reading() as session:
            return self._people(session, [_named(session, who)])[0]

    def list(self, actor: Actor) -> tuple[Person, ...]:
        require_administrator(actor)
        with self._store.reading() as session:
            query = select(PersonRow).where(col(PersonRow.merged_into).is_(None)).order_by(col(PersonRow.name))
            return self._people(session, session.exec(query).all())

    def unlinked(self, actor: Actor) -> tuple[str, ...]:
        """Addresses on the teams of open matters with which nobody can sign in."""
        require_administrator(actor)
        linked = select(AliasRow.address).join(PersonRow).where(col(PersonRow.object_id).is_not(None))
        named = select(MemberRow.address).join(MatterRow).where(col(MatterRow.closed_at).is_(None)).distinct()
        with self._store.reading() as session:
            return tuple(sorted(set(session.exec(named)) - set(session.exec(linked))))

    def _change(self, actor: Actor, who: str, changes: dict[str, bool]) -> Person:
        require_administrator(actor)
        with self._store.writing() as session:
            row = _named(session, who)
            _require_another(actor, row)
            if changes := {name: value for name, value in changes.items() if getattr(row, name) != value}:
                row.sqlmodel_update(changes)
                self._trail.add(session, actor, "person_changed", facts={"person": row.id, **changes})
            return self._people(session, [row])[0]

    def _people(self, session: Session, rows: Sequence[PersonRow]) -> tuple[Person, ...]:
        addresses, principals = defaultdict(list), defaultdict(list)
        for some in chunks([row.id for row in rows]):
            for alias in session.exec(select(AliasRow).where(col(AliasRow.person_id).in_(some))):
                addresses[alias.person_id].append(alias.address)
            for pair in session.exec(select(DelegateRow).where(col(DelegateRow.delegate_id).in_(some))):
                principals[pair.delegate_id].append(pair.principal_id)
        return tuple(
            Person(
                addresses=tuple(sorted(addresses[row.id])),
                delegate_for=tuple(sorted(principals[row.id])),
                **row.model_dump(exclude={"merged_into"}),
            )
            for row in rows
        )


@dataclass(frozen=True, slots=True)
class Who:
    id: str
    name: str
    address: str | None


def who_are(session: Session, ids: Collection[str]) -> dict[str, Who]:
    """Names to show beside ids that the caller has already been allowed to see."""
    found = {each: Who(each, OPERATOR.name if each == OPERATOR.id else each, None) for each in ids}
    for some in chunks(found):
        query = select(PersonRow.id, PersonRow.name, PersonRow.address).where(col(PersonRow.id).in_(some))
        found |= {row[0]: Who(*row) for row in session.exec(query)}
    return found


def require_administrator(actor: Actor) -> None:
    if not (actor.operator or (actor.oversees and actor.administrator)):
        raise NotAllowedError("Only an administrator can manage people.")


def _require_another(actor: Actor, *rows: PersonRow | None) -> None:
    if any(row and row.id == actor.id for row in rows):
        raise NotAllowedError("You cannot change your own access. Ask another administrator or the operator.")


def _entra_id(text: str, what: str) -> str:
    return checked_text(text, f"The Entra {what}", longest=100).strip("{}").lower()


def _checked_name(name: str, *, required: bool) -> str:
    return checked_text(" ".join(name.split()), "The name", longest=200, required=required)


def _require_no_matters(session: Session, actor: Actor, addresses: Collection[str]) -> None:
    """The operator's script must be able to lock a leaver out whatever they supervise. Its door says what is left."""
    query = select(MatterRow.id).where(col(MatterRow.supervisor).in_(addresses), col(MatterRow.erased_at).is_(None))
    if not actor.operator and (matter_id := session.exec(query.order_by(col(MatterRow.folded_id))).first()):
        raise GuardError(f"That would leave {matter_id} without a supervisor. Name a successor first.")


def _by_identity(session: Session, tenant: str, object_id: str) -> PersonRow | None:
    return session.exec(select(PersonRow).where(PersonRow.tenant == tenant, PersonRow.object_id == object_id)).first()


def _by_address(session: Session, address: str) -> PersonRow | None:
    return session.exec(select(PersonRow).join(AliasRow).where(AliasRow.address == address)).first()


def _named(session: Session, who: str) -> PersonRow:
    if row := _by_address(session, who.strip().lower()) or session.get(PersonRow, who):
        return row
    raise NotFoundError(f"Nobody is known as {who}. Enrol them first.")


def _add(session: Session, address: str) -> PersonRow:
    session.add(row := PersonRow(id=uuid4().hex, name=address, address=address))
    session.flush()
    session.add(AliasRow(address=address, person_id=row.id))
    return row


def _merge(session: Session, other: PersonRow, row: PersonRow) -> None:
    """Two rows turn out to be one person: one had signed in, and the other's mail had been seen."""
    other.merged_into, other.tenant, other.object_id = row.id, None, None
    if row.name == row.address and other.name != other.address:
        row.name = other.name
    for table in (AliasRow, CheckRow, ExcuseRow):
        session.exec(update(table).where(col(table.person_id) == other.id).values(person_id=row.id))
    session.flush()


def _addresses(session: Session, row: PersonRow) -> frozenset[str]:
    return frozenset(session.exec(select(AliasRow.address).where(AliasRow.person_id == row.id)))


def _actor(session: Session, row: PersonRow) -> Actor:
    addresses = _addresses(session, row) if row.active else frozenset()
    return Actor(row.id, row.name, row.address, addresses, row.auditor, row.administrator)


def _signed_in(session: Session, row: PersonRow) -> Actor:
    if not row.active:
        raise NotAllowedError("Your access to the guard has been withdrawn. Ask an administrator.")
    principals = select(PersonRow).where(DelegateRow.delegate_id == row.id, DelegateRow.principal_id == PersonRow.id)
    acts_for = tuple(_actor(session, each) for each in session.exec(principals).all() if each.active)
    return replace(_actor(session, row), signed_in=True, principals=acts_for)
