"""Whom a partner means by initials."""

from __future__ import annotations

import re

from guard.domain.matter import Matter, Party
from guard.intake.instructions.said import Said
from guard.language.names import is_company, plain_name

_NAME = r"[A-Z][\w'’-]+"


def defined_as(letters: str, said: Said) -> str | None:
    """By "AL (Ann Lee, the foreman)" or "Ann Lee (AL)", in these words or in an earlier note on the matter."""
    name = rf"\b({_NAME}(?: {_NAME}){{{len(letters) - 1}}})"
    definition = re.compile(rf"\b{letters} \({name}|{name} \([\"“]?{letters}\b")
    for words in (said.words, *(each.says for each in said.matter.constraints)):
        names = (found[1] or found[2] for found in definition.finditer(words))
        if meant := next((each for each in names if "".join(word[0] for word in each.split()) == letters), None):
            return meant
    return None


def by_initials(letters: str, matter: Matter) -> tuple[Party | None, str]:
    """The one party that has them, and the name that they stand for: "Ann Lee" of "Ann and Tom Lee" for "AL"."""

    def names(party: Party) -> list[str]:
        couple = re.fullmatch(r"(\S+) (?:and|&) (\S+) (\S+)", name := plain_name(party))
        return [name, *(f"{couple[n]} {couple[3]}" for n in (1, 2) if couple and not is_company(party))]

    fits = [(party, name) for party in matter.parties for name in names(party) if _initials(name) == letters]
    return fits[0] if len(letters) > 1 and len(fits) == 1 else (None, letters)


def by_first_initials(letters: str, matter: Matter) -> Party | None:
    """A firm goes by the names before its trade: "PW" for Pell Wyatt Forensic Accountants."""
    fits = [party for party in matter.parties if _initials(plain_name(party)).startswith(letters)]
    return fits[0] if len(letters) > 1 and len(fits) == 1 else None


def _initials(name: str) -> str:
    return "".join(re.findall(r"\b(?!(?:Mr|Mrs|Ms|Dr|The)\b)[A-Z]", name))
