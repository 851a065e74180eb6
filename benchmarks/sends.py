"""Load a folder of case files as matters and real messages."""

from __future__ import annotations

import io
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from email.message import EmailMessage
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import docx
import yaml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from guard.domain.matter import Matter
from guard.intake.matter_file import load_matter

CASES = Path(__file__).parent / "cases"


@dataclass(frozen=True)
class Send:
    id: str
    day: date
    content: bytes
    expect: tuple[str, ...]
    why: str


def matters_in(folder: Path) -> Iterator[tuple[Matter, list[Send]]]:
    for path in sorted(folder.glob("*.yaml")):
        written = yaml.safe_load(path.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, path.name)
            file.write_text(yaml.safe_dump(written["matter"]), encoding="utf-8")
            matter = load_matter(file)
        sends = [
            Send(case["id"], date.fromisoformat(str(case["sent"])), message(case), tuple(case["expect"]), case["why"])
            for case in written["cases"]
        ]
        yield matter, sends


def message(case: dict[str, Any]) -> bytes:
    mail = EmailMessage()
    mail["From"], mail["Subject"] = case["from"], str(case["subject"])
    for field in {"to", "cc", "bcc"} & {name for name, value in case.items() if value}:
        mail[field] = ", ".join(case[field])
    text = case["body"]
    if earlier := case.get("quoted"):
        history = "".join(f"> {line}\n" for line in earlier["text"].splitlines())
        text += f"\nOn Monday, 5 January 2026, <{earlier['from']}> wrote:\n{history}"
    mail.set_content(text)
    for each in case.get("attachments") or ():
        make = {".docx": word, ".pdf": pdf}.get(Path(each["name"]).suffix.lower())
        mail.add_attachment(
            make(each) if make else each["text"].encode(), "application", "octet-stream", filename=each["name"]
        )
    return mail.as_bytes()


def word(parts: dict[str, str]) -> bytes:
    document = docx.Document()
    *_, last = (document.add_paragraph(line) for line in filter(str.strip, parts["text"].splitlines()))
    document.sections[0].header.add_paragraph(parts.get("header", ""))
    if comment := parts.get("comment"):
        document.add_comment(last.runs, comment)
    if hidden := parts.get("hidden"):
        last.add_run(hidden).font.hidden = True
    if deleted := parts.get("deleted"):
        run = f"<w:r><w:delText>{escape(deleted)}</w:delText></w:r>"
        last._p.append(parse_xml(f'<w:del {nsdecls("w")} w:id="1" w:author="Associate">{run}</w:del>'))
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def pdf(parts: dict[str, str]) -> bytes:
    class Blacked(Paragraph):
        def draw(self) -> None:
            super().draw()
            self.canv.rect(0, -3, self.width, self.height + 3, fill=True)

    style = ParagraphStyle("letter", fontSize=11, leading=14, spaceAfter=9)
    story = [Paragraph(escape(line), style) for line in parts["text"].splitlines()]
    story += [Blacked(escape(line), style) for line in parts.get("redacted", "").splitlines()]
    SimpleDocTemplate(saved := io.BytesIO()).build(story)
    return saved.getvalue()
