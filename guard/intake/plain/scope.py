"""What any kind may add: to whom it applies, who is let off, which heading lifts it, until when, and how firmly."""

from __future__ import annotations

import re
from typing import Any

from guard.domain.values import Role
from guard.intake.instructions.result import Question
from guard.intake.plain.acts import acts_in
from guard.intake.plain.audience import THEM, People, people_after, people_at
from guard.intake.plain.days import ONE_DAY, day_of
from guard.intake.plain.grammar import MAIL, NOBODY, any_of, find, find_all, replaced, verbs
from guard.intake.plain.marks import DAY, QUOTE, WHO
from guard.intake.plain.sentence import Found, Sentence
from guard.kinds.kind import in_words

EXCEPT = (
    r"(?:\b(?:except|excepting|other than|apart from|aside from|besides|save|bar|excluding|with the exception of"
    rf"|(?:(?<=one )|(?<=body )|(?<=side )|(?<=else )|(?<=sider ))but)(?: (?:for|to|with|from|in {MAIL} (?:to|with)))?)"
)
# Leads to those who may know: "stays between us and ...", "no further than ...".
_WITHIN = (
    r"\b(?:(?:stays?|remains?|kept|keep\w*|strictly|is|just)(?: \w+){0,2} (?:between|within|with|inside)|further than"
    r"|beyond|outside(?: of)?|(?:confined|limited|restricted|confidential|known only) to"
    r"|only(?: be)?(?: \w+)?(?: to| with)"
    r"|only|or with)"
)
_SENT = rf"(?:{MAIL}|{verbs('go send disclose reveal mention give pass write say concede admit offer')}|sent|given) to"
_TO = rf"\bto|\bwith|\bin front of|{verbs('reach tell inform show email offer send give write let')}|\btold"
# Either side of the line between open and without-prejudice mail shows that a heading lifts the rule.
_OPEN = (
    r"\b(?:in|on) (?:an |any )?open\b(?: \w+)?|\bopenly\b|\bon the record\b|\bopen (?:correspondence|letters?)"
    r"|\bwithout[- ]prejudice\b|\b(?:rule|FRE) 408\b"
)
_HEADED = (
    r"\b(?:unless|except|only|fine|ok|okay|save|outside)\b[^;]{0,60}?(?:marked|headed|label+ed|under) "
    rf"(?:as )?{QUOTE}"
)
_STOP = (
    r"\bhard (?:stop|block)\b|\bblock (?:it|any|the|such|every)|\b(?:be|is) (?:blocked|stopped|held for me)\b"
    r"|\bstop (?:it|any|the (?:send|message|e-?mail))\b"
    r"|\b(?:without|needs?|requires?|unless you have) my (?:\w+ )?(?:approval|sign-?off|ok|say-so|consent|permission)"
    r"|\bunless I (?:have )?(?:approve|agree|sign|say)\w*|\bwithout (?:asking|checking with|coming to) me"
)
_SHADOW = (
    r"\b(?:just|only|silently|quietly),? (?:log|record|monitor|keep (?:count|track|a tally))\b"
    r"|\b(?:log|monitor)(?: it)? (?:only|silently|quietly)\b"
    r"|\bshadow mode\b|\b(?:do not|without) (?:warn|alert|interrupt)(?:ing)?\b|^log\b"
)
_ENDS = any_of("until till til through thru up_to_and_including expires?_on expires? lapses?_on valid_to before")
_SPEECH = {"position", "disclosure", "amount", "fact"}


def scope_of(sentence: Sentence, found: Found) -> dict[str, Any]:
    """Adds what it assumed to the questions of `found`, and the words that it has accounted for to its kept words."""
    fields: dict[str, Any] = {"except": _excepted(sentence, found)}
    if found.kind != "recipient":
        fields["to"] = _audience(sentence, found, fields["except"])
        fields["acts"] = _acts(sentence, found)
    if found.kind == "amount" and not fields["to"] and not find(r"\b(?:any|every)(?:one|body)\b", found.scope):
        fields["to"] = _negotiators(sentence, found, fields["except"])
    if found.kind in _SPEECH:
        fields["unless_marked"] = _headings(sentence, found)
    fields |= _ending(sentence, found)
    for level, words in (("stop", _STOP), ("shadow", _SHADOW)):
        for said in find_all(words, sentence.text) if (level, found.kind) != ("stop", "prerequisite") else ():
            fields["level"] = level
            found.kept.append(said[0])
    return {name: value for name, value in fields.items() if value}


def _negotiators(sentence: Sentence, found: Found, excepted: list[str]) -> list[str]:
    """A figure told to our own expert or insurer is no offer. A price, unlike a settlement, may go through a broker."""
    matter = sentence.matter
    others = [Role.MEDIATOR, Role.REGULATOR] if matter.first(Role.OPPONENT) is None else [Role.MEDIATOR]
    roles = [*THEM, *(role.value for role in others if matter.first(role))]
    roles += [] if matter.first(Role.COURT) or "settlement" in str(found.fields["about"]) else [Role.THIRD_PARTY.value]
    roles = [role for role in roles if role not in excepted]
    found.questions.append(
        Question("to", f"No audience is named, so this covers {in_words(roles, 'and')}. Is that right?")
    )
    return roles


def _excepted(sentence: Sentence, found: Found) -> list[str]:
    runs: list[People] = []
    others = [each for each in sentence.clauses + sentence.asides if each not in found.clauses]
    for text in (found.scope, *(each.text for each in others)):
        for people in people_after(sentence, EXCEPT, text):
            runs.append(people)
            found.kept += [] if people.unknown else [text[: people.end][-(people.end - people.start + 12) :]]
    if found.kind in {"disclosure", "position"}:
        runs += people_after(sentence, _WITHIN, found.scope)
        runs += [
            e for e in people_after(sentence, "for", found.scope) if find(r"^(?:'s? eyes)? only", found.scope[e.end :])
        ]
    if found.kind != "recipient":
        allowing = [each.text for each in others if each.allows and not each.is_reason and not find(_OPEN, each.text)]
        allowing += (
            [re.split(r";| but (?:not|never) ", found.scope)[0]]
            if found.kind in {"disclosure", "position"}
            and find(r"\b(?:can|may) be\b", found.scope)
            and not find(NOBODY + r"|^no\b", found.scope)
            else []
        )
        for text in allowing:
            opening = (
                people_at(sentence, text, 0)
                if find(r"know|aware|told|\bsee|except|exempt|fine|outsider|\bha(?:s|ve) it", text)
                else None
            )
            runs += [
                *people_after(sentence, rf"{_TO}|^(?:(?:among|of|outside) [\w ]+,? )?only", text),
                *filter(None, [opening]),
            ]
    inside = {Role.CLIENT.value, Role.CO_COUNSEL.value} if found.kind != "recipient" else set()
    return list(dict.fromkeys(entry for people in runs for entry in people.entries if entry not in inside))


def _audience(sentence: Sentence, found: Found, excepted: list[str]) -> list[str]:
    # What a concession would be "fatal to" is no audience.
    text, kind = replaced(r"\b(?:fatal|damaging|harmful|dangerous) to .+?(?= to )", found.scope), found.kind
    more = {
        "amount": rf"|{verbs('accept take demand seek ask')}[^;]*? from|\bthrough|\bvia",
        "disclosure": r"|\bfrom|\bby",
        "position": "",
        "fact": "",
    }
    runs = [
        *people_after(sentence, rf"{_SENT}|\btell(?:s|ing)?", text, expected=True),
        *people_after(sentence, _TO + more.get(kind, rf"|{MAIL} for"), text),
    ]
    if kind == "disclosure":
        hearing = [text, *(each.text for each in sentence.clauses if find(r"\b(?:can|must|may) not$", each.text))]
        for part in hearing:
            opening = people_at(sentence, part, 8 if find("^neither ", part) else 0)
            runs += (
                [opening]
                if opening and find(r"^,? (?:must|can|may|should|is|are|do|does|will)\b", part[opening.end :])
                else []
            )
    if any(people.everyone and Role.CLIENT not in people.entries for people in runs):
        return []
    entries = [entry for people in runs for entry in people.entries if entry not in excepted]
    if Role.CLIENT in entries and (
        kind == "amount"
        or not find(r"\b(?:to|reach|tell) (?:the |our )?(?:own )?(?:client|\S\b)|^(?:the )?client", text)
    ):
        entries = [entry for entry in entries if entry != Role.CLIENT]
    if any(people.everyone for people in runs):
        entries += [role.value for role in Role if role not in {Role.CLIENT, Role.CO_COUNSEL, *excepted}]
    for name in dict.fromkeys(name for people in runs for name in people.unknown):
        # Whoever the matter does not list is a third party, so that role is sure to cover them.
        entries += [Role.THIRD_PARTY.value] if entries else []
        wider = "every third party" if entries else "everyone outside"
        found.questions.append(Question("to", f"Who is “{name}”? With no address for them, this covers {wider}."))
    opponents = [each for party in sentence.matter.parties if party.role == Role.OPPONENT for each in party.addresses]
    if set(entries) & {THEM[0], *opponents} and THEM[1] not in excepted:
        entries.append(THEM[1])  # what a party's lawyers are told, the party is told
    if kind in _SPEECH and THEM[1] in entries and THEM[0] not in excepted and not set(entries) & set(opponents):
        entries.insert(0, THEM[0])
    if (
        kind == "amount"
        and THEM[1] in entries
        and Role.MEDIATOR not in excepted
        and not find(rf"\b(?:or|and) {WHO}", text)
        and sentence.matter.first(Role.MEDIATOR)
    ):
        entries.append(Role.MEDIATOR.value)  # an offer made through the mediator is an offer
    return list(dict.fromkeys(entries))


def _acts(sentence: Sentence, found: Found) -> list[str]:
    if found.kind in _SPEECH:
        within = find(r"\bin (?:any|a|an|our|the) (?:[\w-]+ ){0,2}[\w-]+", found.scope)
        return acts_in(sentence, within[0]) if within and found.kind != "amount" else []
    # "Letters and offers" is every letter.
    if find(rf"(?<!cover )(?<!covering ){MAIL},? (?:or|and) (?!{MAIL})", found.scope) and found.kind in {
        "copy",
        "wording",
        "hygiene",
    }:
        return []
    return acts_in(sentence, found.scope)


def _headings(sentence: Sentence, found: Found) -> list[str]:
    texts = [found.scope, *(each.text for each in sentence.clauses + sentence.asides if each not in found.clauses)]
    text = "; ".join(texts)
    if find(r"\b(?:even|including|whether|or)\b[^;,]{0,25}without[- ]prejudice|\bopen or\b", text):
        return []
    said = find_all(rf"{_HEADED}(?: or {QUOTE})*", text)
    headings = [each for found_ in said for each in sentence.marks.values(QUOTE, found_[0])]
    if not headings and (said := find_all(_OPEN, text)):
        american = sentence.matter.locale.endswith("US") or find("408", text)
        headings = ["without prejudice", *(["Rule 408", "FRE 408"] if american else [])]
    found.kept += [each[0] for each in said]
    return headings


def _ending(sentence: Sentence, found: Found) -> dict[str, str]:
    fields = {}
    others = [each.text for each in sentence.clauses + sentence.asides if each not in found.clauses]
    if lifted := find(rf"\b(?:lifted|withdrawn|revoked)\b[^;]{{0,20}}?({DAY})", "; ".join(others)):
        fields["lifted"] = day_of(sentence, lifted[1], found.questions, "lifted").isoformat()
    if found.kind in {"timing", "prerequisite"}:
        return fields
    about_this = [
        each
        for each in others
        if find(r"^(?:this|that|it|the authority|authority|good|valid|until|through|only)\b", each)
    ]
    for text in (found.scope, *about_this):
        if ends := find(rf"({_ENDS})((?: [\w'-]+){{0,7}}?) ({DAY})", text):
            day = day_of(sentence, ends[3], found.questions, "until", last=ends[1].lower() != "before")
            # What is kept back until an event is free on the day of the event.
            is_eve = ends[1].lower() == "before" or find(r"\w on$", ends[2])
            found.kept.append(ends[0])
            return fields | {"until": (day - ONE_DAY if is_eve else day).isoformat()}
    return fields
