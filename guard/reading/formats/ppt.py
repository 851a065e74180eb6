"""PowerPoint 97-2003 presentations."""

from __future__ import annotations

import struct
import zlib

from guard.domain.draft import Layer
from guard.reading.found import LOCKED, PARTLY_DAMAGED, Found, UnreadableError
from guard.reading.office import compound

_WIDE_TEXT, _NARROW_TEXT, _NAME, _OBJECT, _TAG_DATA = 4000, 4008, 4026, 4113, 5003
_NOTES, _MASTER, _SLIDE_LIST, _COMMENT = 1008, 1016, 4080, 12000


def read(content: bytes, found: Found) -> None:
    root = compound.load(content, found)
    if compound.stream(root, "Current User")[12:16] == b"\xdf\xc4\xd1\xf3" or compound.stream(root, "EncryptedSummary"):
        raise UnreadableError(LOCKED)
    _walk(memoryview(compound.stream(root, "PowerPoint Document")), found, "a slide", Layer.TEXT)
    compound.read_properties(root, found)
    compound.read_pictures(compound.stream(root, "Pictures"), found)


def _walk(data: memoryview, found: Found, where: str, layer: Layer) -> None:
    at = 0
    while at + 8 <= len(data):
        options, kind, size = struct.unpack_from("<2HI", data, at)
        body, instance, at = data[at + 8 : at + 8 + size], options >> 4, at + 8 + size
        if len(body) < size and where != "a tag":
            found.skip(PARTLY_DAMAGED)
        if kind == _NOTES or (kind == _SLIDE_LIST and instance == 2):
            _walk(body, found, "speaker notes", Layer.COMMENT)
        elif kind == _MASTER or (kind == _SLIDE_LIST and instance == 1):
            _walk(body, found, "a template", Layer.PROPERTIES)
        elif kind == _COMMENT:
            _walk(body, found, "a comment", Layer.COMMENT)
        elif kind == _TAG_DATA:
            _walk(body, found, "a tag", Layer.PROPERTIES)
        elif options & 0xF == 0xF:
            _walk(body, found, where, layer)
        elif kind in (_WIDE_TEXT, _NARROW_TEXT):
            for text in bytes(body).decode("utf-16-le" if kind == _WIDE_TEXT else "latin-1", "replace").split("\r"):
                found.add(text.strip("*"), where, layer)  # * stands for the date or the slide's number
        elif kind == _NAME:
            said = where == "a comment" and instance == 1
            found.add_traced(bytes(body).decode("utf-16-le", "replace"), where, layer if said else Layer.PROPERTIES)
        elif kind == _OBJECT:
            inside = zlib.decompressobj().decompress(body[4:], found.limits.size) if instance else bytes(body)
            found.enclose(f"object {len(found.enclosed) + 1}", inside)
