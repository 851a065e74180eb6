"""Spare the model what is not prose: greetings, signatures and legal footers."""

from __future__ import annotations

import re

from guard.domain.draft import Passage
from guard.language.sentences import sentences_of

_LONGEST_LABEL = 8  # words
BARE_ANSWER = re.compile(r"(?i)(?:[$£€]?\d[\d,.]*[km]?|yes|yep|ok|okay|fine|agreed|approved|confirmed|done)\b[.!]?")
_DEVICE = re.compile(r"(?i)(?:sent from (?:my|outlook|mail)|get outlook for)(?: \w+){1,4}\.?")
_ADDRESS = re.compile(r"\S*(?:@|://|www\.)\S*")
# It forbids disclosure and copying in so many words, at the foot of every mail.
_FOOTER = re.compile(
    r"\b(?:not (?:the|an) (?:intended|named) (?:recipient|addressee)|if you (?:have )?received? this [\w -]{1,30} in"
    r" error|intended (?:only|solely) for the)\b",
    re.IGNORECASE,
)
_ABOUT_THE_MAIL = re.compile(r"\bthis (?:e-?mail|message|communication|transmission)\b", re.IGNORECASE)


def prose_of(passage: Passage) -> str:
    """Empty if it has none."""
    # An item in a list means little without the words that introduce the list.
    own = re.sub(rf"^\(?{re.escape(passage.number)}[.)]?\s*", "", passage.text) if passage.number else passage.text
    text = f"{passage.lead_in} {own}".strip()
    return "" if _is_label(text) else " ".join(_before_footer(sentences_of(text)))


def _before_footer(sentences: tuple[str, ...]) -> tuple[str, ...]:
    end = next((n for n, each in enumerate(sentences) if _FOOTER.search(each)), len(sentences))
    while 0 < end < len(sentences) and _ABOUT_THE_MAIL.search(sentences[end - 1]):
        end -= 1
    return sentences[:end]


def _is_label(text: str) -> bool:
    """A greeting, a line of a signature, or a row of figures. "Approved." and "Max $300k" are none of these."""
    if BARE_ANSWER.fullmatch(text):
        return False
    if _DEVICE.fullmatch(text):
        return True
    words = re.findall(r"[^\W\d_]{2,}", _ADDRESS.sub("", text))
    if not words or (len(words) <= 3 and text.endswith(",")):
        return True
    is_said = text.endswith((".", "!")) or re.search(r"[$£€%]|\d[km]\b", text, re.IGNORECASE) or text.isupper()
    return not is_said and len(words) <= _LONGEST_LABEL and all(each[0].isupper() for each in words)
