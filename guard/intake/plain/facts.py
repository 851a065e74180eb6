"""Read a verified date, sum, number or name, and what it is the date, sum, number or name of."""

from __future__ import annotations

import re

from guard.domain.values import Role
from guard.intake.instructions.result import Question
from guard.intake.plain.grammar import AUXILIARY, FINITE, FUNCTION_WORD, PREPOSITION, find, find_all, replaced, whole
from guard.intake.plain.marks import BATES, DAY, FIGURE, QUOTE, WHO
from guard.intake.plain.sentence import Clause, Found, Sentence
from guard.intake.plain.statements import client_of, in_full, unreported, with_person
from guard.language.names import plain_name

_REFERENCE = rf"(?:{BATES}|(?<![\w/-])(?-i:(?=[\w:/.,-]*\d)(?=[\w:/.,-]{{5}})[A-Z\d]\w*(?:[-/:.,]\w+)*))"
_NAME = (
    rf"(?:{QUOTE}|(?:{FIGURE} )?(?-i:(?:{WHO}|[A-Z][\w'\u2024&-]*)"
    rf"(?:(?:,(?= (?:Inc|LL[CP]|Ltd|P\.|Jr|{WHO})))? (?:{WHO}|\(?[A-Z][\w'\u2024&-]*\)?|&|of|de|van|von|plc))*))"
)
_IS = (
    r"(?:is|was|are|were|will be|remains|stands at|comes? to|came to|amounts? to|amounted to|equals?"
    r"|should (?:be|read)|must be(?: given as)?)"
)
_HEDGES = (
    r"(?:(?:exactly|precisely|actually|now|only|just|still|correctly|definitely|in fact|spel[lt]\w*|called|named"
    r"|set at|fixed at|confirmed as|verified as) )*"
)
# The wrong value and the authority, which are no part of the fact.
_WRONG = r"(?:,|,? and) (?:not|never) (?!be\b|to\b).*|,? (?:rather than|instead of) .*"
_CHECKED = (
    r",? (?:according to|by our) .*|, (?:as |now |all )?(?:\w+ed|taken|seen|shown) "
    r"(?:to|by|against|with|from|in|on)\b.*"
)
_SOURCE = (
    r"^(?:per|according to|from|as per|on) [^,]+, |^(?:I|we) (?:have )?(?:checked|verified|confirmed)"
    r"(?:(?: (?:with|against|from) .+?)? that)? "
    r"|^.{0,40}?\b(?:shows?|confirms?|establish(?:es)?|proves?) that "
)
_LABEL = r"\b(?:correct|right|true|verified|confirmed|actual|exact|proper) "


def read_fact(sentence: Sentence) -> Found | None:
    clauses = [each for each in sentence.clauses if not each.text.endswith("?")]
    for clause in clauses:
        text = clause.text if clause.forbids else replaced(rf"{_WRONG}|{_CHECKED}", clause.text)
        text = unreported(replaced(_SOURCE, text))
        if fronted := whole(rf"(on {DAY}),? (.+)", text):
            text = f"{fronted[2]} {fronted[1].lower()}"
        text = replaced(rf"^it (?:is|was) ({FIGURE} \w+) that (?:is|was|are|were)\b", text, r"there were \1")
        label = next((each.text for each in sentence.beside(clause) if not find(FINITE, each.text)), "")
        if not label and whole(r"(?:it|that) (?:is|was) \S+", text) and sentence.beside(clause):
            label = replaced(rf"^(?:only one|there is only one|the only) | {FINITE}.*", sentence.beside(clause)[0].text)
        if parts := _told(text) or (None if clause.forbids else _stated(sentence, text, label)):
            return _found(sentence, clause, *parts)
    return None


def _told(text: str) -> tuple[str, str] | None:
    """ "Use £46,300 as the value", "Always give the date as 5 May", "Never give any date but 5 May"."""
    value = rf"(?:{DAY}|{FIGURE}|{_REFERENCE}|{_NAME})"
    if found := find(
        rf"\b(?:use|quote|cite|give|state) ({value}) (?:as|for) (.+?)(?: (?:in|with) (?:all|any|every)\w*\b.*)?$", text
    ):
        return found[2], found[1]
    if found := find(
        r"\b(?:give|state|quote|cite|use|put|describe|refer to) (.+?) (?:as|at|other than|but|except)"
        rf"(?: anything (?:but|other than))? ({value})$",
        text,
    ):
        is_refusal = find(r"\b(?:not|never|no|nobody)\b", text[: found.start()])
        return (found[1], found[2]) if bool(is_refusal) == bool(find(r"other than|\bbut\b|except", found[0])) else None
    return None


def _stated(sentence: Sentence, text: str, label: str) -> tuple[str, str] | None:
    """What the value is of, and the value."""
    measured = rf"(?:{DAY}|{_REFERENCE}|{FIGURE})"
    if whole(rf"(?:it is )?{measured}(?: \w+)?|{_NAME}", text):
        return (
            (label, replaced("^it is ", text))
            if (label and find(rf"{measured}", text)) or (label and find("name", label))
            else None
        )
    if found := whole(rf"(.+?) {_IS} {_HEDGES}(?:no\. |number )?({measured})(?! (?-i:[A-Z]))(.*)", text):
        about, value, rest = found.groups()
        if whole(FIGURE, value) and find(r"^ (?:old|late|long|early|overdue|short|behind|away)\b", rest):
            return (f"age of {about}" if rest.startswith(" old") else f"time by which {about} was{rest}"), value
        if whole("there|it|that|this", about):
            return (f"number of{rest}", value) if about.lower() == "there" else (label, value) if label else None
        value, rest = _with_unit(sentence, value, rest)
        about += rest if find(r"^ (?:as (?:at|of)|at|on|in|for|when)\b", rest) else ""
        return (
            about if not whole(DAY, value) or find(r"date|day|deadline|birth", about) else f"date of {_lower(about)}"
        ), value
    if found := whole(rf"({measured}) {_IS} (.+)", text):
        return replaced(r"^when ", found[2], "date on which "), found[1]
    values = find_all(rf"{DAY}|{FIGURE}(?! (?-i:[A-Z]))", text)
    verb = find(FINITE, text) or find(
        r"(?<=\w )\w+s\b(?= (?:on|at|in|\S\b))|(?<=\w )(?:total|cost|number|weigh|measure|cover|run|come|stand|amount"
        r"|add|expire|start|end|date)\b",
        text,
    )
    # The value is what the sentence asserts, so it comes after the verb; a figure in the subject only describes.
    later = [each for each in values if verb and each.start() > verb.start()]
    later = [
        e
        for e in later
        if not find(r"\b(?:unit|flat|lot|phase|claim|building|plot|of) $", text[: e.start()]) or len(later) == 1
    ]
    if later and not find(r"\b(?:must|should|can|may|would|might)\b", text):
        head, mark, rest = text[: later[0].start()].strip(), later[0][0], text[later[0].end() :]
        return _event(head, rest, mark) if whole(DAY, mark) else _quantity(sentence, head, rest, mark)
    if found := whole(rf"(.+?) {_IS} {_HEDGES}(?:the )?({_NAME})(?:,.*| (?:with|per|as|of the) .*)?", text):
        return found[1], found[2]
    if found := whole(rf"({_NAME}) (?:is|was) ((?:the|our|\S+'s) .+)", text):
        return found[2], found[1]
    if found := whole(rf"(.+?) (?:is|was|are|were) (\w+(?:ed|en|t|de)) (by|in|at) ({_NAME})", text):
        return (
            f"name of the {'one by whom' if found[3] == 'by' else 'place where'} {_lower(found[1])} was {found[2]}",
            found[4],
        )
    if found := whole(rf"([\w' -]+?(?:date|number|price|sum|value|rate|total|balance))(?: =| of)? ({measured})", text):
        return found[1], found[2]
    return None


def _event(head: str, rest: str, mark: str) -> tuple[str, str]:
    rest = replaced(r",.*| (?:before|at) .*", rest)
    if found := whole(
        rf"(.+?) (?:{_IS}|took place|happened|occurred|falls|fell|takes place)"
        r"(?: (?:on|in|listed for|set for|fixed for|scheduled for|dated))?",
        head,
    ):
        return (found[1] if find(r"\bdate\b", found[1]) else f"date of {_lower(found[1])}"), mark
    preposition = find(r" (on|in|from|until|by|since|to|for|as of|with effect from)$", head)
    which = preposition[1] if preposition and preposition[1] in {"from", "until", "by", "for"} else "on"
    event = _lower(head[: preposition.start()] if preposition else head)
    is_clipped = find(rf"^(?-i:[a-z]+)(?<!tion)(?<!ity)(?<!ment)(?<!s) {FINITE}", event) and not find(
        r"^(?:he|she|it|they|we|you)\b", event
    )
    return f"date {which} which {'the ' if is_clipped else ''}{event} {rest}", mark


def _quantity(sentence: Sentence, head: str, rest: str, mark: str) -> tuple[str, str]:
    figure = sentence.marks.value(mark)
    head, rest = replaced(rf" {_HEDGES}$", f"{head} "), re.sub(r",.*", "", rest)
    value, after = _with_unit(sentence, mark, rest)
    if found := whole(r".+? (?:has|have|puts?|shows?|gives?|records?|lists?|values?|measured) (.+) (?:at|as)", head):
        return found[1], value
    if found := whole(r"(.+?) (?:totals?|total+ed|adds? up to)", head):
        return f"total of {_lower(found[1])}", value
    if found := whole(r"(.+?) (?:an?|the) ([\w -]+) of", head):
        return f"{found[2]} that {_lower(found[1])} {after}", value
    if find(r" (?:an?|the)$", head) and rest.strip():
        return f"{rest.strip()} that {_lower(head.rpartition(' ')[0])}", mark
    noun = {"money": "amount", "percent": "percentage", "period": "length of time", "count": "figure"}[figure.sort]
    if figure.sort == "count" and (counted := whole(rf" ((?:(?!{FUNCTION_WORD})[\w-]+ ?){{1,3}})(.*)", rest)):
        tail = counted[2].strip()
        return f"number of {counted[1].strip()} that {_lower(head)} {tail}", value if find("^of ", tail) or (
            value != mark and len(figure.unit or "") < 4
        ) else mark
    if preposition := find(rf" ({PREPOSITION})$", head):
        return f"{noun} {preposition[1]} which {_lower(head[: preposition.start()])} {after}", value
    return f"{noun} that {_lower(head)} {after}", value


def _with_unit(sentence: Sentence, mark: str, rest: str) -> tuple[str, str]:
    if (
        whole(FIGURE, mark)
        and sentence.marks.value(mark).sort == "count"
        and (
            unit := find(
                rf"^ (?:square |sq |cubic |metric )?(?!{FUNCTION_WORD}|{AUXILIARY}|per\b"
                r"|\w+(?:ed|en|al) \w+s\b)[a-z][\w/]*",
                rest,
            )
        )
    ):
        return mark + unit[0], rest[unit.end() :]
    return mark, rest


def _lower(text: str) -> str:
    return (
        text[:1].lower() + text[1:]
        if find(r"^(?:the|an?|our) |^(?-i:[A-Z][a-z']*)\b(?! (?-i:[A-Z]))(?!\u2024)", text)
        and not find(r"^(?:I|Mrs?|Ms|Dr)\b|^\w+'s", text)
        else text
    )


def _found(sentence: Sentence, clause: Clause, about: str, value: str) -> Found:
    matter, found = sentence.matter, Found("fact", {}, [clause])
    others = [each for each in sentence.beside(clause) if each.directs]
    found.scope = "; ".join(each.text for each in others if find(rf"\b(?:with|to) (?:the|any|every|{WHO})", each.text))
    found.kept = re.findall(r"(?:other than|except|until) \S+", clause.text)
    found.clauses += [
        each for each in others if find(r"other|else|differ|only|\b(?:that|this|it)\b|correct|right", each.text)
    ]
    about = replaced(r"^(?:the|an?|any) ", _lower(replaced(_LABEL, about)))
    about = in_full(sentence, with_person(sentence, about, "about", found.questions))
    if (opponent := matter.first(Role.OPPONENT)) and (they := find(r"(?<=which )they\b", about)):
        both = f"{client_of(sentence)} and {plain_name(opponent)}"
        about = about[: they.start()] + both + about[they.end() :]
        found.questions.append(Question("about", f"“they” was taken to mean {both}. Is that right?"))
    written = sentence.marks.value(value) if whole(QUOTE, value) else sentence.marks.written(value)
    if whole(DAY, value):
        exact = sentence.marks.value(value).exact
        written = exact.isoformat() if exact else written
        if not exact and sentence.marks.value(value).day:
            found.questions.append(Question("value", f"In which year is {written}? Without it, any year will pass."))
    found.fields = {"about": about or None, "value": written}
    return found
