"""Pick out the sentences of a letter or a note that instruct, decide or verify.

`understand` assumes that its sentence is an instruction. Most sentences in mail are not, so each kind must also
show its own sign of being meant.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from guard.domain.matter import Matter
from guard.intake.plain import Understanding, understand
from guard.intake.plain.grammar import FINITE, any_of, find, verbs
from guard.intake.suggest.voices import Voice
from guard.language.names import plain_name

LONGEST = 280  # characters; an instruction is short

_OPENS = r"(?:^|[,;:] |[-–—] |\b(?:and|so|but|please|just|also) )"
_BIDS = (
    rf"(?:{_OPENS}(?:do not|don't|never|nobody|no one|under no|on no account|avoid)\b"
    rf"|{_OPENS}no(?:thing)?\b(?![^,;]*\b(?:was|were|been)\b)"
    r"|\b(?:must|(?:is|are) to|(?:we|you) (?:should|may|shall))(?: not| never|n't)\b"
    r"|(?:\b(?:is|are)|'re) (?:not|never) to\b"
    r"|\b(?:do not|don't|does not|doesn't) (?:want|wish)\b"
    r"|\b(?:decided|agreed|instructed|told|asked|resolved)(?: us)? not to\b"
    r"|\bwe(?: will not| won't| shall not| are not|'re not| aren't) (?:be |going to )?"
    r"(?:run|plead|argu|alleg|pursu|rais|rely|claim|tak)"
    r"|\b(?:nobody|no one|nothing)\b.{0,30}\b(?:must|should|is to|may|can)\b)"
)
_STANDING = any_of("all every everything any anything each always future from_now_on going_forward whenever")
_VERIFIES = (
    r"\b(?:checked|verified|reconciled|(?:confirm(?:ed|ing)|can confirm) (?:with .{1,30} )?that|(?:the|our) correct"
    r"|actually"
    r"|for the record|(?:records?|register|certificate|file|statement|ledger)s? shows?)\b"
)
_WAITS = rf"{_BIDS}|\b(?:must|hold off|deadline|last day)\b|\b(?:we|you) (?:cannot|can't|(?:can|may) only)\b|^only\b"
_SIGNS = {
    "amount": r"(?=.*\b(?:I|we|you|my|our|client|not|\w+n't|never|no|nothing)\b).*"
    rf"(?:{verbs('offer settle accept agree')}|"
    + any_of(
        r"authority authori[sz]ed?_(?:you|us|to) floor ceiling bottom_line walk-?away (?:our|my)_"
        r"(?:maximum|minimum|limit) "
        r"(?:can|may|not|\w+n't)_(?:now_)?(?:go|pay|take|(?:come|move)_(?:down|up)|drop_to)"
    )
    + ")",
    "position": _BIDS,
    "disclosure": rf"{_BIDS}|{_OPENS}keep\b|\b(?:is|remains?|stays?) (?:\w+ly )?(?:confidential|secret|between)\b",
    "recipient": _BIDS,
    "copy": rf"(?=.*{_STANDING}).*(?:{_OPENS}(?:always )?(?:copy|b?cc|keep)\b|\b(?:be|to be) (?:copied|b?cc))",
    "wording": rf"(?=.*(?:{_STANDING}"
    rf"|{_BIDS})).*{any_of('mark marked head headed label label+ed words? phrase call carry')}",
    "hygiene": rf"(?=.*{_STANDING}).*(?:\b(?:strip|scrub|remove|must)\b|{_BIDS})",
    "prerequisite": _WAITS,
    "timing": _WAITS,
}
_NO_INSTRUCTION = (
    r"\?|^(?:\d\. )?(?:is|are|can|could|would|should|do you|did)\b|intended recipient|\bin error\b"
    r"|\bthis (?:e-?mail|message|communication|transmission)\b|unsubscribe"
    r"|\b(?:hesitate|worry|bother|forget|no need|no problem|no doubt|not sure|wonder|maybe|perhaps|might|probably)\b"
    r"|\b(?:do not|don't) (?:think|believe|know|see|understand|recall|remember|mind|have|need)\b"
    r"|\b(?:advice is|advis\w+ (?:you|that)|recommend\w*|I (?:would )?suggest|thinks?"
    r"|you (?:may|might) (?:need|want|wish))\b"
    r"|^(?:they|the other side|opposing counsel|their \w+)\b.{0,20}\b(?:say|said|offer|want|will|won't|insist|told|ask)"
)
_DIARY = any_of("meeting call conference lunch dinner flight appointment invoice bill fee reservation room office")
_TEXTS = ("never", "secret", "about", "step")


def instructions_in(
    sentences: Sequence[str], voice: Voice, matter: Matter, day: date
) -> Iterator[tuple[str, Understanding, bool]]:
    """Each instruction's words and reading, and whether it shows its sign. A fact without one may still correct."""
    for n, sentence in enumerate(sentences):
        plain, before = sentence.replace("’", "'"), sentences[n - 1] if n else ""
        if len(sentence) > LONGEST or find(_NO_INSTRUCTION, plain):
            continue
        if not find("|".join([*_SIGNS.values(), _VERIFIES, r"\d"]), plain):
            continue
        words, read = sentence, understand(sentence, matter, today=day, author=voice.address)
        # "Please keep that confidential" leans on the sentence before.
        if not read.placed and before and len(before) <= LONGEST and not before.endswith("?"):
            kind, words = read.fields.get("kind"), f"{before} {sentence}"
            leans = kind in {"position", "disclosure", "recipient", "prerequisite"} or find(
                r"\b(?:more|less|lower|higher)\W*$", plain
            )
            read = understand(words, matter, today=day, author=voice.address) if leans else read
        if not read.placed or _is_vague(read.fields):
            continue
        kind = read.fields["kind"]
        if max(read.fields.get("not_before", ""), read.fields.get("not_after", "")) < f"{day}" and kind == "timing":
            continue  # a day that had already passed is history
        if kind == "fact":
            is_meant = bool(find(_VERIFIES, f"{before} {plain}")) and not find(_DIARY, read.fields["about"])
        elif not (is_meant := bool(find(_SIGNS[kind], plain))):
            continue
        yield words, _in_third_person(read, voice), is_meant


def _is_vague(fields: dict[str, Any]) -> bool:
    """Whether the statement would mean nothing away from its letter."""
    text = next((fields[name] for name in ("never", "secret") if name in fields), "")
    if len(text.split()) > 25 or len(fields.get("about", "").split()) > 12:
        return True
    if fields["kind"] == "prerequisite":
        return not fields.get("acts") and not fields.get("to")
    points = find(r"^(?:There is|It|This|That|They|You)\b|\b(?:this|that|these|it|them|you|your)\.$", text)
    return bool(points) and not fields.get("terms")


def _in_third_person(read: Understanding, voice: Voice) -> Understanding:
    """In the client's own letter, "I" and "we" are the client."""
    if not voice.client:
        return read
    name = plain_name(voice.client)
    forms = {"am": "is", "are": "is", "have": "has", "do": "does", "were": "was"}

    def subject(found: re.Match[str]) -> str:
        verb = found[1]
        is_unchanged = find(rf"{FINITE}|(?:ly|ed)$|^(?:never|also|still|now|just|all)$", verb)
        return f"{name} {forms.get(verb, verb if is_unchanged else f'{verb}s')}"

    def retold(text: str) -> str:
        text = re.sub(r"\b(?:I|[Ww]e) (\w+)", subject, text)
        return re.sub(r"\b(?:me|us)\b", lambda _: name, re.sub(r"\b(?:[Mm]y|[Oo]ur)\b", lambda _: f"{name}'s", text))

    return replace(
        read, fields=read.fields | {each: retold(read.fields[each]) for each in _TEXTS if each in read.fields}
    )
