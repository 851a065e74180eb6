"""Addresses in a matter's mail that look like those of a party who has none. A person decides whether they are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from guard.domain.matter import Matter, Party
from guard.language.names import is_company, short_forms
from guard.language.terms import folded

_PADDING = ("and", "the", "law", "legal", "group", "llp", "ltd", "plc", "inc", "llc", "co", "uk", "us")


def likely_addresses(matter: Matter, addresses: Iterable[str]) -> Iterator[tuple[Party, str, str]]:
    """Each is a party, the domain or mailbox to list for them, and the address that was seen.

    A party who has an address gets no other domain: one that merely looks like theirs is how a fraud begins.
    """
    for address in dict.fromkeys(addresses):
        if "@" not in address or matter.is_firm(address) or matter.parties_at(address):
            continue
        found = [(party, entry) for party in matter.parties if (entry := _entry(party, address))]
        if len({party.name for party, _ in found}) == 1:
            yield *found[0], address


def _entry(party: Party, address: str) -> str | None:
    local, _, domain = address.rpartition("@")
    if party.addresses and not any(each.endswith(f"@{domain}") for each in party.addresses):
        return None
    if any(_spells(label, party) for label in domain.split(".")[:-1]):
        return domain
    words = _words(short_forms(party)[0])
    is_theirs = words[1:] and _letters(local) in {*_person(words[0], words[-1]), "".join(words)}
    return address if is_theirs and not party.addresses and not is_company(party) else None


def _spells(label: str, party: Party) -> bool:
    """Whether it is made of the party's words and no others, with one that tells the party from anyone else."""
    words = {word for form in (party.name, *party.short_names) for word in _words(form)}
    telling = ["".join(_words(form)) for form in short_forms(party)]
    either = "|".join(sorted({*words, *_PADDING}, key=len, reverse=True))
    return any(each in _letters(label) for each in telling if each) and not re.sub(either, "", _letters(label))


def _person(first: str, last: str) -> set[str]:
    return {first + last, last + first, first[0] + last}


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]{2,}", re.sub("['’]", "", folded(name)))


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text)
