from __future__ import annotations

import gzip
import io
import struct

import openpyxl
import pytest

from guard.domain.draft import Document, Layer
from guard.reading import read_attachment
from guard.reading.office.compound import dump
from tests.reading import build
from tests.reading.build import FILES, deleted, inserted, parts, run, said, traces, unread, word, zipped


def read(content: bytes, name: str = "Letter.docx") -> Document:
    return read_attachment(name, content)


def saved_as(name: str) -> bytes:
    return parts((FILES / f"{name}.zip").read_bytes())[name]


@pytest.mark.parametrize("suffix", ["docx", "doc", "rtf", "odt"])
def test_a_letter_reads_the_same_in_every_format(suffix: str) -> None:
    letter = read(build.letter() if suffix == "docx" else saved_as(f"letter.{suffix}"), "misnamed.pdf")
    body = [each.text for each in letter.passages if each.layer is Layer.TEXT and not each.running]
    assert body == ["Dear Mr Müller", "We offer £200,000 in settlement.", "Reply by Friday.", "Costs | £12,000"]
    assert [each.text for each in letter.passages if each.running] == ["Without prejudice"]
    assert said(letter, Layer.DELETED)[0] == "£250,000"
    assert said(letter, Layer.HIDDEN) == ["The floor is lower."]
    assert said(letter, Layer.COMMENT) == ["The client would take less."]
    assert "Project Heron" in said(letter, Layer.PROPERTIES)
    assert (traces(letter), unread(letter)) == ({"tracked_changes", "comments", "hidden_text"}, [])


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
def test_workbooks(suffix: str) -> None:
    book = read(build.workbook() if suffix == "xlsx" else saved_as("losses.xls"), "Losses")
    assert said(book) == ["Freight | 875000", "Due | 4 March 2026", "Draft for counsel"]
    assert said(book, Layer.HIDDEN) == ["margin", "Reserve | 40000", "Walk away | 250000"]
    assert said(book, Layer.COMMENT) == ["Overstated by a third"]
    assert book.traces[1].where == "Losses, sheet Losses, row 2"


def test_a_percentage_reads_as_it_is_shown() -> None:
    book = openpyxl.Workbook()
    book.active["AB2"], book.active["AC2"], book.active["AB2"].number_format = 0.35, 0.35, "0.0%"
    assert said(read(build.saved(book.save))) == ["35% | 0.35"]


def test_text_on_a_slides_layout_is_read() -> None:
    members = parts(build.slides())
    name = "ppt/slideLayouts/slideLayout1.xml"
    members[name] = members[name].replace(b"Click to edit Master subtitle style", b"Project Heron")
    assert "Project Heron" in said(read(zipped(members)), Layer.PROPERTIES)


def test_an_unreadable_picture_is_named_as_a_picture() -> None:
    letter = read(zipped(parts(word("Body")) | {"word/media/image1.heic": bytes(range(256)) * 400}))
    assert unread(letter) == ["Picture 1 in Letter.docx is of a type that cannot be read"]
    assert (letter.unread, letter.inner[0].inline) == ((), True)


def test_presentations() -> None:
    new, old = read(build.slides()), read(saved_as("opening.ppt"))
    assert (said(new), said(new, Layer.HIDDEN)) == (["Mediation opening"], ["Fallback position"])
    assert said(old) == ["Mediation opening", "Fallback position"]
    assert said(new, Layer.COMMENT) == said(old, Layer.COMMENT) == ["Do not mention the audit."]


def test_text_boxes_content_controls_and_split_runs() -> None:
    box = f"<w:pict><v:textbox><w:txbxContent><w:p>{run('In a box')}</w:p></w:txbxContent></v:textbox></w:pict>"
    twice = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    control = f"<w:sdt><w:sdtContent>{run('ron', '<w:b/>')}</w:sdtContent></w:sdt>"
    letter = read(word(f"<w:p>{run('Project He')}<w:r>{twice}</w:r>{control}</w:p>"))
    assert [(each.text, each.where) for each in letter.passages[:2]] == [
        ("In a box", "Letter.docx, a text box"),
        ("Project Heron", "Letter.docx, paragraph 1"),
    ]


def test_a_deleted_digit_leaks_the_whole_earlier_figure() -> None:
    letter = read(word(f"<w:p>{run('Pay £2')}{deleted('5')}{inserted('0')}{run('0,000.')}</w:p>"))
    assert (said(letter), said(letter, Layer.DELETED)[-1]) == (["Pay £200,000."], "Pay £250,000.")


def test_strict_ooxml_with_an_endnote() -> None:
    members = parts(word("Body"))
    notes = f"<w:endnotes {build.NAMESPACES}><w:endnote><w:p>{run('At the end')}</w:p></w:endnote></w:endnotes>"
    link = b'<Relationship Id="n" Type="http://x.example/endnotes" Target="/word/endnotes.xml"/></Relationships>'
    members["word/endnotes.xml"] = notes.encode()
    members["word/_rels/document.xml.rels"] = members["word/_rels/document.xml.rels"].replace(b"</Relationships>", link)
    usual, strict = (
        b"schemas.openxmlformats.org/wordprocessingml/2006/main",
        b"purl.oclc.org/ooxml/wordprocessingml/main",
    )
    assert said(read(zipped({name: each.replace(usual, strict) for name, each in members.items()}))) == [
        "Body",
        "At the end",
    ]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (f"<w:p>{inserted('Added')}</w:p>", {"tracked_changes"}),
        ("<w:p>" + run("Bold", '<w:rPrChange w:id="3" w:author="Tom"/>') + "</w:p>", {"tracked_changes"}),
        ("<w:p>" + run("White", '<w:color w:val="FFFFFF"/>') + "</w:p>", {"hidden_text"}),
        ("<w:p>" + run("On navy", '<w:color w:val="FFFFFF"/><w:shd w:fill="000080"/>') + "</w:p>", set()),
        ("<w:p>" + run("Shown", '<w:vanish w:val="0"/><w:webHidden/><w:strike/>') + "</w:p>", set()),
        (
            f"<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{run('Run-in heading')}{run(' ', '<w:vanish/>')}</w:p>",
            set(),
        ),
        ('<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:instrText>TA "Smith v Jones"</w:instrText></w:r></w:p>', set()),
    ],
)
def test_traces_are_raised_only_for_real_marks(block: str, expected: set[str]) -> None:
    assert traces(read(word(block))) == expected


def test_text_hidden_by_its_style() -> None:
    def change(document) -> None:
        document.styles.add_style("Drafting note", 1).font.hidden = True
        document.styles.add_style("Inner note", 1).base_style = document.styles["Drafting note"]
        document.add_paragraph("Ask for more.", "Inner note")

    assert said(read(word("Shown", change=change)), Layer.HIDDEN) == ["Ask for more."]


def test_embedded_files_are_read_or_named() -> None:
    packaged = b"\x02\x00note.txt\0C:\\note.txt\0" + struct.pack("<3I", 0, 0, 5) + b"Heron"
    embedded = {
        "word/embeddings/Losses.xlsx": build.workbook(),
        "word/embeddings/oleObject1.bin": dump({"\x01Ole10Native": bytes(4) + packaged}),
        "word/embeddings/oleObject2.bin": dump({"VisioDocument": b"\x01\x02"}),
    }
    letter = read(zipped(parts(word("Body")) | embedded))
    inner = {each.name: said(each) for each in letter.with_inner()}
    assert inner["Losses.xlsx in Letter.docx"][0] == "Freight | 875000"
    assert inner["note.txt in Letter.docx"] == ["Heron"]
    assert unread(letter) == ["oleObject2.bin in Letter.docx is of a type that cannot be read"]


def test_text_drawn_in_a_metafile() -> None:
    text = "Pasted table".encode("utf-16-le")
    record = struct.pack("<2I32xi3I20x", 84, 76 + len(text), 10, len(text) // 2, 76, 0) + text
    drawing = struct.pack("<2I32x4s44x", 1, 88, b" EMF") + record
    assert said(read(zipped(parts(word("Body")) | {"word/media/image1.emf": drawing}))) == ["Body", "Pasted table"]


def test_a_scan_pasted_into_a_letter_is_its_text() -> None:
    scan = io.BytesIO(build.png(build.picture("Harlow releases all claims.")))
    letter = read(word("Body", change=lambda document: document.add_picture(scan)))
    assert [(each.text, each.where) for each in letter.passages if each.layer is Layer.TEXT][1:] == [
        ("Harlow releases all claims.", "Letter.docx, picture 1")
    ]


def test_rtf_code_pages_and_unicode() -> None:
    rich = (
        rb"{\rtf1\ansi{\fonttbl{\f1\fnil\fcharset204 A;}{\f2\fcharset128 B;}}{\f1 \'c4\'e0} {\f2 \'98a} \u8364?5\par}"
    )
    assert said(read(rich)) == ["Да 和 €5"]


@pytest.mark.parametrize(
    "content",
    [
        'Head,Sum\r\nLoss,"£875,000"\r\n'.encode("cp1252"),
        "Head;Sum\nLoss;£875,000\n".encode("utf-8-sig"),
        "Head\tSum\nLoss\t£875,000".encode("utf-16"),
    ],
)
def test_tables_of_text(content: bytes) -> None:
    assert said(read(content, "a.csv")) == ["Head | Sum", "Loss | £875,000"]


def test_a_stray_nul_does_not_make_text_unreadable() -> None:
    assert said(read(b"Head,Sum\nLoss of freight\0,875000\n", "a.csv"))[1] == "Loss of freight | 875000"


def test_web_pages_xml_and_gzip() -> None:
    assert said(read(b"<!DOCTYPE html><meta charset=koi8-r><p>\xe4\xc1</p>")) == ["Да"]
    assert said(read(gzip.compress(b'<?xml version="1.0"?><d><p><r>He</r><r>ron</r></p></d>'))) == ["Heron"]


def test_an_archive_is_read_around_its_locked_member() -> None:
    content = bytearray(zipped({"locked.txt": b"x", "deal/inner.zip": zipped({"a.txt": b"Heron"})}))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    archive = read(bytes(content), "Bundle.zip")
    assert unread(archive) == ["locked.txt in Bundle.zip is password-protected"]
    assert said(archive.inner[0].inner[0]) == ["Heron"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (dump({"EncryptionInfo": b"1", "EncryptedPackage": b"2"}), "is password-protected"),
        (word("Body")[:9000], "is damaged"),
        (bytes(range(256)), "is of a type that cannot be read"),
    ],
    ids=["locked", "cut short", "unknown"],
)
def test_what_cannot_be_read_is_named(content: bytes, why: str) -> None:
    assert unread(read(content)) == [f"Letter.docx {why}"]
