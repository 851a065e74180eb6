"""The loop header, changed on the raw bytes: writing a message out again would break its signatures."""

from __future__ import annotations

import re

LOOP_HEADER = "X-Guard-Gateway"
_END_OF_HEAD = re.compile(rb"^\r?\n", re.M)


def _header(name: str) -> re.Pattern[bytes]:
    return re.compile(rb"^%b[ \t]*:([^\n]*\n(?:[ \t][^\n]*\n)*)" % re.escape(name.encode()), re.I | re.M)


def _head_length(content: bytes) -> int:
    return end.start() if (end := _END_OF_HEAD.search(content)) else len(content)


def values(content: bytes, name: str) -> list[bytes]:
    return [each.strip() for each in _header(name).findall(content, 0, _head_length(content))]


def unstamped(content: bytes) -> bytes:
    end = _head_length(content)
    return _header(LOOP_HEADER).sub(b"", content[:end]) + content[end:]


def stamped(content: bytes, secret: str) -> bytes:
    return f"{LOOP_HEADER}: {secret}\r\n".encode() + content
