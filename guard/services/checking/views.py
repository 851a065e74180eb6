"""What one person may see of a check. Every field that a door can show passes through here, so walls hold in all."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from guard.deciding.listing import in_draft_order
from guard.deciding.policy import verdict_for
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.scope import is_scope
from guard.domain.unchecked import WhenUnchecked
from guard.domain.values import Level
from guard.domain.verdict import LONGEST_SENTENCE, Explanation, ListedConflict, Needs, Objection, Reason, Verdict
from guard.services.access import Standing
from guard.services.checking.events import Conflict, Event, Outcome, Stage, last_of, parts_of
from guard.services.people.directory import Who
from guard.store.matters import StoredMatter


@dataclass(frozen=True, slots=True)
class Check:
    id: str
    at: datetime
    door: Door
    stage: Stage
    sender: Who
    fingerprint: str
    verdict: Verdict
    model: str | None = None  # the models' version; None in a check logged before it was kept
    matter_id: str | None = None  # None: there is none, or it is behind a wall
    matter_title: str | None = None
    supervisor: str | None = None  # the matter's or, with none, the owner of the standing instruction; by address
    conflicts: tuple[Conflict, ...] = ()  # gravest first; the verdict names the first unless `walled`
    withheld: tuple[Conflict, ...] = ()  # shadow, acknowledged and approved ones; for the supervisor only
    walled: bool = False  # the sender was told only to speak to the risk contact
    subject: str | None = None  # kept, with the recipients and the attachments' names, only where something was found
    recipients: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    acknowledged: bool = False
    acknowledgement: str | None = None  # the sender's reason
    marked_wrong: bool = False
    approval: str | None = None  # waiting, granted, refused or out_of_date; asked at this check or another of its send
    requests: tuple[str, ...] = ()  # the ids of the requests that say so
    supervisor_reply: str | None = None
    may_ask: bool = False  # for approval: nothing is waiting or granted, and this check was not itself refused
    send_id: str | None = None
    outcome: Outcome | None = None
    explanations: tuple[Explanation, ...] = ()  # only in the answer to `check` itself

    @property
    def needs_approval(self) -> bool:
        """A `stop`: the sender's word is not enough."""
        return self.verdict.needs == Needs.APPROVAL


@dataclass(frozen=True, slots=True)
class View:
    """Where the viewer stands in each of a check's matters."""

    matters: Mapping[str | None, StoredMatter]
    standings: Mapping[str | None, Standing]
    risk_contact: str | None
    when_unchecked: WhenUnchecked = WhenUnchecked.TELL  # for a check that was logged without the setting

    def of(self, event: Event) -> Standing:
        return self.standings.get(event.matter_id, Standing.OUTSIDE)


def scopes_told(story: Sequence[Event]) -> set[str]:
    """The firm or clients whose instructions were quoted to the sender, who need not be able to open them."""
    return {e.matter_id for e in parts_of(story) if e.matter_id and is_scope(e.matter_id)}


def wall_sentence(risk_contact: str | None, *, unchecked: bool = False, agent: bool = False) -> str:
    opening = "This could not be fully checked. " if unchecked else ""
    if agent:
        return f"{opening}Do not send this. Ask the person you are working for to check it themselves."
    contact = " ".join((risk_contact or "the firm’s risk contact").split())[: LONGEST_SENTENCE - 80]
    return f"{opening}Please speak to {contact} before you send this."


def shown_reason(reason: str | None, place: Standing) -> Reason | None:
    """A doubt is the supervisor's alone, and a reason such as "other audience" would show that a matter exists."""
    if reason is None or place == Standing.SUPERVISOR:
        return Reason(reason) if reason else None
    if place == Standing.OUTSIDE:
        return Reason(reason) if reason in (Reason.ACKNOWLEDGED, Reason.APPROVED) else Reason.NO_MATTER
    return Reason.NO_CONFLICT if reason == Reason.IN_DOUBT else Reason(reason)


def answer(story: Sequence[Event], view: View, sender: Who, *, as_sender: bool) -> Check:
    """A supervisor sees the parts on their own matters. A sender gets the whole verdict, less what is walled."""
    parts = parts_of(story)
    seen = [part for part in parts if view.of(part) >= (Standing.TEAM if as_sender else Standing.SUPERVISOR)]
    lead = parts[0] if as_sender or not seen else seen[0]
    is_open = lead in seen
    stored = view.matters.get(lead.matter_id) if is_open else None
    matter = stored.matter if stored and not is_scope(stored.matter.id) else None
    acknowledged, outcome = last_of(story, "acknowledged"), last_of(story, "outcome")
    mine = [event for event in story if as_sender or view.of(event) == Standing.SUPERVISOR]
    reason = last_of(mine, "acknowledged")
    is_walled = bool(lead.matter_id) and (not is_open or bool(lead.facts.get("walled") and not as_sender))
    return Check(
        id=lead.check_id or "",
        at=lead.at,
        door=Door(lead.facts["door"]),
        stage=Stage(lead.facts["stage"]),
        sender=sender,
        fingerprint=lead.facts["fingerprint"],
        verdict=_verdict(lead, parts if as_sender else seen, view),
        model=lead.facts.get("model"),
        matter_id=matter.id if matter else None,
        matter_title=matter.title if matter else None,
        supervisor=stored.matter.supervisor if stored else None,
        conflicts=tuple(conflict for part in seen for conflict in part.conflicts()),
        withheld=tuple(c for p in seen if view.of(p) == Standing.SUPERVISOR for c in p.conflicts(withheld=True)),
        walled=lead.verdict != "silent" and is_walled,
        # That a subject was kept would show that something was found.
        subject=lead.text.get("subject") if _keeps_heading(lead, view) else None,
        recipients=tuple(lead.text.get("recipients", ())) if _keeps_heading(lead, view) else (),
        attachments=tuple(lead.text.get("attachments", ())) if _keeps_heading(lead, view) else (),
        acknowledged=acknowledged is not None,
        acknowledgement=reason.text.get("reason") if reason else None,
        marked_wrong=last_of(story, "marked_wrong") is not None,
        approval=_approval(mine),
        outcome=Outcome(outcome.facts["outcome"]) if outcome else None,
    )


def listed_for_sender(check: Check, draft: Draft) -> tuple[ListedConflict, ...]:
    """A wall adds at most the sentence that the sender already has, however much was found behind it."""
    said = check.verdict
    listed = [
        ListedConflict(each.constraint, each.level, each.sentence, each.passage, each.where)
        for each in check.conflicts
        if not each.unchecked
    ]
    if check.walled and said.verdict == "warn":
        listed.insert(0, ListedConflict(None, said.level or Level.WARN, said.sentence or ""))
    return in_draft_order(draft, listed)


def _keeps_heading(lead: Event, view: View) -> bool:
    return lead.verdict != "silent" or view.of(lead) == Standing.SUPERVISOR


def setting_at(lead: Event, view: View) -> WhenUnchecked:
    return WhenUnchecked(lead.facts.get("when_unchecked", view.when_unchecked))


def _verdict(lead: Event, parts: Sequence[Event], view: View) -> Verdict:
    reason = lead.facts.get("reason")
    silence = shown_reason(reason, view.of(lead) if lead.matter_id else Standing.TEAM)
    objections = [_as_seen(each, part, view) for part in parts for each in part.objections()]
    verdict = verdict_for(objections, [silence], setting_at(lead, view))
    unread = tuple(lead.text.get("unread", ())) if _keeps_heading(lead, view) else ()
    return replace(verdict, unread=unread, check_id=lead.check_id, conflicts=())


def _as_seen(conflict: Conflict, part: Event, view: View) -> Objection:
    seen = Objection(None, conflict.level, conflict.sentence, conflict.unchecked, overflow=conflict.overflow)
    if part.matter_id and view.of(part) == Standing.OUTSIDE:
        sentence = wall_sentence(view.risk_contact, unchecked=seen.unchecked, agent=bool(part.facts.get("agent")))
        return replace(seen, sentence=sentence)
    return replace(seen, constraint=conflict.constraint, passage=conflict.passage, where=conflict.where)


def _approval(story: Sequence[Event]) -> str | None:
    states = {event.matter_id: event.facts["state"] for event in story if event.kind == "approval"}
    return next((state for state in ("refused", "waiting", "granted") if state in states.values()), None)
