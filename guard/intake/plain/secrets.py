"""Read "keep this to ourselves", in its many forms, as a secret and the words that would give it away."""

from __future__ import annotations

import re

from guard.intake.instructions.result import Question
from guard.intake.plain.audience import people_at
from guard.intake.plain.grammar import AUXILIARY, FINITE, MAIL, NEGATIVE, find, replaced, verbs, whole
from guard.intake.plain.marks import BATES, QUOTE
from guard.intake.plain.secret_words import CODE_NAME, as_statement, terms_of
from guard.intake.plain.sentence import Clause, Found, Sentence
from guard.intake.plain.statements import (
    POINTER,
    background,
    is_clause,
    resolved,
    stated,
    unreported,
    with_person,
)

# Forbidding one of these makes a secret: "reveal", "find out", "any reference to".
_REVEALS = (
    rf"(?:{verbs('reveal disclose mention divulge leak share discuss name identify expose circulate forward')}"
    rf"|{verbs('learn know hear discover see')}|\b(?:finds?|finding|found) out\b|\blet(?:ting|s)? (?:on|slip)\b"
    r"|\bgiv\w+ (?:out|away)\b|\b(?:reference|allusion|allude|word|hint)s? (?:to|of|about)\b|\brefer to\b(?!.* as\b)"
    r"|\b(?:be|is|are|gets?) (?:to be )?(?:told|informed|shown|made aware|tipped off)\b|\bget wind\b|\btalk about\b"
    r"|\b(?:say|tell|write|send)\w* (?:\S+ ){0,4}?about\b|\bnothing about\b|\btip (?:off|our hand)\b|\bdisclosure of\b)"
)
# These do so only of a thing: "the report must not reach them", but not "nothing goes to them".
_TRAVELS = (
    rf"(?:{verbs('reach leave appear go get travel surface')}|\b(?:told|sent|given|passed|produced|shown|seen|known"
    r"|put|used|included|quoted|released|attached|repeated|referred to|not a word|tells?)\b)"
)
# These need no prohibition: "is confidential", "stays between us".
_SECRET = (
    r"(?:\b(?:confidential(?:ly)?|secret|privileged|embargoed|under (?:wraps|seal|embargo|(?:your|our) hats?)"
    r"|in confidence"
    r"|eyes only|hush-hush|need[- ]to[- ]know|not (?:yet )?public"
    r"|not for (?:outside|disclosure|circulation|sharing|the other)"
    r"|internal only|between (?:us|ourselves|you and me)|to (?:ourselves|yourself|yourselves)|no further|sealed"
    r"|no other outsiders?|(?:nobody|no one) else|only among|(?:is|remains?|stays?) (?:\w+ly )?(?:private|internal))\b"
    r"|\b(?:stays?|remains?) (?:\w+ly )?(?:in|inside|within|between|with|out of)\b|\bis for .{1,40} only\b"
    r"|\bonly .{1,50} (?:may|can|should|is to) (?:know|be told|see|hear)"
    r"|\b(?:keep|kept)\b(?! (?:watch|an eye|me|us|track|count|tabs|a (?:tally|log|record|note)|\w+ing)\b)"
    r".{0,90}?\b"
    r"(?:quiet|private|internal|in-house|inside|within|out of|away from|from|off)\b|\bwithh[eo]ld\b"
    r"|\b(?:stays?|remains?) (?:unnamed|anonymous|unidentified)\b|\b(?:nobody|no one)(?: else)?'s business\b"
    r"|^if (?:that|this|it|word) (?:gets|got|comes|came|leaks|leaked) out\b"
    r"|\bprotect \S+ (?:identity|anonymity|name)\b)"
)
# Where a secret that is the subject of its clause ends.
_PREDICATE = (
    r",? (?:(?:must|should|shall|may|can|will|does|do) (?:not|never|be|stay|remain|go|only|on no)"
    r"|(?:is|are) (?:not |never )?to\b"
    r"|(?:is|are|remains?) (?:\w+ly |still |attorneys' )?(?:an? )?"
    r"(?:confidential|secret|privileged|embargoed|private|internal"
    r"|under|between|for|not (?:for|public|something)|sealed|eyes|off)|can be\b|may be\b|stays?\b|never\b"
    r"|go(?:es)? (?:to|no|out)|leaves?\b|reaches\b"
    r"|appears?\b|(?:is|are|gets?) (?:disclosed|mentioned|shared|revealed|sent))"
)
# Where a secret that is the object of its clause ends.
_WHERE = (
    rf",? (?:in (?:any |an |our |the |all )?(?:open |outgoing |court )?(?:{MAIL}|filings?|pleadings?)|outside"
    r"|externally|anywhere"
    r"|until|unless|except|other than|before|beyond|(?:strictly )?(?:confidential|secret|private|quiet|internal)$"
    r"|(?:strictly )?(?:confidential|secret|private|quiet) (?:from|to|until)|under wraps"
    r"|to (?:ourselves|yourself)|out of"
    r"|away from|between|within the|inside the|in-house|or even|or (?:see|hear|be told))\b.*"
)
_ASSERTS = verbs(
    "say concede admit suggest state accept agree argue threaten promise allege accuse imply claim offer describe "
    "call waive"
)
_UNAWARE = r"(.+?) (?:(?:does|do) not (?:yet )?know|(?:is|are) (?:unaware|not aware)|ha(?:s|ve) no idea) that (.+)"
_NOT_RUN = r"^we (?:are|will) not (?:be )?(?:alleg|plead|argu|runn?|claim|pursu)\w* (?!out)"


def read_secret(sentence: Sentence) -> Found | None:
    marked = [clause for clause in sentence.clauses if _keeps_back(sentence, clause)]
    if not marked:
        return None
    parts = [(clause, *_split(sentence, clause)) for clause in marked]
    clause, content, _ = next((part for part in parts if _says_something(part[1])), parts[0])
    found = Found("disclosure", {}, list(marked), "; ".join(scope for _, _, scope in parts))
    earlier = background(sentence, clause) or next(
        (e for e in sentence.beside(clause) if e not in marked and not e.directs and len(e.text.split()) > 1), None
    )
    points_back = not _says_something(content)
    if earlier and (
        points_back
        or (
            not is_clause(content)
            and find(r"^(?:the|his|her|that|this|their|its) \w+(?: \w+)?$", content)
            and not earlier.allows
        )
    ):
        found.clauses.append(earlier)
        subject_only = clause.joint in {"which", "who"} and not is_clause(earlier.text)
        content = earlier.text if subject_only else unreported(earlier.text)
        # "They do not know that X, and must not hear it": the secret is X, and not their ignorance of it.
        if unaware := whole(_UNAWARE, earlier.text):
            content = unaware[2]
            found.scope = f"{unaware[1]} {found.scope}" if find(rf"^{AUXILIARY}", found.scope) else found.scope
    elif points_back:
        content = ""
    else:
        content = resolved(sentence, content, clause) if is_clause(content) else content
    relative = next((each.text for each in sentence.asides if find("^(?:which|who) ", each.text)), "")
    if content and relative and not is_clause(content):
        content += relative[relative.index(" ") :]
    terms = terms_of(sentence, content)
    content = with_person(sentence, content, "secret", found.questions)
    secret = as_statement(sentence, content, bool(terms)) if content else None
    found.fields = {"secret": stated(sentence, secret) if secret else None} if secret or not terms else {}
    found.fields |= {"terms": terms} if terms else {}
    if not secret and not terms:
        found.questions.append(Question("secret", "What is the secret? Give it as a plain statement, or its words."))
    elif secret and secret.startswith("There is "):
        text = "Only the subject is given. What is the secret itself, and which names or words would give it away?"
        found.questions.append(Question("secret", text))
    return found


def _keeps_back(sentence: Sentence, clause: Clause) -> bool:
    text = clause.text
    negative = find(NEGATIVE, text)
    if find(
        r"\b(?:no|any|an) ?other (?:figure|number|date|value|sum|amount|name|spelling|version)"
        r"|\b(?:different|wrong|old|earlier) (?:figure|date|number)",
        text,
    ):
        return False  # "no other figure goes out" guards a fact
    # What follows "that" is the thing said, which may speak of secrets without making this one.
    frame = (
        re.split(
            r"(?i)(?<=\w) that (?!(?:must|may|can|is to|should|does not|stays|n?or|and)\b)", text[negative.start() :]
        )[0]
        if negative
        else ""
    )
    says = find(
        rf"{_ASSERTS}(?! (?:\S+ ){{0,3}}about\b)",
        frame,
    )
    reveals = find(_REVEALS, frame)
    if says and (not reveals or says.start() < reveals.start() or says.end() == len(frame)):
        return False
    if find(r"\bgo along\b|\bnot going to (?:help|make|do|fight|win|lose)\b", frame) or any(
        find(_NOT_RUN, each.text) for each in sentence.beside(clause)
    ):
        return False
    if find(BATES, sentence.text) and find(r"\b(?:not|never|only)\b|\bAEO\b", text):
        return True
    if find(r"^will not", frame) and not find(r"\bwe $", text[: negative.start() if negative else 0]):
        return False  # what someone will not do is background
    if find(r"\b(?:can|must|may) not$|^(?:not|never) (?:to|with)\b", text) and any(
        find(_REVEALS, each.text) for each in sentence.beside(clause)
    ):
        return True
    if find(rf"\b(?:can|may) (?:only )?be {_REVEALS}.* (?:but|only)\b|\b(?:can|may) only be {_REVEALS}", text):
        return True
    if find(rf"\b(?:can|may) be {_REVEALS}", text) and any(
        find("^(?:not|never|no) ", e.text) for e in sentence.beside(clause)
    ):
        return True
    if reveals or (find(_SECRET, text) and not (clause.is_reason and any(e.forbids for e in sentence.beside(clause)))):
        return True
    if negative and find(rf"^(?:all |any )?{MAIL} to\b", text[: negative.start()]):
        return False  # mail is no secret
    if not negative or not find(rf"{_TRAVELS}|\b(?:send|produce|use|put|include|attach)\b", frame):
        return False
    if find(r"\btells?\b|\btelling\b", frame):
        return frame == text[negative.start() :] and not find(rf"\btell\w* .*{FINITE}", frame)
    has_words = find(rf"{BATES}|{QUOTE}|(?-i:{CODE_NAME})", sentence.text)
    return bool(
        has_words
        or not find(rf"^(?:nothing|no {MAIL}|do not|never|nobody|no one)\b", text)
        or find("not a word|of (?:this|that|it)", text)
    )


def _split(sentence: Sentence, clause: Clause) -> tuple[str, str]:
    """The thing to be kept back, and the rest of the clause."""
    text = replaced(r"^(?:make sure|ensure)(?: that)? ", clause.text)
    if find(r"\b(?:can|must|may) not$|^(?:not|never) (?:to|with)\b|^if (?:that|this|it|word) \w+ out\b", text):
        return "", text  # "the mediator can know, but they can't"
    hearers = people_at(sentence, text, 8 if find("^neither ", text) else 0)
    opens_with_hearer = find(
        r"^(?:nobody|no one|no outsider|only|it is|it must|under no|on no|do not|never|we|I"
        r"|nothing (?!about|of|on|from)|no (?:mention|ref|disc|word|hint)|not a|keep|avoid|withhold|say)",
        text,
    )
    hears = opens_with_hearer or (
        hearers
        and find(
            rf"^,? {AUXILIARY}.{{0,25}}?(?:learn|know|hear|find|told|see|discover|get wind|informed|aware|receive)",
            text[hearers.end :],
        )
    )
    is_heard = hears or find(r"\bnot (?:want|wish) .*\b(?:know|learn|hear|find out|see|told)\b \S", text)
    predicates = list(re.finditer(_PREDICATE, f" {text}", re.IGNORECASE))
    if predicates and not is_heard:
        opens_clause = find(r"^(?:the [\w ]{1,20} )?that ", text)
        at = next(
            (e.start() for e in predicates if not opens_clause or find(FINITE, text[: max(e.start() - 1, 0)])),
            predicates[-1].start(),
        )
        subject = replaced(
            r"^(?:the (?:\w+ )?(?:fact|news|secret|information) )?that (?=\S+ )"
            r"|^(?:neither|no(?:thing (?:about|of|on|from))?) ",
            f" {text}"[:at].strip(),
        )
        return subject, f" {text}"[at:].strip(" ,")
    if that := find(
        r"(?<!keep) \b(?:the fact )?that (?=\S+ \S)(?!(?:to|from|with|in|goes|leaves|is sent|confidential|between"
        r"|out)\b)",
        text,
    ):
        head, rest = text[: that.start()], text[that.end() :]
    elif verb := find(
        rf"(?:\bkeep (?:quiet|silent) (?:about|on)|\bkeep|\bwithhold|{_REVEALS}(?:(?:,| or| and) {_REVEALS})*"
        r"|\b(?:send|produce|use|put|include|attach)\b)(?: (?:of|about|to(?! any)))? ",
        f"{text} ",
    ):
        head, rest = text[: verb.end()], text[verb.end() :]
        if (to := find("^(?:to|with) ", rest)) and (people := people_at(sentence, rest, to.end())):
            head, rest = head + rest[: people.end], replaced(r"^ ?(?:about|of) ", rest[people.end :])
        elif find(r"\bto $", head) and (people := people_at(sentence, rest, 0)) and people.end == len(rest):
            return "", text
    else:
        return "", text
    cuts = [
        found.start()
        for found in [find(_WHERE, f" {rest}")]
        if found and not (that and find("^,? (?:before|between|out of|outside|within|inside)", found[0]))
    ]
    for lead in re.finditer(r" (?:to|with|from) ", f" {rest}"):
        people = people_at(sentence, f" {rest}", lead.end())
        if people and (not that or people.everyone or find("^keep", head)) and (people.everyone or people.entries):
            cuts.append(lead.start())
    at = min(cuts, default=len(rest) + 1)
    return f" {rest}"[:at].strip(" ,"), f"{head.strip()}{f' {rest}'[at:]}"


def _says_something(content: str) -> bool:
    pointers = (
        rf"{POINTER}|(?:the|his|her|their|its|that|this)(?: \w+)? (?:nor|or|and) "
        r"(?:the|his|her|their|its|those|these|that)(?: \w+){1,2}|(?:his|her|their|its) \w+ (?:and|or) \w+"
        r"|(?:both|these|those|they|he|she|nothing|none)(?: \w+)?"
    )
    return (
        bool(content)
        and not whole(rf"(?:{pointers})(?: (?:information|fact|itself|exists))?", content)
        and not find(rf"^(?:{AUXILIARY}|any(?:one|body)\b)", content)
    )
