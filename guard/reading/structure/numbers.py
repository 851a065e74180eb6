"""Item numbers and bullets: reading those that are typed, and writing those that a program counts."""

from __future__ import annotations

import re

BULLETS = "•◦▪"  # by depth
_TYPED = re.compile(
    r"(?:([-*+•·◦▪‣●○■➢✓–—\uf0b7\uf0a7\uf0d8]|§(?! ?\d)|o(?= [A-Z]))"
    r"|(\d{1,3}(?:\.\d{1,3}){0,5}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\."
    r"|(\d{1,3}(?:\.\d{1,3}){1,5})(?= [A-Z\"“‘(\[])"
    r"|(\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}|aa|bb|cc)\)|\[\d{1,3}\])) +(?=\S)"
)
_ROMAN = (
    *(("m", 1000), ("cm", 900), ("d", 500), ("cd", 400), ("c", 100), ("xc", 90), ("l", 50), ("xl", 40)),
    *(("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1)),
)


def typed_number(text: str) -> tuple[str, str]:
    """The number that opens the text, without its full stop, and the rest."""
    match = _TYPED.match(text)
    if not match or match[2] in ("v", "p", "s"):  # "v. Harlow", "p. 4", "s. 12"
        return "", text
    return plain(match[match.lastindex or 0]), text[match.end() :]


def plain(number: str) -> str:
    """Word draws its bullets from symbol fonts, whose codes mean nothing outside them."""
    number = number.strip().rstrip(".")
    return {"\uf0b7": "•", "·": "•", "\uf0a7": "▪", "§": "▪"}.get(number, "•" if number >= "\ue000" else number)


def roman(value: int) -> str:
    letters = ""
    for each, worth in _ROMAN:
        count, value = divmod(value, worth)
        letters += each * count
    return letters


def written(value: int, style: str) -> str:
    """`style` is how the first item is written: "1", "a", "A", "i" or "I"."""
    if style not in ("a", "A", "i", "I") or not 0 < value < 4000:
        return str(value)
    letters = roman(value) if style in "iI" else chr(97 + (value - 1) % 26) * min((value + 25) // 26, 5)
    return letters.upper() if style.isupper() else letters
