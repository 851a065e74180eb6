"""Word documents."""

import io

import docx

from guard.domain.draft import Layer
from guard.reading.found import Found


def read(content: bytes, found: Found) -> None:
    document = docx.Document(io.BytesIO(content))
    for number, paragraph in enumerate(document.element.xpath("//w:p"), 1):
        where = f"paragraph {number}"
        found.add("".join(paragraph.xpath(".//w:r[not(w:rPr/w:vanish)]/w:t/text()")), where)
        found.add_traced("".join(paragraph.xpath(".//w:r[w:rPr/w:vanish]/w:t/text()")), where, Layer.HIDDEN)
        found.add_traced("".join(paragraph.xpath(".//w:delText/text()")), where, Layer.DELETED)
    for section in document.sections:
        for each in section.header.paragraphs + section.footer.paragraphs:
            found.add(each.text, "header", running=True)
    for comment in document.comments:
        found.add_traced(comment.text, "a comment", Layer.COMMENT)
