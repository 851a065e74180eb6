"""A digest of how a body is written. A strike-through or a picture changes a message and none of its words."""

from __future__ import annotations

import re
from email import message_from_bytes
from hashlib import sha256

# Outlook renames a picture, or signs its address afresh, from one reading to the next. Its bytes are attached.
_PICTURE_NAME = re.compile(r"""(src=["']?)(?:(?:cid|blob):|(https?://[^\s"'<>?]{1,2000})\?)[^\s"'<>]*""", re.I)


def markup_of(body: str) -> str:
    steady = " ".join(_PICTURE_NAME.sub(r"\1\2", body).split())
    return sha256(steady.encode("utf-8", "replace")).hexdigest()


def markup_of_file(name: str, content: bytes) -> str:
    """A saved message gets a new Message-ID and boundaries each time that it is sent, so only its HTML counts."""
    if not name.lower().endswith(".eml"):
        return sha256(content).hexdigest()
    try:
        pages = [part for part in message_from_bytes(content).walk() if part.get_content_type() == "text/html"]
        bodies = [part.get_payload(decode=True) for part in pages]
    except (RecursionError, ValueError):
        return sha256(content).hexdigest()
    return markup_of(" ".join(each.decode("latin-1") for each in bodies if isinstance(each, bytes)))
