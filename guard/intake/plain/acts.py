"""The acts that a sentence names."""

from __future__ import annotations

import re

from guard.intake.plain.grammar import any_of, find, replaced
from guard.intake.plain.sentence import Sentence

_PAPERS = (
    "pleadings? motions? complaint petition claim_form particulars statements?_of_(?:case|claim) the_defen[cs]e"
    "(?!_(?:lawyers?|counsel|team|side|solicitors?|attorneys?|experts?)) "
    "counterclaim court_(?:papers?|documents?) notice_of_(?:appeal|motion|removal|claim|opposition|arbitration)"
)
# In order: words that one act has taken are not left for the next.
_ACTS = {
    "demand_letter": any_of(
        "demand_letters? letters?_(?:of|before)_(?:demand|claim|action) cease[-_](?:and|&)[-_]desist(?:_letters?)? LBA "
        "pre-(?:action|suit)_(?:protocol_)?(?:letters?|demands?) (?:formal|statutory|written|no|any|the|a|our)_demands?"
    ),
    "release": any_of(
        "(?:settlement|separation|severance|compromise)_(?:agreements?|deeds?) deeds?(?:_of_(?:release|settlement))? "
        "(?<!press_)(?<!not_)(?<!to_)(?<!never_)releases?(?!_(?:any|the|documents|funds|of_(?:funds|documents)))"
    ),
    "filing": any_of(
        f"{_PAPERS} (?<!the_)(?<!this_)(?<!word_)(?<!on_)(?<!a_)(?:e-?)?fil(?:e|ed|ings?) (?<=one_)files "
        "(?<=body_)files "
        "lodg(?:e[ds]?|ing) (?:issu|commenc|start|begin|bring)\\w*_(?:\\w+_)?(?:proceedings|claim|suit|action) sue "
        "proceedings_(?:\\w+_){0,4}(?:issued|commenced)"
    ),
    "settlement": any_of(
        "(?:counter-?)?offer(?:s|ed|ing)?(?!_to$) counters? "
        "settl(?:e[ds]?|ing) settlements? proposals? acceptances? part_36"
    ),
    "waiver": any_of(r"waiv\w+ giv\w+_up (?:rights?|objections?)_(?:\w+_){1,4}given_up"),
    "production": any_of(
        r"produc(?:e[ds]?|ing|tions?) discovery (?:in|give|giving|our|no|for|any|standard)_disclosure inspection "
        r"(?:hand\w*|turn\w*)_over disclos\w+_(?:\w+_)?documents documents_(?:\w+_){0,3}disclosed disclosure_documents"
    ),
    "notice": any_of(r"(?<!further_)(?<!without_)notices? terminat(?:e[ds]?|ing|ion) exercis\w+ rescind\w*"),
    "undertaking": any_of("undertak(?:e|es|ings?)"),
}
_SERVES = any_of("serv(?:e[ds]?|ing|ice) issued?")


def acts_in(sentence: Sentence, text: str) -> list[str]:
    """In the order that the text names them. The firm's own acts are known by their names and labels."""
    own = {
        name: rf"\b(?:{re.escape(name.replace('_', ' '))}|{re.escape(act.label)})s?\b"
        for name, act in sentence.acts.items()
        if name not in _ACTS
    }
    named, left = {}, text
    for name, words in (own | _ACTS).items():
        if find(words, left):
            named[name], left = (find(words, text) or find("$", text)), replaced(words, left, "…")
    # Notices and demands are served and issued too, without being filed.
    if named.keys() & {"notice", "demand_letter"} and not find(
        rf"{any_of(_PAPERS)}|fil(?:e|ing)|lodg|proceedings", text
    ):
        named.pop("filing", None)
    ordered = sorted(named, key=lambda name: found.start() if (found := named[name]) else 0)
    return ordered or (["filing"] if find(_SERVES, text) else [])
