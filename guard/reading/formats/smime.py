"""S/MIME: signed content is unwrapped, and encrypted content is named. Signatures are not verified."""

from __future__ import annotations

from asn1crypto import cms

from guard.reading.found import ENCRYPTED, Found, UnreadableError


def read(content: bytes, found: Found) -> None:
    wrapped = cms.ContentInfo.load(content)
    kind = wrapped["content_type"].native
    if kind == "signed_data":
        inside = wrapped["content"]["encap_content_info"]["content"].native
    elif kind == "compressed_data":
        inside = wrapped["content"].decompressed
    else:
        raise UnreadableError(ENCRYPTED)
    if inside:  # a detached signature has nothing in it
        found.unwrap(inside)
