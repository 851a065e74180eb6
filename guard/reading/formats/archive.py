"""ZIP, tar and gzip archives."""

from __future__ import annotations

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from contextlib import suppress

from guard.domain.draft import Layer
from guard.reading.charsets import decode
from guard.reading.found import DAMAGED, LOCKED, Found, UnreadableError
from guard.reading.limits import too_large, too_many_files, unpacks_too_far
from guard.reading.office.package import open_zip

_LITTER = re.compile(r"(?:^|/)(?:\._[^/]*|\.DS_Store|Thumbs\.db)$")
_OS_MARKS = (b"\x00\x05\x16\x07", b"\x00\x00\x00\x01Bud1", b"\xd0\xcf\x11\xe0")


def read(content: bytes, found: Found) -> None:
    if content.startswith(b"\x1f\x8b"):
        inside = gzip.GzipFile(fileobj=io.BytesIO(content)).read(found.limits.size + 1)
        if len(inside) > found.limits.size:
            raise UnreadableError(too_large(found.limits))
        found.unpacked = len(inside)
        found.unwrap(inside)
    elif content[257:262] == b"ustar":
        _read_tar(content, found)
    else:
        _read_zip(content, found)


def _read_zip(content: bytes, found: Found) -> None:
    archive = open_zip(content, found)
    if len(archive.infolist()) > found.limits.files:
        raise UnreadableError(too_many_files(found.limits))
    found.add(decode(archive.comment), "its comment", Layer.PROPERTIES)
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & 0x800:
            with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
                name = name.encode("cp437").decode()
        found.add(f"{name} {decode(member.comment)}", "its list of files", Layer.PROPERTIES)
        if name.endswith("/") and not member.file_size:
            continue
        if member.flag_bits & 1:
            found.skip(LOCKED, name)
        elif member.file_size > found.limits.size:
            found.skip(too_large(found.limits), name)
        else:
            try:
                with archive.open(member) as source:
                    _enclose(name, source.read(member.file_size + 1), found)
            except NotImplementedError:
                found.skip("is packed by a method that cannot be read", name)
            except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError):
                found.skip(DAMAGED, name)


def _read_tar(content: bytes, found: Found) -> None:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        for count, member in enumerate(archive):
            if count >= found.limits.files:
                raise UnreadableError(too_many_files(found.limits))
            if found.unpacked + member.size > found.limits.unpacked:
                raise UnreadableError(unpacks_too_far(found.limits))
            found.unpacked += member.size
            found.add(member.name, "its list of files", Layer.PROPERTIES)
            if member.isfile() and (source := archive.extractfile(member)):
                _enclose(member.name, source.read(), found)


def _enclose(name: str, content: bytes, found: Found) -> None:
    if not (_LITTER.search(name) and content.startswith(_OS_MARKS)):
        found.enclose(name, content)
