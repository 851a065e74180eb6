"""Word documents: .docx, .docm and templates, transitional or strict.

python-docx parses the parts. Its paragraphs leave out tracked changes, content controls and
text boxes, so the runs are walked here.
"""

from __future__ import annotations

from typing import NamedTuple

from docx.oxml import parse_xml as parse_word
from lxml import etree

from guard.domain.draft import Layer, TraceKind
from guard.reading.found import Found, names
from guard.reading.marks import PLAIN, Face
from guard.reading.office.drawing import theme_of
from guard.reading.office.flow import Flow, add_field
from guard.reading.office.numbering import Numbering, W, child, is_set, value, whole
from guard.reading.office.package import Element, Package, attribute, local, parse_xml
from guard.reading.office.word_layout import Covered, Layout
from guard.reading.office.word_notes import note_marks
from guard.reading.office.word_pages import pages_in

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REVISIONS = tuple(
    W + name
    for name in names(
        "ins del moveFrom moveTo cellIns cellDel cellMerge rPrChange pPrChange sectPrChange tblPrChange"
        " trPrChange tcPrChange"
    )
)
_REFERENCES = {
    "commentRangeStart": "comment",
    "commentReference": "comment",
    "footnoteReference": "footnote",
    "endnoteReference": "endnote",
}
_SETTINGS = names("pPr rPr tblPr trPr tcPr tblGrid sectPr posOffset align pctWidth pctHeight fldData")
_DESCRIBED = {
    "docPr": ("descr", "title"),
    "shape": ("alt",),
    "listItem": ("displayText",),
    "listEntry": ("val",),
    "default": ("val",),
    "alias": ("val",),
    "hyperlink": ("tooltip",),
}


class _State(NamedTuple):
    deleted: bool = False
    inserted: bool = False
    layer: Layer = Layer.TEXT
    in_table: bool = False
    bold: bool = False
    face: Face = PLAIN


def read(content: bytes, found: Found) -> None:
    package = Package(content, found)
    main = package.main("word/document.xml")
    sheets = [_parsed(package, name) for name in package.related(main, "styles")]
    # Damage to the numbering loses no words.
    lists = [parse_xml(package.transitional(name), Found()) for name in package.related(main, "numbering")]
    body = _parsed(package, main)
    parts = [(each.kind, each.target) for each in package.relationships(main).values() if not each.external]
    margins = {name: _parsed(package, name) for kind, name in parts if kind in ("header", "footer")}
    theme = theme_of(parse_xml(b"".join(map(package.transitional, package.related(main, "theme")[:1])), Found()))
    layout = Layout(body, margins.values(), sheets, theme, lambda link: package.linked(main, link))
    walker = _Walker(found, sheets, lists, layout)
    walker.pages = pages_in(body, package)
    walker.story(body, Flow(found))
    for kind, name in dict.fromkeys(parts):
        if name in margins:
            walker.story(margins[name], Flow(found, kind, running=True))
        elif kind in ("footnotes", "endnotes"):
            notes = (note for note in _parsed(package, name) if note.get(W + "type", "normal") == "normal")
            word = kind[:-1]
            printed = note_marks(body, word)
            for number, note in enumerate(notes, 1):
                found.landmarks.notes[f"{word} {number}"] = f"{word} {printed.get(note.get(W + 'id'), number)}"
                walker.story(note, _note(found, note, word, number))
        elif kind == "comments":
            for number, comment in enumerate(_parsed(package, name).iter(W + "comment"), 1):
                walker.story(comment, _note(found, comment, "comment", number, Layer.COMMENT))
                walker.name(comment.get(W + "author", ""))
    package.sweep()


def _note(found: Found, note: Element, kind: str, number: int, layer: Layer = Layer.TEXT) -> Flow:
    """The body refers to a note by its id, and people by its number."""
    anchors = found.landmarks.anchors
    anchors[f"{kind} {number}"] = anchors.pop(f"{kind} #{note.get(W + 'id')}", "")
    return Flow(found, f"{kind} {number}", layer)


def _parsed(package: Package, name: str) -> Element:
    content = package.transitional(name)
    try:
        return parse_word(content)
    except etree.XMLSyntaxError:
        return parse_xml(content, package.found)


def _is_on(setting: Element) -> bool:
    return setting.get(W + "val", "1") not in ("0", "false", "off")


class _Walker:
    def __init__(self, found: Found, sheets: list[Element], lists: list[Element], layout: Layout) -> None:
        self._found, self._layout = found, layout
        self._styles = {each.get(W + "styleId"): each for sheet in sheets for each in sheet.iter(W + "style")}
        self._numbering = Numbering(self._styles, lists)
        self._covered: dict[Element, list[Covered]] = {}
        self._named: set[str] = set()
        self._instruction: list[str] = []
        self.pages: dict[Element, int] = {}
        self._reformatted: set[Element | None] = set()

    def story(self, root: Element, flow: Flow) -> None:
        traces = len(self._found.traces)
        for each in self._layout.covered(root):
            self._covered.setdefault(each.paragraph, []).append(each)
        revisions = [each for each in root.iter(*_REVISIONS) if each.get(W + "author") is not None]
        self._reformatted = {next(each.iterancestors(W + "p"), None) for each in revisions}
        self._children(root, flow, _State())
        flow.end_paragraph()
        for each in revisions:
            self.name(each.get(W + "author"))
        # Changes to rows, tables and sections are in no paragraph.
        if revisions and all(each.kind is not TraceKind.TRACKED_CHANGES for each in self._found.traces[traces:]):
            self._found.trace(TraceKind.TRACKED_CHANGES, "formatting")

    def name(self, text: str, where: str = "properties") -> None:
        if len(text) > 1 and text not in self._named:
            self._named.add(text)
            self._found.add(text, where, Layer.PROPERTIES)

    def _children(self, parent: Element, flow: Flow, state: _State) -> None:
        for element in parent:
            name = local(element)
            if name in ("t", "delText") or name in _CHARACTERS:
                text = _CHARACTERS.get(name) or element.text or ""
                deleted = state.deleted or name == "delText"
                flow.write(
                    text, deleted=deleted, layer=state.layer, inserted=state.inserted, bold=state.bold, face=state.face
                )
            elif name == "r":
                self._children(element, flow, self._run_state(element, state))
            elif name == "p":
                for each in self._covered.pop(element, ()):
                    self._found.trace_layer(each.words, flow.where, each.layer)
                self._paragraph(element, flow, state)
            elif name and name not in _SETTINGS:
                self._other(name, element, flow, state)

    def _other(self, name: str, element: Element, flow: Flow, state: _State) -> None:
        for each in _DESCRIBED.get(name, ()):
            self.name(attribute(element, each), "a label or description")
        if name in ("instrText", "delInstrText"):
            self._instruction.append(element.text or "")
        elif name in ("fldChar", "fldSimple"):
            add_field(self._found, "".join(self._instruction) + element.get(W + "instr", ""))
            self._instruction = []
        elif name in _REFERENCES:
            flow.paragraph.notes.append(f"{_REFERENCES[name]} #{element.get(W + 'id')}")
        elif name == "textpath":  # WordArt and watermarks
            self._found.add(element.get("string", ""), "a watermark", flow.layer, running=flow.running)
        elif name in ("del", "moveFrom"):
            state = state._replace(deleted=True)
        elif name in ("ins", "moveTo"):
            state = state._replace(inserted=True)
        elif name in ("txbxContent", "txBody", "rt"):
            box = flow.beside("a text box")
            self._children(element, box, _State(state.deleted, state.inserted, state.layer))
            box.end_paragraph()
            return
        elif name == "AlternateContent":  # the same thing twice, for new and old versions of Word
            element = max(element, key=lambda each: sum(1 for _ in each.iter("{*}t", "{*}delText")), default=())
        elif name == "tc":
            state = state._replace(in_table=True)
        elif name == "tr" and element.find(f"{W}trPr/{W}del") is not None:
            state = state._replace(deleted=True)
        if name == "tbl":
            flow.start_table(nested=state.in_table)
        elif name == "tr" and (skipped := whole(value(element.find(W + "trPr"), "gridBefore"), 0)):
            flow.end_cell(skipped)
        self._children(element, flow, state)
        if name == "tc":
            settings = element.find(W + "tcPr")
            flow.end_cell(
                whole(value(settings, "gridSpan"), 1), merged=value(settings, "vMerge") not in ("", "restart")
            )
        elif name == "tr":
            flow.end_row(declared=is_set(element.find(W + "trPr"), "tblHeader"))
        elif name == "tbl":
            flow.end_table()

    def _paragraph(self, paragraph: Element, flow: Flow, state: _State) -> None:
        flow.paragraph.page = self.pages.get(paragraph, 0)
        flow.paragraph.reformatted = paragraph in self._reformatted
        if (settings := child(paragraph, "pPr")) is None:
            self._children(paragraph, flow, state)
            flow.end_paragraph(in_table=state.in_table)
            return
        look, number = self._numbering.paragraph(settings)
        self._children(paragraph, flow, state if look.bold == state.bold else state._replace(bold=look.bold))
        flow.end_paragraph(in_table=state.in_table, heading=look.heading, number=number)

    def _run_state(self, run: Element, state: _State) -> _State:
        layer, face = self._layout.sight.look(run)
        if layer is not state.layer or face != state.face:
            state = state._replace(layer=layer, face=face)
        if not len(run) or run[0].tag != W + "rPr":
            return state
        settings = {each.tag: each for each in run[0]}
        bold = state.bold
        if (weight := settings.get(W + "b")) is not None:
            bold = _is_on(weight)
        elif (style := settings.get(W + "rStyle")) is not None:
            bold = bold or self._numbering.style(style.get(W + "val")).bold
        return state if bold == state.bold else state._replace(bold=bold)
