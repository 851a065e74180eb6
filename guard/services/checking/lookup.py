"""Fetches a logged check for the other services, as the actor may see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import Session

from guard.domain.unchecked import WhenUnchecked
from guard.services.access import Actor, NotFoundError, Standing, place_in, standing
from guard.services.checking.events import Event, Stage, parts_of, stories
from guard.services.checking.requests import (
    GRANTED,
    OUT_OF_DATE,
    REFUSED,
    WAITING,
    are_current,
    is_over,
    overall,
    requests_for,
)
from guard.services.checking.views import Check, View, answer, scopes_told
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import who_are
from guard.store.audit_tables import CheckRow


class CheckLookup:
    def __init__(self, matters: MatterLookup, risk_contact: str | None, when_unchecked: WhenUnchecked) -> None:
        self._matters = matters
        self.risk_contact = risk_contact
        self.when_unchecked = when_unchecked

    def require(self, session: Session, actor: Actor, check_id: str) -> tuple[CheckRow, list[Event], Check]:
        row = session.get(CheckRow, check_id) if actor.signed_in else None
        if row:
            story = stories(session, [row.id])[row.id]
            own = is_sender(actor, row)
            view = self.view(session, actor, story, row if own else None)
            if own or actor.operator or Standing.SUPERVISOR in view.standings.values():
                return row, story, self.seen(session, row, story, view, as_sender=own or actor.operator)
        raise NotFoundError("There is no such check, or it is not yours. Sign in as the person who sent the draft.")

    def as_sender(self, session: Session, actor: Actor, row: CheckRow) -> Check:
        story = stories(session, [row.id])[row.id]
        return self.seen(session, row, story, self.view(session, actor, story, row), as_sender=True)

    def seen(self, session: Session, row: CheckRow, story: Sequence[Event], view: View, *, as_sender: bool) -> Check:
        """The check as it was logged, and where its send now stands with the supervisor."""
        check = answer(story, view, who_are(session, [row.person_id])[row.person_id], as_sender=as_sender)
        asked = requests_for(session, row, story) if row.verdict != "silent" else []
        asked = [each for each in asked if as_sender or view.standings.get(each.matter_id) == Standing.SUPERVISOR]
        state = overall(asked)
        if state in (WAITING, GRANTED) and not (check.outcome and check.outcome.has_left):
            current = (
                are_current(session, self._matters, part.conflicts(), part.matter_id) for part in parts_of(story)
            )
            state = state if all(current) else OUT_OF_DATE
        replies = (each.reply for each in asked if view.standings.get(each.matter_id))
        refused_earlier = state == REFUSED and all(each.check_id != row.id for each in asked)
        return replace(
            check,
            send_id=row.send_id,
            approval=state,
            requests=tuple(each.id for each in asked),
            supervisor_reply=" ".join(replies).strip() or None,
            may_ask=check.needs_approval and (state is None or refused_earlier) and not is_over(row),
        )

    def view(self, session: Session, actor: Actor, story: Sequence[Event], own: CheckRow | None) -> View:
        ids = {event.matter_id for event in story}
        matters = {each: stored for each in ids if (stored := self._matters.stored(session, each))}
        places = {each: standing(actor, stored) for each, stored in matters.items()}
        if own:
            people = [actor, *(each for each in actor.principals if each.id in (own.principal_id, own.person_id))]
            for each, stored in matters.items():
                places[each] = max(places[each], min(Standing.TEAM, max(place_in(one, stored) for one in people)))
            places |= {each: max(places[each], Standing.TEAM) for each in scopes_told(story)}
        if actor.operator:  # what was held with no matter has no supervisor
            places[None] = Standing.SUPERVISOR
        return View(matters, places, self.risk_contact, self.when_unchecked)


def is_sender(actor: Actor, row: CheckRow) -> bool:
    """The sender, the person that they sent for, or a delegate of the mailbox that the mail was seen to come from."""
    for_mailbox = row.stage != Stage.BEFORE and any(each.id == row.person_id for each in actor.principals)
    return actor.id in (row.person_id, row.principal_id) or for_mailbox
