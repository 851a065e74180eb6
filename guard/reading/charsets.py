"""Bytes to text, whatever the label says."""

from __future__ import annotations

import codecs

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Mail programs write the label of a small character set over text in its Windows superset.
_WIDER = {
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "big5": "cp950",
    "tis-620": "cp874",
    "iso2022_jp": "iso2022_jp_ext",
}
_LABELS = {"windows-874": "cp874", "windows-31j": "cp932", "iso-8859-8-i": "iso8859-8", "unicode": "utf-16-le"}
_CODE_PAGES = {
    1200: "utf-16-le",
    1201: "utf-16-be",
    10000: "mac-roman",
    10007: "mac-cyrillic",
    20127: "ascii",
    20866: "koi8-r",
    20932: "euc-jp",
    21866: "koi8-u",
    38598: "iso8859-8",
    50220: "iso2022-jp",
    50221: "iso2022-jp",
    50222: "iso2022-jp",
    51932: "euc-jp",
    51949: "euc-kr",
    54936: "gb18030",
    65000: "utf-7",
    65001: "utf-8",
} | {28590 + n: f"iso8859-{n}" for n in range(1, 16)}
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "ascii"}


def code_page(number: int | None) -> str | None:
    return codec_for(_CODE_PAGES.get(number, f"cp{number}")) if number else None


def codec_for(label: str | None) -> str | None:
    label = (label or "").strip(" \"'").lower().removeprefix("x-")
    try:
        name = codecs.lookup(_LABELS.get(label, label)).name
        if name in _NOT_CHARSETS:
            return None
        b"abcd".decode(name, "ignore")
    except (LookupError, ValueError):
        return None
    return _WIDER.get(name, name)


def unmarked_utf16(content: bytes) -> str | None:
    head = content[:2048]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if len(head) < 8 or max(even, odd) < len(head) * 0.3 or min(even, odd) > len(head) * 0.02:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def decode(content: bytes, label: str | None = None) -> str:
    for mark, name in _MARKS:
        if content.startswith(mark):
            return content.decode(name, "replace")
    declared = codec_for(label) or unmarked_utf16(content)
    if not declared and b"\x1b$B" in content:
        declared = "iso2022_jp_ext"
    if declared and (content.isascii() or declared.startswith(("utf-16", "utf-32"))):
        return content.decode(declared, "replace")
    # Text that is valid UTF-8 hardly ever is so by chance, and is often mislabelled.
    for codec in filter(None, ("utf-8", declared)):
        try:
            return content.decode(codec)
        except UnicodeError:
            continue
    if declared and declared != "utf-8":
        return content.decode(declared, "replace")
    return _guess(content)


def _guess(content: bytes) -> str:
    nearly = content.decode("utf-8", "replace")
    if nearly.count("\ufffd") * 3 < len(nearly) - len(nearly.encode("ascii", "ignore")):
        return nearly
    # Western text has its accented letters one at a time; other scripts come in runs.
    high = [index for index, byte in enumerate(content[:20000]) if byte > 127]
    if sum(content[index - 1] > 127 for index in high) * 3 > len(high) > 3:
        from charset_normalizer import from_bytes

        if best := from_bytes(content[:200_000]).best():
            return content.decode(best.encoding, "replace")
    return content.decode("cp1252", "replace")
