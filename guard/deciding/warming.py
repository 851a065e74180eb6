"""Does ahead of time the work that would otherwise fall on the first sender after a start."""

from __future__ import annotations

import io
import zipfile
from dataclasses import replace

from guard.domain.draft import Draft, Layer, Passage
from guard.meaning.advice import advice_in
from guard.models.reader import Reader
from guard.reading import read_attachment, read_body, read_file

_ANY_WORDS = "Thank you for your note, which has now arrived."


def warm_up(reader: Reader) -> None:
    reader.load()
    advice_in([_ANY_WORDS], reader)
    read_body(f"<p>{_ANY_WORDS}</p>", html=True)
    read_file("message.eml", f"From: a@firm.example\nSubject: Note\n\n{_ANY_WORDS}".encode())
    # Even an empty file starts a parser process, and has it load the format's library.
    with zipfile.ZipFile(word := io.BytesIO(), "w") as package:
        package.writestr("word/document.xml", "<document/>")
    read_attachment("empty.docx", word.getvalue())
    read_attachment("empty.pdf", b"%PDF-1.7")


def to_rehearse(draft: Draft) -> list[Draft]:
    """A draft is addressed before it is written. Judging it with any words has its matter's statements embedded."""
    if any(each.layer is Layer.TEXT and len(each.text.split()) > 5 for each in draft.body):
        return [draft]
    return [draft, replace(draft, body=(Passage(_ANY_WORDS, "the message"), *draft.body))]
