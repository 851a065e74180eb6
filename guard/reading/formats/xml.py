"""Any other XML, such as SVG or Word's single-file formats: its text, its attributes and its encoded files."""

from __future__ import annotations

import binascii
import re

from guard.domain.draft import Layer
from guard.reading.charsets import decode
from guard.reading.formats import text as plain
from guard.reading.found import Found
from guard.reading.office.package import local, parse_xml

_BASE64 = re.compile(
    r"(?:data:[\w/+.-]+;base64,)?((?:[A-Za-z0-9+/=]{60,}+\s*+){3,}+[A-Za-z0-9+/=]*+|[A-Za-z0-9+/=]{400,}+)\s*"
)


def read(content: bytes, found: Found) -> None:
    trial = Found(found.limits)
    declared = re.search(rb"encoding=[\"']([\w-]+)", content[:200])
    markup = re.sub(r"^\s*<\?xml[^<>]*>", "", decode(content, declared[1].decode() if declared else None))
    root = parse_xml(markup.encode("utf-8", "replace"), trial)
    if trial.unread or "<!ENTITY" in markup:
        plain.read(content, found)
        return
    values = dict.fromkeys(value for element in root.iter("*") for value in element.attrib.values())
    for paragraph in list(root.iter("{*}p", "{*}text")):
        if len(paragraph) and not any(_BASE64.fullmatch(each.strip()) for each in paragraph.itertext()):
            words, tail = "".join(paragraph.itertext()), paragraph.tail
            paragraph.clear()
            paragraph.text, paragraph.tail = words, tail
    for element in root.iter():
        for text in (element.text, element.tail):
            _add(text or "", "its text", Layer.TEXT if local(element) else Layer.PROPERTIES, found)
    for value in values:
        if re.search(r"[^\W\d_]{3}", value):
            _add(value, "markup", Layer.PROPERTIES, found)


def _add(text: str, where: str, layer: Layer, found: Found) -> None:
    if encoded := _BASE64.fullmatch(text.strip()):
        found.picture("encoded data", binascii.a2b_base64(encoded[1].encode() + b"=="))
    else:
        found.add(text, where, layer)
