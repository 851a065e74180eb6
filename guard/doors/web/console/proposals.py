"""The drop zone for a client's email or a note, and the supervisor's queue of what was found there."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from fastapi import APIRouter, Response

from guard.doors.web.console import constraint_form as form
from guard.doors.web.console.links import constraint_url
from guard.doors.web.console.recording import confirming, unused_key
from guard.doors.web.console.visit import Visit, Visitor
from guard.errors import GuardError
from guard.protocol.wire import Attachment, Message
from guard.services.access import StoreUnavailableError
from guard.services.matters.proposal_view import QueuedProposal, State, fields_of
from guard.services.matters.proposals import Suggested

router = APIRouter()

_MOST_FILES = 20
_DISMISSED_SHOWN = 10


@router.get("/proposals")
def queue_page(visit: Visitor) -> Response:
    return _page(visit)


@router.post("/proposals")
def hand_in(visit: Visitor) -> Response:
    if matter_id := visit.text("matter"):
        visit.firm.matters.get(visit.actor, matter_id)
    given = [(name, Message(file=Attachment.of(name, content))) for name, content in visit.files("files")]
    given += [("The pasted text", Message(body=visit.text("text")))] if visit.text("text") else []
    if not 0 < len(given) <= _MOST_FILES:
        return _page(visit, 400, problem=f"Choose from one to {_MOST_FILES} files, or paste the text.")
    results, status = [], 200
    met: dict[int, QueuedProposal] = {}
    for name, message in given:
        try:
            found = visit.with_model(partial(_suggest, visit, message), long=True)
            results.append((name, found.sentence))
            met |= {each.id: each for each in found.proposals if each.state == State.DISMISSED}
        except StoreUnavailableError:
            raise
        except GuardError as error:  # the other files are still read
            results.append((name, str(error)))
            status = 400
    return _page(visit, status, [*met.values()], results=results, text=visit.text("text") if status == 400 else "")


def _suggest(visit: Visit, message: Message) -> Suggested:
    firm, actor = visit.firm, visit.actor
    draft = visit.state.drafts.read(actor, message, firm.settings.check_seconds)
    return firm.proposals.suggest(actor, draft, visit.text("matter") or None, visit.text("source"))


def _page(visit: Visit, status: int = 200, met: Sequence[QueuedProposal] = (), **shown: object) -> Response:
    """`met` are dismissed proposals whose message has just come again. They head that list, however old they are."""
    queue, matters = visit.firm.proposals.list(visit.actor), visit.firm.matters.list(visit.actor, limit=None)
    usual: dict[str, object] = {"queue": queue, "matters": matters, "results": (), "text": visit.text("text")}
    most = visit.number("dismissed") or _DISMISSED_SHOWN
    dismissed = visit.firm.proposals.list(visit.actor, state=State.DISMISSED, limit=most + 1)
    own = {each.id for each in matters if each.supervised}
    first = {each.id: each for each in met if each.matter_id in own}
    usual |= {"dismissed": [*first.values(), *(each for each in dismissed if each.id not in first)], "met": first}
    usual |= {"shown": max(most, len(first)), "followed": visit.firm.following.overall(visit.actor)}
    usual["addresses_seen"] = visit.firm.addresses.proposed(visit.actor)
    return visit.page("proposals", status, **(usual | shown))


@router.get("/proposals/{proposal_id}")
def correct(visit: Visitor, proposal_id: int) -> Response:
    queued = visit.firm.proposals.get(visit.actor, proposal_id)
    if queued.decided_at:
        raise GuardError(f"That proposal has already been {queued.state}. Look at the queue again.")
    matter, fields = visit.firm.matters.get(visit.actor, queued.matter_id), fields_of(queued)
    if not queued.replaces:
        fields["key"] = unused_key(fields["key"], matter)
    values = form.as_values(fields)
    return confirming(visit, matter, values, questions=queued.questions, not_kept=queued.not_kept, proposal=queued.id)


@router.post("/proposals/{proposal_id}")
def decide_proposal(visit: Visitor, proposal_id: int) -> Response:
    proposals, actor = visit.firm.proposals, visit.actor
    queued = proposals.get(actor, proposal_id)
    if visit.text("action") == "dismiss":
        proposals.dismiss(actor, queued.id)
        return visit.go("/proposals", "recoverable")
    if visit.text("action") == "recover":
        proposals.recover(actor, queued.id)
        return visit.go("/proposals", "recovered")
    if visit.text("action") != "confirm":
        raise GuardError("Choose Confirm or Dismiss.")
    saved = proposals.confirm(actor, queued.id, replacing=visit.number("replacing"))
    return visit.go(
        "/proposals" if proposals.count(actor) else constraint_url(visit.firm, queued.matter_id, saved.key), "recorded"
    )
