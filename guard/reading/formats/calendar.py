"""Calendar invitations (.ics) and contact cards (.vcf)."""

from __future__ import annotations

import binascii
import re

from guard.domain.draft import Layer
from guard.reading.body.content import read_alternative, read_text
from guard.reading.body.links import cloud_link
from guard.reading.charsets import decode
from guard.reading.found import Enclosed, Found

_LINE = re.compile(r'([\w.-]+)((?:;(?:"[^"]*+"|[^":;])*+)*+):(.*)')
_SAID = ("SUMMARY", "LOCATION", "COMMENT", "FN", "ORG", "TITLE")
_MACHINERY = re.compile(r"BEGIN|END|VERSION|PRODID|METHOD|UID|DT|TZ|RRULE|SEQUENCE|CREATED|LAST-|X-MICROSOFT-CDO|KEY")


def read(content: bytes, found: Found) -> None:
    # Lines are folded by bytes, sometimes in the middle of a character.
    text = re.sub(r"\r?\n[ \t]", "", decode(re.sub(rb"\r?\n[ \t]", b"", content), found.charset))
    lines = iter(re.split(r"\r\n?|\n", text))
    formatted = []
    for line in lines:
        if not (match := _LINE.fullmatch(line)):
            found.add(line, "its details", Layer.PROPERTIES)
            continue
        name, parameters, value = match[1].upper(), match[2], match[3]
        if "QUOTED-PRINTABLE" in parameters.upper():
            pieces = [value]
            while pieces[-1].endswith("="):
                pieces.append(next(lines, ""))
            value = decode(binascii.a2b_qp("\n".join(pieces).encode()))
        if re.search(r"ENCODING=B", parameters, re.I) or ";base64," in value[:60]:
            label = re.search(r'(?:FILENAME|X-LABEL)="?([^";]+)', parameters, re.I)
            if name != "KEY":
                data = binascii.a2b_base64(value.rpartition(",")[2].encode() + b"==")
                found.enclosed.append(Enclosed(label[1] if label else name.lower(), data, inline=name != "ATTACH"))
            continue
        value = re.sub(r"\\(.)", lambda each: "\n" if each[1] in "nN" else each[1], value)
        if name in ("DESCRIPTION", "NOTE"):
            read_text(value, found, html=False)
        elif name == "X-ALT-DESC":
            formatted.append(value)
        elif name in _SAID:
            found.add(value, name.lower() if name != "FN" else "name")
        elif not _MACHINERY.match(name):
            person = re.search(r'CN="?([^";]+)', parameters)
            found.add(f"{person[1] if person else ''} {value}", "its details", Layer.PROPERTIES)
            if name == "ATTACH" and (part := cloud_link(value)):
                found.skip(part.why, part.name)
    for value in formatted:
        read_alternative(value, found, html=True)
