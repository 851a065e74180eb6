"""Put a secret in the two forms that the guard can look for: a plain statement, and terms."""

from __future__ import annotations

import re

from guard.intake.plain.grammar import any_of, find, replaced, whole
from guard.intake.plain.marks import BATES, DAY, FIGURE, QUOTE, WHO
from guard.intake.plain.sentence import Sentence
from guard.intake.plain.statements import (
    in_full,
    is_clause,
)
from guard.language.names import names_in

_STREET = (
    r"\b\d+[A-Za-z]? ((?:[A-Z][a-z]+ ){1,3}(?:Street|St|Road|Rd|Lane|Close|Avenue|Ave|Drive|Way|Court|Place|Terrace"
    r"|Crescent|Boulevard|Gardens))\b"
)
CODE_NAME = r"\b(?:Project|Operation) [A-Z][\w-]+"
_NUMBER = (
    r"\b(?:number|no\.|account|code|SSN|passport|licen[cs]e|compound|serial)\b[^;\d]{0,25}?\b"
    r"([A-Z]*[-\d]*\d[\dA-Z-]{3,})"
)
_ASKS_NAMES = any_of(
    "names? named naming identity identif\\w+ anonym\\w+ informant whistle-?blower code[-_]?names? code[-_]?words? "
    "words? called"
)
_WISHES = {"plan": "plans", "intention": "intends", "decision": "has decided", "wish": "wishes", "need": "needs"}
_WISHES |= {"willingness": "is willing", "readiness": "is ready", "authority": "has authority", "proposal": "proposes"}


def terms_of(sentence: Sentence, content: str) -> list[str]:
    """Words that give the secret away by themselves. A person's name is one only where the sentence says so."""
    marks, text = sentence.marks, sentence.text
    terms = [*marks.values(BATES, text), *marks.values(QUOTE, replaced(rf"(?:marked|headed) {QUOTE}", text))]
    plain = marks.written(replaced(f"{QUOTE}|{BATES}", text, "…"))
    terms += re.findall(CODE_NAME, plain) + re.findall(_STREET, plain) + re.findall(_NUMBER, plain)
    terms += [each.text for each in sentence.asides if whole(r"[A-Z]*\d[\d -]{5,}[A-Z]?", each.text)]
    figures = marks.values(FIGURE, content) or marks.values(FIGURE, text)
    terms += [each.text for each in figures if each.sort == "money" and each.value >= 1000][:2]
    strangers = list(
        names_in(
            "… " + marks.written(replaced(f"{WHO}|{DAY}|{QUOTE}|{BATES}|{FIGURE}", text, "…")).replace("; ", "; … ")
        )
    )
    strangers = [re.sub(r"^(?:Mr|Mrs|Ms|Dr|Prof)\.? ", "", name) for name in strangers]
    if find(_ASKS_NAMES, text) or whole(r"(?-i:[A-Z][\w-]+(?: (?:and |or |& )?[A-Z][\w-]+)*)", content):
        after = [
            name
            for name in strangers
            if re.search(
                rf"(?i:names?|word|called|named),? (?:of |is )?(?:[A-Z][\w ]+ (?:and|or) )?{re.escape(name)}", plain
            )
        ]
        inside = [
            name
            for name in strangers
            if " " in name or re.search(rf"[a-z,] {re.escape(name)}", plain) or name == content
        ]
        several = find(r"\b(?:names|identity)\b", text)
        # In "the Thornby maltings" the name only says which, and is often used innocently.
        inside = [
            name
            for name in inside
            if " " in name or not re.search(rf"\b(?:the|its|our) {re.escape(name)} [a-z]", plain)
        ]
        terms += after + inside if several else after or [name for name in inside if " " in name] or inside
    return [term for term in dict.fromkeys(terms) if not any(term != other and term in other for other in terms)]


def as_statement(sentence: Sentence, content: str, has_terms: bool) -> str | None:
    """The secret as a sentence: "X plans to sell" for "X's plan to sell". None where the terms say it all."""
    if (
        find(BATES, content)
        or (has_terms and find("^(?:they|these|those) ", content))
        or whole(rf"(?:the )?(?:code[- ]?)?(?:names?|words?|terms?|phrase) .*|{QUOTE}|(?-i:{CODE_NAME})", content)
    ):
        return None
    if is_clause(replaced(r",[^,]*,|,[^,]*$", content, " ")):
        return content
    content = replaced(
        r"^(?:the )?(?:existence|fact|details?|news|terms|contents?|identity|name) of |^(?:anything|any) (?:about )?",
        content,
    )
    if (wish := whole(r"(.+?)'s? (?:\w+ )?(\w+?)s? to (.+)", content)) and wish[2].lower() in _WISHES:
        return f"{wish[1]} {_WISHES[wish[2].lower()]} to {wish[3]}"
    if valued := whole(rf"(.+?)(?:,| of| at)? ((?:{FIGURE}|{DAY})(?: (?-i:[A-Z]).*)?),?", content):
        return f"{valued[1]} is {valued[2]}"
    if apposed := whole(r"([^,]+), ((?-i:[A-Z])[^,]+),?", content):
        return f"{apposed[2]} is {apposed[1][0].lower()}{apposed[1][1:]}"
    if has_terms and len(in_full(sentence, content).split()) < 5:
        return None
    if owned := whole(rf"({WHO}|(?:the |our )?client|(?-i:[A-Z]\w+))'s? (.+)", content):
        article = "" if find(r"^\w+(?: \w+)?[^isu]s\b", owned[2]) else "an " if find("^[aeiou]", owned[2]) else "a "
        return f"{owned[1]} has {article}{owned[2]}"
    thing = content[0].lower() + content[1:] if find("^(?:the|our|an?) ", content) else content
    return f"There is {replaced('^the ', thing, 'a ')}"
