"""Web pages, and documents that Word or Excel saved as one."""

from guard.domain.draft import Layer, TraceKind
from guard.reading.body.content import read_text
from guard.reading.found import Found
from guard.reading.mail.parts import html_of


def read(content: bytes, found: Found) -> None:
    read_text(html_of(content, found.charset), found, html=True)
    for passage in found.passages:
        if passage.layer is Layer.HIDDEN:
            found.trace(TraceKind.HIDDEN_TEXT, passage.where, passage.text)
