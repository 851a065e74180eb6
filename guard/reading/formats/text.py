"""Plain text."""

from guard.reading.charsets import decode
from guard.reading.found import Found
from guard.reading.wrapping import paragraphs_of


def read(content: bytes, found: Found) -> None:
    for number, text in enumerate(paragraphs_of(decode(content, found.charset).splitlines()), 1):
        found.add(text, f"paragraph {number}")
