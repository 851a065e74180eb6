"""Who a sentence is about: "the other side", "her lawyers", "the bank", a party's name or an address."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from guard.domain.matter import Matter, Party
from guard.domain.values import Role
from guard.intake.plain.grammar import FINITE, FUNCTION_WORD, any_of, find, find_all, whole
from guard.intake.plain.marks import ADDRESS, WHO
from guard.intake.plain.sentence import Sentence
from guard.language.names import names_any
from guard.language.terms import folded

THEM = [Role.OPPONENT.value, Role.OPPOSING_COUNSEL.value]

_SIDES = any_of(
    "plaintiffs? defendants? claimants? respondents? petitioners? applicants? appellants? defen[cs]e sellers? buyers? "
    "vendors? purchasers? landlords? tenants? employers? husband wife licensee licensor borrower prosecution union"
)
_LAWYERS = any_of("counsel lawyers? solicitors? attorneys? barristers? law_firm legal_team representatives? reps")
_CAMP = any_of("side camp team people advis[eo]rs")
_ROLES = {
    Role.CO_COUNSEL: any_of("co-?counsel"),
    Role.COURT: any_of("courts? judges? tribunal chambers registry clerk arbitrators? magistrate panel"),
    Role.EXPERT: any_of("experts? expert_witness(?:es)?"),
    Role.INSURER: any_of("insurers? carriers? underwriters? adjusters? insurance_company"),
    Role.MEDIATOR: any_of("mediators? conciliator neutral"),
    Role.REGULATOR: any_of("regulators? agency government authorities"),
    Role.THIRD_PARTY: any_of("third[-_]part(?:y|ies) non-?part(?:y|ies)"),
    Role.OPPONENT: any_of("opponents? counterpart(?:y|ies) (?:opposing|other|adverse)_part(?:y|ies)"),
    Role.CLIENT: any_of("clients?"),
}
_EVERYONE = any_of(
    r"(?:any|every)(?:one|body)(?:_else)?(?:_(?:outside|external)(?:_(?:of_)?(?:the|this)_(?:firm|office|team))?)? "
    r"outsiders? outside_world (?:outside|external)_(?:part(?:y|ies)|recipients?)"
)
_FIRM = any_of("us me ourselves (?:the|this|our)_(?:firm|office|team)")
_STRANGERS = any_of("press media journalists? reporters? witness(?:es)? lenders? banks? brokers? customers? suppliers?")
_NAME = r"(?-i:(?!I\b)[A-Z][\w'\u2024-]+(?: (?:& )?[A-Z][\w'-]+){0,3})"
_OWNER = (
    rf"(?:(?:the |our )?(?:{WHO}|{_SIDES}|other side|client|opponent|agency|regulator|insurer)'s?"
    r"|his|her|its|their|our(?: own)?|my|the|any|an?)"
)
# What parts one person from the next in a list.
_BETWEEN = r"(?:,? (?:and|or|nor|and/or|as well as|including|plus)|,| ?/) ?(?:(?:to|with|from|through|via|even|not) )*"


@dataclass
class People:
    """One run of people in a sentence."""

    start: int
    end: int
    entries: list[str] = field(default_factory=list)  # roles and addresses
    unknown: list[str] = field(default_factory=list)  # as written
    everyone: bool = False


@lru_cache(maxsize=256)
def _item(parties: tuple[Party, ...]) -> str:
    described = sorted({word for party in parties for word in _description(party)})
    heads = [r"other side\b", _LAWYERS, _CAMP, *_ROLES.values(), _SIDES, _STRANGERS]
    heads += [rf"\b{word}s?\b" for word in described]
    describing = rf"(?:(?!{FUNCTION_WORD}|{FINITE})[\w-]+ ){{0,2}}"
    named = rf"(?:{_OWNER} {describing}|(?:opposing|other|local|defen[cs]e|{_SIDES}) )?(?:{'|'.join(heads)})"
    return (
        rf"(?:(?:any|every|some)(?:one|body)(?: else)? (?:at|in|from|on|acting for|connected with) )?"
        rf"(?:{_EVERYONE}|{_FIRM}|(?:the )?{ADDRESS}|{named}|(?:the )?(?:{WHO} )?{WHO}|\b(?:him|her|them)\b"
        rf"|(?!{FUNCTION_WORD})(?<!^){_NAME})(?!'s|'? (?:papers?|filings?|documents?|account))"
        rf"(?: (?:at|of|for) (?:the )?(?:{WHO}|{_SIDES})(?!'))?"
        r"(?: (?:him|her|it)self| themselves| personally| directly)?"
        rf"(?:(?:,| at| on)? {ADDRESS}(?<!{ADDRESS}, {ADDRESS}))?"
    )


def _description(party: Party) -> set[str]:
    """The words of a party's name that could be used for it: "hospice", "surveyor"."""
    words = re.findall(r"[a-z]{4,}(?![a-z'’])", folded(party.name))
    return {word.removesuffix("s") for word in words if not whole(FUNCTION_WORD, word)}


def people_at(sentence: Sentence, text: str, at: int, *, expected: bool = False) -> People | None:
    """The run of people that starts here. Where people are `expected`, any "the ..." is taken for someone."""
    known = re.compile(_item(sentence.matter.parties), re.IGNORECASE)
    stranger = re.compile(rf"{_OWNER} (?!{FUNCTION_WORD})[a-z-]+\b(?!')", re.IGNORECASE)
    people = People(at, at)
    while item := known.match(text, at) or (stranger.match(text, at) if expected or people.entries else None):
        _add(sentence, item[0], people)
        people.end = item.end()
        if not (between := re.compile(_BETWEEN, re.IGNORECASE).match(text, item.end())):
            break
        at = between.end()
    people.entries = list(dict.fromkeys(people.entries))
    return people if people.end > people.start else None


def people_after(sentence: Sentence, lead: str, text: str, *, expected: bool = False) -> Iterator[People]:
    """Each run of people that follows these words."""
    end = 0
    for found in find_all(rf"(?:{lead}) ", text):
        if found.end() >= end and (people := people_at(sentence, text, found.end(), expected=expected)):
            end = people.end
            yield people


def _add(sentence: Sentence, item: str, people: People) -> None:
    if addresses := sentence.marks.values(ADDRESS, item):
        people.entries += addresses
    elif whole(_EVERYONE, item):
        people.everyone = True
    elif not whole(_FIRM, item):
        entries = _entries(sentence, re.sub(r"(?i)^\w+(?:one|body)(?: else)? (?:acting |connected )?\w+ ", "", item))
        people.entries += entries
        people.unknown += [] if entries else [sentence.marks.written(item)]


def _entries(sentence: Sentence, item: str) -> list[str]:
    matter = sentence.matter
    named: list[Party] = [party for each in sentence.marks.values(WHO, item) for party in each]
    is_ours = bool(find(r"^(?:our|my)\b", item)) or bool(named and all(e.role == Role.CLIENT for e in named))
    if find(rf"{WHO}(?: \w+self| themselves| personally| directly)?$", item) and not find(_LAWYERS, item):
        outside = [party for party in named if party.role != Role.CLIENT]
        return [entry for party in outside or named for entry in entries_for(party, matter)]
    if find(_ROLES[Role.CO_COUNSEL], item):
        return [Role.CO_COUNSEL.value]
    if find(_LAWYERS, item):
        fits = [party for party in matter.parties if _description(party) & _description_of(item) - {"counsel"}]
        if len(fits) == 1 and fits[0].role == Role.THIRD_PARTY:
            return entries_for(fits[0], matter)
        theirs = find(rf"'|\b(?:his|her|its|their|opposing|other|for|crown)\b|{_SIDES}|{WHO}", item) and not is_ours
        ours = is_ours or item.lower() == "counsel" or (matter.first(Role.CO_COUNSEL) and not theirs)
        return [Role.CO_COUNSEL.value if ours else Role.OPPOSING_COUNSEL.value]
    item = re.sub(rf"(?i)({_CAMP}) (?:directly|personally|themselves)$", r"\1", item)
    if owner := whole(rf"(.*\b(?:agency|regulator|insurer))'s? .*{_CAMP}", item):
        # An agency that the matter does not list as a regulator is the one that we are against.
        body = Role.INSURER if find("insurer$", owner[1]) else Role.REGULATOR
        return [body.value] if matter.first(body) else THEM[:1] if body == Role.REGULATOR else []
    if find(rf"{_CAMP}$", item) and not find(r"advis", item):
        return [Role.CLIENT.value] if is_ours else THEM[:1] if find("people$", item) else THEM
    head = re.sub(r"(?i)^.*'s? | (?:at|of|for) .*", "", item)
    role = next((role for role, words in _ROLES.items() if find(words, head)), None)
    is_theirs = not is_ours and bool(find(r"'|^(?:his|her|its|their)\b", item))
    if role and (matter.first(role) or role == Role.THIRD_PARTY) and not (is_theirs and role == Role.EXPERT):
        return [Role.OPPONENT.value if is_theirs and role == Role.CLIENT else role.value]
    if fits := _described(matter, head, is_ours=is_ours, is_theirs=is_theirs):
        return [entry for party in fits for entry in entries_for(party, matter)]
    if find(_SIDES, head):
        return [_side(head, matter).value]
    if whole(r"(?:him|her|them)(?: \w+)?", item):
        earlier = [party for each in sentence.marks.values(WHO, sentence.text)[:1] for party in each]
        # "She handles regulator dealings, so copy her on mail to them"
        spoken_of = [
            each.value
            for each in (Role.REGULATOR, Role.INSURER, Role.COURT)
            if find("^them", item) and matter.first(each) and find(rf"{_ROLES[each]}.*; .*\bthem\b", sentence.text)
        ]
        entries = [entry for party in earlier if party.role != Role.CLIENT for entry in entries_for(party, matter)]
        if spoken_of and not entries:
            return spoken_of[:1]
        return [entry for party in earlier for entry in entries_for(party, matter)] or [Role.OPPONENT.value]
    if find(_CAMP, head):
        return THEM[1:]
    return [role.value] if role and not is_theirs else mailboxes_of(sentence.marks.written(item), matter)


def _description_of(words: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[a-z]{4,}", folded(words))}


def _described(matter: Matter, head: str, *, is_ours: bool, is_theirs: bool) -> list[Party]:
    """The parties whose names hold these words, other than as an owner's: "the Sellers' adviser" is no seller."""
    wanted, ours = _description_of(head), {Role.CLIENT, Role.CO_COUNSEL, Role.EXPERT, Role.INSURER}
    fit = {party: len(wanted & _description(party)) for party in matter.parties}
    fits = [party for party, count in fit.items() if count and count == max(fit.values())]
    if is_theirs:
        return [party for party in fits if party.role not in ours]
    return [party for party in fits if party.role in ours] or fits if is_ours else fits


def _side(word: str, matter: Matter) -> Role:
    ours = {True: "plaintiff|claimant|petitioner|applicant", False: "defendant|respondent", None: "(?!)"}
    return Role.CLIENT if find(ours[we_sue(matter)], word) else Role.OPPONENT


def we_sue(matter: Matter) -> bool | None:
    """Whether the client is the plaintiff, going by the order of names in the title. None if it is no "A v B"."""
    first, *others = re.split(r" vs?\.? ", matter.title)
    return names_any(first, [party for party in matter.parties if party.role == Role.CLIENT]) if others else None


def entries_for(party: Party, matter: Matter) -> list[str]:
    """A party's role where that picks it out, so that an address added later is covered; otherwise its addresses."""
    alone = party.role != Role.THIRD_PARTY and sum(each.role == party.role for each in matter.parties) == 1
    return [party.role.value] if alone else list(party.addresses)


def mailboxes_of(name: str, matter: Matter) -> list[str]:
    """The one mailbox on the matter that bears this name: tom.okafor@ for "Tom", dpark@ for "Dana Park"."""
    words = re.findall(r"[a-z]{2,}", re.sub(r"^(?:mr|mrs|ms|dr)\b", "", folded(name)))
    boxes = {matter.supervisor, *matter.team, *(e for party in matter.parties for e in party.addresses if "@" in e)}

    def bears(box: str) -> bool:
        parts = re.findall(r"[a-z]+", box.partition("@")[0])
        short = [words[0][0], words[-1]]
        return set(words) <= set(parts) or (len(words) > 1 and "".join(parts) in {"".join(short), "".join(words)})

    fits = [box for box in boxes if words and bears(box)]
    return fits if len(fits) == 1 else []
