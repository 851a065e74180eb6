"""MIME's syntax: parts, their parameters and their transfer encodings, as sloppy senders write them."""

from __future__ import annotations

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from email.parser import BytesHeaderParser
from urllib.parse import unquote_to_bytes

from guard.reading.charsets import decode
from guard.reading.found import PARTLY_DAMAGED, Found
from guard.reading.mail.headers import decoded, raw_values

_HEAD = re.compile(rb"(?:(?:[!-9;-~]+[ \t]*:|[ \t]|From )[^\n]*+(?:\n|\Z))*+")
_SPACE_BEFORE_COLON = re.compile(rb"^([!-9;-~]+)[ \t]+:", re.M)
_PARAMETER = re.compile(r'[;\s]([\w-]{1,30})(?:\*(\d{1,3}))?(\*)?\s{0,9}=\s{0,9}(?:"((?:[^"\\]|\\.)*+)"|([^;\r\n]*))')
_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
_META_CHARSET = re.compile(rb"<meta[^<>]{0,200}?charset\s?=\s?[\"']?([\w-]+)", re.I)
_BLOCK = re.compile(rb"(?:[^\r\n][^\n]*+\n)*+")
_KNOWN_HEADER = re.compile(rb"^(?:content-[\w-]+|mime-version|to|cc|bcc|from|subject|date):", re.I | re.M)
_STRAY_LINE = re.compile(rb"\n(?![!-9;-~]+:|[ \t]|\Z)")
_LIKELY_BOUNDARY = re.compile(rb"^--(\S[^\r\n]{0,200}?)[ \t]*\r?\ncontent-", re.I | re.M)


@dataclass(slots=True)
class Part:
    """Bodies are cut out by their boundaries: the standard parser goes line by line, which is slow at 150 MB."""

    head: Message
    body: memoryview
    type: str
    parameters: dict[str, str]
    attached: bool

    @property
    def name(self) -> str:
        return decoded(self.parameters.get("filename") or self.parameters.get("name") or "")

    @property
    def is_body(self) -> bool:
        return self.type in ("text/plain", "text/html", "text/enriched") and not self.attached and not self.name


def html_of(content: bytes, charset: str | None) -> str:
    declared = _META_CHARSET.search(content[:4000])
    return decode(content, charset or (declared[1].decode().replace("utf-16", "utf-8") if declared else None))


def part_of(content: memoryview, default: str = "text/plain") -> Part:
    end = match.end() if (match := _HEAD.match(content)) else 0
    # A line that was folded without its space must not turn the remaining headers into the body.
    if end and (rest := _BLOCK.match(content, end)) and _KNOWN_HEADER.search(rest[0]):
        end = rest.end()
    lines = _STRAY_LINE.sub(b"\n ", _SPACE_BEFORE_COLON.sub(rb"\1:", bytes(content[:end])))
    head = BytesHeaderParser().parsebytes(lines)
    end += next((len(gap) for gap in (b"\r\n", b"\n") if bytes(content[end : end + len(gap)]) == gap), 0)
    declared, disposition = (" ".join(raw_values(head, name)[:1]) for name in ("content-type", "content-disposition"))
    kind = next(iter(declared.lower().replace(";", " ").split()), "")
    parameters = _parameters(declared) | _parameters(disposition)
    attached = disposition.strip().lower().startswith("attachment")
    return Part(head, content[end:], kind if "/" in kind else default, parameters, attached)


def _parameters(header: str) -> dict[str, str]:
    """With RFC 2231's continuations and character sets."""
    pieces: dict[str, dict[int, tuple[bool, str]]] = {}
    for name, number, starred, quoted, bare in _PARAMETER.findall(header):
        value = re.sub(r'\\(["\\])|\r?\n', r"\1", quoted) or bare.strip()
        if starred or int(number or 0) not in pieces.get(name.lower(), {}):
            pieces.setdefault(name.lower(), {})[int(number or 0)] = (bool(starred), value)
    parameters = {}
    for name, numbered in pieces.items():
        ordered, charset = [numbered[number] for number in sorted(numbered)], None
        if ordered[0][0] and ordered[0][1].count("'") >= 2:
            charset, _, first = ordered[0][1].split("'", 2)
            ordered[0] = (True, first)
        raw = (value.encode("utf-8", "replace") for _, value in ordered)
        data = b"".join(
            unquote_to_bytes(each) if coded else each for each, (coded, _) in zip(raw, ordered, strict=True)
        )
        parameters[name] = decode(data, charset)
    return parameters


def children_of(part: Part) -> Iterator[Part]:
    boundary = re.escape(part.parameters.get("boundary", "").encode("utf-8", "replace"))
    if not (boundary and re.search(b"--" + boundary, part.body)) and (likely := _LIKELY_BOUNDARY.search(part.body)):
        boundary = re.escape(likely[1])
    default = "message/rfc822" if part.type == "multipart/digest" else "text/plain"
    start = None
    for mark in re.finditer(rb"--" + boundary + rb"(--)?[ \t]*(?:\r?\n|\Z)", part.body) if boundary else ():
        if mark.start() and part.body[mark.start() - 1] != 10:
            continue
        if start is None:
            # Before the first boundary there is usually only a note for programs that do not know MIME.
            preamble = bytes(part.body[: mark.start()])
            if preamble.strip() and (len(preamble) > 400 or not re.search(rb"(?i)mime|multi-?part", preamble)):
                yield Part(Message(), memoryview(preamble), "text/plain", {}, attached=True)
        elif mark.start() > start + 2:
            end = max(start, mark.start() - (2 if part.body[mark.start() - 2] == 13 else 1))
            yield part_of(part.body[start:end], default)
        start = mark.end()
    # What follows the last boundary is a part that was cut short, or a footer that a gateway added.
    if start is not None and re.search(rb"\S", part.body[start:]):
        yield part_of(part.body[start:], default)


def uudecoded(lines: bytes) -> bytes:
    rows = (row for row in lines.splitlines() if row and not row.startswith((b"begin ", b"end")))
    return b"".join(binascii.a2b_uu(row[: (((row[0] - 32) & 63) * 4 + 5) // 3]) for row in rows)


def content_of(part: Part, found: Found) -> bytes:
    method = " ".join(raw_values(part.head, "content-transfer-encoding")).lower()
    content = bytes(part.body)
    try:
        if "base64" in method:
            # A list server adds its footer after the encoded text, and some text is labelled and never encoded.
            prose = (
                re.search(rb"(?m)^[^\n ]*+ [^\n ]++ \w", content)
                if part.type.startswith("text/") and b" " in content
                else None
            )
            return _base64(content[: prose.start()]) + b"\n" + content[prose.start() :] if prose else _base64(content)
        if "printable" in method:
            return binascii.a2b_qp(content)
        if not re.fullmatch(r"\W*(?:[78].?bits?|binary|plain|none|(?:x-)?uue\w*|utf-8|us-ascii|text/\w+)?\W*", method):
            found.skip("is in an encoding that cannot be read", part.name)
        return uudecoded(content) if "uue" in method else content
    except binascii.Error:
        found.skip(PARTLY_DAMAGED, part.name)
        return content


def _base64(content: bytes) -> bytes:
    # Some senders encode in pieces, each with its own padding.
    pieces = content.translate(None, _NOT_BASE64).split(b"=")
    return b"".join(binascii.a2b_base64(each[: len(each) - (len(each) % 4 == 1)] + b"==") for each in pieces if each)
