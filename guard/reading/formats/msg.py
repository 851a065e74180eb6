"""Outlook messages, meetings and contacts (MS-OXMSG)."""

from __future__ import annotations

import re
import struct

from guard.reading.found import Found
from guard.reading.mail.mapi import DATA, Item, read_item
from guard.reading.office import compound

_STREAM = re.compile(r"__substg1\.0_([0-9A-F]{4})[01]([0-9A-F]{3})(-[0-9A-F]{8})?", re.I)
_NUMBERS = {0x0002: 0xFFFF, 0x0003: 0xFFFFFFFF, 0x000B: 0xFF, 0x0014: -1, 0x0040: -1}


def read(content: bytes, found: Found) -> None:
    root = compound.load(content, found)
    message = _item(root)
    message.recipients = [_item(each) for each in compound.storages(root, "__recip_")]
    message.attachments = [_item(each) for each in compound.storages(root, "__attach_")]
    read_item(message, found)


def _item(storage: compound.Storage) -> Item:
    item = Item()
    # Entries are 16 bytes, after a header of 8, 24 or 32 whose counts never look like one of these types.
    fixed = compound.stream(storage, "__properties_version1.0")
    for kind, key, _, number in struct.iter_unpack("<HHIq", fixed[len(fixed) % 16 :]):
        if kind in _NUMBERS and key:
            item.properties[key] = number & _NUMBERS[kind]
    for name, inside in storage.items():
        if not (match := _STREAM.fullmatch(name)):
            continue
        key, kind = int(match[1], 16), int(match[2], 16)
        if isinstance(inside, dict):
            item.properties[DATA] = compound.dump(inside)
            continue
        value: str | bytes = inside.decode("utf-16-le", "replace") if kind == 0x1F else inside
        if not isinstance(item.properties.get(key), str):
            item.properties[key] = value
        if kind in (0x1E, 0x1F) and (key >= 0x8000 or 0x3A00 <= key < 0x3B00):
            item.other_strings.append(value)
    return item
