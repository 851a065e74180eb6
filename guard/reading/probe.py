"""The signs by which a file's type is told."""

from __future__ import annotations

import io
import re
from functools import cached_property

from guard.reading.charsets import decode, unmarked_utf16

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_HEADER = re.compile(r"^([!-9;-~]+)[ \t]*:(.*)", re.M)
_MAIL_ONLY = {"received", "message-id", "mime-version", "content-type", "return-path", "content-transfer-encoding"}
_CONTROLS = bytes([*range(9), *range(16, 26), 28, 29, 30, 31])


class Probe:
    def __init__(self, content: bytes, suffix: str = "") -> None:
        self.content, self.suffix = content, suffix

    def starts(self, *marks: bytes) -> bool:
        return self.content.startswith(marks)

    def matches(self, pattern: bytes) -> bool:
        return bool(re.match(pattern, self.content, re.S))

    def opens_with(self, pattern: str) -> bool:
        """Of its text, in whatever encoding."""
        return bool(re.match(pattern, self.head, re.I | re.S))

    def has_part(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, name) for name in self._parts)

    def has_stream(self, *names: str) -> bool:
        return any(name.startswith(names) for name in self._streams)

    @cached_property
    def head(self) -> str:
        marked = self.starts(b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")
        return (decode(self.content[:16384]) if marked else self.content[:16384].decode("latin-1")).lstrip()

    @cached_property
    def _parts(self) -> list[str]:
        if not self.starts(ZIP):
            return []
        import zipfile

        return [
            name.replace("\\", "/").lstrip("/").lower() for name in zipfile.ZipFile(io.BytesIO(self.content)).namelist()
        ]

    @cached_property
    def _streams(self) -> list[str]:
        if not self.starts(COMPOUND):
            return []
        import olefile

        return [each.name.lower() for each in olefile.OleFileIO(io.BytesIO(self.content)).root.kids]

    def is_pdf(self) -> bool:
        """Readers allow a little rubbish before the mark, but a message or archive that holds a PDF is not one."""
        at = self.content.find(b"%PDF-", 0, 1024)
        return at == 0 or (at > 0 and b"endobj" in self.content and not self.is_mail())

    def is_mail(self) -> bool:
        """A memo that opens with To and From is not mail: mail has addresses, or headers that only programs write."""
        block = re.split(r"\n\r?\n|\r\r", self.head, maxsplit=1)[0].replace("\r", "\n")
        headers = {name.lower(): value for name, value in _HEADER.findall(block)}
        if not _HEADER.match(block) and not block.startswith(("From ", ">From ")):
            return self.suffix == ".eml" and len(headers.keys() & (_MAIL_ONLY | {"from", "to", "subject"})) > 1
        usual = headers.keys() & {"from", "to", "cc", "bcc", "subject", "date"}
        addressed = len(usual) > 1 and any("@" in headers[name] for name in usual - {"subject"})
        return bool(headers.keys() & _MAIL_ONLY) or addressed or (self.suffix == ".eml" and bool(headers))

    def is_mailbox(self) -> bool:
        return self.starts(b"From ") and bool(
            re.search(rb"\n\r?\nFrom \S+ [^\n]{0,60}\d{4}[^\n]{0,9}\n[\w-]+:", self.content)
        )

    def is_text(self) -> bool:
        if self.starts(b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff") or unmarked_utf16(self.content):
            return True
        body = self.content.rstrip(b"\0")
        return len(body) - len(body.translate(None, _CONTROLS)) <= len(body) // 200 + 2 * (
            len(body) > 20
        ) and not self.starts(b"%!PS", b"\xffWPC")
