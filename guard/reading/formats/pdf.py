"""PDF."""

import pypdfium2

from guard.reading.found import Found
from guard.reading.wrapping import paragraphs_of


def read(content: bytes, found: Found) -> None:
    for number, page in enumerate(pypdfium2.PdfDocument(content), 1):
        text = page.get_textpage().get_text_range()
        if not text.strip():
            found.skip("has a page with no text")
        for paragraph in paragraphs_of(text.splitlines()):
            found.add(paragraph, f"page {number}")
