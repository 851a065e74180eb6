"""Whether two short phrases are about the same thing, judged by their words."""

from __future__ import annotations

import re

from guard.domain.matter import Matter
from guard.language.names import without_parties
from guard.language.terms import folded

_EMPTY = frozenset(
    """a an the of for to in on at by with from and or that which who whom when this these those it its is are was were
    be been being has have had do does did will would shall should may must can could we us our i me my you your they
    them their he him his she her s as any all no not now so but if then there out up about into per date number name
    total amount sum figure value payable paid client please just also still yet well""".split()  # noqa: SIM905
)
# Words that lawyers and clients use for one thing.
_SAME = {
    "approv": "authoris authoriz sign-off signoff resolution resolv ok okay consent green",
    "advic": "advis",
    "receiv": "arriv receipt got obtain came come",
    "complet": "finish done conclud finalis finaliz",
    "settl": "offer payment pay",
    "board": "director trustee",
    "fund": "money moni",
    "death": "died die",
    "marriag": "marri wedding",
    "insur": "carrier underwrit",
}
_ONE_WORD = {word: head for head, words in _SAME.items() for word in words.split()}


def stem(word: str) -> str:
    root = word if len(word) < 5 else re.sub(r"(?:ations?|ements?|ances?|ings?|ers?|als?|ed|es|e|s|y)$", "", word)
    return _ONE_WORD.get(word) or _ONE_WORD.get(root, root)


def topic_words(text: str, matter: Matter | None = None) -> frozenset[str]:
    """The words that say what the text is about. With a matter, its parties' names are not among them."""
    text = without_parties(text, matter.parties, " ") if matter else text
    return frozenset(stem(word) for word in re.findall(r"[^\W\d_]+", folded(text)) if word not in _EMPTY)


def likeness(one: str, other: str, matter: Matter | None = None) -> float:
    """The share of the shorter text's topic words that the longer one has too."""
    mine, theirs = topic_words(one, matter), topic_words(other, matter)
    return len(mine & theirs) / min(len(mine), len(theirs)) if mine and theirs else 0


def same_topic(one: str, other: str, matter: Matter) -> bool:
    return folded(one) == folded(other) or likeness(one, other, matter) > 0.75
