"""Find the conditions in a sentence that the typed constraint does not hold, so that none is dropped in silence."""

from __future__ import annotations

from typing import Any

from guard.intake.plain.grammar import FINITE, any_of, find, find_all
from guard.intake.plain.marks import DAY
from guard.intake.plain.sentence import Found, Sentence

_CONDITION = any_of(
    "only_(?:if|when|where|after|once|while|in|on|for|with|during) (?<!even_)(?<!as_)if unless provided(?:_that)? "
    "providing (?:so|as)_long_as on_condition conditional_(?:on|upon) subject_to in_(?:return|exchange)_for assuming "
    "except other_than apart_from save_(?:for|where|that) until till pending while whilst once whenever in_the_event "
    "without depending contingent during"
)
_WHEN = r"\b(?:(?<!, )when|(?<!, )where|before|after|for the (?:next|first)|this (?:week|month|year))\b"
_STARTS = rf"(?<!lifted )\b(?:from|starting|as of|as from|effective)(?= {DAY})"
_TOPIC = (
    r"\b(?:about|concerning|regarding|relating to|on the subject of|that (?:mentions?|concerns?|deals?|touch\w*))\b"
)
_BASIS = any_of(
    "net(?:_of)? gross_of exclusive_of excluding not_(?:counting|including) plus after_(?:tax|costs|fees|deduct\\w+) "
    "before_(?:tax|costs|fees|interest|VAT) on_top payable paid_(?:within|by|in|over) within_(?=\\S\\b) ex_VAT "
    "in_instal+ments up[-_]?front per_(?:claimant|plaintiff|person|head) each"
)
_REST = r"(?:[^,;]|,(?=\d))*"


def not_kept(sentence: Sentence, found: Found, fields: dict[str, Any]) -> list[str]:
    texts = [str(value).lower() for name, value in fields.items() if name in {"never", "secret", "step", "about"}]
    lost = [
        f"“{sentence.marks.written(each)}” is not kept: it seems a second limit. Record it alone."
        for each in found.left_out
    ]
    for clause in sentence.clauses + sentence.asides:
        markers = [_CONDITION]
        markers += [_BASIS] if found.kind == "amount" else []
        markers += (
            [_WHEN] if clause in found.clauses and found.kind not in {"fact", "hygiene", "copy", "wording"} else []
        )
        markers += (
            [_STARTS]
            if found.kind not in {"fact", "timing"} and (clause in found.clauses or not find(FINITE, clause.text))
            else []
        )
        markers += (
            [_TOPIC] if clause in found.clauses and found.kind in {"copy", "wording", "hygiene", "recipient"} else []
        )
        if clause.is_reason and clause not in found.clauses:
            continue
        end = 0
        for marker in find_all("|".join(markers), clause.text):
            rest = find(_REST, clause.text[marker.start() :])
            phrase = rest[0].strip() if rest else marker[0]
            written, head = sentence.marks.written(phrase), " ".join(phrase.split()[:2])
            is_basis = found.kind == "amount" and find(rf"^{_BASIS}", phrase)
            in_fields = not is_basis and any(_opening(written) in text for text in texts)
            claimed = any(head in kept or (kept and kept in phrase[: len(kept) + 30]) for kept in found.kept)
            if marker.start() < end or in_fields or claimed or find(r"^until (?:further notice|I say)", phrase):
                continue
            end = marker.start() + len(phrase)
            effect = "compares the figures as they are written" if is_basis else "applies this whether or not it is met"
            lost.append(f"“{written}” is not kept: the guard cannot test it, and {effect}.")
    return lost


def _opening(condition: str) -> str:
    """Enough of a condition to know it again in a statement, where a name may have taken the place of "it"."""
    first, second, *_ = [*condition.lower().split(), ""]
    return f"{first} " if second in {"it", "he", "she", "they", "we", "our", "client"} else f"{first} {second}".strip()
