"""Internet mail: .eml, and web archives (.mht), which have the same shape."""

from __future__ import annotations

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import groupby
from urllib.parse import unquote_to_bytes

from guard.reading.body.content import read_alternative, read_text
from guard.reading.body.lines import unflow
from guard.reading.charsets import decode
from guard.reading.found import ENCRYPTED, PARTLY_DAMAGED, Enclosed, Found, UnreadableError, tidy
from guard.reading.headers import decoded, envelope_of, raw_values
from guard.reading.limits import too_many_files

_HEAD = re.compile(rb"(?:(?:[!-9;-~]+[ \t]*:|[ \t]|From )[^\n]*+(?:\n|\Z))*+")
_SPACE_BEFORE_COLON = re.compile(rb"^([!-9;-~]+)[ \t]+:", re.M)
_PARAMETER = re.compile(r'[;\s]([\w-]{1,30})(?:\*(\d{1,3}))?(\*)?\s{0,9}=\s{0,9}(?:"((?:[^"\\]|\\.)*+)"|([^;\r\n]*))')
_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
_META_CHARSET = re.compile(rb"<meta[^<>]{0,200}?charset\s?=\s?[\"']?([\w-]+)", re.I)
_SIGNATURES = ("pkcs7-signature", "pgp-signature", "pgp-keys", "applefile")
_SUFFIXES = {"message/rfc822": ".eml", "text/calendar": ".ics", "text/html": ".html", "application/pdf": ".pdf"}
_DEEPEST = 60


@dataclass(slots=True)
class _Part:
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


def read(content: bytes, found: Found) -> None:
    content = content.removeprefix(b"\xef\xbb\xbf").lstrip()
    if b"\n" not in content[:4000]:
        content = content.replace(b"\r", b"\n")
    message = _part(memoryview(content))
    found.envelope = envelope_of(message.head)
    bodies = _walk(message, found, 0)
    for index, version in enumerate(bodies):
        # Apple Mail cuts one body into pieces around its attachments.
        for html, pieces in groupby(version, lambda piece: piece[0]):
            (read_alternative if index else read_text)("\n".join(piece[1] for piece in pieces), found, html=html)


def html_of(content: bytes, charset: str | None) -> str:
    declared = _META_CHARSET.search(content[:4000])
    return decode(content, charset or (declared[1].decode().replace("utf-16", "utf-8") if declared else None))


def _part(content: memoryview, default: str = "text/plain") -> _Part:
    end = match.end() if (match := _HEAD.match(content)) else 0
    head = BytesHeaderParser().parsebytes(_SPACE_BEFORE_COLON.sub(rb"\1:", bytes(content[:end])))
    end += next((len(gap) for gap in (b"\r\n", b"\n") if content[end : end + len(gap)] == gap), 0)
    declared, disposition = (" ".join(raw_values(head, name)[:1]) for name in ("content-type", "content-disposition"))
    kind = next(iter(declared.lower().replace(";", " ").split()), "")
    parameters = _parameters(declared) | _parameters(disposition)
    attached = disposition.strip().lower().startswith("attachment")
    return _Part(head, content[end:], kind if "/" in kind else default, parameters, attached)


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


def _children(part: _Part) -> Iterator[_Part]:
    boundary = re.escape(part.parameters.get("boundary", "").encode("utf-8", "replace"))
    default = "message/rfc822" if part.type == "multipart/digest" else "text/plain"
    start = None
    for mark in re.finditer(rb"--" + boundary + rb"(--)?[ \t]*(?:\r?\n|\Z)", part.body) if boundary else ():
        if mark.start() and part.body[mark.start() - 1] != 10:
            continue
        if start is not None:
            end = max(start, mark.start() - (2 if part.body[mark.start() - 2] == 13 else 1))
            yield _part(part.body[start:end], default)
        start = mark.end()
    # What follows the last boundary is a part that was cut short, or a footer that a gateway added.
    if start is not None and re.search(rb"\S", part.body[start:]):
        yield _part(part.body[start:], default)


def _walk(part: _Part, found: Found, depth: int) -> list[list[tuple[bool, str]]]:
    """Encloses the attachments. Returns each version of the body, the one that people see first, in pieces."""
    if depth > _DEEPEST:
        raise UnreadableError(f"has parts nested beyond the limit of {_DEEPEST} levels")
    if len(found.enclosed) > found.limits.files:
        raise UnreadableError(too_many_files(found.limits))
    if part.type == "multipart/encrypted":
        found.skip(ENCRYPTED)
        return []
    if part.type.startswith("multipart/"):
        children = [_walk(child, found, depth + 1) for child in _children(part)]
        if not children:
            if re.search(rb"(?i)content-transfer-encoding", part.body):
                found.skip(PARTLY_DAMAGED)
            return [[(False, decode(bytes(part.body)))]]
        if part.type == "multipart/alternative":
            versions = [version for child in reversed(children) for version in child]
            return sorted(versions, key=lambda version: not any(html for html, _ in version))
        shown = [piece for child in children if child for piece in child[0]]
        return [shown, *(version for child in children for version in child[1:])] if shown else []
    content = _content(part, found)
    if part.is_body and not content.startswith((b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        return [[_piece(part, content, found)]]
    if part.type == "message/external-body":
        found.skip("is a link to a file kept elsewhere", part.name or "An attachment")
    elif part.type == "message/partial":
        found.skip("is one piece of a message that was split")
    elif not part.type.endswith(_SIGNATURES) or not _is_signature(content):
        name = part.name or ("invitation.ics" if part.type == "text/calendar" else "")
        name = name or f"attachment {len(found.enclosed) + 1}{_SUFFIXES.get(part.type, '')}"
        inline = part.type.startswith("image/") and not part.attached
        found.enclosed.append(Enclosed(tidy(name), content, inline, part.parameters.get("charset")))
    return []


def _is_signature(content: bytes) -> bool:
    return len(content) < 100_000 and content.lstrip().startswith((b"\x30", b"-----BEGIN P", b"\x00\x05\x16"))


def _piece(part: _Part, content: bytes, found: Found) -> tuple[bool, str]:
    charset = part.parameters.get("charset")
    if part.type == "text/html":
        return True, html_of(content, charset)
    if b"begin " in content:
        content = _without_uuencoded(content, found)
    text = decode(content, charset)
    if part.type == "text/enriched":
        text = re.sub(r"<param>[^<]*</param>|</?[\w-]{1,60}>", "", text)
    if part.parameters.get("format", "").lower() == "flowed":
        text = unflow(text, delete_space=part.parameters.get("delsp", "").lower() == "yes")
    return False, text


def _without_uuencoded(content: bytes, found: Found) -> bytes:
    def enclose(block: re.Match[bytes]) -> bytes:
        found.enclose(decode(block[1]), _uudecoded(block[2]))
        return b""

    return re.sub(rb"(?m)^begin [0-7]{3} ([^\r\n]+)\r?\n((?:[ -`]*\r?\n)++)end\b", enclose, content)


def _uudecoded(lines: bytes) -> bytes:
    rows = (row for row in lines.splitlines() if row and not row.startswith((b"begin ", b"end")))
    return b"".join(binascii.a2b_uu(row[: (((row[0] - 32) & 63) * 4 + 5) // 3]) for row in rows)


def _content(part: _Part, found: Found) -> bytes:
    method = " ".join(raw_values(part.head, "content-transfer-encoding")).lower()
    content = bytes(part.body)
    try:
        if "base64" in method:
            return _base64(content)
        if "printable" in method:
            return binascii.a2b_qp(content)
        return _uudecoded(content) if "uue" in method else content
    except binascii.Error:
        found.skip(PARTLY_DAMAGED, part.name)
        return content


def _base64(content: bytes) -> bytes:
    # Some senders encode in pieces, each with its own padding.
    pieces = content.translate(None, _NOT_BASE64).split(b"=")
    return b"".join(binascii.a2b_base64(each[: len(each) - (len(each) % 4 == 1)] + b"==") for each in pieces if each)
