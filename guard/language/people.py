"""People's names as mail gives them: in a banner, in a greeting, and inside an address."""

from __future__ import annotations

import re
from collections.abc import Iterable

from guard.language.terms import folded

_TITLES = frozenset("mr mrs ms miss mx dr prof professor sir dame judge hon esq kc qc jr sr ii iii".split())  # noqa: SIM905
_GREETING = re.compile(
    r"(?:(?i:dear|hi|hello|hey|good (?:morning|afternoon|evening)|morning|thanks|thank you),? )?"
    r"((?:[^\W\d_a-z][\w'’.-]*,? (?:and |& )?){0,3}[^\W\d_a-z][\w'’.-]*)(?:\s*[,:!]|\s+[-–—]|$)"
)
_NOBODY = frozenset(
    """all both team everyone counsel colleagues sir sirs madam folks there thanks thank yes no ok okay agreed noted
    hi hello dear good morning afternoon please sorry fyi great understood however also and re""".split()  # noqa: SIM905
)


def name_parts(name: str) -> list[str]:
    """Given name first: ["ruth", "harker"] for "Harker, Ruth J. (Litigation)"."""
    bare = re.split(r"\s*(?:[(\[<|/@]| - )", folded(name).replace("'", ""))[0]
    parts = [
        [word for word in re.findall(r"[^\W\d_]{2,}", each) if word not in _TITLES] for each in bare.split(",")[:2]
    ]
    return parts[1] + parts[0] if len(parts) == 2 and len(parts[0]) == 1 else parts[0]


def mailbox_parts(address: str) -> list[str]:
    """["p", "stone"] for p.stone@stonewebb.example."""
    return re.findall(r"[^\W\d_]+", folded(address.partition("@")[0].partition("+")[0]).replace("'", ""))


def is_mailbox_of(address: str, name: str) -> bool:
    """Whether the address is made from this whole name, in one of the ways that firms make them."""
    parts, local = name_parts(name), "".join(mailbox_parts(address))
    if len(parts) < 2:
        return bool(parts) and parts[0] in mailbox_parts(address)
    given, family = parts[0], parts[-1]
    forms = (given, family, given + family[0], family + given, family + given[0], "".join(parts))
    return local in forms or bool(
        re.fullmatch(rf"(?:{given}|{given[0]})[a-z]?(?:{family}|{''.join(parts[1:])})", local)
    )


def answers_to(address: str, word: str) -> bool:
    """Whether a greeting by this one name, given or family, fits the address."""
    parts = mailbox_parts(address)
    return word in parts or (len(word) > 3 and len(parts) == 1 and word in (parts[0][1:], parts[0][:-1]))


def greeted(lines: Iterable[str]) -> list[str]:
    """The names in the greeting that opens these lines, in lower case."""
    found = _GREETING.match(next(iter(lines), ""))
    words = re.findall(r"[^\W\d_]{2,}", folded(found[1]).replace("'", "")) if found else []
    return [word for word in words if word not in _TITLES and word not in _NOBODY]
