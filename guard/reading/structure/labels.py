"""The labels that set out a request and its answer: "INTERROGATORY NO. 4:", "RESPONSE:", "Q."."""

from __future__ import annotations

import re
from typing import NamedTuple

_WHOSE = (
    r"(?:(?:first|second|third|further|amended|supplementa(?:l|ry)|special|form|specific|document|our|my|your|their"
    r"|plaintiff|defendant|claimant|respondent|buyer|seller|[\w-]{2,20}(?:['’]s|s['’])) ){0,3}"
)
_ASKED = (
    r"(?:(?:requests?|demand)(?: for (?:admissions?|production(?: of documents)?|(?:further )?information|inspection)"
    r"| to (?:admit|produce))?|interrogatory|question|query|enquiry|inquiry|allegation|admission|rfa|rfp|rog"
    r"|(?:undisputed |material ){0,2}fact)"
)
_NUMBER = r"(?: ?(?:nos?\.?|number|#)? ?(?P<number>\d{1,3}(?:\.\d{1,2})?(?:\(?[a-z]\)|[a-z]\b)?))?"
_END = r"(?: ?(?P<colon>:)(?: \|)?|\.(?!\S)| [-–—|](?= )|$)\s*"
_ANSWERED = r"(?:objections? and )?(?:responses?|answers?|reply|objections?)(?: and objections?)?"
_REQUEST = re.compile(rf"{_WHOSE}{_ASKED}{_NUMBER}{_END}", re.I)
_ANSWER = re.compile(rf"{_WHOSE}{_ANSWERED}(?: to {_WHOSE}(?:{_ASKED}|paragraph|(?=no\b|\d)))?{_NUMBER}{_END}", re.I)
_LETTER = re.compile(r"([QA]) ?(?P<number>\d{1,3})?(?:[.):]|(?<=\d) [-–])(?:\s+|$)")
_WITHIN = re.compile(r"(?<=[.?!\"”] )(?:RESPONSE|ANSWER|REPLY|Response|Answer|Reply)\b[^:.]{0,40}(?:\. ?\d{1,3})?: ")
_PLURAL = re.compile(r"(?:request|response|answer|objection)s\b", re.I)
_HINT = re.compile(r"re[qsp]|answ|objec|dem|interr|que|[ei]nq|alleg|admis|rf[ap]|rog|fact", re.I)


class Label(NamedTuple):
    answers: bool
    number: str
    alone: bool  # on a line of its own
    certain: bool  # "A." and a bare "ANSWER" are labels only after a request


def label_of(text: str) -> Label | None:
    if match := _LETTER.match(text):
        return Label(match[1] == "A", match["number"] or "", match.end() == len(text), match[1] == "Q")
    if not _HINT.search(text, 0, 60) or not (match := _ANSWER.match(text) or _REQUEST.match(text)):
        return None
    answers, alone = match.re is _ANSWER, match.end() == len(text)
    certain = bool(match["colon"] or match["number"])
    if not certain and (text[0].islower() or not (answers or alone or match[0].rstrip().endswith("|"))):
        return None
    if not certain and _PLURAL.search(match[0]):
        return None  # the heading of a section
    if not certain and match[0].rstrip().endswith(".") and not match[0].isupper():
        return None  # "Objection. The request is vague" is an answer's first word
    return Label(answers, match["number"] or "", alone, certain)


def answer_within(text: str) -> str:
    """An answer that is typed straight after its request, in one paragraph."""
    match = _WITHIN.search(text) if ": " in text else None
    return text[match.start() :] if match and label_of(text[match.start() :]) else ""
