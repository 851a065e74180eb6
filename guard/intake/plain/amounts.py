"""Read a floor or a ceiling: "nothing under £250k", "you can go up to $400k", "£180,000 is the most we will pay"."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import Any

from babel.numbers import get_territory_currencies

from guard.intake.instructions.result import Question
from guard.intake.plain.audience import people_at, we_sue
from guard.intake.plain.grammar import FINITE, FUNCTION_WORD, NEGATIVE, any_of, find, find_all, replaced, verbs, whole
from guard.intake.plain.marks import FIGURE, WHO
from guard.intake.plain.secrets import read_secret
from guard.intake.plain.sentence import Clause, Found, Sentence
from guard.intake.plain.statements import in_full
from guard.language.figures import DOLLARS, Figure

_LESS = any_of(
    "down_(?:past|beyond) less lower fewer shorter smaller below under beneath short_of south_of worse undercut\\w*"
)
_MORE = any_of("more higher longer greater larger bigger above over beyond past exceed\\w* in_excess_of north_of")
_FLOOR = any_of(
    "(?<!\\dth_)(?<!\\d[snr][td]_)floor minimum min at_(?:the_)?(?:very_)?least lowest least bottom_line "
    "rock_bottom as_low_as or_better shortest"
)
_CEILING = any_of(
    "ceiling maximum max at_(?:the_)?(?:very_)?most the_most highest up_to as_(?:high|far|much)_as capped "
    "cap_(?:is|of|at|it) "
    "(?:our|the|a|hard)_cap tops? limit(?:ed)? longest budget"
)
_DEALS = (
    verbs(
        "offer settle accept agree demand propose counter pay take go bid concede negotiate give sell buy commit "
        "quote ask"
    )
    + "|"
    + any_of(
        "settlement authority authori[sz]ed instructions? floor ceiling bottom_line walk-?away deal needs? wants? hold"
    )
)
# With one of these, "less than" marks a floor. Without, it marks a ceiling.
_REFUSES = (
    rf"{NEGATIVE}|\bnot\b|\bno\b|\b(?:reject|refuse|unacceptable|off the table|non-starter|out of the question"
    r"|(?:outside|beyond|exceeds) (?:our|my|the) (?:authority|instructions|mandate))"
    r"|\b(?:needs?|requires?) (?:my|\S+'s|\w+) (?:approval|sign|consent)"
)
# Figures that limit nothing: what they have offered, and where we open.
_THEIRS = (
    r"\b(?:they|their \w+) (?:have |has |had )?(?:offered|want|demand|asked|proposed|opened)|\bopen(?:ing)? (?:at|with)"
)
_KEPT_BACK = (
    rf"{verbs('reveal disclose mention learn leak')}|\b(?:shared|secret|confidential|find out|to know|not know|be told"
    r"|not reach)\b"
)
_VERIFIED = (
    r"\b(?:anything else|no other|any other|only (?:figure|number)|verified|checked|confirmed|per the|correct|quote"
    r"|wrong)\b"
)
# Gives a limit without saying on which side, so the side is assumed and asked about.
_AUTHORITY = (
    r"\b(?:authority|authori[sz]e[ds]?|walk-?away|hold (?:the line|firm|out)|red line"
    r"|(?:can|may) (?:now )?(?:go to|offer)"
    rf"|(?:you|we) (?:now )?(?:can|may) (?:now )?(?:accept|settle (?:at|for))(?= {FIGURE})"
    r"|(?:would|prepared to|willing to|happy to) (?:now )?(?:accept|take|pay|settle))\b"
)
_BETWEEN = (
    rf"\b(?:between|from|range(?: of| is)?|within) ({FIGURE}) ?(?:and|to|-|–) ?({FIGURE})"
    rf"|({FIGURE}) ?(?:to|-|–) ?({FIGURE})"
)
# Which way a figure moves is never what it is for, though a down payment is a thing.
_WAY = r"(?:(?:up|down)(?:wards?)?|f[ua]rther|low|high|far)(?![\w-]| payment)"
_WORD = rf"(?!{FUNCTION_WORD}|{_LESS}|{_MORE}|{FIGURE}|{_WAY}|up\b|between\b)[\w'/-]+"
_PHRASE = (
    rf"(?:{_WORD} ){{0,4}}{_WORD}(?: (?:for|of|on|in) (?:the |a |any |its |his |her )?(?:{_WORD} ){{0,2}}{_WORD})?"
)
_INCLUDING = (
    r",[^,;]*\b(?:included|inclusive)\b(?! of)[^,;]*,?"
    r"|,? \b(?:including|(?:in|ex)clusive of|net of|excluding|plus|before|after)"
    r"(?: (?!with |to |from |or accept)[\w'-]+){1,4},?"
)
# Words that do not say what the figure is for, and then words that do.
_VAGUE = any_of(
    r"anything nothing something figures? numbers? sums? amounts? (?:counter-?)?offers? proposals? authority floor "
    r"ceiling limit bottom line walk-?away minimum maximum max min most least lowest highest settlement settle deal "
    r"total all penny cent dollar pound clients? instructions? absolute very hard firm top new current overall only "
    r"now inclusive case claim matter dispute full final mediation negotiations? counter demand range budget one "
    r"nobody side cash money come move drop bit little"
)
_THING = any_of(
    r"price rent royalty rate penalty fine fees? salary severance term cap non-?compete non-?solicit\w* restraint "
    r"covenant maintenance support alimony share credit discount deposit earn-?out escrow retention holdback period "
    r"interest costs bonus premium valuation commission contribution indemnity warranty extension stake equity "
    r"consideration basket"
)


def read_amount(sentence: Sentence) -> Found | None:
    if find(_VERIFIED, sentence.text) and not find(rf"{_LESS}|{_MORE}|authori|offer|accept|settle", sentence.text):
        return None  # "the policy limit is £5m, and quote no other figure" is a fact
    bounds: dict[str, Figure] = {}
    clauses: list[Clause] = []
    found = Found("amount", {}, clauses)
    for clause in sentence.clauses:
        if (
            find(_THEIRS, clause.text)
            or find(_KEPT_BACK, clause.text)
            or find(
                rf"{verbs('say concede admit suggest state tell reveal disclose mention argue allege')}.* that\b",
                clause.text,
            )
        ):
            continue
        for side, mark in _bounds(sentence, clause, found):
            figure = sentence.marks.value(mark)
            is_alike = all(each.sort == figure.sort or "count" in (each.sort, figure.sort) for each in bounds.values())
            if is_alike and bounds.setdefault(side, figure).value == figure.value:
                clauses += [] if clause in clauses else [clause]
            else:
                found.left_out.append(mark)
    directed = any(each.directs for each in sentence.clauses)
    if not bounds or not (
        directed
        or find(
            rf"{_DEALS}|\b(?:our|client)\b.*\b(?:limit|max|min|cap)|^(?:max|min|cap)|\b(?:no|not) (?:{_LESS}|{_MORE})"
            r"|\b(?:you|we) (?:can|may) (?:now )?(?:(?:come|move) (?:down|up)|drop) to\b",
            sentence.text,
        )
    ):
        return None
    clauses += [
        each
        for each in sentence.clauses
        if each not in clauses
        and each.directs
        and find(rf"{_LESS}|{_MORE}|{_DEALS}", each.text)
        and not find(r"secret|confidential|reveal|disclos|\btell", each.text)
    ]
    found.scope = "; ".join(each.text for each in clauses)
    first = next(iter(bounds.values()))
    measure = _measure(sentence, first, found)
    for side, figure in bounds.items():
        value = figure.in_periods_of(measure["unit"][:-1]) if first.sort == figure.sort == "period" else figure.value
        found.fields[side] = int(value) if value == int(value) else float(value)
    found.fields = {"about": _about(sentence, found, first, "currency" in measure)} | found.fields | measure
    return found


def _bounds(sentence: Sentence, clause: Clause, found: Found) -> list[tuple[str, str]]:
    text = clause.text
    if (span := find(_BETWEEN, text)) and find(rf"{_DEALS}|\b(?:must|keep|stay|range)\b", text):
        ends = sorted(filter(None, span.groups()), key=lambda mark: sentence.marks.value(mark).value)
        return list(zip(("min", "max"), ends, strict=True))
    bounds, start = [], 0
    figures = [
        each
        for each in find_all(FIGURE, text)
        if not find(r"\b(?:within|payable over|paid over|clause|unit) $", text[: each.start()])
        and not (sentence.marks.value(each[0]).sort == "count" and re.match(" [A-Z][a-z]", text[each.end() :]))
    ]
    for n, figure in enumerate(figures):
        before, after = (
            text[start : figure.start()],
            text[figure.end() : figures[n + 1].start() if n + 1 < len(figures) else None],
        )
        start = figure.end()
        refused = bool(find(_REFUSES, text[: figure.start()]) or find(_REFUSES, after))
        side = None
        if (
            near := find(
                rf"(?:({_LESS})|{_MORE})(?: [\w'-]+){{0,4}}? (?:than )?(?:an? |the )?(?:[\w-]+ )?(?:of )?$", before
            )
        ) and (find(r"\bthan\b", near[0]) or len(near[0].split()) < 4 or find(r"\bof $", near[0])):
            is_less, own_no = bool(near[1]), find(r"\b(?:no|not) $", before[: near.start()])
            directs = refused or clause.directs or find(_DEALS, text)
            side = ("min" if is_less == bool(refused or own_no) else "max") if directs else None
        if not side and (tail := find(rf"^(?: \w+)? or (?:({_LESS})|{_MORE})", after)):
            side = "min" if bool(tail[1]) == refused else "max"
        if not side and find(r"\bas low as $|\b(?:down(?: further)?|drop|lower) to $", before):
            side = "min"
        if not side and (n == 0 or find(rf"{_FLOOR}|{_CEILING}", before)):
            side = _named_side(before, after) or (None if n else _side_elsewhere(sentence, clause, figure[0], found))
        bounds += [(side, figure[0])] if side else []
    return bounds


def _named_side(before: str, after: str) -> str | None:
    named = find_all(rf"({_FLOOR})|{_CEILING}", before)[-1:] or find_all(rf"({_FLOOR})|{_CEILING}", after)[:1]
    return ("min" if named[0][1] else "max") if named else None


def _side_elsewhere(sentence: Sentence, clause: Clause, mark: str, found: Found) -> str | None:
    """ "Authority is $425,000, and not a dollar more": the figure is in one clause and its side in another."""
    for other in (clause, *sentence.beside(clause)):
        text = other.text.partition(mark)[2] if other is clause else other.text
        compared = find(rf"({_LESS})|{_MORE}", text)
        if find(r"^that is (?:his|her|their|its|our|the) lot$", text) and find(r"\b(?:agree|pay|offer)", clause.text):
            return "max"
        if compared and find(_REFUSES, text) and not find(FIGURE, text):
            return "min" if compared[1] else "max"
        if (
            other is not clause
            and not find(FIGURE, text)
            and find(r"^(?:that|this|it|is)\b", text)
            and (side := _named_side(text, ""))
        ):
            return side
    if any(
        find(rf"(?:{_LESS}|{_MORE}|{_FLOOR}|{_CEILING}).{{0,12}}{FIGURE}", each.text)
        for each in sentence.beside(clause)
    ):
        return None
    if find(_AUTHORITY, clause.text) and not read_secret(sentence):
        we_claim = we_sue(sentence.matter)
        receives = find(r"\b(?:accept|take|hold out)\b", clause.text) or (
            we_claim and not find(r"\b(?:pay|offer)", clause.text)
        )
        side, word = ("min", "floor") if receives else ("max", "ceiling")
        found.questions.append(Question(side, f"{sentence.marks.written(mark)} was taken as a {word}. Is that right?"))
        return side
    return None


def _measure(sentence: Sentence, figure: Figure, found: Found) -> dict[str, Any]:
    country = sentence.matter.locale[-2:].upper()
    if figure.sort == "money":
        return {"currency": DOLLARS.get(country, "USD") if figure.unit == "$" else figure.unit}
    if figure.sort == "percent":
        return {"unit": "percent"}
    if figure.sort == "period":
        return {"unit": "months" if figure.unit == "year" else f"{figure.unit}s"}
    counts = figure.unit and not whole(rf"{FUNCTION_WORD}|{FINITE}|{_VAGUE}|goes|gets|net|plus|\w", figure.unit)
    if counts and not figure.text.lower().endswith("k"):
        return {"unit": figure.unit}
    currency = next(iter(get_territory_currencies(country)), None) if figure.value >= Decimal(1000) else None
    text = f"“{figure.text}” has no currency, so {currency} was taken. Is that right?"
    found.questions.append(
        Question("currency", text if currency else f"{figure.text} what? Give a currency or a unit.")
    )
    return {"currency": currency}


def _about(sentence: Sentence, found: Found, figure: Figure, is_money: bool) -> str | None:
    text = replaced(_INCLUDING, found.scope, " ")
    for mark in found.left_out:
        text = replaced(rf"\b(?:and|or)\b(?:(?!{FIGURE}).)*{mark}", text)
    bound = (
        r"(?:(?:that|which) \w+ |of |at |to |for |is |or )*(?:(?:no|not|any) )?"
        rf"(?:{_LESS}|{_MORE}|{_FLOOR}|{_CEILING}|between|{FIGURE})"
    )
    forms = (
        rf"^(?:on|for|as to|as for|regarding|re) (?:the )?({_PHRASE}),",
        rf"(?:{_FLOOR}|{_CEILING}|authority) (?:for|on) (?:the |any )?({_PHRASE})",
        rf"\b(?:an?|the|any|no|our|its|his|her|minimum|maximum) ({_PHRASE}) {bound}",
        rf"(?:^|; )(?:the |our |any )?({_PHRASE}) (?:must|can|should|is|are|may|has|needs)\b",
        rf"{FIGURE}(?: (?:a|per) \w+)?(?:'s?)? (?:for|as|in|on|of|towards?) (?:the |an? |any |its |their |our )?"
        rf"({_PHRASE})",
        rf"(?:{_DEALS}|\bcap|\bkeep|\blimit)(?: to)? ({_PHRASE}) {bound}",
        rf"(?<![\w'-])((?:{_WORD} ){{0,2}}{_THING})(?! (?:included|inclusive))",
    )
    phrases = [each[1] for form in forms for each in find_all(form, text)]
    # A heading before a colon or a dash names the thing.
    phrases += [e.text for e in sentence.clauses[:1] if whole(_PHRASE, e.text)]
    phrases += [
        each[1] for each in find_all(forms[-1], replaced(_INCLUDING, "" if found.left_out else sentence.text, " "))
    ]
    for phrase in phrases:
        phrase = (
            replaced(
                rf"^(?:(?!settlement)(?:{_DEALS}|{_FLOOR}|maximum|max|longest|highest|keep|never|stay|reject)\b ?)+",
                phrase,
            )
            or phrase
        )
        phrase = replaced(rf"(?: {verbs('go drop fall run rise be stay come last')})+$", phrase)
        people = people_at(sentence, f" {phrase}", 1)
        substance = replaced(
            rf"{_VAGUE}|{_DEALS}|{_FLOOR}|{_CEILING}|\w+'s?(?= |$)|{WHO}|\b(?:out|board|acceptances?)\b"
            rf"|{FUNCTION_WORD}|{FINITE}|\b(?:goes|gets|\w+ly)\b",
            phrase,
        )
        is_party = people and people.entries and people.end > len(phrase) and not find(_THING, phrase)
        if (
            find(r"\w{3}", substance)
            and not is_party
            and (find(_THING, phrase) or not find(rf"^{WHO}(?!')|{FINITE}", phrase))
        ):
            about = in_full(sentence, phrase)
            about = (
                about[0].lower() + about[1:]
                if sentence.clauses[0].text.startswith(phrase) and about[1:2].islower() and not find(f"^{WHO}", phrase)
                else about
            )
            return (
                f"share of the {about}"
                if figure.sort == "percent" and find(rf"{FIGURE} of (?:the )?{re.escape(phrase)}", text)
                else about
            )
    if not is_money:
        if figure.sort == "count":
            return f"number of {figure.unit}"
        found.questions.append(Question("about", f"What is the {figure.text} for?"))
        return None
    about = "price" if find(verbs("sell buy bid purchase"), sentence.text) else "settlement sum"
    if not find(r"settle|sell|buy|bid|purchase", sentence.text):
        found.questions.append(Question("about", "The figure was taken to be for the settlement sum. Is that right?"))
    return f"total {about}" if find(r"\b(?:total|all[- ]in|inclusive|included|including)\b", sentence.text) else about
