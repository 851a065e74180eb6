"""HTML to lines, with what a reader would not see set aside."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lxml import etree

from guard.reading.body.lines import RULE, Line, unmarked
from guard.reading.body.styles import Look, Styles
from guard.reading.found import names

_BLOCKS = names(
    "address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form h1 "
    "h2 h3 h4 h5 h6 header legend li main nav ol option p pre section summary table tr ul"
)
_SPACED = names("blockquote h1 h2 h3 h4 h5 h6 li ol p pre table tr ul")
_QUOTE_CLASSES = re.compile(r"gmail_quote|_quote\b|quoted|cite", re.I)
_BAR = re.compile(r"border-left\s*:(?!\s*(?:none|0))", re.I)
_ENDS = re.compile(r"</(?:html|body)\s{0,9}>|<\?xml[^<>]{0,200}>|\x00", re.I)
_TAG = re.compile(r"<[^<>]*>")
_SPACE = re.compile(r"[ \t\r\n\f]+")


@dataclass(slots=True)
class Page:
    lines: list[Line] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # comments, scripts, titles and pictures' descriptions
    links: list[tuple[str, str]] = field(default_factory=list)  # target and label
    coloured: list[tuple[str, str]] = field(default_factory=list)  # colour and text
    pictures: list[str] = field(default_factory=list)  # data: addresses


class _Open(NamedTuple):
    tag: str
    look: Look
    level: int
    preformatted: bool = False
    spaced: bool = False
    aside: str | None = None  # the element whose text is no part of the page
    link: str | None = None


def page_of(html: str) -> Page:
    walker = _Walker(Styles(html))
    parser = etree.HTMLParser(target=walker, encoding="utf-8", huge_tree=True, no_network=True)  # type: ignore[arg-type]
    # Gateways append text after </html>, and mail programs show it.
    parser.feed(b"<html>" + _ENDS.sub("", html).encode("utf-8", "replace"))
    parser.close()
    return walker.page


class _Walker:
    """Takes the parser's events, so that no depth of nesting loses text."""

    def __init__(self, styles: Styles) -> None:
        self.page, self._styles = Page(), styles
        self._open = [_Open("", Look(), 0)]
        self._words: list[str] = []
        self._hidden: list[str] = []
        self._aside: list[str] = []
        self._label: list[str] = []
        self._ink, self._tinted = "", list[str]()

    def start(self, tag: str, attributes: Mapping[str, Any]) -> None:
        outer = self._open[-1]
        look = self._styles.look(tag, attributes, outer.look)
        # Outlook makes a paragraph of every line, with no space between them.
        spaced = tag in _SPACED and not (tag == "p" and "Mso" in attributes.get("class", ""))
        if tag in _BLOCKS or tag in ("br", "hr"):
            self._hidden.append(" ")
            if not look.unseen:
                self._end_line(always=tag == "br", spaced=spaced)
        if tag == "hr":
            self.page.lines.append(Line(RULE, outer.level))
        elif tag in ("td", "th") and "".join(self._words[-3:]).strip():
            self._words.append(" " if "".join(self._words[-3:]).rstrip().endswith(":") else " | ")
        if attributes:
            self._note(tag, attributes)
        if link := attributes.get("href") if tag == "a" else None:
            self._label = []
        level = outer.level + (tag == "blockquote" and self._is_quotation(attributes))
        kept = tag == "pre" or outer.preformatted or "white-space:pre" in attributes.get("style", "").replace(" ", "")
        aside = outer.aside or (tag if tag in ("style", "script", "title", "xml") else None)
        self._open.append(_Open(tag, look, level, kept, spaced, aside, link))

    def end(self, tag: str) -> None:
        if len(self._open) == 1:
            return
        closing = self._open[-1]
        if closing.tag in _BLOCKS and not closing.look.unseen:
            self._end_line(spaced=closing.spaced)
        elif closing.tag in _BLOCKS or closing.tag == "td":
            self._hidden.append(" ")
        if closing.link:
            self.page.links.append((closing.link, "".join(self._label)))
        if self._aside:
            self.page.remarks.append("".join(self._aside))
            self._aside = []
        self._open.pop()

    def data(self, text: str) -> None:
        inside = self._open[-1]
        if inside.aside:
            if inside.aside != "style":
                self._aside.append(text)
        elif inside.look.unseen:
            self._hidden.append(text)
        else:
            if len(self._label) < 20:
                self._label.append(text)
            if self._hidden[-1:] not in ([], [" "]):
                self._hidden.append(" ")
            self._tint(inside.look.ink, text)
            first, *rest = text.split("\n") if inside.preformatted else [text]
            self._words.append(first)
            for line in rest:
                self._end_line(always=True)
                self._words.append(line)

    def comment(self, text: str) -> None:
        if "<v:textbox" in text or not text.startswith(("[if gte mso", "[if !", "[endif", "?")):
            self.page.remarks.append(_TAG.sub(" ", text))

    def close(self) -> None:
        self._end_line()

    def _tint(self, ink: str, text: str) -> None:
        if ink != self._ink and self._tinted:
            self.page.coloured.append((self._ink, "".join(self._tinted)))
            self._tinted = []
        self._ink = ink
        if ink:
            self._tinted.append(text)

    def _note(self, tag: str, attributes: Mapping[str, Any]) -> None:
        self.page.remarks += [attributes[name] for name in ("alt", "title", "value") if attributes.get(name)]
        if tag == "meta" and attributes.get("name", "").lower() in ("author", "description", "keywords"):
            self.page.remarks.append(attributes.get("content", ""))
        if tag == "img" and attributes.get("src", "").startswith("data:"):
            self.page.pictures.append(attributes["src"])

    def _is_quotation(self, attributes: Mapping[str, Any]) -> bool:
        """A plain blockquote is the indent button, with which a lawyer sets out her own terms."""
        marks = f"{attributes.get('type', '')} {attributes.get('class', '')} {attributes.get('id', '')}"
        if _QUOTE_CLASSES.search(marks) or "cite" in attributes or _BAR.search(attributes.get("style", "")):
            return True
        before = next((line.text for line in reversed(self.page.lines[-4:]) if line.text), "")
        return before.endswith("wrote:") and "@" in before

    def _end_line(self, *, always: bool = False, spaced: bool = False) -> None:
        self._tint("", "")
        level, lines = self._open[-1].level, self.page.lines
        text = _SPACE.sub(" ", "".join(self._words)).strip(" ")
        self._words = []
        if text or always:
            line = unmarked(text)
            lines.append(Line(line.text.strip().removesuffix(" |"), level + line.level))
        if spaced and lines and lines[-1].text:
            lines.append(Line("", lines[-1].level))
        if self._hidden:
            if hidden := "".join(self._hidden).strip():
                self.page.hidden.append(hidden)
            self._hidden = []
