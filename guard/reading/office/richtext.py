"""RTF's syntax: groups, control words, and text in the code page of its font."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from guard.reading.charsets import code_page

_TOKEN = re.compile(rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}]++)++)|([{}])|\\(.?)", re.S)
_ESCAPE = re.compile(rb"\\'([0-9a-fA-F]{2})|[\r\n\0]+")
_FONT = re.compile(rb"\\f(\d{1,9})(?:\\[a-z]+-?\d* ?| ){0,8}?\\(fcharset|cpg)(\d{1,5})")
_CHARSETS = {0: 1252, 77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258}
_CHARSETS |= {177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 255: 850}
_CHARACTERS = {"tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "emspace": " ", "enspace": " "}
_CHARACTERS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "qmspace": " "}
_CHARACTERS |= {"~": "\xa0", "_": "-", "-": "", "\\": "\\", "{": "{", "}": "}"}


class Token(NamedTuple):
    kind: Literal["open", "close", "word", "text", "binary"]
    text: str = ""
    number: int | None = None
    data: bytes = b""


@dataclass(slots=True)
class _Group:
    codec: str
    fallback: int = 1  # characters that follow \u, for readers without Unicode


def tokens(content: bytes) -> Iterator[Token]:
    declared = re.search(rb"\\ansicpg(\d{1,5})|\\(mac|pca?)\b", content[:1000])
    number = int(declared[1] or {b"mac": 10000, b"pc": 437, b"pca": 850}[declared[2]]) if declared else None
    default = code_page(number) or "cp1252"
    fonts = {
        int(font): code_page(int(value) if word == b"cpg" else _CHARSETS.get(int(value))) or default
        for font, word, value in _FONT.findall(content)
    }
    usual = re.search(rb"\\deff(\d{1,9})", content[:1000])
    plain = fonts.get(int(usual[1]), default) if usual and default == "cp1252" else default
    groups, at, skip, high = [_Group(plain)], 0, 0, 0
    while match := _TOKEN.match(content, at):
        at = match.end()
        word, digits, text, brace, symbol = match.groups()
        if text is not None:
            raw = _ESCAPE.sub(lambda each: bytes.fromhex(each[1].decode()) if each[1] else b"", text)
            raw, skip = raw[skip:], max(0, skip - len(raw))
            if raw:
                yield Token("text", raw.decode(groups[-1].codec, "replace"))
            continue
        skipped, skip = skip, 0
        if brace == b"{":
            groups.append(replace(groups[-1]))
            yield Token("open")
        elif brace:
            if len(groups) > 1:
                groups.pop()
            yield Token("close")
        else:
            name, number = (word or symbol).decode("latin-1"), int(digits) if digits else None
            if name in _CHARACTERS:
                yield Token("text", "" if skipped else _CHARACTERS[name])
            elif name == "u" and number is not None:
                code, skip = number & 0xFFFF, groups[-1].fallback
                if 0xDC00 <= code < 0xE000 and high:
                    code = 0x10000 + ((high - 0xD800) << 10) + code - 0xDC00
                high = code if 0xD800 <= code < 0xDC00 else 0
                yield Token("text", "" if high else chr(code))
            elif name == "uc":
                groups[-1].fallback = max(0, number or 0)
            elif name in ("f", "plain"):
                groups[-1].codec = fonts.get(number or 0, default) if name == "f" else plain
                yield Token("word", name)
            elif name == "bin":
                start, at = at, at + max(0, number or 0)
                yield Token("binary", data=content[start:at])
            else:
                yield Token("word", "par" if name in ("\r", "\n") else name, number)


def encapsulated_html(content: bytes) -> str | None:
    """The HTML that Outlook wrapped in RTF (MS-OXRTFEX), if that is what this is."""
    if b"\\fromhtml" not in content[:200]:
        return None
    pieces, starred = [], False
    groups = [(False, False)]  # whether it is no part of the text, and whether it is only for RTF readers
    for kind, text, number, _ in tokens(content):
        ignored, only_rtf = groups[-1]
        if kind == "open":
            groups.append(groups[-1])
        elif kind == "close" and len(groups) > 1:
            groups.pop()
        elif kind == "word" and text == "htmlrtf":
            groups[-1] = (ignored, number != 0)
        elif kind == "word" and text == "htmltag":
            groups[-1] = (False, False)
        elif kind == "word" and (starred or text in ("fonttbl", "colortbl", "stylesheet", "pict")):
            groups[-1] = (True, only_rtf)
        elif not (ignored or only_rtf):
            pieces.append(text if kind == "text" else "\n" if text in ("par", "line") else "")
        starred = kind == "word" and text == "*"
    return "".join(pieces)
