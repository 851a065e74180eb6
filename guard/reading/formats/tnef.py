"""winmail.dat (MS-OXTNEF), in which Outlook wraps a rich-text message and its attachments."""

from __future__ import annotations

import io
import struct

from guard.reading.found import PARTLY_DAMAGED, Found
from guard.reading.mail import mapi
from guard.reading.mail.mapi import Item, read_item

_NEW_ATTACHMENT, _RECIPIENTS, _MESSAGE_PROPERTIES, _ATTACHMENT_PROPERTIES, _CODE_PAGE = (
    0x9002,
    0x9004,
    0x9003,
    0x9005,
    0x9007,
)
_PLAIN = {0x8004: mapi.SUBJECT, 0x800C: mapi.BODY, 0x8008: mapi.CLASS, 0x800F: mapi.DATA, 0x8010: mapi.SHORT_NAME}
_SIZES = {0x1: 4, 0x2: 4, 0x3: 4, 0x4: 4, 0xA: 4, 0xB: 4, 0x5: 8, 0x6: 8, 0x7: 8, 0x14: 8, 0x40: 8, 0x48: 16}


def read(content: bytes, found: Found) -> None:
    message, at = Item(), 6
    while at + 11 <= len(content):
        level, name, _, size = struct.unpack_from("<BHHI", content, at)
        data, at = content[at + 9 : at + 9 + size], at + 11 + size
        if name == _NEW_ATTACHMENT or (level == 2 and not message.attachments):
            message.attachments.append(Item())
        try:
            _attribute(name, data, message.attachments[-1] if level == 2 else message)
        except (struct.error, KeyError):
            found.skip(PARTLY_DAMAGED)
        if len(data) < size or level not in (1, 2):
            found.skip(PARTLY_DAMAGED)
            break
    if content[at:].strip(b"\r\n\0") or at > len(content):
        found.skip(PARTLY_DAMAGED)
    read_item(message, found)


def _attribute(name: int, data: bytes, item: Item) -> None:
    source = io.BytesIO(data)
    if name in _PLAIN:
        item.properties.setdefault(_PLAIN[name], data)
    elif name == _CODE_PAGE:
        item.properties[mapi.MESSAGE_CODE_PAGE] = _number(source)
    elif name in (_MESSAGE_PROPERTIES, _ATTACHMENT_PROPERTIES):
        _properties(source, item)
    elif name == _RECIPIENTS:
        for _ in range(_number(source)):
            item.recipients.append(Item())
            _properties(source, item.recipients[-1])


def _number(source: io.BytesIO) -> int:
    return int(struct.unpack("<I", source.read(4))[0])


def _padded(source: io.BytesIO) -> bytes:
    size = _number(source)
    return source.read(size + -size % 4)[:size]


def _properties(source: io.BytesIO, item: Item) -> None:
    for _ in range(_number(source)):
        key, kind = divmod(_number(source), 0x10000)
        if key >= 0x8000:  # named: a GUID, then a number or a string
            source.read(16)
            _padded(source) if _number(source) else _number(source)
        several, kind = kind & 0x1000, kind & 0xFFF
        sized = kind in (0x1E, 0x1F, 0x102, 0xD)
        for _ in range(_number(source) if several or sized else 1):
            if not sized:
                (raw,) = struct.unpack(f"{_SIZES[kind]}s", source.read(_SIZES[kind]))
                item.properties[key] = int.from_bytes(raw, "little")
                continue
            data = _padded(source)
            value = data.decode("utf-16-le", "replace") if kind == 0x1F else data[16:] if kind == 0xD else data
            item.properties[key] = value
            if key >= 0x8000 and kind in (0x1E, 0x1F):
                item.other_strings.append(value)
