"""Text as people's editors and spreadsheets save it."""

from __future__ import annotations

import codecs
import unicodedata

from guard.errors import GuardError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TIDY = str.maketrans(dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a") | dict.fromkeys("\xa0\u202f", " "))


def text_of(name: str, content: bytes) -> str:
    """Decoded, with one kind of line end, and without the characters that nobody can see."""
    codec = next((codec for mark, codec in _MARKS if content.startswith(mark)), "utf-8")
    if codec == "utf-8" and (head := content[:200]).count(0) * 3 > len(head):
        codec = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text = content.decode(codec)
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    if "\0" in text.rstrip("\0") or text.startswith(("{\\rtf", "%PDF")):
        raise GuardError(f"{name} is not plain text. Save it as plain text, in UTF-8.")
    return unicodedata.normalize("NFC", text.rstrip("\0").replace("\r\n", "\n").replace("\r", "\n").translate(_TIDY))
