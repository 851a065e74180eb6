"""OpenDocument text, spreadsheets and presentations."""

from __future__ import annotations

from guard.domain.draft import Layer, TraceKind
from guard.reading.found import LOCKED, Found, UnreadableError
from guard.reading.office.flow import Flow
from guard.reading.office.package import Element, Package, attribute, local

_STORIES = {
    "annotation": ("a comment", Layer.COMMENT),
    "notes": ("speaker notes", Layer.COMMENT),
    "deletion": ("a deletion", Layer.DELETED),
    "note": ("a note", None),
    "text-box": ("a text box", None),
}


def read(content: bytes, found: Found) -> None:
    package = Package(content, found)
    if b"encryption-data" in package.raw("meta-inf/manifest.xml"):
        raise UnreadableError(LOCKED)
    for name in sorted(package.parts, key=lambda name: name != "content.xml"):
        if name.endswith(("content.xml", "styles.xml")):
            root = package.xml(name)
            styled = root.iterfind(".//{*}style/*")
            hiding = {
                attribute(each.getparent(), "name")
                for each in styled
                if attribute(each, "display") in ("none", "false")
            }
            margin = name.endswith("styles.xml")
            flow = Flow(found, "header or footer" if margin else "", running=margin)
            for part in root.iter("{*}body", "{*}master-styles"):
                _walk(part, flow, hiding)
        elif name.startswith(("pictures/", "objectreplacements/")):
            if not (picture := package.raw(name)).startswith(b"VCLMTF"):  # a preview of an object that is read
                found.picture(name.partition("/")[2], picture)
        elif name.endswith(("mimetype", "settings.xml", ".rdf", "layout-cache")) or name.startswith("configurations2/"):
            package.raw(name)
    package.sweep()


def _walk(parent: Element, flow: Flow, hiding: set[str], *, hidden: bool = False, in_table: bool = False) -> None:
    flow.write(parent.text or "", hidden=hidden)
    for element in parent:
        name = local(element)
        for each in ("href", "string-value"):
            flow.found.add(attribute(element, each), "stored data", Layer.PROPERTIES)
        if name in ("creator", "date", "creator-initials", "title", "desc"):
            flow.found.add(element.text or "", "properties", Layer.PROPERTIES)
        elif name in _STORIES:
            where, layer = _STORIES[name]
            story = Flow(flow.found, where, layer) if layer else flow.beside(where)
            _walk(element, story, hiding, hidden=hidden)
            story.end_paragraph()
        elif name in ("s", "tab", "line-break"):
            flow.write(" ", hidden=hidden)
        elif name:
            folded = attribute(element, "visibility") == "collapse" or attribute(element, "display") == "none"
            unseen = hidden or folded or attribute(element, "style-name") in hiding
            _walk(element, flow, hiding, hidden=unseen, in_table=in_table or name == "table-cell")
            if name in ("p", "h"):
                flow.end_paragraph(in_table=in_table)
            elif name == "table-cell":
                flow.end_cell()
            elif name == "table-row":
                flow.end_row()
            elif name == "insertion":
                flow.found.trace(TraceKind.TRACKED_CHANGES, "an insertion")
        flow.write(element.tail or "", hidden=hidden)
