"""Fetches a logged check for the other services, as the actor may see it."""

from __future__ import annotations

from collections.abc import Sequence

from sqlmodel import Session

from guard.services.access import Actor, NotFoundError, Standing, place_in, standing
from guard.services.checking.events import Event, Stage, stories
from guard.services.checking.views import Check, View, answer
from guard.services.matters.lookup import MatterLookup
from guard.services.people.directory import who_are
from guard.store.audit_tables import CheckRow


class CheckLookup:
    def __init__(self, matters: MatterLookup, risk_contact: str | None) -> None:
        self._matters = matters
        self.risk_contact = risk_contact

    def require(self, session: Session, actor: Actor, check_id: str) -> tuple[CheckRow, list[Event], Check]:
        row = session.get(CheckRow, check_id) if actor.signed_in else None
        if row:
            story = stories(session, [row.id])[row.id]
            own = is_sender(actor, row)
            view = self.view(session, actor, story, row if own else None)
            if own or actor.operator or Standing.SUPERVISOR in view.standings.values():
                sender = who_are(session, [row.person_id])[row.person_id]
                return row, story, answer(story, view, sender, as_sender=own or actor.operator)
        raise NotFoundError("There is no such check, or it is not yours. Sign in as the person who sent the draft.")

    def as_sender(self, session: Session, actor: Actor, row: CheckRow) -> Check:
        story = stories(session, [row.id])[row.id]
        sender = who_are(session, [row.person_id])[row.person_id]
        return answer(story, self.view(session, actor, story, row), sender, as_sender=True)

    def view(self, session: Session, actor: Actor, story: Sequence[Event], own: CheckRow | None) -> View:
        ids = {event.matter_id for event in story}
        matters = {each: stored for each in ids if (stored := self._matters.stored(session, each))}
        places = {each: standing(actor, stored) for each, stored in matters.items()}
        if own:
            people = [actor, *(each for each in actor.principals if each.id in (own.principal_id, own.person_id))]
            for each, stored in matters.items():
                places[each] = max(places[each], min(Standing.TEAM, max(place_in(one, stored) for one in people)))
        return View(matters, places, self.risk_contact)


def is_sender(actor: Actor, row: CheckRow) -> bool:
    """The sender, the person that they sent for, or a delegate of the mailbox that the mail was seen to come from."""
    for_mailbox = row.stage != Stage.BEFORE and any(each.id == row.person_id for each in actor.principals)
    return actor.id in (row.person_id, row.principal_id) or for_mailbox
