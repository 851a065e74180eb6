"""Standing instructions in a check: who speaks for mail with no matter, and saying each thing once."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlmodel import Session, col, select

from guard.deciding.belonging import Tie, address_keys
from guard.deciding.inheriting import acts_for
from guard.domain.scope import FIRM, is_scope
from guard.services.access import Actor, Standing, matters_of
from guard.services.checking.attempt import Attempt
from guard.services.checking.judged import Item, Judged
from guard.services.matters.finder import Found, Placing, is_walled
from guard.services.matters.lookup import MatterLookup
from guard.store.matters import StoredMatter
from guard.store.scopes import clients_with
from guard.store.tables import MatterRow, SignRow

_MOST_OPENED = 50  # of the sender's matters with a client's address, to find one that is the client's

_Point = tuple[int, str | None, str]


def scopes_for(
    session: Session, matters: MatterLookup, attempt: Attempt, placing: Placing, stopped_by: Collection[str]
) -> list[Found]:
    """With no sure matter, the firm and any client who is a recipient. Naming a matter does not lift their stop."""
    ties = dict.fromkeys(filter(is_scope, stopped_by), Tie.STOPPED)
    keys = {key for address in attempt.draft.recipients for key in address_keys(address)}
    if not placing.is_sure:
        ties |= dict.fromkeys([FIRM, *clients_with(session, keys)], Tie.STANDING)
    hidden = [each.stored.matter for each in placing.found if each.walled and each.tie != Tie.MENTION]
    found = []
    for scope_id, tie in ties.items():
        scope = matters.stored(session, scope_id)
        # A walled matter of the client's speaks for itself, and its mail is not for the client's owner to read.
        if scope and not scope.closed_at and not any(acts_for(each, scope.matter) for each in hidden):
            found.append(Found(scope, tie, scope_id != FIRM and not _works_for(session, matters, attempt, scope, keys)))
    return found


def _works_for(
    session: Session, matters: MatterLookup, attempt: Attempt, client: StoredMatter, keys: Collection[str]
) -> bool:
    """Whether the sender could read the client's instructions anyway, on the page of a matter of theirs."""
    if not is_walled(attempt.actor, attempt.principal, client):
        return True
    return any(
        (stored := matters.stored(session, each)) and acts_for(stored.matter, client.matter)
        for person in filter(None, (attempt.actor, attempt.principal))
        for each in _matters_with(session, person, keys)
    )


def _matters_with(session: Session, person: Actor, keys: Collection[str]) -> Sequence[str]:
    addressed = select(SignRow.matter_id).where(col(SignRow.key).in_(sorted(keys)[:2000]))
    theirs = matters_of(replace(person, signed_in=True), Standing.TEAM)  # a wall goes by the address alone
    return session.exec(select(MatterRow.id).where(col(MatterRow.id).in_(addressed), theirs).limit(_MOST_OPENED)).all()


def said_once(judged: Sequence[Judged], stopped_by: Collection[str]) -> list[Judged]:
    """Two matters of one draft inherit the same instruction. It stays with the one that stopped it, or the surest."""
    said: set[_Point] = set()
    once = {}
    for each in sorted(judged, key=lambda each: (each.found.stored.matter.id not in stopped_by, each.found.walled)):
        numbers, decision = each.found.stored.numbers, each.decision
        items = [item for item in each.items if _point(item, numbers[item.constraint.key]) not in said]
        said |= {_point(item, number) for item in items if (number := numbers[item.constraint.key]) < 0}
        if len(items) < len(each.items):
            kept = {id(item.finding) for item in items}
            decision = replace(decision, findings=tuple(f for f in decision.findings if id(f) in kept))
        once[id(each)] = replace(each, decision=decision, items=items)
    return [once[id(each)] for each in judged]


def _point(item: Item, number: int) -> _Point:
    return (number, item.finding.where, item.finding.passage) if item.finding else (number, None, item.sentence)
