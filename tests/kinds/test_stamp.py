"""Stamps as programs and scanners leave them, and the many ways of only mentioning one."""

import ctypes

import openpyxl
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageDraw, ImageFont
from pptx import Presentation

from guard.domain.draft import Passage
from tests.deciding.harlow import ANNA, CLIENT, EXPERT, document, draft
from tests.kinds.checking import attaching, verdict
from tests.reading import build

AEO = {"kind": "stamp", "stamps": ["Attorneys' Eyes Only"], "except": ["expert"]}
LEGEND = "HIGHLY CONFIDENTIAL - ATTORNEYS' EYES ONLY"
PROSE = (
    "The rates charged to each of the twelve northern depots were reviewed in the spring and were",
    "raised by four per cent, except at Leith, where the old tariff will run until the lease ends.",
)
TEXT = " ".join(PROSE)


def in_footer(text):
    return build.word(TEXT, change=lambda file: file.sections[0].footer.add_paragraph(text))


def watermarked(text):
    def change(file):
        shape = f'<w:r {build.NAMESPACES}><w:pict><v:shape><v:textpath string="{text}"/></v:shape></w:pict></w:r>'
        file.sections[0].header.paragraphs[0]._p.append(build.parse_xml(shape))

    return build.word(TEXT, change=change)


def in_text_box(text):
    box = f"<w:txbxContent><w:p>{build.run(text)}</w:p></w:txbxContent>"
    return build.word(TEXT, f"<w:p><w:r><w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict></w:r></w:p>")


def slanted(text, *, first):
    def across(canvas):
        canvas.saveState()
        canvas.translate(120, 220)
        canvas.rotate(45)
        canvas.setFont("Helvetica", 40)
        canvas.setFillGray(0.85)
        canvas.drawString(0, 0, text)
        canvas.restoreState()

    def page(canvas):
        for draw in (across, lambda each: build.write(each, *PROSE * 12, "and so on for the rest of the"))[
            :: first or -1
        ]:
            draw(canvas)

    return build.pdf(page)


def on_a_late_page(text):
    def stamped(canvas):
        build.write(canvas, *PROSE, "MR STONE: We designate this answer Attorneys' Eyes Only, and you may answer.")
        canvas.drawString(72, 40, f"{text}          BRI0004417")

    return build.pdf(*[lambda canvas: build.write(canvas, *PROSE)] * 5, stamped)


def annotated(text, subtype):
    file = pdfium.PdfDocument(build.pdf(lambda canvas: build.write(canvas, *PROSE)))
    page = file[0]
    note = raw.FPDFPage_CreateAnnot(page, subtype)
    raw.FPDFAnnot_SetRect(note, raw.FS_RECTF(300, 780, 560, 750))
    words = ctypes.create_string_buffer(text.encode("utf-16-le") + b"\0\0")
    raw.FPDFAnnot_SetStringValue(note, b"Contents", ctypes.cast(words, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(note)
    return build.saved(file.save)


def scanned(text):
    page = build.picture("Rates for the northern depots", "Leith keeps the old tariff.", size=(760, 260))
    stamp = Image.new("RGBA", (420, 44))
    ImageDraw.Draw(stamp).text((6, 6), text, "firebrick", ImageFont.truetype(build.FONT, 28))
    stamp = stamp.rotate(6, expand=True, resample=Image.Resampling.BICUBIC)
    page.paste(stamp, (300, 150), stamp)
    return build.saved(lambda out: page.save(out, "PDF"))


def sheet(*, header=None, corner=None):
    book = openpyxl.Workbook()
    for row in ([corner], ["Depot", "Rate"], ["Leith", 412], ["Perth", 388]):
        book.active.append(row)
    book.active.oddHeader.center.text = header
    return build.saved(book.save)


def deck(text):
    slides = Presentation()
    slides.slides.add_slide(slides.slide_layouts[5]).shapes.title.text = "Depot rates"
    next(each for each in slides.slide_master.placeholders if "Footer" in each.name).text_frame.text = text
    return build.saved(slides.save)


STAMPED = {
    "footer.docx": lambda: in_footer("Brightwater rates\tConfidential – Attorney’s Eyes Only\tPage 1"),
    "initials.docx": lambda: in_footer("HIGHLY CONFIDENTIAL – AEO"),
    "watermark.docx": lambda: watermarked("ATTORNEYS EYES ONLY"),
    "box.docx": lambda: in_text_box("Attorneys' Eyes Only"),
    "under.pdf": lambda: slanted("ATTORNEYS' EYES ONLY", first=True),
    "over.pdf": lambda: slanted("Attorneys' Eyes Only", first=False),
    "transcript.pdf": lambda: on_a_late_page(LEGEND),
    "rubber.pdf": lambda: annotated(LEGEND, raw.FPDF_ANNOT_STAMP),
    "typed.pdf": lambda: annotated(LEGEND, raw.FPDF_ANNOT_FREETEXT),
    "scan.pdf": lambda: scanned("ATTORNEYS' EYES ONLY"),
    "printed.xlsx": lambda: sheet(header=LEGEND),
    "corner.xlsx": lambda: sheet(corner=LEGEND),
    "master.pptx": lambda: deck(LEGEND),
    "bundle.zip": lambda: build.zipped({"Rates in March (AEO).txt": TEXT.encode()}),
    "forwarded.eml": lambda: build.mail(files={"Rates.docx": in_footer(LEGEND)}).as_bytes(),
}


@pytest.mark.parametrize("name", STAMPED)
def test_a_stamp_is_found_wherever_a_program_puts_it(name):
    found = verdict(attaching(name, STAMPED[name](), to=[CLIENT]), AEO)
    assert "is stamped “Attorneys' Eyes Only”, so it must not reach Harlow Freight Ltd" in str(found.sentence)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Rates_AEO.pdf", TEXT),
        ("RatesAttorneysEyesOnly.pdf", TEXT),
        ("[AEO] Motion to compel.pdf", TEXT),
        ("a.pdf", f"A T T O R N E Y S   E Y E S   O N L Y\n{TEXT}"),
        ("a.pdf", f"CONFIDENTIALATTORNEYS'EYES0NLY\n{TEXT}"),
        ("a.pdf", f"ATTORNEYS'\nEYES ONLY\n{TEXT}"),
        ("a.pdf", f"Contains Attorneys' Eyes Only Information Subject to Protective Order\n{TEXT}"),
        ("a.pdf", f"This transcript is designated Attorneys' Eyes Only.\n{TEXT}"),
        ("a.pdf", f"Attorneys' Eyes Only. {TEXT} {TEXT}"),
        ("a.pdf", f"Expert Report of Ida Brandt – Attorneys' Eyes Only\n{TEXT}"),
        ("a.pdf", f"Depot rates\n{TEXT}\nAttorneys' Eyes Only"),
        ("a.pdf", f"{LEGEND}\nMemorandum\n{TEXT} They marked the rates Attorneys' Eyes Only."),
    ],
)
def test_a_stamp_in_any_of_its_forms(name, text):
    assert verdict(draft(attachments=(document(name, text),)), AEO).verdict == "warn"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Letter re AEO designations.pdf", TEXT),
        ("Rates (non-AEO).pdf", TEXT),
        ("Report, AEO redacted.pdf", TEXT),
        ("Archaeology.pdf", "Palaeontology and archaeology"),
        ("a.pdf", f"Motion to Challenge Attorneys' Eyes Only Designations\n{TEXT}"),
        ("a.pdf", f"PLAINTIFF'S MOTION TO REMOVE THE ATTORNEYS' EYES ONLY DESIGNATION\n{TEXT}"),
        ("a.pdf", f"Re: Attorneys' Eyes Only\nDear Mr Stone\n{TEXT}"),
        ("a.pdf", f"Protective Order\n{TEXT}\nAttorneys' Eyes Only\nOnly counsel may see Attorneys' Eyes Only papers."),
        ("a.pdf", "Protective Order\nAttorneys' Eyes Only Material\nOnly counsel may see Attorneys' Eyes Only papers."),
        ("a.pdf", f"Protective Order\nEach page shall bear this legend:\n{LEGEND}\n{TEXT}"),
        ("a.pdf", f"Protective Order\n2.7 “{LEGEND}” Information or Items: very sensitive matter.\n(b) {LEGEND}"),
        ("a.pdf", "Agenda\nWe cannot show you the AEO papers.\nIs the Leith tariff Attorneys' Eyes Only?"),
        ("a.pdf", f"Public version: Attorneys' Eyes Only material redacted\n{TEXT}"),
        ("a.pdf", f"Attorneys' Eyes Only material may be shown to experts. {TEXT}"),
    ],
)
def test_a_mention_is_no_stamp(name, text):
    assert verdict(draft(attachments=(document(name, text),)), AEO).verdict == "silent"


def test_an_index_of_designations_is_not_itself_stamped():
    rows = "Bates,Title,Designation\nBRI0001,Rates,Attorneys' Eyes Only\nBRI0002,Lease,Confidential\nBRI0003,Map,AEO\n"
    assert verdict(attaching("Index.csv", rows.encode()), AEO).verdict == "silent"


def test_a_footer_that_names_the_subject_of_a_motion_is_no_stamp():
    footer = Passage("Motion to De-designate Attorneys' Eyes Only Documents", "a.docx, footer", running=True)
    assert verdict(draft(attachments=(document("a.docx", TEXT, footer),)), AEO).verdict == "silent"


def test_one_common_word_can_be_a_stamp():
    rule = {"kind": "stamp", "stamps": ["Confidential"]}
    agreement = f"Agreement\n{TEXT}\nConfidential Information\nEach side shall keep Confidential Information safe."
    disclaimer = "CONFIDENTIAL: This email may contain secrets. If you are not the intended recipient, delete it."
    said = [
        verdict(draft(attachments=(document("a.pdf", text),)), rule).verdict
        for text in (f"CONFIDENTIAL\n{TEXT}", agreement, f"Jo,\n{disclaimer}", "Confidentiality Agreement")
    ]
    assert said == ["warn", "silent", "silent", "silent"]


def test_its_audience_is_everyone_outside_but_those_excepted():
    stamped = (document("a.pdf", LEGEND),)
    said = [verdict(draft(to=[each], attachments=stamped), AEO).verdict for each in (CLIENT, EXPERT, ANNA)]
    assert said == ["warn", "silent", "silent"]


def test_a_locked_file_could_be_stamped():
    locked = build.pdf(lambda canvas: build.write(canvas, LEGEND), password="secret")
    assert verdict(attaching("Rates.pdf", locked), AEO).verdict == "unchecked"
