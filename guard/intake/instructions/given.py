"""Refuse a form that holds a name, a figure, an audience or a level that the words do not give."""

from __future__ import annotations

import re
from collections.abc import Iterable

from guard.intake.instructions.forms import BadFormError, Form, items_of
from guard.intake.instructions.people import gives_role, role_named
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import BOUNDS
from guard.intake.instructions.words import SMALL_WORDS, stems, words_of
from guard.language.terms import find_phrase

PEOPLE = ("to", "except", "barred", "only", "alongside", "required")
PHRASES = ("terms", "requires", "forbids", "stamps")
STATEMENTS = ("never", "secret", "step", "about", "title")
_COPIED = ("value", "not_before", "not_after", "until", "done")
_LEVELS = {
    "stop": r"\b(?:block|stop(?! (?!anything)\w+ing)|hold|held|bounce|refuse to|quarantin|approv|overrid"
    r"|sign(?:s|ed)?[- ]?(?:\w+ )?off"
    r"|my (?:\w+ )?(?:ok|nod|say-so|consent|permission|authori|go-ahead|signature)|(?:by|with|past|to) me"
    r"|(?:me|I) (?:first|ok|say|agree|clear))",
    "shadow": r"\b(?:log|shadow|silent|quiet|monitor|track|tally|count|record|warn|alert|interrupt|nag|pop-?up|watch)",
}
_SHARED = re.compile(r"\b(?:each|both|either|same|apiece|likewise|ditto|too)\b", re.IGNORECASE)
_CONTACT = re.compile(
    r"(?i)contact|writ|mail|call|approach|communicat|correspond|direct|represented|\bb?cc|cop(?:y|ie)|speak|talk|touch"
    r"|loop|distribution|recipient|\blist\b|letter|messag|address|\bsen[dt]"
    r"|\b(?:no|any|every)thing(?! (?:lower|higher|above|below|less|under|over|short|about|of|on|that|like)\b)"
)
_OF_A_NAME = re.compile(
    r"(?i)name|\b(?:code|words?|identi|mention|project|operation|bates|who (?:it|s?he|they)"
    r"|call|label|title|style|known as)|[\"“]"
)
# Words of which a rule on attachments, or on personal details, holds at least one.
_FORBIDDEN = {
    "hygiene": r"comment|track|red-?lin|black-?lin|hid|meta|scrub|clean|strip|redact|mark|note|margin|revis|change|edit"
    r"|conceal|tab|black|flatten|pdf|delet|balloon|bubble",
    "identifier": r"ssn|ss#|social|insurance|\bni|bank|account|a/c|sort code|iban|wir|routing|birth|born|dob|d\.o\.b"
    r"|card|cc n|nat ins|identif|personal|pii|details",
}
_IS_OPEN = re.compile(r"(?i)(?<![^.;])[^.;]*\b(?:is|are) (?:no secret|not (?:a )?secret|fine|public)\b")
_FLOOR, _CEILING = "floor|minimum|bottom line", "ceiling|cap|maximum|authority"
_MOVES = "up|down|rais|ris|rose|increas|lower|reduc|drop|cut|mov|chang|go|went|fall|fell|revis"
_ME = r"\b(?:me|my|myself|I)\b"


def check_given(form: Form, said: Said) -> None:
    words = set(words_of(said.words))
    for name, value in form.items():
        if name in STATEMENTS:
            named = " ".join(re.findall(r"(?<=\s)[A-Z]\w+|\d+", value))
            is_given = set(words_of(named)) - SMALL_WORDS <= words | {f"{word}s" for word in words}
            is_given &= name == "about" or bool(stems(value) & stems(said.words))
        elif name in PHRASES:
            is_given = all(find_phrase(each, said.words) for each in items_of(value))
        elif name == "forbid":
            is_given = bool(re.search(_FORBIDDEN.get(form.get("kind", ""), ""), said.words, re.IGNORECASE))
        elif name in PEOPLE:
            is_given = all(_names(said, each) for each in items_of(value) if not role_named(each))
        else:
            is_given = name not in _COPIED or set(words_of(value)) - SMALL_WORDS <= words
        if not is_given:
            raise BadFormError(f"the words do not give the {name} “{value}”")


def _names(said: Said, name: str) -> bool:
    if name == "me":
        return bool(re.search(_ME, said.words, re.IGNORECASE))
    return stems(name) <= stems(said.words)


def has_roles_given(form: Form, said: Said) -> bool:
    roles = (role_named(each) for name in PEOPLE for each in items_of(form.get(name, "")))
    return all(gives_role(said, role) for role in roles if role)


def has_own_figure(form: Form, earlier: Iterable[Form], said: Said) -> bool:
    """A figure that is given once sets one limit, unless the words share it out."""
    taken = [each[name] for each in earlier for name in BOUNDS if name in each]
    figures = (form[name] for name in BOUNDS if name in form)
    return bool(_SHARED.search(said.words)) or all(taken.count(e) < max(said.words.count(e), 1) for e in figures)


def has_level_given(form: Form, said: Said) -> bool:
    """Emphasis gives no level."""
    return "level" not in form or bool(re.search(_LEVELS.get(form["level"], r"\bwarn"), said.words, re.IGNORECASE))


def has_terms_given(form: Form, said: Said) -> bool:
    """A term is barred wherever it appears, so beside a secret it needs words that bar a name."""
    return not form.keys() >= {"secret", "terms"} or bool(_OF_A_NAME.search(_IS_OPEN.sub("", said.words)))


def has_bar_given(form: Form, forms: Iterable[Form], said: Said) -> bool:
    """ "Nothing lower goes to them" gives a limit its audience, and does not stop all mail to them."""
    is_beside = any(each.keys() & {"never", "secret", *BOUNDS} for each in forms)
    return not form.keys() & {"barred", "only"} or not is_beside or bool(_CONTACT.search(said.words))


def drop_the_old_limit(form: Form, said: Said) -> None:
    """ "The floor goes up from 425 to 500" sets one limit, and is no range."""
    for old, new in (BOUNDS, BOUNDS[::-1]) if form.keys() >= set(BOUNDS) else ():
        moved = rf"(?i)\b(?:{_FLOOR}|({_CEILING}))\b[^.;]*?\b(?:{_MOVES})\w* from {re.escape(form[old])} to "
        if found := re.search(moved + re.escape(form[new]), said.words):
            figure = form.pop(new)
            del form[old]
            form["max" if found[1] else "min"] = figure
            return
