"""What one person may see of a check. Every field that a door can show passes through here, so walls hold in all."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from guard.deciding.listing import in_draft_order
from guard.domain.door import Door
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import LONGEST_SENTENCE, Explanation, ListedConflict, Reason, Verdict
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
    supervisor: str | None = None  # the matter's, by address
    conflicts: tuple[Conflict, ...] = ()  # gravest first; the verdict names the first unless `walled`
    withheld: tuple[Conflict, ...] = ()  # shadow, acknowledged and approved ones; for the supervisor only
    walled: bool = False  # the sender was told only to speak to the risk contact
    subject: str | None = None  # kept, with the recipients, only where something was found
    recipients: tuple[str, ...] = ()
    acknowledged: bool = False
    acknowledgement: str | None = None  # the sender's reason
    marked_wrong: bool = False
    approval: str | None = None  # waiting, granted or refused
    outcome: Outcome | None = None
    explanations: tuple[Explanation, ...] = ()  # only in the answer to `check` itself

    @property
    def needs_approval(self) -> bool:
        """A `stop`: the sender's word is not enough."""
        return self.verdict.verdict != "silent" and self.verdict.level == Level.STOP


@dataclass(frozen=True, slots=True)
class View:
    """Where the viewer stands in each of a check's matters."""

    matters: Mapping[str | None, StoredMatter]
    standings: Mapping[str | None, Standing]
    risk_contact: str | None

    def of(self, event: Event) -> Standing:
        return self.standings.get(event.matter_id, Standing.OUTSIDE)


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
    acknowledged, outcome = last_of(story, "acknowledged"), last_of(story, "outcome")
    mine = [event for event in story if as_sender or view.of(event) == Standing.SUPERVISOR]
    reason = last_of(mine, "acknowledged")
    return Check(
        id=lead.check_id or "",
        at=lead.at,
        door=Door(lead.facts["door"]),
        stage=Stage(lead.facts["stage"]),
        sender=sender,
        fingerprint=lead.facts["fingerprint"],
        verdict=_verdict(lead, parts if as_sender else seen, view),
        model=lead.facts.get("model"),
        matter_id=stored.matter.id if stored else None,
        matter_title=stored.matter.title if stored else None,
        supervisor=stored.matter.supervisor if stored else None,
        conflicts=tuple(conflict for part in seen for conflict in part.conflicts()),
        withheld=tuple(c for p in seen if view.of(p) == Standing.SUPERVISOR for c in p.conflicts(withheld=True)),
        walled=lead.verdict != "silent" and (not is_open or bool(lead.facts.get("walled") and not as_sender)),
        # That a subject was kept would show that something was found.
        subject=lead.text.get("subject") if _keeps_heading(lead, view) else None,
        recipients=tuple(lead.text.get("recipients", ())) if _keeps_heading(lead, view) else (),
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


def _verdict(lead: Event, parts: Sequence[Event], view: View) -> Verdict:
    place, check_id = view.of(lead), lead.check_id
    unread = tuple(lead.text.get("unread", ())) if _keeps_heading(lead, view) else ()
    first = next(lead.conflicts(), None)
    if first is None:
        reason = lead.facts["reason"]
        shown = shown_reason(reason, place) if lead.matter_id else Reason(reason)
        return Verdict("silent", reason=shown, unread=unread, check_id=check_id)
    # A part that a `stop` could not be applied to holds the draft, even where the sentence is about a mere warning.
    held = any(conflict.level == Level.STOP for part in parts for conflict in part.conflicts())
    level = Level.STOP if held else first.level
    kind: Literal["warn", "unchecked"] = "unchecked" if first.unchecked else "warn"
    if place == Standing.OUTSIDE:
        sentence = wall_sentence(view.risk_contact, unchecked=first.unchecked, agent=bool(lead.facts.get("agent")))
        return Verdict(kind, sentence=sentence, level=level, unread=unread, check_id=check_id)
    key = None if first.unchecked else first.constraint
    return Verdict(kind, key, first.sentence, None, level, first.passage, first.where, unread, check_id)


def _approval(story: Sequence[Event]) -> str | None:
    states = {event.matter_id: event.facts["state"] for event in story if event.kind == "approval"}
    return next((state for state in ("refused", "waiting", "granted") if state in states.values()), None)
