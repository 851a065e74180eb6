"""Standing instructions in a check: who speaks for mail with no matter, and saying each thing once."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, or_
from sqlmodel import Session, col, select

from guard.deciding.belonging import Tie, address_keys, addressees, signs_of
from guard.deciding.inheriting import acts_for
from guard.domain.matter import Matter
from guard.domain.scope import FIRM, is_scope
from guard.services.access import Actor, Standing, matters_of
from guard.services.checking.attempt import Attempt
from guard.services.checking.judged import Item, Judged
from guard.services.matters.finder import Found, Placing
from guard.services.matters.lookup import MatterLookup
from guard.store.tables import MatterRow, SignRow

_MOST_OPENED = 50  # of the sender's matters with a client's name or address, to find one that is the client's

_Point = tuple[int, str | None, str]


def scopes_for(
    session: Session, matters: MatterLookup, attempt: Attempt, placing: Placing, stopped_by: Collection[str]
) -> list[Found]:
    """With no sure matter, the firm and any client who is a recipient. Naming a matter does not lift their stop."""
    stopping = (matters.stored(session, each) for each in stopped_by if is_scope(each))
    found = {each.matter.id: Found(each, Tie.STOPPED, False) for each in stopping if each and not each.closed_at}
    draft = attempt.draft
    keys = {key for address in draft.recipients for key in address_keys(address)}
    for scope in () if placing.is_sure else matters.scopes(session, keys):
        matter, unknown = scope.matter, draft.unexpanded or not draft.recipients
        covers = unknown or any(addressees(each, matter, draft.recipients) for each in matter.constraints)
        if covers and (matter.id == FIRM or _no_wall_between(session, matters, attempt, placing, matter)):
            found[matter.id] = Found(scope, Tie.STANDING, False)
    return list(found.values())


def _no_wall_between(
    session: Session, matters: MatterLookup, attempt: Attempt, placing: Placing, client: Matter
) -> bool:
    """The sender will be told the client's instruction, and its owner will read the mail, whichever matter it is on.

    So the sender must work for the client, and the owner must be on every matter on which they do.
    """
    if any(each.walled and each.tie != Tie.MENTION and acts_for(each.stored.matter, client) for each in placing.found):
        return False
    senders = [each for each in (attempt.actor, attempt.principal) if each]
    if any(client.supervisor in each.addresses and not each.agent for each in senders):
        return True
    owner = Actor("", "", addresses=frozenset({client.supervisor}), signed_in=True)
    # A wall goes by the address alone, so it is the same at the gateway.
    senders_own = or_(*(matters_of(replace(each, signed_in=True), Standing.TEAM) for each in senders))
    named = select(SignRow.matter_id).where(col(SignRow.key).in_({sign.key for sign in signs_of(client)}))
    query = select(MatterRow.id).where(col(MatterRow.id).in_(named), senders_own).limit(_MOST_OPENED)

    def has_one(where: ColumnElement[bool]) -> bool:
        likely = (matters.stored(session, each) for each in session.exec(query.where(where)).all())
        return any(each and acts_for(each.matter, client) for each in likely)

    return has_one(matters_of(owner, Standing.TEAM)) and not has_one(~matters_of(owner, Standing.TEAM))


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
