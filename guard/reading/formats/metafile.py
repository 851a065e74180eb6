"""EMF and WMF: how Office keeps a pasted table or page, and the preview of an embedded object."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from itertools import groupby

from guard.reading.charsets import decode
from guard.reading.found import Found
from guard.reading.wrapping import paragraphs_of

_EMF_BITMAPS = {76: 84, 77: 84, 80: 48, 81: 48, 114: 84}  # the record, and where in it the bitmap's offsets are
_WMF_BITMAPS = {0x0F43: 28, 0x0B41: 26, 0x0940: 22}


def read(content: bytes, found: Found) -> None:
    pieces = _enhanced(content, found) if content[40:44] == b" EMF" else _windows(content, found)
    rows = ([piece[1] for piece in row] for _, row in groupby(pieces, lambda piece: piece[0]))
    # Some programs draw a letter at a time.
    lines = [("" if sum(map(len, row)) < 2 * len(row) else " ").join(row) for row in rows]
    for text in paragraphs_of(lines):
        found.add(text, "drawn text")


def _enhanced(content: bytes, found: Found) -> Iterator[tuple[int, str]]:
    at = 0
    while at + 8 <= len(content):
        kind, size = struct.unpack_from("<2I", content, at)
        if size < 8:
            raise ValueError
        record, at = content[at : at + size], at + size
        if kind in (83, 84):
            y, count, start, options = struct.unpack_from("<i3I", record, 40)
            if options & 0x10:
                found.skip("has text that is stored only as shapes")
            elif kind == 84:
                yield y, record[start : start + 2 * count].decode("utf-16-le", "replace")
            else:
                yield y, decode(record[start : start + count])
        elif kind in _EMF_BITMAPS and size >= _EMF_BITMAPS[kind] + 16:
            head, head_size, bits, bits_size = struct.unpack_from("<4I", record, _EMF_BITMAPS[kind])
            if head_size:
                found.picture("a picture", record[head : head + head_size] + record[bits : bits + bits_size])
        elif kind == 70 and (start := record.find(b"%PDF-", 0, 200)) > 0:  # Office for Mac keeps the original
            found.picture("a picture", record[start:])
        elif kind == 14:
            return


def _windows(content: bytes, found: Found) -> Iterator[tuple[int, str]]:
    at = 40 if content.startswith(b"\xd7\xcd\xc6\x9a") else 18
    while at + 6 <= len(content):
        words, kind = struct.unpack_from("<IH", content, at)
        if kind == 0:
            return
        if words < 3:
            raise ValueError
        record, at = content[at : at + 2 * words], at + 2 * words
        if kind == 0x0A32:
            y, _, count, options = struct.unpack_from("<2h2H", record, 6)
            start = 22 if options & 6 else 14
            yield y, decode(record[start : start + count])
        elif kind == 0x0521:
            (count,) = struct.unpack_from("<H", record, 6)
            yield struct.unpack_from("<h", record, len(record) - 4)[0], decode(record[8 : 8 + count])
        elif kind in _WMF_BITMAPS and len(record) > 1000:
            found.picture("a picture", record[_WMF_BITMAPS[kind] :])
