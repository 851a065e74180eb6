"""Tell the model who is who. Training and checking must word a passage the same way."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from guard.domain.matter import Matter, Party
from guard.domain.values import Role
from guard.language.names import names_any, plain_name, short_forms

_OURS = re.compile(r"\b(?:our|my) clients?\b(['’](?!s))?", re.IGNORECASE)
_YOURS = re.compile(r"\byour clients?\b(['’](?!s))?", re.IGNORECASE)
_PARTS = (
    "plaintiff|claimant|defendant|petitioner|applicant|respondent|appellant|appellee|pursuer|defender|landlord|tenant"
    "|lessor|lessee|buyer|purchaser|seller|vendor|licensor|licensee|lender|borrower|employer|employee|contractor"
    "|subcontractor|supplier|customer|franchisor|franchisee|husband|wife|investor|insurer|insured|debtor|creditor"
)
_VERSUS = re.compile(r"\svs?\.?\s")


def with_names(text: str, client: str | None, opponent: str | None) -> str:
    """Put the parties' names in place of "our client" and "your client"."""
    if client:
        text = _OURS.sub(lambda found: client + ("'s" if found[1] else ""), text)
    if opponent:
        text = _YOURS.sub(lambda found: opponent + ("'s" if found[1] else ""), text)
    return text


@dataclass(frozen=True, slots=True)
class Side:
    name: str | None = None
    part: str | None = None  # what documents call it: "tenant", "defendant"
    forms: tuple[str, ...] = ()  # what people call it

    def __str__(self) -> str:
        return f"{self.name} ({self.part})" if self.part else self.name or ""


def heads_their_column(heading: str, ours: Side, theirs: Side) -> bool:
    """ "Landlord's position", "Brightwater says" or "Your proposal", and not "Our reply to Brightwater"."""

    def names(side: Side, *pronouns: str) -> bool:
        words = filter(None, (side.part, *side.forms, *pronouns))
        return bool(re.search(rf"\b(?:{'|'.join(map(re.escape, words))})s?\b", heading, re.IGNORECASE))

    return names(theirs, "your", "their", "other side") and not names(ours, "our", "we", "response", "reply")


def as_named_in(statement: str, sides: Mapping[Party, Side], role: Role) -> Side:
    """Of several clients or opponents, the one that the statement names, by the name that it uses."""
    parties = [party for party in sides if party.role == role]
    for party in parties:
        if names_any(statement, [party]):
            return replace(
                sides[party], name=next((e for e in short_forms(party) if e in statement), plain_name(party))
            )
    return sides[parties[0]] if parties else Side()


def side_of(party: Party, matter: Matter, text: str) -> Side:
    """Its part is taken from the record's brackets, the draft's own definitions, or its place in "A v B"."""
    name, forms = plain_name(party), "|".join(map(re.escape, short_forms(party)))
    recorded = re.search(rf"\([^)]*?\b({_PARTS})s?\b(?!['’])", party.name, re.IGNORECASE)
    defined = (
        rf"\b({_PARTS})s?,?:? (?:{forms})\b(?!['’])|(?:{forms})[\w .,]{{0,20}}\((?:the )?[\"“]?({_PARTS})s?[\"”]?\)"
    )
    if found := recorded or re.search(defined, f"{matter.title}\n{text}", re.IGNORECASE):
        return Side(name, found[found.lastindex or 1].lower(), short_forms(party))
    first, *second = _VERSUS.split(matter.title, maxsplit=1)
    if second and names_any(first, [party]) != names_any(second[0], [party]):
        sues = "plaintiff" if matter.locale[-2:] in {"US", "CA", "AU", "IE"} else "claimant"
        return Side(name, sues if names_any(first, [party]) else "defendant", short_forms(party))
    return Side(name, None, short_forms(party))
