"""Whom a form names: a role, an address, a party, one of the team, or a description such as "the bank's counsel"."""

from __future__ import annotations

import re

from guard.domain.matter import Matter, Party
from guard.domain.values import Role, as_name
from guard.intake.instructions.initials import by_first_initials, by_initials
from guard.intake.instructions.said import Said
from guard.intake.instructions.words import SMALL_WORDS, stems, words_of
from guard.language.names import name_words, names_any, plain_name

ADDRESS = re.compile(r"(?:[\w.+'-]+@)?(?:[\w-]{2,}\.)+[a-z]{2,}")
_LAWYERS = r"counsel|lawyers?|solicitors?|sols|attorneys?|attys?|barristers?|law firm|legal team|reps?"
_SIDES = r"plaintiffs?|claimants?|petitioners?|applicants?|defendants?|respondents?|defen[cs]e|pursuers?|defenders?"
_THEM = (
    rf"side|other party|o/?s|opp\w*|across the table|counterpart\w+|they|them|their|{_SIDES}"
    r"|sellers?|buyers?|vendors?|purchasers?|landlords?|tenants?|employers?|husband|wife|ex|him|his|her|prosecut\w+|crown"
)
# The words by which a note gives each role.
CALLED = {
    Role.CO_COUNSEL: r"co-? ?counsel|(?:local|our|trial|lead|junior|leading) counsel",
    Role.COURT: r"courts?|judges?|tribunal|chambers|registry|clerk|arbitrators?|magistrate|bench|panel|ecf|docket"
    r"|(?-i:cr?t)",
    Role.EXPERT: r"experts?",
    Role.INSURER: r"insurers?|carriers?|underwriters?|adjusters?|insurance",
    Role.MEDIATOR: r"mediat\w+|conciliator|neutral",
    Role.REGULATOR: r"regulat\w+|agency|authorit(?:y|ies)|commission\w*|government",
    Role.THIRD_PARTY: r"third[- ]part(?:y|ies)|non-?part(?:y|ies)",
    Role.CLIENT: r"clients?",
    Role.OPPOSING_COUNSEL: rf"{_LAWYERS}|o/?c|firm|{_THEM}",
    Role.OPPONENT: _THEM,
}
OTHER_SIDE = (Role.OPPONENT.value, Role.OPPOSING_COUNSEL.value)


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE))


def role_named(name: str) -> Role | None:
    return next((role for role in Role if role.value == as_name(name)), None)


def gives_role(said: Said, role: Role) -> bool:
    """By a word for it, or by naming a party that has it."""
    roles = OTHER_SIDE if role in OTHER_SIDE else (role,)
    words = re.sub(r"(?i)\b(?:his|their) ", "", said.words)  # "the mediator or his office" has no other side in it
    return _has(CALLED[role], words) or names_any(said.words, (e for e in said.matter.parties if e.role in roles))


def roles_in(words: str) -> list[str]:
    """Those that a word names beyond doubt."""
    roles = [role.value for role in (Role.COURT, Role.EXPERT, Role.INSURER, Role.MEDIATOR) if _has(CALLED[role], words)]
    if _has("other side", words):
        return [*OTHER_SIDE, *roles]
    return [Role.OPPOSING_COUNSEL.value] * _has(rf"oc|(?:opposing|their) (?:{_LAWYERS})", words) + roles


def audience_for(name: str, said: Said) -> list[str]:
    """Roles and addresses. Empty where the matter does not show who is meant."""
    if role := role_named(name):
        return [role.value]
    if addresses := _written_out(name, said):
        return addresses
    if parties := _parties_named(name, said.matter):
        return [entry for party in parties for entry in entries_for(party, said.matter)]
    role = None if (boxes := mailboxes_of(name, said.matter)) else _role_described(name, said.matter)
    return [role.value] if role else boxes


def addresses_for(name: str, said: Said) -> list[str]:
    """For someone who must be copied, which a role cannot be."""
    if addresses := _written_out(name, said) or mailboxes_of(name, said.matter):
        return addresses
    role = role_named(name)
    parties = [] if role else _parties_named(name, said.matter)
    role = role or _role_described(name, said.matter)
    parties = parties or [party for party in said.matter.parties if party.role == role]
    # Each address given must be copied, and a party with several needs only one.
    return list(parties[0].addresses[:1]) if len(parties) == 1 else []


def _written_out(name: str, said: Said) -> list[str]:
    if name.lower() in {"me", "myself", "i"}:
        return [said.author]
    beside = re.search(rf"{re.escape(name)},? (?:[(<]|at |on )?([\w.+'-]+@{ADDRESS.pattern})", said.words)
    return [each.lower() for each in ADDRESS.findall(name) or ([beside[1]] if beside else [])]


def _parties_named(name: str, matter: Matter) -> list[Party]:
    """Those whose names hold the words or, failing that, whose descriptions do: "Forma (fit-out contractor)"."""
    name = re.sub(r"['’]s? (?:firm|office|shop|team|people|lot)$", "", name)
    wanted, is_lawyer = name_words(name) - SMALL_WORDS, _has(_LAWYERS, name)
    if not wanted and "&" not in name:
        return []
    parties = matter.parties
    if not re.search(r"['’]s? [a-z]", name):  # "Harlow's brokers" are not Harlow
        exact = [
            e for e in parties if wanted and any(wanted <= name_words(each) for each in (plain_name(e), *e.short_names))
        ]
        partly = (
            [] if is_lawyer else [each for each in parties if names_any(f"{name} {name.removesuffix('s')}", [each])]
        )
        letters = re.sub(r"^the |[&. ]|['’]s$", "", name)
        initialled = by_initials(letters, matter)[0] or by_first_initials(letters, matter)
        if named := exact or ([initialled] if initialled else partly):
            return named
    lawyers = {Role.OPPOSING_COUNSEL, Role.CO_COUNSEL}
    described = stems(re.sub(rf"(?i)\b(?:{_LAWYERS})\b", "", name))
    fits = [
        each
        for each in parties
        if described
        and described <= stems(each.name)
        and is_lawyer == (each.role in lawyers or _has(_LAWYERS, each.name))
    ]
    if _has("their", name):
        fits = [each for each in fits if each.role in OTHER_SIDE or not re.search(r"['’]s? ", each.name)]
    # "The landlord" is not "the landlord's agents", nor "solicitors to the landlord's lender".
    spare = [len(stems(" ".join(re.findall(r"\(.*?\)", each.name)))) for each in fits]
    return [each for each, count in zip(fits, spare, strict=True) if count == min(spare)]


def _role_described(name: str, matter: Matter) -> Role | None:
    owner = re.match(r"(.*)['’]s? \w", name)
    if _has(_LAWYERS, name) and not _has(CALLED[Role.CO_COUNSEL], name):
        owners = {party.role for party in _parties_named(owner[1], matter)} if owner else set()
        is_theirs = Role.OPPONENT in owners or (not owners and _has(_THEM, name))
        return Role.OPPOSING_COUNSEL if is_theirs else None
    if owner or _has("their|his|her", name):
        return None
    if _has(_SIDES, name) and (sues := _we_sue(matter)) is not None:
        return Role.CLIENT if sues != _has("defen\\w+|respondents?", name) else Role.OPPONENT
    # Only the last word says what someone is: "the court reporter" is no court.
    last = " ".join(words_of(name)[-1:])
    return next((role for role in CALLED if role not in OTHER_SIDE and _has(CALLED[role], last)), None)


def _we_sue(matter: Matter) -> bool | None:
    """Going by the order of names in the title. None if it is no "A v B"."""
    first, *others = re.split(r" vs?\.? ", matter.title)
    return names_any(first, [party for party in matter.parties if party.role == Role.CLIENT]) if others else None


def entries_for(party: Party, matter: Matter) -> list[str]:
    """A party's role where that picks it out, so that an address added later is covered; otherwise its addresses."""
    alone = party.role != Role.THIRD_PARTY and sum(each.role == party.role for each in matter.parties) == 1
    return [party.role.value] if alone else list(party.addresses)


def mailboxes_of(name: str, matter: Matter) -> list[str]:
    """The one mailbox on the matter that bears this name: tom.okafor@ for "Tom" or "TO", dpark@ for "Dana Park"."""
    words = re.findall(r"[a-z]{2,}", re.sub(r"^(?:mr|mrs|ms|dr)\b", "", " ".join(words_of(name))))
    boxes = {matter.supervisor, *matter.team, *(e for party in matter.parties for e in party.addresses if "@" in e)}

    def bears(box: str) -> bool:
        parts = re.findall(r"[a-z]+", box.partition("@")[0])
        short = [words[0][0], words[-1]]
        if name.isupper() and "".join(part[0] for part in parts) == name.lower():
            return True
        return set(words) <= set(parts) or (len(words) > 1 and "".join(parts) in {"".join(short), "".join(words)})

    fits = [box for box in boxes if words and bears(box)]
    return fits if len(fits) == 1 else []
