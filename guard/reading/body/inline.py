"""Answers typed into the quoted message itself, which is how Outlook's users reply point by point.

Nothing marks them but a colour or a tag, so they are taken as new text only when the sender announces them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from guard.domain.draft import Layer, Passage
from guard.reading.found import tidy

_ANNOUNCED = re.compile(
    r"\b(?:comments?|responses?|answers?|repl(?:y|ies)|notes|thoughts)\b[^.?]{0,60}?"
    r"\b(?:below|in-?line|in (?:red|blue|green|purple|(?:square )?brackets))\b|\b(?:below|see) in (?:red|blue|green)\b",
    re.I,
)
_COLOUR = re.compile(r"\bin (red|blue|green|purple)\b", re.I)
_THEIRS = re.compile(
    r"\b(?:your|his|her|their)\s+(?:\w+\s+)?(?:comments?|responses?|answers?|repl|notes|thoughts)", re.I
)
_TAGGED = re.compile(
    r"(\[(?!EXT|NB|NOTE|FYI)[A-Z]{2,4}(?::|\s[-–])\s[^\[\]]{2,2000}\]|\[(?!EXT|NB|FYI)[A-Z]{2,3}\]:?\s.+)"
)


def hue_of(colour: str) -> str:
    if match := re.fullmatch(r"#(\w\w)(\w\w)(\w\w)|#(\w)(\w)(\w)|rgba?\((\d+),(\d+),(\d+).*", colour):
        try:
            parts = [each for each in match.groups() if each]
            red, green, blue = (int(each) if match[7] else int(each * (3 - len(each)), 16) for each in parts)
        except ValueError:
            return ""
        if min(red, blue) > green + 50:
            return "purple"
        strongest, *others = sorted([(red, "red"), (green, "green"), (blue, "blue")], reverse=True)
        return strongest[1] if strongest[0] > others[0][0] + 40 else ""
    return next((name for name in ("red", "blue", "green", "purple") if name in colour), "")


def with_inline_answers(passages: list[Passage], coloured: Sequence[tuple[str, str]]) -> list[Passage]:
    """`coloured` is each stretch of coloured text, with its colour."""
    new = [each.text for each in passages if each.layer is Layer.TEXT]
    said = next((text for text in new[:6] if _ANNOUNCED.search(text[:2000]) and not _THEIRS.search(text[:2000])), None)
    if said is None:
        return passages
    marked = _TAGGED
    if named := _COLOUR.search(said):
        answers = {tidy(text) for colour, text in coloured if hue_of(colour) == named[1].lower()}
        if answers := {text for text in answers if " " in text or text.endswith(".")}:
            marked = re.compile(f"({'|'.join(map(re.escape, sorted(answers, key=len, reverse=True)[:200]))})")
    parted = []
    for passage in passages:
        pieces = marked.split(passage.text) if passage.depth == 1 else [passage.text]
        rest = replace(passage, cells=()) if len(pieces) > 1 else passage  # its cells hold the answer too
        for index, text in enumerate(pieces):
            if text := text.strip():
                parted.append(
                    Passage(text, "an answer in the quoted history") if index % 2 else replace(rest, text=text)
                )
    return parted
