"""Any other compound file: an encrypted Office file, or the wrapper around an embedded object."""

from __future__ import annotations

import struct

from guard.domain.draft import Layer
from guard.reading.charsets import decode
from guard.reading.found import ENCRYPTED, LOCKED, UNKNOWN, Found, UnreadableError
from guard.reading.office.compound import load, stream


def read(content: bytes, found: Found) -> None:
    root = load(content, found)
    if stream(root, "EncryptedPackage"):
        raise UnreadableError(LOCKED if stream(root, "EncryptionInfo") else ENCRYPTED)
    if native := stream(root, "\x01Ole10Native"):
        read_packaged(native[4:], found)
    elif inside := stream(root, "Package", "CONTENTS", "package_stream", "EmbeddedOdf"):
        found.unwrap(inside)
    elif not stream(root, "Equation Native"):  # a formula's picture is read with the document
        raise UnreadableError(UNKNOWN)


def read_packaged(data: bytes, found: Found) -> None:
    """A file that was dragged into a document, with the path that it had on its author's machine."""
    if not data.startswith(b"\x02\x00"):
        found.unwrap(data)
        return
    label, path, rest = data[2:].split(b"\0", 2)
    (skipped,) = struct.unpack_from("<I", rest, 4)
    (size,) = struct.unpack_from("<I", rest, 8 + skipped)
    found.add(decode(path), "its original path", Layer.PROPERTIES)
    found.enclose(decode(label), rest[12 + skipped : 12 + skipped + size])
