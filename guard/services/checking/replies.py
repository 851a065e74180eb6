"""What a sender can say back to a warning."""

from __future__ import annotations

from sqlalchemy import update
from sqlmodel import col

from guard.domain.values import Level
from guard.domain.verdict import Needs, Reason
from guard.errors import GuardError
from guard.services.access import Actor, NotAllowedError, require_person
from guard.services.checking.answers import excuses_for
from guard.services.checking.checks import Check
from guard.services.checking.counting import warnings_in
from guard.services.checking.events import Outcome, parts_of
from guard.services.checking.lookup import CheckLookup, is_sender
from guard.services.checking.sends import send_of
from guard.services.matters.lookup import MatterLookup
from guard.services.trail import AuditTrail
from guard.services.validation import checked_text
from guard.store.audit_tables import WarningRow
from guard.store.database import Store
from guard.store.key import Key


class Replies:
    def __init__(self, store: Store, key: Key, trail: AuditTrail, matters: MatterLookup, lookup: CheckLookup) -> None:
        self._store = store
        self._key = key
        self._trail = trail
        self._matters = matters
        self._lookup = lookup

    def acknowledge(self, actor: Actor, check_id: str, reason: str) -> Check:
        """The sender goes ahead. That answers the places which the check lists, as `answers` sets out."""
        require_person(actor, "go ahead after a warning")
        reason = checked_text(reason, "The reason")
        with self._store.writing() as session:
            row, story, check = self._lookup.require(session, actor, check_id)
            if not (is_sender(actor, row) or actor.operator):
                raise NotAllowedError("Only the sender can go ahead after a warning.")
            if check.verdict.verdict == "silent":
                raise GuardError("That check gave no warning, so there is nothing to answer.")
            if check.needs_approval and check.approval != "granted":
                raise NotAllowedError(
                    "This draft needs the supervising lawyer’s approval. Ask for it, or change the draft."
                )
            if check.verdict.needs == Needs.FULL_CHECK:
                raise NotAllowedError(
                    "Your firm holds mail until it can be checked. Replace the part that was not read."
                )
            if check.acknowledged:
                return check
            last = send_of(session, row).interruption
            if last and last.outcome in (Outcome.CHANGED_AND_SENT, Outcome.CLEARED):
                raise GuardError("This email has since been sent without that warning, so it needs no reason.")
            parts = parts_of(story)
            for part in parts:
                stored = self._matters.stored(session, part.matter_id)
                # Going ahead on a warning says nothing of a gap. A wall's sentence stands for all that is behind it.
                shown = [
                    each
                    for each in part.objections()
                    if each.unchecked == (check.verdict.verdict == "unchecked")
                    and each.level != Level.STOP
                    and (part is parts[0] or check.walled or each in check.conflicts)
                ]
                if shown and not (stored and stored.erased_at):
                    session.add_all(excuses_for(self._key, row, shown, Reason.ACKNOWLEDGED))
                    self._trail.add(
                        session,
                        actor,
                        "acknowledged",
                        matter_id=part.matter_id,
                        check_id=row.id,
                        text={"reason": reason},
                    )
            return self._lookup.require(session, actor, check_id)[2]

    def mark_wrong(self, actor: Actor, check_id: str, note: str = "") -> Check:
        """From the sender or the supervisor. It counts against the constraint, and by itself lets nothing through."""
        require_person(actor, "mark a warning as wrong")
        note = checked_text(note, "The note", required=False)
        with self._store.writing() as session:
            row, story, check = self._lookup.require(session, actor, check_id)
            if check.verdict.verdict != "warn":
                raise GuardError("That check gave no warning, so there is nothing to mark as wrong.")
            whose = check.conflicts[0].matter_id if check.conflicts and not check.walled else check.matter_id
            part = next(each for each in parts_of(story) if whose in (None, each.matter_id))
            if any(e.kind == "marked_wrong" and (e.actor, e.matter_id) == (actor.id, part.matter_id) for e in story):
                return check
            first, stored = next(part.conflicts()), self._matters.stored(session, part.matter_id)
            facts = {"number": first.number, "version": first.version}
            text = {"note": note} if note and stored and not stored.erased_at else None
            self._trail.add(
                session, actor, "marked_wrong", matter_id=part.matter_id, check_id=row.id, facts=facts, text=text
            )
            which = warnings_in(row.send_id), col(WarningRow.matter_id) == part.matter_id
            session.exec(update(WarningRow).where(*which, col(WarningRow.number) == first.number).values(wrong=True))
            return self._lookup.require(session, actor, check_id)[2]
