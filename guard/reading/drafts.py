"""The three ways in."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from guard.domain.draft import Document, Draft, Passage, Unread
from guard.reading.body.content import read_text
from guard.reading.found import Found
from guard.reading.table import parse


def _placed(found: Found, name: str) -> tuple[tuple[Passage, ...], tuple[Unread, ...]]:
    passages = tuple(each if each.depth else replace(each, where=f"{name}, {each.where}") for each in found.passages)
    return passages, tuple(Unread(each.name or name, each.why) for each in found.unread)


def read_file(name: str, content: bytes) -> Draft:
    found = parse(content, Found())
    if found.envelope is None:
        return Draft(attachments=(read_attachment(name, content),))
    body, unread = _placed(found, "the message")
    attachments = tuple(read_attachment(each.name, each.content) for each in found.enclosed)
    return replace(found.envelope, body=body, unread=unread, attachments=attachments)


def read_attachment(name: str, content: bytes) -> Document:
    found = parse(content, Found())
    passages, unread = _placed(found, name)
    traces = tuple(replace(each, where=f"{name}, {each.where}") for each in found.traces)
    inner = tuple(read_attachment(each.name, each.content) for each in found.enclosed)
    return Document(name, hashlib.sha256(content).hexdigest(), passages, traces, unread, inner)


def read_body(content: str, *, html: bool) -> tuple[tuple[Passage, ...], tuple[Unread, ...]]:
    found = Found()
    read_text(content, found, html=html)
    return _placed(found, "the message")
