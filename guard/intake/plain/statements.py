"""Make a plain, self-contained statement out of part of a sentence."""

from __future__ import annotations

import re

from guard.domain.matter import Party
from guard.domain.values import Role
from guard.intake.instructions.result import Question
from guard.intake.plain.grammar import AUXILIARY, FINITE, PREPOSITION, any_of, find, replaced, whole
from guard.intake.plain.marks import WHO
from guard.intake.plain.sentence import Clause, Sentence
from guard.language.names import plain_name, short_forms

# Words that stand for something said elsewhere in the sentence.
POINTER = (
    r"(?:(?:any|all|none|a word) of )?(?:it|this|that|so|them|one|which|as much|otherwise|different(?:ly)?"
    r"|anything(?: else| different| of the \w+)?"
    r"|(?:who|what|why|where) (?:it|she|he|that) (?:is|was)|(?:anything )?(?:to )?the (?:contrary|opposite)"
    r"|(?:the|this|that|such|any such|such an?) (?:point|thing|fact|news"
    r"|information|details?|plans?|figure|number|promise|assurance|argument|allegation|suggestion|claim|threat"
    r"|admission)s?)"
)
_REPORTED = (
    r"^(?:.{0,50}?\b(?:says?|said|alleges?|claims?|contends?|argues?|insists?|asserts?|thinks?|believes?|suspects?|deny"
    r"|denies|denied|dispute|told (?:me|us)|tells (?:me|us)|confirm(?:s|ed)|(?:case|position|line|instruction) is"
    r"|instructions are)"
    r"(?: that| (?=the |our |we |it |he |she |they |\S\b)))\s*"
)
_PREAMBLE = (
    r".{0,30} (?:is|are|was|has been) (?:\w+ )?(?:adamant|clear|firm|insistent|important|sensitive|critical"
    r"|vital)\b.{0,15}"
)
_TRAILING = (
    r",? \b(?:according to|as (?:sworn|shown|stated|confirmed|verified|per)|per (?:the|our|his|her|clause|\S\b)"
    r"|(?:checked|confirmed|verified) (?:against|with|by|from)|for now|for the time being|(?:just )?yet$)\b.*"
)


def client_of(sentence: Sentence) -> str:
    """The client, as this sentence or else everyday speech would name them."""
    client = sentence.matter.first(Role.CLIENT)
    if not client:
        return "Our client"
    name = plain_name(client)
    is_company = name != re.sub(r"\s*\([^)]*\)", "", client.name)
    return short_forms(client)[-1] if is_company and name.startswith(short_forms(client)[-1]) else name


def is_clause(text: str) -> bool:
    """Whether the words have a subject and a verb of their own, and are no mere noun phrase."""
    head = re.split(r"(?i)\b(?:that|which|who|when|to|because|if)\b", text)[0]
    verb = find(FINITE, head.partition(" ")[2])
    return bool(verb or find(rf"^(?:{WHO}|he|she|it) (?!{PREPOSITION})[a-z]+s\b ", head))


def background(sentence: Sentence, clause: Clause) -> Clause | None:
    """The clause that says what is so, which "that" or "otherwise" in this one points to."""
    others = [
        each for each in sentence.beside(clause) if len(each.text.split()) > 2 and not whole(_PREAMBLE, each.text)
    ]
    said = [
        each for each in others if is_clause(each.text) and not find(r"^(?:it|that|this) (?:is|will|would)", each.text)
    ]
    plain = [each for each in said if not each.directs and not each.allows and each.joint not in {"which", "who"}]
    before = [each for each in plain if sentence.clauses.index(each) < sentence.clauses.index(clause)]
    main = [each for each in before if not each.is_reason and not find(r"^(?:he|she|they|it)\b", each.text)]
    return next(
        iter(main[-1:] or plain or [e for e in said if not find(r"\b(?:must|should|nobody|no one)\b", e.text)]), None
    )


def unreported(text: str) -> str:
    """ "The trailer was overloaded" from "They say the trailer was overloaded"."""
    inner = replaced(_REPORTED, text)
    return inner if is_clause(inner) else text


def is_negated(text: str) -> bool:
    return bool(find(rf"{AUXILIARY} (?:not|no)\b|\bnever\b", text))


def opposite(text: str) -> str:
    if found := find(rf"({AUXILIARY}) not\b|\bnever |({AUXILIARY}) no\b", text):
        kept = "" if not found[1] and not found[2] else found[1] or f"{found[2]} a"
        head, rest = text[: found.start()], replaced(r"\byet\b", text[found.end() :])
        if kept.lower() in {"does", "do"}:
            verb, _, rest = rest.partition(" ")
            kept = (
                verb
                if kept == "do"
                else {"have": "has"}.get(
                    verb, re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "o", "h")) else "s")
                )
            )
        return " ".join(f"{head}{kept} {rest}".split())
    first = find(FINITE, text)
    if first and whole(AUXILIARY, first[0]) and not whole("has|have|had|did|do|does", first[0]):
        return f"{text[: first.end()]} not{text[first.end() :]}"
    return f"It is not true that {text[0].lower() + text[1:] if find('^(?:the|an?|our|we) ', text) else text}"


def resolved(sentence: Sentence, text: str, clause: Clause) -> str:
    """Put what "it", "he" or "she" stands for in its place, from the clause that gives the background."""
    earlier = background(sentence, clause)
    verb = find(FINITE, earlier.text) if earlier else None
    if not earlier or not verb or text in earlier.text:
        return text
    subject, rest = earlier.text[: verb.start()].strip(), earlier.text[verb.end() :].strip()
    if not subject or whole(any_of("we i they it he she there this that"), subject):
        subject = ""
    if subject and find(WHO, subject) and (person := find(r"^(?:he|she)\b", text)):
        return subject + text[person.end() :]
    is_copula = whole("is|was|are|were", verb[0])
    thing = subject if is_copula or not find(r"^(?:the|a|an|her|his|its) ", rest) else rest
    if thing and (it := find(r"^(?:it|they)\b|\bit$|(?<=^\S )\bit\b", text)):
        thing = thing[0].lower() + thing[1:] if it.start() and find("^(?:the|an?|our) ", thing) else thing
        return text[: it.start()] + thing + text[it.end() :]
    return text


def with_person(sentence: Sentence, text: str, field: str, questions: list[Question]) -> str:
    """A "she" or "his" with no name before it is whichever of the two sides is a person, the client first."""
    pronoun = find(
        rf"(?:^|(?<=which )|(?<=that )|(?<=of ))(?:(his|her)(?= (?!{FINITE}|{PREPOSITION})\w)|he|she|him|her)\b", text
    )
    sides = [sentence.matter.first(role) for role in (Role.CLIENT, Role.OPPONENT)]
    people = [plain_name(party) for party in sides if party and _is_person(party)]
    if not pronoun or not people or find(WHO, text[: pronoun.start()]):
        return text
    named = [
        plain_name(e)
        for each in sentence.marks.values(WHO, sentence.text.partition(text[:12])[0])
        for e in each
        if _is_person(e)
    ]
    name = (named or people)[0]
    questions.append(Question(field, f"“{pronoun[0]}” was taken to mean {name}. Is that right?"))
    return text[: pronoun.start()] + name + ("'s" if pronoun[1] else "") + text[pronoun.end() :]


def _is_person(party: Party) -> bool:
    """Only a person is also called by the last word of their name."""
    words = plain_name(party).split()
    return len(words) > 1 and words[-1] in short_forms(party)


def in_full(sentence: Sentence, text: str) -> str:
    """In the lawyer's words, with the parties named and the authorities left off."""
    client, opponent = client_of(sentence), sentence.matter.first(Role.OPPONENT)
    text = sentence.marks.written(replaced(_TRAILING, text)).strip(" ,.:;")
    text = re.sub(
        r"(?i)\b(?:our|the|my) client\b(?! account)|^client\b|^we(?= (?:will|would|are willing|intend))",
        lambda _: client,
        text,
    )
    if opponent:
        text = re.sub(r"(?i)\bthe other side\b", lambda _: plain_name(opponent), text)
    return re.sub(r"""^["']([^"']*)["']$""", r"\1", text)


def stated(sentence: Sentence, text: str) -> str:
    text = in_full(sentence, text).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
