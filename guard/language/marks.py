"""Footnote marks, which the readers write as raised characters, and which are no part of the word before them."""

from __future__ import annotations

import re

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜⁱᵛ"
# Neither the top of a fraction nor the power in "40 m²".
_MARK = re.compile(rf"(?!(?:(?<=\d\sm)|(?<=ft)|(?<=[ck]m)|(?<=/m))[²³])[{RAISED}]++(?![/⁄][\d₀-₉])")
_ANY_RAISED = re.compile(f"[{RAISED}]")  # far quicker to look for


def unmarked(text: str) -> str:
    """Of the same length, with a star for each character of a mark."""
    if text.isascii() or not _ANY_RAISED.search(text):
        return text
    return _MARK.sub(lambda mark: "*" * len(mark[0]), text)
