"""Read what an act must wait for: a step, or a day."""

from __future__ import annotations

import re
from datetime import date

from guard.intake.instructions.result import Question
from guard.intake.plain.acts import acts_in
from guard.intake.plain.days import ONE_DAY, day_of
from guard.intake.plain.grammar import AUXILIARY, MAIL, NEGATIVE, any_of, find, find_all, replaced, verbs, whole
from guard.intake.plain.marks import DAY, FIGURE
from guard.intake.plain.sentence import Clause, Found, Sentence
from guard.intake.plain.statements import POINTER, background, in_full, is_negated, opposite

_HOLDS = (
    rf"{NEGATIVE}|{verbs('hold wait bar prohibit forbid defer delay postpone pause')}"
    r"|\b(?:held|on hold|embargo(?:ed)?|moratorium|freeze|frozen|sit on|too (?:late|early))\b"
)
_THEN = r"(?:then|that(?: (?:day|date))?|this date|it(?: has)? (?:expire|end|lapse|run)\w*)\b"
_EXPIRES = any_of(r"expir\w+ ends? ended laps\w+ runs?(?:_out)? lasts? closes? in_(?:force|place) over")
# "before 5 May", "until the standstill expires on 5 May", "after that day"
_SIDE = (
    r"\b(?P<word>on or before|on or after|no(?:t)? (?:later|earlier|sooner) than|(?:later|earlier|sooner) than"
    r"|until after"
    r"|up to(?: and including)?|prior to|ahead of|before|after|until|till|by|from|through|beyond|past|starting"
    r"|as of|once)"
    rf"(?P<gap>(?: [\w'-]+){{0,8}}?),? (?P<day>{DAY}|{_THEN})"
)
_NAMED_DAY = r"\b(?:(deadline|last (?:\w+ )?da(?:y|te)|due|latest)|earliest|first (?:\w+ )?da(?:y|te))\b"
# Stands between an act and its step, in either order.
_UNTIL = any_of(
    "unless_and_until until_after until till before prior_to unless without pending ahead_of in_advance_of "
    "(?:only_)?(?:after|once) only_(?:when|if|with|on|upon)"
)
_NEEDS = (
    r"\b(?:needs?|requires?|(?:is|are) (?:subject to|conditional (?:on|upon))|depends? on"
    r"|(?:must |has to |have to )?(?:waits? (?:for|on)|awaits?))\b"
)
_SENDS = rf"{MAIL}|{verbs('send write go contact email')}"
_SAYS = verbs("say concede admit suggest state tell reveal disclose mention argue allege threaten promise agree accept")


def read_timing(sentence: Sentence) -> Found | None:
    if not find(DAY, sentence.text):
        return None
    found = Found("timing", {}, [])
    days: dict[str, date] = {}
    acting = [
        each
        for each in sentence.clauses
        # In "X stays secret until we give notice", the notice is what is waited for and not what is held back.
        if acts_in(sentence, replaced(r"(?<=\w) until (?:we|they) [^,]*", each.text))
        and not find(rf"{_SAYS}.* that\b", each.text)
    ]
    for clause in sentence.clauses if acting else ():
        is_rule = clause.directs or find(
            rf"{_HOLDS}|{_NAMED_DAY}|\b(?:only|can|may|window)\b|\bno (?:later|earlier)",
            clause.text,
        )
        if is_rule and (limits := _limits(sentence, clause, found)):
            days = limits | days
            found.clauses.append(clause)
    if not days:
        return None
    ruling = [each for each in found.clauses if each in acting] or acting[:1]
    found.scope = "; ".join(replaced(r"\b(?:until|when|once) (?:the|it|\S's) .*", each.text) for each in ruling)
    found.scope = found.scope if acts_in(sentence, found.scope) else "; ".join(each.text for each in acting)
    found.fields = {name: days[name].isoformat() for name in ("not_before", "not_after") if name in days}
    return found


def _limits(sentence: Sentence, clause: Clause, found: Found) -> dict[str, date]:
    text, asked = clause.text, found.questions
    if span := find(
        rf"\b(?:between|from|window (?:is|of)|opens on) (?:the )?({DAY}|{FIGURE}|\d\d?\w\w) ?"
        rf"(?:and(?: closes on)?|to|through|until|-|–) ?({DAY})",
        text,
    ):
        last = day_of(sentence, span[2], asked, "not_after", last=True)
        number = re.match(r"\d\d?(?![\d,])", sentence.marks.written(span[1]))
        if whole(DAY, span[1]):
            first = day_of(sentence, span[1], asked, "not_before")
        else:
            first = last.replace(day=min(max(int(number[0]), 1), last.day) if number else 1)
        found.kept.append(text)
        if find(NEGATIVE, text) and not find(r"\b(?:outside|except|other than|only|unless)\b", text):
            asked.append(
                Question("not_before", "The guard keeps one window, so earlier days are barred too. Is that right?")
            )
            return {"not_before": last + ONE_DAY}
        return {"not_before": first, "not_after": last}
    limits: dict[str, date] = {}
    for side in find_all(_SIDE, text):
        word, mark, source = side["word"].lower(), side["day"], side["gap"]
        if not whole(DAY, mark):
            earlier = next((each for each in (clause, *sentence.beside(clause)) if find(DAY, each.text)), None)
            if not earlier:
                continue
            found.kept.append(earlier.text)
            mark, source = (
                find_all(DAY, earlier.text)[-1][0],
                f"{mark} {earlier.text}" if find(r"^it\b", mark) or word in {"until", "till"} else "",
            )
        elif len(source.split()) > 3 and not find(r"\b(?:on|of)$", source):
            continue
        refused = bool(find(_HOLDS, text)) and not word.startswith("no") and not find(r"\bonly\b", text[: side.start()])
        name, shift = _side(word, refused=refused)
        if word in {"until", "till", "before", "once"} and name == "not_before" and find(_EXPIRES, source):
            shift = 1  # a period that ends on a day is still running on it
        limits.setdefault(
            name, day_of(sentence, mark, asked, name, last=name == "not_after" or shift > 0) + shift * ONE_DAY
        )
        found.kept.append(side[0])
    if (
        not limits
        and (named := find(_NAMED_DAY, text))
        and (day := find(DAY, text[named.start() :]) or find(DAY, text))
    ):
        name = "not_after" if named[1] else "not_before"
        limits[name] = day_of(sentence, day[0], asked, name, last=bool(named[1]))
        found.kept += [
            each.text
            for each in sentence.clauses
            if acts_in(sentence, each.text) and not find(r"\b(?:if|unless)\b", each.text)
        ]
    return limits


def _side(word: str, *, refused: bool) -> tuple[str, int]:
    """Which limit these words set, and how many days it lies from the day that they name."""
    if word == "until after":
        return "not_before", 1
    if word.startswith("no"):
        return ("not_after", 0) if "later" in word else ("not_before", 0)
    if word in {"until", "till"}:
        return ("not_before", 0) if refused else ("not_after", 0)
    if word in {"before", "prior to", "ahead of", "earlier than", "sooner than"}:
        return ("not_before", 0) if refused else ("not_after", -1)
    if word in {"after", "later than", "beyond", "past", "once"}:
        return ("not_after", 0) if refused else ("not_before", 1)
    if word in {"on or after", "from", "starting", "as of"}:
        return ("not_after", -1) if refused else ("not_before", 0)
    return ("not_before", 1) if refused and word != "by" else ("not_after", 0)


def read_prerequisite(sentence: Sentence) -> Found | None:
    for clause in sentence.clauses:
        for act, step, joint in _readings(sentence, clause):
            names_act = acts_in(sentence, act) and not find(rf"{_SAYS}.* that\b", act)
            holds_all = whole(
                rf"(?:(?:{NEGATIVE}|{_SENDS}|{AUXILIARY}|to|be|sent|out|we|is) ?)+(?:(?:to|with) .*)?", act
            ) and find(_SENDS, act)
            # With a day in the step, holding back all mail is a bar on someone until that day.
            if (names_act or (holds_all and not find(DAY, step))) and not whole(
                rf"(?:the end of |after )?{DAY}(?: \w+)?", step
            ):
                return _waiting(sentence, clause, act, step, joint)
    return None


def _readings(sentence: Sentence, clause: Clause) -> list[tuple[str, str, str]]:
    """The ways to cut the clause into an act, a step and the word between them, the likeliest first."""
    text = clause.text
    if found := whole(rf"({_UNTIL}) (.+?), (.+)", text):
        act_first = whole("before|prior to|ahead of", found[1]) and not find(NEGATIVE, found[3])
        return [(found[2], found[3], found[1]) if act_first else (found[3], found[2], found[1])]
    if found := whole(r"(.+) first,? (?:and |only )*then (.+)", text):
        return [(found[2], found[1], "")]
    readings = []
    for joint in find_all(rf"{_UNTIL}(?!-| prejudice| action| claim| further)", text):
        left, right = text[: joint.start()].strip(" ,"), text[joint.end() :].strip()
        if whole("before|prior to|ahead of|in advance of", joint[0]) and not find(NEGATIVE, left):
            if clause.directs or find(r"\b(?:needs?|required?|first|want)\b|^\w+ (?:the|a|an|with)\b", left):
                # "Lucia must approve the demand letter before it goes out" names the act in the step.
                act = (
                    left
                    if find(r"^(?:it|they|one)\b|^(?:sending|going|you send it|we send it)(?: it| out)*$", right)
                    else right
                )
                readings.append((act, replaced(r"^wait (?:for|until) ", left), joint[0]))
        elif find(rf"{_HOLDS}|\bonly\b", f"{left} {joint[0]}"):
            readings.append((left, right, joint[0]))
    if (needs := find(_NEEDS, text)) and not find(NEGATIVE, text):
        readings.append((text[: needs.start()], text[needs.end() :].strip(), needs[0]))
    if passive := find(
        r"^(.+?) (?:must|has to|have to|needs? to|is to) "
        r"(.*\b(?:approv|sign|clear|review|authori[sz]|consent|check)\w*.*)",
        text,
    ):
        readings.append((text, text, "")) if not find(NEGATIVE, passive[0]) else None
    if find(NEGATIVE, text) and (
        first := next((e for e in sentence.beside(clause) if find(r"\bfirst$|\bnot yet\b|\bnot .* yet$", e.text)), None)
    ):
        readings.append((text, opposite(first.text) if is_negated(first.text) else first.text, ""))
    return readings


def _waiting(sentence: Sentence, clause: Clause, act: str, step: str, joint: str) -> Found:
    found = Found("prerequisite", {"step": None}, [clause], act, [f"{joint} {step}"])
    if whole(
        rf"then|{POINTER}(?: (?:happens|arrives|is (?:done|in)))?"
        rf"|(?:it|they|he|she|we) (?:{AUXILIARY}|ha\w+ (?:been|it|done so))",
        step,
    ):
        earlier = background(sentence, clause)
        step = (opposite(earlier.text) if is_negated(earlier.text) else earlier.text) if earlier else ""
    if find(
        r"^(?:the )?(?:end of|start of|next|this|tomorrow|(?:mon|tues|wednes|thurs|fri)day)\b"
        r"(?! (?:the )?(?:review|trial|hearing|mediation))",
        step,
    ):
        return Found(
            "timing",
            {"not_before": None},
            [clause],
            act,
            found.kept,
            [Question("not_before", f"Which day is “{sentence.marks.written(step)}”?")],
        )
    step = in_full(
        sentence, replaced(r" first$", re.split(r",? (?:and only if|but only|provided|unless|except)\b", step)[0])
    )
    found.kept = [each[0] for each in find_all(rf"{re.escape(joint)} \S+", clause.text)] if joint else []
    if sentence.matter.is_firm(sentence.author):
        step = re.sub(
            r"^I have\b", "the supervising lawyer has", re.sub(r"(?i)^my\b", "the supervising lawyer's", step)
        )
    found.fields["step"] = f"{step[0].upper()}{step[1:]}" if step else None
    if not step:
        found.questions.append(Question("step", "Which step must come first?"))
    return found


def read_ban(sentence: Sentence) -> Found | None:
    """ "No undertakings" holds the act back for a step that only the supervisor can take."""
    for clause in sentence.clauses:
        rest = replaced(
            rf"{NEGATIVE}|\b(?:any|an?|the|give|given|make|made|send|sent|are|is|to|be|go|goes|out|or|we|yet|for now"
            r"|until further notice|anything|solicitor's|formal|settlement|letters?|documents)\b",
            clause.text,
        )
        if (
            clause.forbids
            and acts_in(sentence, clause.text)
            and len(rest.split()) <= len(acts_in(sentence, clause.text))
        ):
            question = Question(
                "step", "Nothing says when this ends, so it holds until you mark it done. Is that right?"
            )
            return Found(
                "prerequisite",
                {"step": "The supervising lawyer gives the go-ahead"},
                [clause],
                clause.text,
                [],
                [question],
            )
    return None
