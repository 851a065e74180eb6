"""Internet mail: .eml, and web archives (.mht), which have the same shape."""

from __future__ import annotations

import re
from itertools import groupby

from guard.reading.body.content import read_alternative, read_text
from guard.reading.body.lines import unflow
from guard.reading.charsets import decode
from guard.reading.found import ENCRYPTED, PARTLY_DAMAGED, Enclosed, Found, UnreadableError, tidy
from guard.reading.limits import too_many_files
from guard.reading.mail.headers import decoded, envelope_of, raw_values
from guard.reading.mail.parts import Part, children_of, content_of, html_of, part_of, uudecoded

_SIGNATURES = ("pkcs7-signature", "pgp-signature", "pgp-keys", "applefile")
_SUFFIXES = {"message/rfc822": ".eml", "text/calendar": ".ics", "text/html": ".html", "application/pdf": ".pdf"}
_DEEPEST = 60


def read(content: bytes, found: Found) -> None:
    content = content.removeprefix(b"\xef\xbb\xbf").lstrip()
    if b"\n" not in content[:4000]:
        content = content.replace(b"\r", b"\n")
    message = part_of(memoryview(content))
    if found.suffix not in (".mht", ".mhtml", ".doc") or "from" in message.head:
        found.envelope = envelope_of(message.head)
        shown = (
            (name, raw_values(message.head, name.lower())) for name in ("From", "Date", "To", "Cc", "Bcc", "Subject")
        )
        found.heading = [f"{name}: {decoded(value)}" for name, values in shown for value in values]
    bodies = _walk(message, found, 0)
    for index, version in enumerate(bodies):
        # Apple Mail cuts one body into pieces around its attachments.
        for html, pieces in groupby(version, lambda piece: piece[0]):
            (read_alternative if index else read_text)("\n".join(piece[1] for piece in pieces), found, html=html)


def _walk(part: Part, found: Found, depth: int) -> list[list[tuple[bool, str]]]:
    """Encloses the attachments. Returns each version of the body, the one that people see first, in pieces."""
    if depth > _DEEPEST:
        raise UnreadableError(f"has parts nested beyond the limit of {_DEEPEST} levels")
    if len(found.enclosed) > found.limits.files:
        raise UnreadableError(too_many_files(found.limits))
    if part.type == "multipart/encrypted":
        found.skip(ENCRYPTED)
        return []
    if part.type.startswith("multipart/"):
        children = [_walk(child, found, depth + 1) for child in children_of(part)]
        if not children:
            if re.search(rb"(?i)content-transfer-encoding", part.body):
                found.skip(PARTLY_DAMAGED)
            return [[(False, decode(bytes(part.body)))]]
        if part.type == "multipart/alternative":
            versions = [version for child in reversed(children) for version in child]
            return sorted(versions, key=lambda version: not any(html for html, _ in version))
        shown = [piece for child in children if child for piece in child[0]]
        return [shown, *(version for child in children for version in child[1:])] if shown else []
    content = content_of(part, found)
    if part.type in ("text/rtf", "application/rtf") and not (part.attached or part.name):
        from guard.reading.formats.rtf import body_of

        text, html = body_of(content, found)
        return [[(html, text)]]
    if part.is_body and not content.startswith((b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        return [[_piece(part, content, found)]]
    if part.type == "message/external-body":
        found.skip("is a link to a file kept elsewhere", part.name or "An attachment")
    elif part.type == "message/partial":
        found.skip("is one piece of a message that was split")
    elif "rpmsg" in part.type or part.name.lower().endswith(".rpmsg"):
        found.skip(ENCRYPTED)
    elif not part.type.endswith(_SIGNATURES) or not _is_signature(content):
        name = part.name or ("invitation.ics" if part.type == "text/calendar" else "")
        name = name or f"attachment {len(found.enclosed) + 1}{_SUFFIXES.get(part.type, '')}"
        inline = part.type.startswith("image/") and (not part.attached or "content-id" in part.head)
        signed = part.type.endswith("pkcs7-mime") and (depth == 0 or not part.name)
        wrapper = signed or part.name.lower() == "smime.p7m" or content.startswith(b"\x78\x9f\x3e\x22")
        found.enclosed.append(Enclosed(tidy(name), content, inline, part.parameters.get("charset"), wrapper=wrapper))
    return []


def _is_signature(content: bytes) -> bool:
    return len(content) < 100_000 and content.lstrip().startswith((b"\x30", b"-----BEGIN P", b"\x00\x05\x16"))


def _piece(part: Part, content: bytes, found: Found) -> tuple[bool, str]:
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
        found.enclose(decode(block[1]), uudecoded(block[2]))
        return b""

    return re.sub(rb"(?m)^begin [0-7]{3} ([^\r\n]+)\r?\n((?:[ -`]*\r?\n)++)end\b", enclose, content)
