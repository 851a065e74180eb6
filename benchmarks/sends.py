"""Load a folder of case files as matters and real messages."""

from __future__ import annotations

import io
import re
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
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from guard.domain.matter import Matter
from guard.intake.matter_file import load_matter
from guard.models.reader import Reader

CASES = Path(__file__).parent / "cases"
_UNTYPED = ("key", "says", "source", "recorded", "lifted", "done")


@dataclass(frozen=True)
class Send:
    id: str
    day: date
    content: bytes
    expect: tuple[str, ...]
    why: str
    places: tuple[tuple[str, str], ...] = ()  # each offending paragraph or row, after the key of its constraint


def matters_in(folder: Path, untyped_for: Reader | None = None) -> Iterator[tuple[Matter, list[Send]]]:
    """With `untyped_for`, each constraint is only the lawyer's words, which that reader has to place."""
    for path in sorted(folder.glob("*.yaml")):
        written = yaml.safe_load(path.read_text(encoding="utf-8"))
        if untyped_for:
            typed = written["matter"]["constraints"]
            written["matter"]["constraints"] = [{name: e[name] for name in _UNTYPED if name in e} for e in typed]
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, path.name)
            file.write_text(yaml.safe_dump(written["matter"]), encoding="utf-8")
            matter = load_matter(file, reader=untyped_for)
        yield matter, [_send(case) for case in written["cases"]]


def _send(case: dict[str, Any]) -> Send:
    parts = [case, *_earlier(case), *(case.get("attachments") or ())]
    written = "\n".join(value for part in parts for value in part.values() if isinstance(value, str)).splitlines()
    places = []
    for each in case.get("passages") or ():
        places += [(each["constraint"], line) for line in written if each["text"] in line][:1]
    day = date.fromisoformat(str(case["sent"]))
    return Send(case["id"], day, message(case), tuple(case["expect"]), case["why"], tuple(places))


def _earlier(case: dict[str, Any]) -> list[dict[str, str]]:
    quoted = case.get("quoted") or []
    return [quoted] if isinstance(quoted, dict) else quoted


def message(case: dict[str, Any]) -> bytes:
    mail = EmailMessage()
    mail["From"], mail["Subject"] = case["from"], str(case["subject"])
    for field in {"to", "cc", "bcc"} & {name for name, value in case.items() if value}:
        mail[field] = ", ".join(case[field])
    text = case["body"]
    for depth, earlier in enumerate(_earlier(case)):
        history = "".join(f"{'> ' * (depth + 1)}{line}\n" for line in earlier["text"].splitlines())
        text += f"\n{'> ' * depth}On Monday, 5 January 2026, <{earlier['from']}> wrote:\n{history}"
    mail.set_content(text)
    for each in case.get("attachments") or ():
        make = {".docx": word, ".pdf": pdf}.get(Path(each["name"]).suffix.lower())
        mail.add_attachment(
            make(each) if make else each["text"].encode(), "application", "octet-stream", filename=each["name"]
        )
    return mail.as_bytes()


def _pieces(text: str) -> list[str | list[list[str]]]:
    """Paragraphs, and tables as their rows of cells."""
    pieces: list[Any] = []
    for line in text.splitlines():
        if not line.startswith("|"):
            pieces.append(line)
        elif line.strip("|-: "):
            if not pieces or isinstance(pieces[-1], str):
                pieces.append([])
            pieces[-1].append(re.split(r"\s*\|\s*", line.strip().removeprefix("|").removesuffix("|").strip()))
    return [each for each in pieces if each]


def word(parts: dict[str, str]) -> bytes:
    document = docx.Document()
    for piece in _pieces(parts["text"]):
        if isinstance(piece, str):
            document.add_paragraph(piece.removeprefix("# "), "Heading 1" if piece.startswith("# ") else None)
            continue
        table = document.add_table(0, max(map(len, piece)))
        for row in piece:
            for cell, text in zip(table.add_row().cells, row, strict=False):
                cell.text = text
    last = document.paragraphs[-1] if document.paragraphs else document.add_paragraph(" ")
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
    heading = ParagraphStyle("heading", style, fontName="Helvetica-Bold", fontSize=13)
    story: list[Any] = []
    for piece in _pieces(parts["text"]):
        if isinstance(piece, str):
            story.append(Paragraph(escape(piece.removeprefix("# ")), heading if piece.startswith("# ") else style))
        else:
            rows = [[Paragraph(escape(cell), style) for cell in row] for row in piece]
            story.append(Table(rows, style=[("GRID", (0, 0), (-1, -1), 1, "grey")], spaceAfter=12))
    story += [Blacked(escape(line), style) for line in parts.get("redacted", "").splitlines()]
    SimpleDocTemplate(saved := io.BytesIO()).build(story)
    return saved.getvalue()
