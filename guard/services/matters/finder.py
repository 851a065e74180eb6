"""Finds a draft's matters in the store, and remembers them for its thread."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial

from sqlmodel import Session

from guard.deciding.belonging import (
    Candidate,
    Clues,
    SignKind,
    Tie,
    Unplaced,
    address_keys,
    claims_of,
    could_speak,
    weigh,
)
from guard.deciding.straying import FEW_MATTERS, Evidence, looking_for_strays
from guard.domain.draft import Draft
from guard.domain.scope import FIRM, is_scope
from guard.domain.stray import Stray
from guard.domain.verdict import Reason
from guard.errors import GuardError
from guard.services.access import OPERATOR, Actor, Standing, place_in, require_person
from guard.services.clock import Clock
from guard.services.matters.inheritance import governed
from guard.services.matters.lookup import MatterLookup
from guard.services.matters.strays import strays_by_matter
from guard.services.matters.threads import is_reply, message_keys, subject_keys
from guard.services.trail import AuditTrail
from guard.store import signs
from guard.store.database import Store
from guard.store.key import Key
from guard.store.matters import StoredMatter

_WORTH_REMEMBERING = {Tie.REFERENCE, Tie.THREAD, Tie.RECIPIENTS_AND_NAMES}
_MOST_ASKED = 50  # matters that are worth opening to learn that none could speak


@dataclass(frozen=True, slots=True)
class Match:
    matter_id: str
    title: str
    tie: Tie


@dataclass(frozen=True, slots=True)
class Found:
    stored: StoredMatter
    tie: Tie
    walled: bool  # the sender is outside its team
    strays: tuple[Stray, ...] = ()


@dataclass(frozen=True, slots=True)
class Placing:
    found: list[Found]  # surest first, walled matters included
    nothing: Reason  # the reason for silence if there is none
    unsearched: Unplaced | None  # where a sign of a matter could lie unseen

    @property
    def is_sure(self) -> bool:
        """A matter behind the sender's wall does not count, or the answer would show that it is there."""
        return any(each.tie != Tie.MENTION and not each.walled for each in self.found)


def principal_of(actor: Actor, draft: Draft) -> Actor | None:
    """The From address is only a hint, and counts only where an administrator has made the actor its delegate."""
    return next((each for each in actor.principals if draft.sender in each.addresses), None)


def is_walled(actor: Actor, principal: Actor | None, stored: StoredMatter) -> bool:
    return all(place_in(each, stored) == Standing.OUTSIDE for each in (actor, principal) if each)


def _is_own_contact(actor: Actor, candidate: Candidate, clues: Clues) -> bool:
    """The reason for a silence must not show who is screened, or who is in a matter that the sender cannot see."""
    own = actor.operator or candidate.on_team or (candidate.whole_firm and actor.in_firm)
    return own and any(sign.key in clues.recipients and sign.kind != SignKind.SCREENED for sign in candidate.signs)


class Finder:
    def __init__(self, store: Store, key: Key, clock: Clock, trail: AuditTrail, matters: MatterLookup) -> None:
        self._store = store
        self._key = key
        self._clock = clock
        self._trail = trail
        self._matters = matters

    def matters_for(self, actor: Actor, draft: Draft) -> tuple[Match, ...]:
        """Those of the actor's own matters that the draft would be checked against, surest first. Nothing is logged."""
        with self._store.reading() as session:
            found = self.find(session, actor, draft).found if actor.signed_in else []
        return tuple(Match(f.stored.matter.id, f.stored.matter.title, f.tie) for f in found if not f.walled)

    def choose(self, actor: Actor, thread: Iterable[str], matter_id: str | None) -> None:
        """Says which matter these message or conversation ids are about. None leaves it to the guard again."""
        require_person(actor, "choose a thread's matter")
        with self._store.writing() as session:
            chosen = self._chosen(session, actor, None, matter_id) if matter_id else None
            self._choose(session, actor, message_keys(thread, self._key), chosen)
            if chosen:
                self._trail.add(session, actor, "matter_chosen", matter_id=chosen.matter.id)

    def find(
        self,
        session: Session,
        actor: Actor,
        draft: Draft,
        matter_id: str | None = None,
        *,
        chosen_before: Collection[str] = (),
        stopped_by: Collection[str] = (),
        whole: bool = False,
    ) -> Placing:
        """For the check itself. `chosen_before` and `stopped_by` are matters from this send's earlier checks."""
        principal, clues = principal_of(actor, draft), Clues(draft, whole=whole)
        in_thread = signs.threads(session, self._thread(draft))
        chosen = [*chosen_before] or [each for each, was_chosen in in_thread.items() if was_chosen]
        if matter_id:
            chosen = [self._chosen(session, actor, principal, matter_id).matter.id]
        addresses = actor.addresses | (principal.addresses if principal else frozenset())
        candidates, shared = signs.candidates(session, clues.keys, in_thread.keys() | chosen, addresses)
        claims = claims_of(clues, candidates, shared)
        ties = weigh(claims)
        few = cache(partial(signs.at_most, session, FEW_MATTERS))
        evidence = Evidence(draft, claims, ties, shared, chosen or in_thread, addresses, few)
        strays = strays_by_matter(session, self._matters, evidence, partial(is_walled, actor, principal), self._key)
        strays = {each: astray for each, astray in strays.items() if self._looks_for_strays(session, each)}
        if is_reply(draft) and not (chosen or in_thread or Tie.REFERENCE in ties.values()):
            # A like subject is enough to add a matter, and too little to set another aside.
            begun = dict.fromkeys(self._chosen_by_subject(session, actor, draft), Tie.THREAD)
            ties = begun | ties | begun
        ties = dict.fromkeys(chosen, Tie.CHOSEN) | {each: tie for each, tie in ties.items() if each not in chosen}
        found = []
        for each, tie in (ties | {each: Tie.MENTION for each in (*stopped_by, *strays) if each not in ties}).items():
            if not is_scope(each) and (stored := self._matters.stored(session, each)) and not stored.closed_at:
                walled = is_walled(actor, principal, stored)
                # A choice corrects a guess. It cannot overrule a reference, or a matter that the sender cannot see.
                overruled = chosen and not walled and tie not in (Tie.CHOSEN, Tie.REFERENCE)
                aside = Tie.STOPPED if each in stopped_by else Tie.MENTION
                held = aside if overruled or tie == Tie.MENTION else tie
                found.append(Found(stored, held, walled, strays.get(each, ())))
        shares_a_recipient = any(_is_own_contact(actor, each, clues) for each in candidates.values())
        return Placing(found, Reason.NO_SIGN_OF_MATTER if shares_a_recipient else Reason.NO_MATTER, clues.unsearched)

    def could_have_missed(self, session: Session, actor: Actor, draft: Draft) -> bool:
        """Whether it could matter which matter this is: some constraint in force covers one of its recipients."""
        principal, known = principal_of(actor, draft), bool(draft.recipients) and not draft.unexpanded
        keys = {key for address in draft.recipients for key in address_keys(address)}
        # A matter that does not know a recipient treats them as any stranger or colleague, so a sample will do.
        sample = signs.constrained(session, _MOST_ASKED)
        naming = [each for some in signs.chunks(keys) for each in signs.constrained(session, _MOST_ASKED, some)]
        leaves_firm = not known
        # A matter with nothing of its own may still inherit what the firm or its client has recorded.
        heirs = [each for some in signs.chunks(keys) for each in signs.matters_with(session, _MOST_ASKED, some)]
        for each in dict.fromkeys((*naming, *heirs, FIRM, *sample)):
            if stored := self._matters.stored(session, each):
                outside = [address for address in draft.recipients if not stored.matter.is_firm(address)]
                leaves_firm |= bool(outside)
                # To speak of a colleague would tell an outsider that they are screened.
                recipients = outside if is_walled(actor, principal, stored) else draft.recipients
                today = self._clock.today(stored.matter)
                matter = (stored if is_scope(each) else governed(session, self._matters, stored, today)).matter
                if could_speak(matter, recipients if known else None, today):
                    return True
        return len(naming) >= _MOST_ASKED or (leaves_firm and len(sample) == _MOST_ASKED)

    def keep_choice(self, session: Session, actor: Actor, draft: Draft, matter_id: str) -> None:
        """A new message has no ids until it has left, so a choice made on it is tied to its thread only then."""
        if (stored := self._matters.stored(session, matter_id)) and not stored.closed_at:
            signs.remember(session, self._thread(draft), matter_id, actor.id)

    def remember(self, session: Session, actor: Actor, draft: Draft, found: list[Found], *, chosen: bool) -> None:
        if chosen and not actor.agent and not draft.thread:
            self._choose(session, actor, subject_keys(actor.id, draft, self._clock.today(), self._key), found[0].stored)
        if not (keys := self._thread(draft)):
            return
        sure = [each for each in found if each.tie not in (Tie.MENTION, Tie.STOPPED)]
        if chosen and not actor.agent:
            self._choose(session, actor, keys, found[0].stored)
        elif sure and sure[0].tie == Tie.CHOSEN and not chosen:
            signs.remember(session, keys, sure[0].stored.matter.id, actor.id)
        elif len(sure) == 1 and sure[0].tie in _WORTH_REMEMBERING and not sure[0].strays:
            # A wrong attachment must not tie the thread to its matter.
            signs.remember(session, keys, sure[0].stored.matter.id)

    def _looks_for_strays(self, session: Session, matter_id: str) -> bool:
        if not (stored := self._matters.stored(session, matter_id)):
            return False
        today = self._clock.today(stored.matter)
        matter = governed(session, self._matters, stored, today).matter
        return any(each.in_force(today) for each in looking_for_strays(matter))

    def _thread(self, draft: Draft) -> list[str]:
        return message_keys((draft.message_id, *draft.thread), self._key)

    def _chosen_by_subject(self, session: Session, actor: Actor, draft: Draft) -> list[str]:
        """On a new message of this month or last, which may have left without being seen."""
        today = self._clock.today()
        months = today, today.replace(day=1) - timedelta(days=1)
        keys = [key for month in months for key in subject_keys(actor.id, draft, month, self._key)]
        return sorted(signs.threads(session, keys))

    def _chosen(self, session: Session, actor: Actor, principal: Actor | None, matter_id: str) -> StoredMatter:
        stored = self._matters.stored(session, matter_id)
        # Where only an address is known it was the operator who chose, and the wall then holds in the answer.
        allowed = stored and (not actor.signed_in or not is_walled(actor, principal, stored))
        stored = self._matters.require(session, OPERATOR if allowed or not actor.signed_in else actor, matter_id)
        if is_scope(stored.matter.id):
            raise GuardError(f"{stored.matter.id} is no matter. Standing instructions apply by themselves; name none.")
        if stored.closed_at:
            raise GuardError(f"{stored.matter.id} is closed, so nothing is checked against it. Choose another matter.")
        return stored

    def _choose(self, session: Session, actor: Actor, keys: list[str], chosen: StoredMatter | None) -> None:
        earlier = [stored for each in signs.threads(session, keys) if (stored := self._matters.stored(session, each))]
        own = [each.matter.id for each in earlier if not is_walled(actor, None, each)]
        signs.forget(session, keys, [*own, chosen.matter.id] if chosen else own)
        if chosen:
            signs.remember(session, keys, chosen.matter.id, actor.id)
