"""A sentence taken apart into clauses and asides, and what a reader of one kind gives back."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from guard.deciding.acts import Acts
from guard.domain.matter import Matter
from guard.intake.instructions.result import Question
from guard.intake.plain.grammar import (
    ALLOWED,
    AUXILIARY,
    BANNED,
    FINITE,
    NEGATIVE,
    NOBODY,
    POSITIVE,
    find,
    replaced,
    whole,
)
from guard.intake.plain.marks import ADDRESS, MARK, Marks

# Words that add force and change nothing: "however soft", "directly or indirectly".
_EMPHASIS = (
    r"(?:^|(?<![.!?]),? )\b(?:however \w+(?: [\w ]{1,25}(?=[,.;]|$))?|to the effect(?= that)"
    r"|no more,? (?:and |n?or )?no (?:less|fewer)|personally(?= of)"
    r"|whatever (?:(?:else )?happens|they say|the \w+)|(?:whether )?(?:directly|expressly|orally) or (?:by )?\w+"
    r"(?: writing)?|in any (?:form|way|wording|words|terms|circumstances|event)(?:, shape or form)?"
    r"|under any circumstances"
    r"|even (?:\w+ly|in passing|by implication|as a \w+)|for any reason|ever|at all(?! times)"
    r"|at any (?:point|time|stage)"
    r"|on this (?:deal|file|matter|case|one)|full stop|for the avoidance of doubt"
    r"|please|kindly)\b(?:,(?! so| but| and| bec))?"
)
_OPENING = (
    r"^(?:(?:please|note|remember|NB|FYI|reminder|to be clear|for the record|again|also|and|also note)"
    r"(?: that)?\b[,:]? )+"
)
_STOPS = r"(?<!\bthat)(?<!\bsay)(?<!\bwords)(?<!\bis):\s|;|\s[-–—]+\s|—|--|(?<=[.!?])\s+(?![a-z\d])"
_DIRECTS = (
    rf"(?:{NOBODY}|do not|never|no (?!later|earlier|more|less|lower|higher|longer)|not an? |keep"
    r"|make (?:no|sure)|always"
    r"|give no|use |(?:we|you|I) (?:must|do not|never|will not|can not|should|are not|want))"
)
# Where a clause may end. A bare "and" (group f) is judged by `_joins_clauses`.
_JOINTS = re.compile(
    r",? (?P<a>because|although|though|whereas|therefore|given that|or else|lest|so that)\b,? "
    r"|, (?:and )?(?P<b>so(?! long| far)|but|since|which|who|as(?! (?:of|well|long|an?|the \w+$))|otherwise|hence"
    r"|yet)\b,? "
    rf"| (?P<c>so|but)\b (?!no other)(?={_DIRECTS}|we |it |that |must |not |strip |remove )"
    rf"|,? (?P<d>and) (?={_DIRECTS}|(?:that|this|it|they|we|I) (?:{AUXILIARY}|stays|goes|remains)"
    r"|(?:must|should|can not"
    r"|is (?:not|to)|are (?:not|to)|does not want|stays?)\b)"
    rf"|, (?=(?P<e>){_DIRECTS}(?!even))|,? (?P<f>and) ",
    re.IGNORECASE,
)
_REPORTS = r"\b(?:say|suggest|concede|admit|accept|state|imply|argue|allege|tell|agree|know|learn|reveal)s?\b"
_OUR_REASON = r"^(?:it|that|this|we|I|there|the client|our)\b|\b(?:will|would|could|might|not)\b"
_REASONS = {"because", "since", "as", "given that", "or else", "lest", "otherwise", "so that"}


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    joint: str = ""  # the word that ties it to the clause before

    @property
    def forbids(self) -> bool:
        return bool(find(NEGATIVE, self.text) or find(BANNED, self.text))

    @property
    def directs(self) -> bool:
        return self.forbids or bool(find(POSITIVE, self.text))

    @property
    def allows(self) -> bool:
        return not self.forbids and bool(find(ALLOWED, self.text))

    @property
    def is_reason(self) -> bool:
        return self.joint in _REASONS


@dataclass(frozen=True)
class Sentence:
    marks: Marks
    clauses: tuple[Clause, ...]
    asides: tuple[Clause, ...]  # what stood in brackets or between two dashes
    matter: Matter
    today: date
    author: str
    acts: Acts

    @property
    def text(self) -> str:
        return "; ".join(each.text for each in self.clauses + self.asides)

    def beside(self, clause: Clause) -> list[Clause]:
        """The other clauses, those before it first and the nearest first."""
        at = self.clauses.index(clause) if clause in self.clauses else len(self.clauses)
        return [*reversed(self.clauses[:at]), *self.clauses[at + 1 :]]


@dataclass
class Found:
    """A constraint's own fields, as one kind's reader found them. A field that it needs and lacks is None."""

    kind: str
    fields: dict[str, Any]
    clauses: list[Clause]  # those that it was read from
    scope: str = ""  # the words that may say to whom and on which acts
    kept: list[str] = field(default_factory=list)  # words whose meaning is in the fields
    questions: list[Question] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # further limits, which one constraint cannot hold


def taken_apart(frame: str) -> tuple[tuple[Clause, ...], tuple[Clause, ...]]:
    """The clauses, and the asides."""
    asides: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        inside = found[1] or found[2]
        if whole(rf"(?:{MARK}|[, ]|\band\b|\bor\b)+", inside):
            return f" {inside}"
        if found[2] and not whole(
            rf"(?:and I mean|even|however|including|especially|not|or|the|an?|our|{MARK}).*", inside
        ):
            return found[0]
        if whole(r"(?-i:[A-Z][a-z]+|UK|US|\d{4})", inside):
            return found[0]  # part of a company's name
        asides.append(inside)
        return "" if find(NEGATIVE + "|" + ALLOWED, inside) else "".join(f" {e}" for e in re.findall(ADDRESS, inside))

    text = re.sub(r" [(\[]([^()\[\]]+)[)\]]|(?: [-–] | ?— ?)([^–—;.]{2,70}?)(?: [-–](?= )| ?—)", set_aside, frame)
    relative = rf", ((?:which|who) [^,;]+),(?= {AUXILIARY})"
    asides += re.findall(relative, text)
    text = re.sub(rf"{relative}|, even [^,;]+,(?= that )", "", text)
    text = replaced(_EMPHASIS, text.replace("—", " — "))
    clauses = [clause for part in re.split(_STOPS, text) for clause in _clauses(replaced(_OPENING, part.strip(" .!")))]
    return tuple(clauses), tuple(each for aside in asides for part in aside.split(";") for each in _clauses(part))


def _clauses(text: str) -> list[Clause]:
    clauses, start, joint = [], 0, ""
    for found in _JOINTS.finditer(text):
        left, right = text[start : found.start()], text[found.end() :]
        if found["f"] and not _joins_clauses(left, right, found[0].startswith(",")):
            continue
        if (
            found[0] == " and "
            and found["d"]
            and find(r"\b(?:until|unless|before|once)\b", left)
            and find(r"^(?:I|we|it|they) (?:ha|is|are|am)", right)
        ):
            continue  # two things to wait for
        if found[0] == " because " and find(_REPORTS, left) and not find(_OUR_REASON, right):
            continue  # "never say that she was let go because she complained"
        if found["e"] is not None and find(r"^(?:until|before|unless|if|when|once|on|in|for|with|to|as|under)\b", left):
            continue  # an opening phrase belongs to the clause that follows
        clauses.append(Clause(left.strip(" ,"), joint))
        start, joint = found.end(), found[found.lastgroup or "e"].lower()
    clauses.append(Clause(text[start:].strip(" ,"), joint))
    return [each for each in clauses if each.text]


def _joins_clauses(left: str, right: str, has_comma: bool) -> bool:
    """Whether "and" stands between two clauses, and not two nouns or two halves of a reported statement."""
    if find(r"\b(?:between|that|until|unless|before|once)\b", left) and not has_comma:
        return False
    is_clause = find(FINITE, left) or find(POSITIVE, left) or (has_comma and find(NEGATIVE, left))
    opening = " ".join(right.split()[: 16 if has_comma else 7])
    if not has_comma and (find(NEGATIVE, left) or find(rf"^{FINITE}", right)):
        return False
    return bool(
        is_clause and (find(FINITE, opening) or find(NEGATIVE, opening) or (has_comma and find(POSITIVE, opening)))
    )
