"""The numbers that an OpenDocument file shows on its list items and headings."""

from __future__ import annotations

from guard.reading.office.numbering import whole
from guard.reading.office.package import Element, attribute, local
from guard.reading.structure.numbers import BULLETS, plain, written

_DEEPEST = 10


class Lists:
    def __init__(self, roots: list[Element]) -> None:
        self._styles = {
            attribute(style, "name"): {whole(attribute(level, "level"), 1): level for level in style if local(level)}
            for root in roots
            for style in root.iter("{*}list-style", "{*}outline-style")
        }
        self._counts: dict[str, dict[int, int]] = {}

    def number(self, paragraph: Element) -> str:
        """Counts as it is asked, so it must see every paragraph once and in order."""
        item = paragraph.getparent()
        if local(item) != "list-item" or paragraph.getprevious() is not None:
            outline = whole(attribute(paragraph, "outline-level"), 0)
            return self._next("Outline", outline, "") if outline and local(item) != "list-header" else ""
        lists = list(paragraph.iterancestors("{*}list"))
        if not lists:
            return ""
        name, own = attribute(lists[-1], "style-name"), lists[0]
        goes_on = attribute(own, "continue-numbering") == "true" or attribute(own, "continue-list")
        if len(lists) == 1 and item.getprevious() is None and not goes_on:
            self._counts.pop(name, None)
        return self._next(name, len(lists), attribute(item, "start-value"))

    def _next(self, name: str, depth: int, start: str) -> str:
        levels = self._styles.get(name, {})
        if depth > _DEEPEST or (level := levels.get(depth)) is None:
            return ""
        if local(level).endswith(("bullet", "image")):
            return BULLETS[(depth - 1) % len(BULLETS)]
        if not attribute(level, "num-format"):
            return ""
        counts = self._counts[name] = {at: n for at, n in self._counts.get(name, {}).items() if at <= depth}
        counts[depth] = whole(start, counts.get(depth, whole(attribute(level, "start-value"), 1) - 1) + 1)
        shown = range(max(1, depth + 1 - whole(attribute(level, "display-levels"), 1)), depth + 1)
        parts = (written(counts.get(at, 1), attribute(levels.get(at, level), "num-format")) for at in shown)
        return plain(attribute(level, "num-prefix")[:30] + ".".join(parts) + attribute(level, "num-suffix")[:30])
