"""Signs in a note that make one of the model's forms less likely than the model thought."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from guard.domain.values import Role, as_name
from guard.intake.instructions.forms import EVERY_MESSAGE, Form, items_of
from guard.intake.instructions.people import gives_role, role_named, roles_in
from guard.intake.instructions.said import Said
from guard.intake.instructions.words import stems
from guard.language.dates import days_in
from guard.language.names import names_any
from guard.language.sentences import sentences_of

DOUBTFUL = 0.05  # what each sign leaves of a form's chance
_OF_A_SUM = r"\b(?: [a-z]+){0,4} ?[$£€]"
# Words that nearly always set a field, and what a form that heeds them holds.
_SIGNS = {
    r"hard (?:stop|block)": r"level: stop",
    r"(?:anything|everything|e?-?mails?|letters?)(?: that goes| going)? to the ": r"\n(?:to|barred|only|acts|except):",
    r"(?:nobody|no[- ]one) else": r"except|only|kind: (?:fact|amount|position)",
    r"(?:no|any)(?:body|[- ]?one)(?: \w+)? (?:but|except|bar|other than|apart from)": r"except|only",
    r"(?:stays?|remains?) (?:strictly )?between|not a whisper|in confidence": r"kind: (?!amount|fact|timing)",
    rf"(?:floor|minimum|bottom line){_OF_A_SUM}|(?:(?-i:min)|or better)\b": r"\nmin:|\A(?!(?s:.*)\nmax:)",
    rf"(?:ceiling|maximum){_OF_A_SUM}|(?:tops|at most|at the outside|(?-i:max))\b": r"\nmax:|\A(?!(?s:.*)\nmin:)",
}
_LEAVE = re.compile(
    r"\b(?:no longer|no need to|need ?n['’o]?t|need not|(?:fine|ok|okay|free|welcome|allowed) to"
    r"|(?:can|may) (?:now|be|know|hear|see))\b(?! not)",
    re.IGNORECASE,
)
_LIMIT = re.compile(
    r"\b(?:not|no|never|nobody|nothing|cannot|only|but|except|unless|until|once|after|before|if|must|keep|always"
    r"|please|so|stop)\b|n['’]t\b|\d",
    re.IGNORECASE,
)
_INCLUDED = re.compile(r"(?i)\b(?:not even|incl(?:\.|udes|uding)?\s)[^.;,]*|(?<![^.;,])[^.;,]*\bincluded\b")
# How a note names an act, besides the words by which a draft performs it.
_ACTS = {
    "filing": r"plead|brief|motion|court|defen[cs]e|complaint|petition|claim form|appeal|application|affidavit|exhibit",
    "demand_letter": r"lb[ac]|c&d|claim letter",
    "settlement": r"bid|calderbank|number|figure",
    "release": r"complet|clos|exchange|agreement",
    "production": r"document|docs|hand",
}


def credence(forms: Sequence[Form], said: Said) -> float:
    """From 0 to 1, by how many signs these forms go against."""
    text = "\n".join(f"{name}: {value}" for form in forms for name, value in form.items())
    unheeded = [sign for sign, held in _SIGNS.items() if _has(sign, said.words) and not re.search(held, text)]
    acts = [as_name(act) for form in forms for act in items_of(form.get("acts", ""))]
    unnamed = [act for act in acts if not _names_act(said, act)]
    vague = re.findall(r"(?im)^(?:never|secret): (?:he|she|it|they)\b", text)  # it must stand alone
    turned = _misplaces_a_day(forms, said) + _hides_from_the_allowed(forms, said) + only_allows(said.words)
    turned += _spares_the_included(forms, said) + _spares_the_opponent(forms, said) + _drops_the_audience(forms, said)
    stray = sum(_names_its_own_figure(e) + _bars_a_stated_word(e, forms) for e in forms)
    return DOUBTFUL ** (len(unheeded) + len(unnamed) + len(vague) / 2 + turned + stray) if forms else 1


def only_allows(words: str) -> bool:
    """A permission has the words of the prohibition that it ends."""
    clauses = _clauses(words)
    return all(map(_LEAVE.search, clauses)) and bool(clauses) and not _LIMIT.search(_LEAVE.sub("", words))


def _clauses(words: str) -> list[str]:
    return [each for sentence in sentences_of(words) for each in re.split(r"; |,? but ", sentence)]


def _hides_from_the_allowed(forms: Sequence[Form], said: Said) -> bool:
    """A secret that is kept from those whom the words name only to say that they may know."""
    rest = replace(said, words=" ".join(each for each in _clauses(said.words) if not only_allows(each)))
    named = (each for form in forms if "secret" in form for each in items_of(form.get("to", "")))
    return any(gives_role(said, role) and not gives_role(rest, role) for role in map(role_named, named) if role)


def _spares_the_included(forms: Sequence[Form], said: Said) -> bool:
    """An exception for someone whom the words name only to say that the rule covers them too."""
    rest = replace(said, words=_INCLUDED.sub("", said.words))

    def names(text: Said, who: str) -> bool:
        role = role_named(who)
        return gives_role(text, role) if role else stems(who) <= stems(text.words)

    return any(names(said, e) and not names(rest, e) for form in forms for e in items_of(form.get("except", "")))


def _spares_the_opponent(forms: Sequence[Form], said: Said) -> bool:
    """A note names the other side because the secret is kept from them, and seldom because they know it."""
    opponents = [each for each in said.matter.parties if each.role == Role.OPPONENT]
    return any(names_any(form.get("except", ""), opponents) for form in forms if "secret" in form)


def _drops_the_audience(forms: Sequence[Form], said: Said) -> bool:
    """A rule for every message, where the words speak of mail to some party."""
    addressed = " ".join(re.findall(r"\bto (?:the )?(\S+(?: [A-Z]\S*)*)", said.words))
    others = [each for each in said.matter.parties if each.role != Role.CLIENT]
    return (names_any(addressed, others) or bool(roles_in(addressed))) and any(
        form["kind"] in EVERY_MESSAGE
        and not form.keys() & {"to", "except", "acts"}
        and not names_any(held := " ".join(form.values()), others)
        and not roles_in(held)
        for form in forms
    )


def _bars_a_stated_word(form: Form, forms: Sequence[Form]) -> bool:
    """ "Don't call it a gift" is one position. A bar on the word as well would speak at every "gift"."""
    stated = stems(" ".join(each.get("never", "") for each in forms))
    return bool(stated & stems(form.get("forbids", "")))


def _names_its_own_figure(form: Form) -> bool:
    figures = (form[name] for name in ("min", "max", "value") if name in form)
    return any(re.search(rf"(?<![\w,.]){re.escape(each)}(?!\w)", form.get("about", "")) for each in figures)


def _has(opening: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{opening})", words, re.IGNORECASE))


def _names_act(said: Said, name: str) -> bool:
    act = said.acts.get(name)
    cues = [re.escape(each) for each in (*act.cues, act.label)] if act else []
    return _has("|".join([*cues, _ACTS.get(name, "(?!)")]), said.words)


def _misplaces_a_day(forms: Sequence[Form], said: Said) -> bool:
    """An end that was left out or put in a statement, or a deadline taken for an embargo."""
    for day in days_in(said.words, said.matter.locale):
        before = said.words[: day.start].lower()
        fields = {name for form in forms for name, value in form.items() if day.text in value or value in day.text}
        if before.endswith((" until ", " till ")) or before in {"until ", "till "}:
            if not fields & {"until", "not_before", "not_after", "value", "untested"}:
                return True
        elif before.endswith(("no later than ", "not later than ")) and "not_before" in fields:
            return True
    return False
