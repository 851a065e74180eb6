"""The index from addresses, names, references and threads to open matters. No lookup here lists a crowd."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import ColumnElement, bindparam, delete, insert, update
from sqlmodel import Session, col, select

from guard.deciding.belonging import CROWD, Candidate, Sign, SignKind, can_crowd
from guard.domain.matter import Party
from guard.domain.scope import is_scope
from guard.store.tables import ConstraintRow, MatterRow, MemberRow, PartyRow, SignCountRow, SignRow, ThreadRow

_MOST_OWN = 200  # matters of one sender that are worth looking through

# Built once, since building one takes longer than running it, and they are run for much of the mail.
_OPEN_BEYOND = select(MatterRow.id).where(col(MatterRow.closed_at).is_(None)).offset(bindparam("matters")).limit(1)
_OWN = select(MemberRow.matter_id).where(col(MemberRow.address).in_(bindparam("addresses", expanding=True)))
_ADDRESSES = select(SignRow.key, SignRow.matter_id).where(
    (col(SignRow.kind) == SignKind.PRINCIPAL.value) | (col(SignRow.kind) == SignKind.CONTACT.value)
)
_IN_OWN_MATTERS = _ADDRESSES.where(col(SignRow.matter_id).in_(_OWN.limit(_MOST_OWN)))
_IN_OPEN_TO_ALL = _ADDRESSES.where(col(SignRow.matter_id).in_(select(MatterRow.id).where(col(MatterRow.whole_firm))))
_KNOWN = select(ThreadRow.key).where(
    col(ThreadRow.key).in_(bindparam("keys", expanding=True)), col(ThreadRow.matter_id) == bindparam("matter_id")
)


def chunks(values: Collection[str], size: int = 2000) -> Iterator[Sequence[str]]:
    listed = list(values)
    return (listed[n : n + size] for n in range(0, len(listed), size))


def index(session: Session, matter_id: str, signs: Collection[Sign]) -> None:
    """Replaces a matter's signs."""
    run = session.connection().execute
    mine = select(SignRow.key, SignRow.kind, SignRow.phrase).where(SignRow.matter_id == matter_id)
    before = {Sign(*row) for row in session.exec(mine)}
    if before == set(signs):
        return
    run(delete(SignRow).where(col(SignRow.matter_id) == matter_id))
    if signs:
        run(
            insert(SignRow), [{"key": s.key, "matter_id": matter_id, "kind": s.kind, "phrase": s.phrase} for s in signs]
        )
    old, new, key = {sign.key for sign in before}, {sign.key for sign in signs}, col(SignCountRow.key)
    for gone in chunks(old - new):
        run(update(SignCountRow).where(key.in_(gone)).values(matters=SignCountRow.matters - 1))
        run(delete(SignCountRow).where(key.in_(gone), col(SignCountRow.matters) == 0))
    for added in chunks(new - old):
        raised = update(SignCountRow).where(key.in_(added)).values(matters=SignCountRow.matters + 1)
        if fresh := set(added) - set(run(raised.returning(key)).scalars()):
            run(insert(SignCountRow), [{"key": each, "matters": 1} for each in fresh])


def threads(session: Session, keys: Collection[str]) -> dict[str, bool]:
    """The open matters that these messages were found to be about, and whether someone chose each."""
    query = (
        select(ThreadRow.matter_id, ThreadRow.chosen_by)
        .join(MatterRow)
        .where(col(ThreadRow.key).in_(keys), col(MatterRow.closed_at).is_(None))
    )
    found: dict[str, bool] = defaultdict(bool)
    for matter_id, chosen_by in session.exec(query) if keys else ():
        found[matter_id] |= chosen_by is not None
    return dict(found)


def remember(session: Session, keys: Collection[str], matter_id: str, chosen_by: str | None = None) -> None:
    known = set(session.connection().execute(_KNOWN, {"keys": list(keys), "matter_id": matter_id}).scalars())
    if fresh := set(keys) - known:
        rows = [{"key": key, "matter_id": matter_id, "chosen_by": chosen_by} for key in fresh]
        session.connection().execute(insert(ThreadRow), rows)


def forget(session: Session, keys: Collection[str], matter_ids: Collection[str]) -> None:
    which = col(ThreadRow.key).in_(keys), col(ThreadRow.matter_id).in_(matter_ids)
    session.connection().execute(delete(ThreadRow).where(*which))


def constrained(session: Session, limit: int, keys: Collection[str] | None = None) -> Sequence[str]:
    """Open matters that have ever had a constraint and, if `keys` are given, have one of those."""
    recorded = select(ConstraintRow.id).where(ConstraintRow.matter_id == MatterRow.id).exists()
    query = select(MatterRow.id).where(col(MatterRow.closed_at).is_(None), recorded)
    if keys is not None:
        query = query.where(col(MatterRow.id).in_(select(SignRow.matter_id).where(col(SignRow.key).in_(keys))))
    return session.exec(query.limit(limit)).all()


def matters_with(session: Session, limit: int, keys: Collection[str]) -> Sequence[str]:
    return session.exec(select(SignRow.matter_id).where(col(SignRow.key).in_(keys)).limit(limit)).all()


def at_most(session: Session, matters: int) -> bool:
    """Whether no more than this many are open."""
    return session.connection().execute(_OPEN_BEYOND, {"matters": matters}).first() is None


def addresses_near(session: Session, addresses: Collection[str], *, whole_firm: bool) -> Sequence[tuple[str, str]]:
    """The mailboxes and domains in one person's matters, each with its matter. `whole_firm` adds those open to all."""
    run = session.connection().execute
    rows = [*run(_IN_OWN_MATTERS, {"addresses": list(addresses)}), *(run(_IN_OPEN_TO_ALL) if whole_firm else ())]
    return [(key[1:], matter_id) for key, matter_id in rows]


def parties_near(session: Session, addresses: Collection[str], *, whole_firm: bool) -> list[tuple[str, str, Party]]:
    """The parties of one person's open matters, each after its matter's id and title."""
    query = select(PartyRow, MatterRow.title).join(MatterRow).where(_is_near(addresses, whole_firm))
    return [
        (row.matter_id, title, Party(**{name: getattr(row, name) for name in Party.model_fields}))
        for row, title in session.exec(query)
        if not is_scope(row.matter_id)
    ]


def threads_near(session: Session, keys: Collection[str], addresses: Collection[str], *, whole_firm: bool) -> set[str]:
    """Those of one person's open matters that have one of these keys."""
    near = select(MatterRow.id).where(_is_near(addresses, whole_firm))
    query = select(ThreadRow.matter_id).where(col(ThreadRow.key).in_(keys), col(ThreadRow.matter_id).in_(near))
    return set(session.exec(query)) if keys else set()


def _is_near(addresses: Collection[str], whole_firm: bool) -> ColumnElement[bool]:
    is_open = col(MatterRow.closed_at).is_(None)
    named = select(MemberRow.matter_id).join(MatterRow).where(col(MemberRow.address).in_(addresses), is_open)
    is_own = col(MatterRow.id).in_(named.limit(_MOST_OWN).correlate(None))
    return is_own | (col(MatterRow.whole_firm) & is_open) if whole_firm else is_own


def candidates(
    session: Session, keys: Collection[str], in_thread: Collection[str], addresses: Collection[str]
) -> tuple[dict[str, Candidate], dict[str, int]]:
    """The matters that have one of a draft's rarer keys, and how many matters have each of its keys."""
    shared: dict[str, int] = {}
    for some in chunks(keys):
        counts = select(SignCountRow.key, SignCountRow.matters).where(col(SignCountRow.key).in_(some))
        shared.update(session.exec(counts).all())
    crowded = {key for key, matters in shared.items() if matters > CROWD and can_crowd(key)}
    found: dict[str, Candidate] = defaultdict(Candidate, {each: Candidate(in_thread=True) for each in in_thread})
    signs = select(SignRow.matter_id, SignRow.key, SignRow.kind, SignRow.phrase)
    for some in chunks(shared.keys() - crowded):
        for matter_id, *sign in session.exec(signs.where(col(SignRow.key).in_(some))):
            found[matter_id].signs.append(Sign(*sign))

    is_mine = col(MemberRow.address).in_(addresses)
    within = set(found)
    if not found and any(not key.startswith("@") for key in crowded):
        # A bank's name and a court's address are both crowded, yet the sender may have just one matter with both.
        own = session.exec(select(MemberRow.matter_id).where(is_mine).limit(_MOST_OWN + 1)).all()
        within = set(own) if len(own) <= _MOST_OWN else set()
    for some in chunks(within) if crowded else ():
        for matter_id, *sign in session.exec(signs.where(col(SignRow.matter_id).in_(some))):
            if sign[0] in crowded:
                found[matter_id].signs.append(Sign(*sign))

    on_team = select(MemberRow.matter_id).where(is_mine, MemberRow.matter_id == MatterRow.id).exists()
    for some in chunks(found):
        for matter_id, whole_firm, named in session.exec(
            select(MatterRow.id, MatterRow.whole_firm, on_team).where(col(MatterRow.id).in_(some))
        ):
            found[matter_id].whole_firm, found[matter_id].on_team = whole_firm, bool(named)
    return dict(found), shared
