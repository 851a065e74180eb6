"""Parties' names, their short forms, and other names in a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from guard.domain.matter import Party
from guard.language.english import parsed
from guard.language.terms import folded

_SUFFIX = re.compile(
    r"(?:,?\s+(?:&\s+)?(?:ltd|limited|plc|inc|incorporated|llc|llp|lp|l\.p\.a|l\.l\.c|p\.?c|p\.a|pllc|co|corp|corporation"
    r"|company|gmbh|ag|s\.?a|n\.?v|b\.?v|pty|pte|solicitors|esq|kc|qc|of counsel)\.?)+$",
    re.IGNORECASE,
)
_TITLE = re.compile(r"^(?:(?:the|mr|mrs|ms|miss|mx|dr|prof|professor|hon|sir|dame|judge)\.?\s+)+", re.IGNORECASE)
# Words that many parties share, and so name none of them.
_COMMON = frozenset(
    """and of for the group holdings services systems solutions partners partnership associates international national
    global bank insurance mutual capital trust estate estates court district county city state states united superior
    high circuit tribunal council department office board authority agency commission university hospital health care
    medical first new north south east west northern southern eastern western american british royal general law legal
    homes properties property construction logistics freight foods markets industries technologies energy media
    materials management financial finance employment commercial london u.s. us uk""".split()  # noqa: SIM905
)
_CALENDAR = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october"
    r"|november|december|dear|regards|thanks|hi|hello|re|fw|claimant|defendant|plaintiff|respondent|petitioner"
)


def plain_name(party: Party) -> str:
    """ "Harlow Freight" for "Harlow Freight Ltd (the buyer)"."""
    name = re.sub(r"\s*\([^)]*\)", "", party.name).strip() or party.name
    return _SUFFIX.sub("", name) or name


def untitled_name(party: Party) -> str:
    """ "Ruth Amsel" for "Dr Ruth Amsel". "Mr Amsel" keeps his title, which is all that tells him from Mrs Amsel."""
    name = plain_name(party)
    return bare if " " in (bare := _TITLE.sub("", name)) else name


def is_company(party: Party) -> bool:
    words = re.findall(r"[^\s,&]+", _TITLE.sub("", plain_name(party)))
    has_suffix = bool(_SUFFIX.search(re.sub(r"\s*\([^)]*\)", "", party.name)))
    return has_suffix or any(word[0].isupper() and word.lower() in _COMMON for word in words)


@lru_cache(maxsize=4096)
def short_forms(party: Party) -> tuple[str, ...]:
    """What people call this party, longest first: "Harlow Freight", "Harlow"; "Ruth Amsel", "Amsel", "Ruth"."""
    name = _TITLE.sub("", plain_name(party))
    words = [word for word in re.findall(r"[^\s,&]+", name) if word[0].isupper()]
    ends = words[:1] if is_company(party) or len(words) > 3 else words[-1:] + words[:1]
    singles = [word for word in ends if len(word) > 2 and word.lower() not in _COMMON]
    return tuple(sorted(dict.fromkeys([name, *party.short_names, *singles]), key=len, reverse=True))


@lru_cache(maxsize=1024)
def _named(parties: tuple[Party, ...]) -> re.Pattern[str]:
    forms = {form for party in parties for form in (party.name, *short_forms(party))}
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?:\b(?:Mr|Mrs|Ms|Dr)\.?\s)?(?<!\w)(?:{either})(?!\w)")


def names_any(text: str, parties: Iterable[Party]) -> bool:
    return bool(_named(tuple(parties)).search(text))


def without_parties(text: str, parties: Iterable[Party], stand_in: str) -> str:
    return _named(tuple(parties)).sub(stand_in, text)


def names_in(sentence: str) -> list[str]:
    """Runs of capitalised words. spaCy's stop words keep out those that only open a sentence."""
    with parsed(sentence) as doc:
        runs: list[list[int]] = []
        for token in doc:
            joins = token.lower_ in {"&", "-", "of", "de", "van", "von"} and bool(runs) and runs[-1][-1] == token.i - 1
            named = token.text[0].isupper() and not token.is_stop and not _CALENDAR.fullmatch(token.lower_)
            if named or (joins and token.i + 1 < len(doc) and doc[token.i + 1].text[0].isupper()):
                if runs and runs[-1][-1] == token.i - 1:
                    runs[-1].append(token.i)
                else:
                    runs.append([token.i])
        return [doc[run[0] : run[-1] + 1].text for run in runs if run != [0]]


def name_words(name: str) -> frozenset[str]:
    """The words that tell one name from another."""
    return frozenset(re.findall(r"\w{2,}", folded(_SUFFIX.sub("", _TITLE.sub("", name))))) - {"the", "of", "and"}
