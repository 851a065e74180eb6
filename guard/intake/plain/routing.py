"""Read who must be copied, and who must not be written to."""

from __future__ import annotations

import re

from guard.domain.values import Role
from guard.intake.instructions.result import Question
from guard.intake.plain.audience import People, mailboxes_of, people_after, people_at
from guard.intake.plain.grammar import (
    AUXILIARY,
    BANNED,
    MAIL,
    NEGATIVE,
    NOBODY,
    any_of,
    find,
    find_all,
    replaced,
    verbs,
    whole,
)
from guard.intake.plain.marks import ADDRESS, BATES, WHO
from guard.intake.plain.sentence import Clause, Found, Sentence

# Follows the person to be copied; `_COPY` goes before them.
_COPIED = (
    r"(?:copied(?! (?:to|from|the|onto)\b)(?: in\b)?|(?:in|on) (?:copy|cc)|in the loop|looped in"
    r"|(?:be|is|am) (?:included )?on (?=all|every|any|each)|(?:gets?|receives?) a copy|a recipient"
    rf"|(?<={ADDRESS} )(?:goes on|sees|must see) (?=all|every|any|each))"
)
_COPY = (
    r"(?<!clean )(?<!hard )(?<!\ba )(?<!the )\b(?:b?cc|copy|copies|copying|loop(?:ing)?)\b(?: in\b)?(?! of)"
    r"|\b(?:(?:be|is|are|gets?|being|and) (?:\w+ )?copied|a copy|a cc|cc|copy)(?: \w+)? to"
    r"|\b(?:also (?:go|be sent)|go(?:es)?(?=.* (?:as well|too)$)) to"
    r"|\b(?:include|add|put)(?=.* (?:on|to|in) (?:all|every|any|each|copy|cc))"
)
_LEFT_OFF = rf"\b(?:log|flag|count|track|tally|catch|stop|block)\b.*{MAIL}.* that leaves? ((?:\S+ ){{1,4}})(?:off|out)$"
_CONTACTS = (
    rf"(?:{verbs('contact write email e-mail mail send communicate correspond copy cc bcc approach message')}"
    rf"|{verbs('reply respond forward go speak talk deal include address use')}"
    rf"|\b(?:sent|written|reach out|get in touch|correspondence|communications?|letters?|messages?|nothing|never)\b)"
)
_FILLER = (
    rf"(?: (?:{MAIL}|any|all|direct|directly|further|in|out|a|an|or|and|else|from (?:us|this \w+)|whatsoever"
    rf"|of any kind|{_CONTACTS})\b,?)*"
)
# What may stand before the prohibition when it bars all mail, and not one document.
_ANY_MAIL = (
    r"(?:.*,|.*\b(?:we|you|I|team|firm|staff|us|there is|please|all|every(?:one|body))"
    rf"|(?:all |any |our )?{MAIL}(?: from .*)?)?"
    r"(?: (?:\w+ly|is|are|to|must|should))* ?"
)
# Follows the person who is barred: "is screened", "must not be contacted".
_SHUT_OUT = (
    rf"{BANNED}|{any_of('screened walled_off conflicted recused ethical_(?:wall|screen) information_barrier')}"
    rf"|(?:{NEGATIVE})(?: of them)?(?: (?:is|are|may|should))?(?: to)?(?: be)? "
    r"(?:contacted|copied|e-?mailed|written to|approached|included|used|a recipient|on (?:any|the)"
    rf"|(?:receive|get|be sent|sent|see) (?:any )?{MAIL}(?! (?:about|on|that|showing)))|\b(?:gets?|receives?) nothing\b"
    r"|\b(?:left|kept|stays?|taken) (?:off|out of) (?:all|every|any|the)"
)


def read_copy(sentence: Sentence) -> Found | None:
    for clause in sentence.clauses:
        text = clause.text
        # "Log mail that leaves X off" asks for X on it.
        if (left := find(_LEFT_OFF, text)) and (required := sentence.marks.values(ADDRESS, left[1])):
            return Found("copy", {"required": required}, [clause], text[: left.start(1)])
        cue = find(rf"{_COPIED}|{_COPY}", text)
        negative = find(NEGATIVE, text)
        if (
            not cue
            or find(r"\bnot $", text[: cue.start()])
            or (negative and not find(r"\b(?:without|unless|forget|fail)\b", text[negative.start() : cue.end()]))
        ):
            continue
        required, unknown, span = _copied(sentence, text, cue)
        if not required and not unknown:
            continue
        scope = f"{text[: span[0]]} … {text[span[1] :]}"
        if len(scope.split()) < 3:  # "she must see every offer, so copy her"
            scope = "; ".join(
                each.text for each in sentence.beside(clause) if find(r"\b(?:every|all|any|each)", each.text)
            )
        found = Found(
            "copy",
            {"required": required if not unknown else None},
            [clause],
            scope,
            _implied(text, cue),
        )
        found.questions += [Question("required", f"What is the address of “{name}”?") for name in unknown]
        return found
    return None


def _implied(text: str, cue: re.Match[str]) -> list[str]:
    """ "Unless I am copied" and "whenever you write" are the rule itself, and no condition on it."""
    undoes = find_all(r"\b(?:without|unless) \S+", text[: cue.end()])[-1:]
    return [each[0] for each in undoes + find_all(rf"\b(?:whenever|if) \w+(?= {_CONTACTS})", text)]


def _copied(sentence: Sentence, text: str, cue: re.Match[str]) -> tuple[list[str], list[str], tuple[int, int]]:
    """The addresses to be copied, the names that have none, and where they stand in the text."""
    people = (
        None
        if whole(_COPIED, cue[0]) and not text[cue.end() :].startswith(" to ")
        else _named_after(sentence, text, cue.end())
    )
    if people:
        start, end = cue.start(), people.end
    else:
        opening = find_all(
            r"^|\b(?:without|unless|keep|have|want|need|with|make sure|ensure)(?: that)? (?!to\b)", text[: cue.start()]
        )
        start, end = opening[-1].end(), cue.end()
        name = replaced(
            rf"(?:,? (?:{AUXILIARY}|to|be|being|always|wants?|needs?|asks?|insists on|like|kept|also))*\W*$",
            text[start : cue.start()],
        )
        people = people_at(sentence, f" {name}", 1, expected=True) if not whole(rf"I|{MAIL}.*", name) else None
    words = text[start:end]
    written = sentence.marks.values(ADDRESS, words)
    mine = (
        [sentence.author]
        if find(rf"\b(?:me|myself|I)\b(?![^;]{{0,30}}{ADDRESS})|\band (?:to )?me\b", words)
        and not (people and find(r"^I want (?!to)", words))
        else []
    )
    if written:
        return list(dict.fromkeys(written + mine)), [], (start, end)
    elsewhere = [
        each
        for each in sentence.marks.values(
            ADDRESS, replaced(rf"\b(?:to|with|email) (?:[^\s;]+ ){{0,3}}{ADDRESS}", sentence.text)
        )
        if "@" in each
    ]
    if elsewhere and (people or mine):
        return elsewhere, [], (start, end)
    if find(r"\b(?:him|her|them)$", words) and not find(WHO, sentence.text):
        return [], [words.split()[-1]], (start, end)
    entries = [address for entry in (people.entries if people else ()) for address in _addresses(sentence, entry)]
    return list(dict.fromkeys(entries + mine)), people.unknown if people else [], (start, end)


def _named_after(sentence: Sentence, text: str, at: int) -> People | None:
    at += 4 if text[at:].startswith(" to ") else 1
    people = people_at(sentence, text, at, expected=True)
    described = find(
        rf"^(?:(?!on |to |when )[\w',\u2024-]+ ){{0,7}}{ADDRESS}"
        rf"(?:,? (?:and|or) (?:to )?(?:\S+ ){{0,3}}?(?:{ADDRESS}|me\b))*",
        text[at:],
    )
    if described and (not people or people.end < at + described.end()):
        return People(at, at + described.end())
    return people


def _addresses(sentence: Sentence, entry: str) -> list[str]:
    if "." in entry:
        return [entry]
    return [party.addresses[0] for party in sentence.matter.parties if party.role == entry and party.addresses]


def read_recipient(sentence: Sentence) -> Found | None:
    if find(BATES, sentence.text) and not find(ADDRESS, sentence.text):
        return None  # these documents are kept from someone who may still be written to
    for clause in sentence.clauses:
        if (people := _barred(sentence, clause)) is None:
            continue
        entries = people.entries
        if people.everyone and not entries:
            entries = [role.value for role in Role if role not in {Role.CLIENT, Role.CO_COUNSEL}]
        # An address given anywhere beside a name is that person's, and narrower than their party.
        given = _given_addresses(sentence, clause)
        if (
            given
            and not any("." in each and each in given for each in entries)
            and (people.unknown or not entries or not find(WHO + "|client|side|court", clause.text))
        ):
            entries = given
        lacking = [] if any("." in each for each in entries) and given else people.unknown
        found = Found("recipient", {"barred": entries if entries and not lacking else None}, [clause], clause.text)
        found.clauses += [each for each in sentence.beside(clause) if _barred(sentence, each) is not None]
        if not found.fields["barred"]:
            found.questions += [Question("barred", f"What is the address of “{name}”?") for name in lacking or ["them"]]
        return found
    return None


def _given_addresses(sentence: Sentence, clause: Clause) -> list[str]:
    others = [
        e
        for e in (clause, *sentence.beside(clause), *sentence.asides)
        if not find(r"^(?:use|write|send|go|only|contact|route)\b|instead|through|\bvia\b", e.text) or e is clause
    ]
    text = replaced(r"\b(?:except|other than|apart from|but)\b[^;]*", "; ".join(each.text for each in others))
    return list(dict.fromkeys(sentence.marks.values(ADDRESS, text)))


def _barred(sentence: Sentence, clause: Clause) -> People | None:
    text = clause.text
    if kept := find(
        r"^(?:keep|leave|take|drop|remove|exclude) (?=.+ (?:off|out of|from) (?:all|every|any|the|this))", text
    ):
        people = people_at(sentence, text, kept.end())
        return people if people and find(r"^ (?:off|out of|from)\b", text[people.end :]) else None
    if (named := find(rf"^{NOBODY} (?=at |from |in )", text)) and find(
        r"\b(?:be|is) (?:to be )?(?:on|copied|contacted|e-?mailed|written to|included)\b", text
    ):
        return people_at(sentence, text, text.index(" ", named.end()) + 1)
    if (shut := find(_SHUT_OUT, text)) and not find(r"\bthat |\bno (?!one)", text[: shut.start() + 6]):
        return _subject(sentence, clause, shut.start())
    if negative := find(NEGATIVE, text):
        rest = text[negative.start() :]
        if not whole(_ANY_MAIL, text[: negative.start()]) and not find(r"^(?:nobody|no one)", rest):
            return None  # one thing in particular is not to go to them
        if find(
            r"\b(?:about|regarding|concerning|that(?! address| account| mailbox| inbox| domain| email| firm))\b"
            r"|\bunless it\b",
            rest,
        ):
            return None
        lead = (
            rf"^(?:{NOBODY}|{NEGATIVE})(?: (?:{AUXILIARY}|to|be|want|permitted|allowed|anyone|from|this|office|firm"
            rf"|here|at|our|the|ex|parte|direct|further|more|side|on|team|us|in)\b)*{_FILLER}"
            rf"(?: (?:is|are|to|be|may|should|must|can|gets?)\b)*{_FILLER}(?: (?:to|with)\b)?"
        )
        opening = find(lead, rest)
        if (
            opening
            and find(_CONTACTS, opening[0])
            and not find(r"^(?:not|never) (?:to|with)\b", rest if find("shared|told|disclos", sentence.text) else "")
        ):
            after = rest[opening.end() :]
            if find(
                r"^ (?:there|it$|it (?:for|at|any)|(?:that|this|either|those) "
                r"(?:address|account|mailbox|inbox|domain|e-?mail|firm)\w*)\b",
                after,
            ) or (whole(r"(?: direct(?:ly)?)?", after) and find("direct", rest)):
                return _subject(sentence, clause, 0)
            people = people_at(
                sentence,
                rest,
                opening.end() + 1,
                expected=bool(find(r"(?:to|with|contact|approach|email|cc)$", opening[0])),
            )
            if (
                people
                and (ends := rest[people.end :]) is not None
                and not find(r"^ (?:an?|the|our|any(?!thing)|his|her|its|their|copies)\b|^'s", ends)
            ):
                if (
                    address := find(rf"^.{{0,40}}?{ADDRESS}", ends)
                    if not find(r"except|other than|but|use|through", ends)
                    else None
                ):
                    people.entries, people.unknown = sentence.marks.values(ADDRESS, rest[: people.end] + address[0]), []
                return people
            if address := find(rf"^ (?:\S+ ){{0,6}}{ADDRESS}", after):
                return People(0, 0, sentence.marks.values(ADDRESS, address[0]))
    if find(r"\b(?:is|are) (?:now )?represented\b", text) and not any(each.forbids for each in sentence.clauses):
        goes = any(True for each in sentence.clauses for _ in people_after(sentence, "through|via|only to", each.text))
        return _subject(sentence, clause, len(text)) if goes else None
    return None


def _subject(sentence: Sentence, clause: Clause, end: int) -> People | None:
    """Whoever the clause opens with, or failing that whoever the sentence does."""
    for text in (clause.text[:end], *(each.text for each in sentence.beside(clause))):
        if addresses := sentence.marks.values(ADDRESS, replaced(r"\b(?:use|write to) .*|.* instead$", text)):
            return People(0, 0, addresses)
        people = people_at(sentence, f" {text}", 1)
        if people and people.entries:
            return people
        if people and people.unknown and not find(r"^(?:he|she|they|it|that|this|any|no)\b", text):
            return People(0, 0, mailboxes_of(people.unknown[0], sentence.matter), people.unknown)
    return None
