"""Whom a message is meant for, where its words are too few to place it in a matter.

It shows in whom the message greets, whom it answers and who else gets it. Each is a weak sign, so it counts only for
the sender's own matters, and only against a recipient of whom, and of whose matters, the message says nothing.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from guard.deciding.belonging import address_keys
from guard.deciding.straying import MOST_HOMES, Evidence, is_also_in
from guard.domain.draft import Draft, Layer
from guard.domain.matter import Matter, Party
from guard.domain.stray import Stray
from guard.domain.values import Role
from guard.language.names import is_company, name_words, short_forms
from guard.language.people import mailbox_parts, name_parts
from guard.meaning.namesakes import could_be_called, greeting_of, is_in_history, is_personal, is_stranger, works_for

_MOST_RECIPIENTS = 6  # a circular goes to the parties of many matters
_COMPANY = re.compile(r"(?:[A-Z][\w'’-]+,? (?:& )?){1,5}(?:Ltd|Limited|plc|Inc|LLC|Corp)\b")
_REPLY = re.compile(r"\s*re\s*:", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Listed:
    """A party of one of the sender's matters."""

    matter_id: str
    title: str
    party: Party


class Acquaintance(Protocol):
    def listed(self) -> Sequence[Listed]: ...

    def greeted_in(self, names: Sequence[str]) -> Collection[str]:
        """Those of the sender's matters whose mail has greeted someone by one of these names."""

    def was_called(self, address: str, names: Sequence[str]) -> bool: ...


def meant_for_others(
    evidence: Evidence, people: Acquaintance, opened: Callable[[str], Matter | None]
) -> Iterator[tuple[str, Stray]]:
    """Each with the id of the matter that the message seems to belong to."""
    draft = evidence.draft
    if evidence.settled or len(draft.recipients) > _MOST_RECIPIENTS or any(e.cited for e in evidence.claims.values()):
        return
    for address in draft.recipients:
        homes = {each: claim for each, claim in evidence.claims.items() if address in claim.recipients}
        if not homes or any(each.names or not each.to_outsider for each in homes.values()):
            continue
        if _is_spoken_to(address, draft):
            continue
        owners = _of_company(evidence, address, homes) or _of_author(evidence, homes)
        if not (owners or _greets_nobody(draft)):
            continue
        theirs = list(filter(None, map(opened, list(homes)[:MOST_HOMES])))
        known = [(home, party) for home in theirs for party in home.parties_at(address)]
        names = greeting_of(draft)
        if not known or any(set(names) & set(name_parts(party.name)) for _, party in known):
            continue
        if names and people.was_called(address, names):
            continue
        owners = owners or _of_greeting(evidence, address, theirs, people)
        owner = opened(owners[0]) if len(owners) == 1 and owners[0] not in homes else None
        if not owner or not is_stranger(address, owner) or any(works_for(address, each) for each in owner.parties):
            continue
        if not any(is_also_in(owner, party) for _, party in known):
            yield owner.id, Stray(address, None, known[0][1].name, known[0][0].id)


def _is_spoken_to(address: str, draft: Draft) -> bool:
    return is_in_history(address, draft) or any(could_be_called(address, name) for name in greeting_of(draft))


def _greets_nobody(draft: Draft) -> bool:
    names = greeting_of(draft)
    return bool(names) and not any(could_be_called(each, name) for each in draft.recipients for name in names)


def _is_senders(evidence: Evidence, matter_id: str) -> bool:
    candidate = evidence.claims[matter_id].candidate
    return candidate.on_team or (candidate.whole_firm and evidence.has_few_matters())


def _of_company(evidence: Evidence, address: str, homes: Collection[str]) -> list[str]:
    """The matters of another recipient, who shares none with this one and is more plainly meant."""
    draft, claims = evidence.draft, evidence.claims
    together = {each for home in homes for each in claims[home].recipients}
    least = False, any(claims[each].candidate.on_team for each in homes), address in draft.to
    ranks = {
        matter_id: max(
            (bool(claim.names) or _is_spoken_to(each, draft), claim.candidate.on_team, each in draft.to)
            for each in claim.recipients
        )
        for matter_id, claim in claims.items()
        if claim.to_outsider and not claim.crowded and claim.recipients.isdisjoint(together)
        if _is_senders(evidence, matter_id)
    }
    best = max(ranks.values(), default=least)
    # Which of several is meant is a guess, but the recipient is a stranger to them all.
    return [each for each, rank in ranks.items() if rank == best > least][:1]


def _of_author(evidence: Evidence, homes: Collection[str]) -> list[str]:
    """The matters of the person whose mail this answers, and who is not getting the answer."""
    draft = evidence.draft
    author = next((each.author for each in draft.body if each.layer == Layer.QUOTED and each.author), "")
    if "@" not in author or author in draft.recipients or not _REPLY.match(draft.subject):
        return []
    keys = address_keys(author)
    theirs = [each for each, claim in evidence.claims.items() if any(e.key in keys for e in claim.candidate.signs)]
    if any(each in homes for each in theirs):
        return []
    own = [each for each in theirs if _is_senders(evidence, each)]
    return [each for each in own if evidence.claims[each].candidate.on_team] or own


def _of_greeting(evidence: Evidence, address: str, homes: Sequence[Matter], people: Acquaintance) -> list[str]:
    """The matters that have someone of that name, or whose title has a name that is in the subject."""
    names, listed = greeting_of(evidence.draft), people.listed()
    subject = name_words(evidence.draft.subject)
    greeted = {each.matter_id for each in listed if _has_name(each.party, names)} | {*people.greeted_in(names)}
    titled = {each.matter_id for each in listed if subject & _title_words(each)}
    if any(each.id in greeted | titled or any(_has_name(e, names) for e in each.parties) for each in homes):
        return []
    # Anyone may be behind office@, so in the sender's own matters a desk needs both signs.
    is_doubly_odd = is_personal(address) or not any(evidence.claims[each.id].candidate.on_team for each in homes)
    signs = Counter([*greeted, *titled])
    most = max(1 if is_doubly_odd else 2, *signs.values(), 0)
    return [each for each, count in signs.items() if count == most]


def _has_name(party: Party, names: Sequence[str]) -> bool:
    theirs = [] if is_company(party) else name_parts(party.name)
    theirs += [part for each in party.addresses if "@" in each and is_personal(each) for part in mailbox_parts(each)]
    return not set(names).isdisjoint(theirs)


def _title_words(listed: Listed) -> frozenset[str]:
    """The short names in the title: this party's, and those of companies such as a deal's target, which is no party."""
    companies = (Party(name=name, role=Role.THIRD_PARTY) for name in _COMPANY.findall(listed.title))
    forms = (form for each in (listed.party, *companies) for form in short_forms(each) if " " not in form)
    return name_words(" ".join(forms)) & name_words(listed.title)
