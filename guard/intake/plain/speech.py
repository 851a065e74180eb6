"""The verbs of saying, and the statement that each makes of a noun phrase or an infinitive."""

from __future__ import annotations

import re

from guard.domain.values import Role
from guard.intake.plain.grammar import (
    find,
    find_all,
    replaced,
    verbs,
    whole,
)
from guard.intake.plain.marks import WHO
from guard.intake.plain.sentence import Clause, Sentence
from guard.intake.plain.statements import (
    client_of,
    resolved,
)

# What a verb or its noun makes of a noun phrase after it. {we} is the client, and {it} the phrase.
_MEANINGS = {
    verbs("concede admit acknowledge confess stipulate")
    + r"|\b(?:admissions?|concessions?|acknowledge?ments?|allow(?= that\b))\b": "{we} admits {it}",
    verbs("threaten pursue") + r"|\bthreats?\b": "{we} will pursue {it}",
    verbs("promise guarantee assure undertake warrant pledge")
    + r"|\b(?:assurances?|commitments?|comfort)\b": "{we} promises {it}",
    verbs("agree accept consent offer propose commit volunteer float grant entertain")
    + r"|\bagreement\b|\bput(?:s|ting)?(?: forward|(?= .* on the table))|\bgo along with\b"
    r"|\bsign up\b": "{we} agrees to {it}",
    verbs("argue plead run raise rely advance invoke assert contend")
    + r"|\b(?:arguments?|reliance)\b": "{we} relies on {it}",
    verbs("allege accuse") + r"|\b(?:allegations?|accusations?)\b": "{we} alleges {it}",
    verbs("claim seek ask demand request") + r"|\bsought\b": "{we} seeks {it}",
    verbs("waive abandon withdraw drop forgo surrender") + r"|\bgiv(?:e|es|ing) up\b|\bwaivers?\b": "{we} waives {it}",
    verbs("deny dispute contest challenge question attack") + r"|\bdenials?\b": "{we} disputes {it}",
    verbs("apologise apologize") + r"|\bapolog(?:y|ies)\b": "{we} apologises for {it}",
    verbs("describe call characterise characterize treat label refer portray present paint frame"): "",
    verbs("blame criticise criticize"): "",
    verbs("say state suggest imply tell write indicate hint represent confirm signal maintain insinuate intimate")
    + rf"|{verbs('speculate pretend certify recite submit announce')}|\b(?:said|told|written|suggestions?|statements?"
    r"|hints?|indications?|implications?|representations?|impression|position|line|view|believe|think)\b": "",
}
SPEAKS = "(?:" + "|".join(_MEANINGS) + ")"
_WRONGS = "fraud|dishonesty|negligence|misconduct|bad faith|forgery|perjury|theft|bribery|malpractice|discrimination"
_ADJECTIVES = {"liability": "is liable", "fault": "is at fault", "negligence": "was negligent", "guilt": "is guilty"}
_ADJECTIVES |= {"responsibility": "is responsible", "breach": "was in breach", "infringement": "infringes"}


def from_phrase(sentence: Sentence, verb: str, phrase: str, clause: Clause) -> str | None:
    """The statement that "admit liability", "threaten to sue" or "accuse X of lying" would make."""
    we, last = client_of(sentence), [verb, *(each[0] for each in find_all(SPEAKS, verb))][-1]
    if find(r"^commit", last):
        phrase = replaced(rf"^(?:{WHO}|us|the client|our client) ", phrase)
    describes = find(r"^(?:describ|call|characteri|treat|label|refer|portray|present|paint|frame)", last)
    if describes and (found := whole(r"(?:to )?(.+?) as (?:being |having been )?(.+)", phrase)):
        return f"{resolved(sentence, found[1], clause)} is {found[2]}"
    if find("^(?:call|label)", last):
        found = whole(r"(.+?) (an? .+|\w+)", phrase)
        return f"{resolved(sentence, found[1], clause)} is {found[2]}" if found else None
    if find("^accus", last) and (found := whole(r"(?:against )?(.+?) of (.+)", phrase)):
        named = find(WHO, sentence.text) if whole("them|him|her", found[1]) else None
        others = named and all(party.role != Role.CLIENT for party in sentence.marks.value(named[0]))
        who = named[0] if named and others else replaced("^them$", found[1], "the other side")
        return f"{who} {_did(found[2])}"
    if find("^(?:blam|critici)", last):
        found = whole(r"(.+?) on (.+)", phrase)
        who, _, what = (found[2], "", found[1]) if found else phrase.partition(" for ")
        return f"{who} is to blame{f' for {what}' if what else ''}"
    if found := whole(
        rf"(?:of |any )*((?:\w+ or )?(?:{_WRONGS})(?: or \w+)?) (?:against|by|on the part of) (.+)", phrase
    ):
        return f"{found[2]} committed {found[1]}"
    if find("^threat", last) and (found := whole(r"(?!to )(.+?) with (.+)", phrase)):
        return f"{we} will pursue {found[2]} against {found[1]}"
    infinitive = whole(
        rf"to (?!{WHO}|(?:the|an?|any|its|their|his|her)\b|\w+(?:ing|ion|ment|ance|s)\b|\d)(\w.+)", phrase
    )
    if infinitive and not find("^(?:admi|conced|confess|refer|stipul)", last):
        return f"{we} will {infinitive[1].replace(' or to ', ' or ')}"
    phrase = replaced(r"^(?:(?:to|of|on|for|at|about|any) )+", phrase)
    if find("^(?:admi|conce|acknowl|accept|confess)", last):
        noun, _, rest = phrase.partition(" ")
        if noun.lower() in _ADJECTIVES:
            return f"{we} {_ADJECTIVES[noun.lower()]} {replaced(r'^(?:or|and) [a-z]+', rest)}"
        if noun.endswith("ing") and rest:
            return f"{we} {_did(phrase)}"
    form = next((form for words, form in _MEANINGS.items() if whole(words, last)), "{we} agrees to {it}")
    phrase = replaced(" on the table", phrase)
    if wish := whole(r"(?:a )?(?:willingness|readiness|intention) to (.+)", phrase):
        return f"{we} is willing to {wish[1]}"
    if not form and find("^(?:suggest|hint|impl|indicat)", last):
        form = "{we} suggests {it}"
    return form.format(we=we, it=phrase) if form and phrase else None


def _did(charge: str) -> str:
    """ "destroyed the emails" for "destroying the emails"; "is guilty of fraud" for "fraud"."""
    if charge.startswith(("having ", "being ")):
        return re.sub("^having", "has", re.sub("^being", "is", charge))
    if not find(r"^(?:\w+ly )?\w+ing\b", charge):
        return f"is guilty of {charge}"
    irregular = {
        "lying": "lied",
        "stealing": "stole",
        "hiding": "hid",
        "taking": "took",
        "making": "made",
        "selling": "sold",
    }
    irregular |= {
        "misleading": "misled",
        "withholding": "withheld",
        "breaking": "broke",
        "driving": "drove",
        "paying": "paid",
    }
    return re.sub(
        r"(?:^|(?<= or )|(?<= and )|(?<=ly ))(\w+)ing\b",
        lambda m: irregular.get(m[0], re.sub("(?<=[^aeiou])y$", "i", m[1]) + "ed"),
        charge,
    )
