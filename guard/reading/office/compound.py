"""Compound files, the container of .msg, .doc, .xls, .ppt and embedded objects."""

from __future__ import annotations

import io
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any, TypeAlias

import olefile

from guard.domain.draft import Layer
from guard.reading.charsets import code_page, decode
from guard.reading.found import PARTLY_DAMAGED, Found, UnreadableError
from guard.reading.limits import unpacks_too_far

Storage: TypeAlias = "dict[str, bytes | Storage]"

_SECTOR, _SMALL = 4096, 64
_END, _FREE, _TABLE = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD
_WIDE = re.compile(rb"(?:[\t\n\r -~\xa0-\xff]\x00|[\x00-\xff][\x01\x03-\x06]|[\x10-\x26\xac]\x20){4,}")
# The header of an OfficeArt picture record: its kind of picture, twice over.
_PICTURE = re.compile(
    rb"[\x40\x50]\x3d\x1a\xf0|[\x60\x70]\x21\x1b\xf0|[\xa0\xb0]\x46\x1d\xf0|[\x20\x30]\x6e[\x1d\x2a]\xf0"
    rb"|[\x00\x10]\x6e\x1e\xf0|[\x80\x90]\x7a\x1f\xf0|[\x40\x50]\x6e\x29\xf0"
)


def load(content: bytes, found: Found) -> Storage:
    ole = olefile.OleFileIO(io.BytesIO(content))

    def storage(entry: Any, path: list[str]) -> Storage:
        inside: Storage = {}
        for kid in entry.kids:
            if kid.entry_type == olefile.STGTY_STORAGE:
                inside[kid.name] = storage(kid, [*path, kid.name])
            elif kid.entry_type == olefile.STGTY_STREAM:
                sizes.append(sizes[-1] + kid.size)
                if sizes[-1] > found.limits.unpacked:  # streams can be made to share their sectors
                    raise UnreadableError(unpacks_too_far(found.limits))
                inside[kid.name] = data = ole.openstream([*path, kid.name]).read()
                if len(data) < kid.size:
                    found.skip(PARTLY_DAMAGED)
        return inside

    sizes = [0]
    root = storage(ole.root, [])
    if any(re.search("out of range|incomplete|not a storage", str(issue)) for _, issue in ole.parsing_issues):
        found.skip(PARTLY_DAMAGED)
    return root


def stream(storage: Storage, *names: str) -> bytes:
    wanted = [name.lower() for name in names]
    return next((each for name, each in storage.items() if name.lower() in wanted and isinstance(each, bytes)), b"")


def storages(storage: Storage, prefix: str = "") -> list[Storage]:
    inside = ((name, storage[name]) for name in sorted(storage))
    return [each for name, each in inside if name.lower().startswith(prefix.lower()) and isinstance(each, dict)]


def dump(root: Storage) -> bytes:
    """A storage as a file of its own, so that an attached message or embedded object is read like any other."""
    sectors, table = bytearray(), list[int]()
    small, small_table = bytearray(), list[int]()

    def put(data: bytes, area: bytearray, chain: list[int], size: int) -> int:
        start, count = len(chain), -(-len(data) // size)
        area += data.ljust(count * size, b"\0")
        chain += [*range(start + 1, start + count), _END] if count else []
        return start if count else _END

    def entry(name: str, kind: int, links: tuple[int, int, int], start: int, size: int) -> bytes:
        coded = name.encode("utf-16-le", "replace")[:62]
        return struct.pack("<64sHBB3I36xIQ", coded, len(coded) + 2, kind, 1, *links, start, size)

    def tree(storage: Storage, names: list[str] | None = None) -> int:
        names = sorted(storage, key=lambda name: (len(name), name.upper())) if names is None else names
        if not names:
            return _FREE
        middle = len(names) // 2
        sides, item = (tree(storage, names[:middle]), tree(storage, names[middle + 1 :])), storage[names[middle]]
        if isinstance(item, dict):
            entries.append(entry(names[middle], 1, (*sides, tree(item)), 0, 0))
        else:
            start = put(item, small, small_table, _SMALL) if len(item) < 4096 else put(item, sectors, table, _SECTOR)
            entries.append(entry(names[middle], 2, (*sides, _FREE), start, len(item)))
        return len(entries) - 1

    def packed(numbers: list[int], size: int = _SECTOR) -> bytes:
        return struct.pack(f"<{len(numbers)}I", *numbers) + b"\xff" * (-4 * len(numbers) % size)

    entries = [b""]
    top = tree(root)
    entries[0] = entry("Root Entry", 5, (_FREE, _FREE, top), put(bytes(small), sectors, table, _SECTOR), len(small))
    directory = put(b"".join(entries), sectors, table, _SECTOR)
    small_start = put(packed(small_table), sectors, table, _SECTOR)
    first, count = len(table), len(table) // 1023 + 1
    head = struct.pack("<8s16x5H6x", olefile.MAGIC, 0x3E, 4, 0xFFFE, 12, 6)
    head += struct.pack("<5I", -(-len(entries) // 32), count, directory, 0, 4096)
    head += struct.pack("<4I", small_start, -(-len(small_table) // 1024), _END, 0)
    head += packed(list(range(first, first + count)), 436)
    return head.ljust(_SECTOR, b"\0") + sectors + packed(table + [_TABLE] * count)


def read_properties(root: Storage, found: Found) -> None:
    """Title, author, company and custom properties."""
    for name in ("\x05SummaryInformation", "\x05DocumentSummaryInformation"):
        try:
            for text in _property_strings(stream(root, name)):
                found.add(text, "properties", Layer.PROPERTIES)
        except struct.error:
            for text in narrow_strings(stream(root, name)):
                found.add(text, "properties", Layer.PROPERTIES)


def _property_strings(data: bytes) -> Iterator[str]:
    for section in range(min(struct.unpack_from("<I", data, 24)[0], 2) if data else 0):
        (start,) = struct.unpack_from("<I", data, 44 + 20 * section)
        (count,) = struct.unpack_from("<I", data, start + 4)
        places = dict(struct.unpack_from("<2I", data, start + 8 + 8 * index) for index in range(min(count, 5000)))
        codec = code_page(struct.unpack_from("<H", data, start + places[1] + 4)[0]) if 1 in places else None
        # 9 and 18 are the number of saves and the name of the program.
        for at in (
            start + place for number, place in places.items() if number > 1 and (section or number not in (9, 18))
        ):
            kind, size = struct.unpack_from("<2I", data.ljust(at + 8, b"\0") if at <= len(data) else data, at)
            if kind in (0x1E, 0x1F):
                wide = kind == 0x1F
                yield decode(data[at + 8 : at + 8 + size * (1 + wide)], "utf-16-le" if wide else codec or "cp1252")


def read_pictures(data: bytes, found: Found) -> None:
    """Pictures sit in OfficeArt records, whose headers are plain enough to find without walking the drawing."""
    at = 0
    while (header := _PICTURE.search(data, at)) and header.end() + 4 <= len(data):
        (size,) = struct.unpack_from("<I", data, header.end())
        at = header.end() + 4
        if at + size > len(data):
            continue
        body = data[at + (32 if header[0][0] & 0x10 else 16) : at + size]
        at += size
        if header[0][2] in (0x1A, 0x1B):  # a metafile, usually deflated
            try:
                body = (
                    body[34:] if body[32:33] != b"\0" else zlib.decompressobj().decompress(body[34:], found.limits.size)
                )
            except zlib.error:
                body = body[34:]
        else:
            body = body[1:]
        found.picture("a picture", body)


def wide_strings(data: bytes) -> list[str]:
    """UTF-16 text among records that are not otherwise understood."""
    texts = (each.decode("utf-16-le", "replace") for each in _WIDE.findall(data))
    return list(dict.fromkeys(text for text in texts if sum(map(str.isalnum, text)) > 2))


def narrow_strings(data: bytes) -> list[str]:
    return list(dict.fromkeys(each.decode("cp1252") for each in re.findall(rb"[ -~\x91-\x97\xa3]{4,}", data)))
