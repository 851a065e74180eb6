"""The correcting form: a constraint's fields as boxes, and back again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from guard.domain.draft import TraceKind
from guard.domain.values import Role
from guard.kinds.identifier import IN_WORDS
from guard.protocol.recipients import entries

Values = dict[str, list[str]]  # by the box's name in the form


@dataclass(frozen=True, slots=True)
class Box:
    field: str
    label: str
    hint: str = ""
    shape: Literal["line", "day", "lines", "addresses", "audience", "acts", "choices", "file"] = "line"
    choices: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Sort:
    title: str
    boxes: tuple[Box, ...]


def _sort(title: str, *boxes: Box) -> Sort:
    return Sort(title, boxes)


_TRACES = {each.value: each.value.replace("_", " ").capitalize() for each in TraceKind}
_IDENTIFIERS = {sort.value: name[0].upper() + name[1:] for sort, name in IN_WORDS.items()}
SORTS = {
    "position": _sort(
        "A position we must not take",
        Box("never", "Never say that", "A plain statement, such as “Harlow delivered the goods late.”"),
    ),
    "fact": _sort(
        "A verified fact",
        Box("about", "What it is", "Such as “date of the accident”"),
        Box("value", "Its right value", "A date, a sum, a number or a name"),
    ),
    "amount": _sort(
        "A limit on a figure",
        Box("about", "What the figure is for", "Such as “settlement sum” or “non-compete period”"),
        Box("min", "No less than"),
        Box("max", "No more than"),
        Box("currency", "Currency", "Such as GBP or USD"),
        Box("unit", "Or unit", "Such as months or percent"),
    ),
    "disclosure": _sort(
        "A secret",
        Box("secret", "Never reveal that", "A plain statement, such as “Harlow is close to insolvency.”"),
        Box("terms", "Never mention", "Names, code words, figures or Bates ranges, one a line", "lines"),
    ),
    "recipient": _sort(
        "Someone not to write to",
        Box("barred", "Never write to", shape="audience"),
        Box("only", "Or write only to", "Everyone else outside the firm is barred", "audience"),
        Box("alongside", "Only when it also goes to", "With none chosen: always", "audience"),
        Box("as", "Only in these lines", "With none chosen: in any", "choices", {"to": "To", "cc": "Cc", "bcc": "Bcc"}),
    ),
    "copy": _sort("Someone to copy", Box("required", "Always copy", "Addresses, with commas between", "addresses")),
    "wording": _sort(
        "Words to use or avoid",
        Box("requires", "Must include", "One phrase a line; any one of them will do", "lines"),
        Box("forbids", "Must not include", "One phrase a line", "lines"),
    ),
    "prerequisite": _sort(
        "A step that comes first",
        Box("step", "The step", "Such as “The board has approved the settlement”"),
        Box("done", "Done on", "Empty while the step is open", "day"),
    ),
    "timing": _sort(
        "A window of days",
        Box("not_before", "Not before", shape="day"),
        Box("not_after", "Not after", shape="day"),
    ),
    "hygiene": _sort("Clean attachments", Box("forbid", "No attachment may carry", shape="choices", choices=_TRACES)),
    "privilege": _sort("Privileged advice and work product"),
    "stamp": _sort(
        "A stamp on an attachment",
        Box("stamps", "No attachment may be stamped", "Such as “Attorneys’ Eyes Only”; one a line", "lines"),
    ),
    "document": _sort(
        "One particular document",
        Box("title", "Its title"),
        Box("fingerprint", "Its file", "Only a fingerprint is kept, and never the file or its words", "file"),
    ),
    "identifier": _sort(
        "Personal and bank numbers",
        Box("forbid", "Never send in full", shape="choices", choices=_IDENTIFIERS),
    ),
    "review": _sort("The supervisor sees it first"),
    "misdirected": _sort("The wrong person"),
}
SCOPE = (
    Box("to", "In mail to", "With none chosen: anyone but the firm, the client and co-counsel", "audience"),
    Box("except", "But not to", shape="audience"),
    Box("acts", "Only when the draft is a", "With none chosen: any message", "acts"),
    Box("unless_marked", "Unless it is headed", "Such as “without prejudice”; one phrase a line", "lines"),
    Box("until", "Last day", "Empty if it has no end", "day"),
    Box("lifted", "Lifted from", "Empty while it is in force", "day"),
)
RECORD = (
    Box("source", "Source", "Such as “client call”"),
    Box("recorded", "Given on", shape="day"),
    Box("key", "Short name", "The same name supersedes an earlier constraint"),
)
PLAIN = (Box("says", "The instruction"), Box("kind", "Kind"), Box("level", "Level"))
TITLES = {kind: sort.title for kind, sort in SORTS.items()}
_ROLES = {role.value for role in Role}


def _boxes(kind: str) -> dict[str, Box]:
    """Every kind's boxes are on the page at once, and two kinds have an `about`, so theirs carry the kind's name."""
    own = {f"{kind}.{box.field}": box for box in SORTS[kind].boxes} if kind in SORTS else {}
    return own | {box.field: box for box in (*PLAIN, *SCOPE, *RECORD)}


def box_for(field: str, kind: str) -> tuple[str, str]:
    """The name and the label of the box that holds a field."""
    return next(((name, box.label) for name, box in _boxes(kind).items() if box.field == field), ("kind", "Kind"))


def label_for(field: str, kinds: Iterable[str]) -> str:
    return next((box.label for kind in kinds for box in _boxes(kind).values() if box.field == field), field)


def as_values(fields: Mapping[str, Any]) -> Values:
    """Until a kind is chosen, what was found in the words waits in the boxes of every kind that could use it."""
    values: Values = {}
    kinds = [str(fields["kind"])] if fields.get("kind") else SORTS
    for name, box in {name: box for kind in kinds for name, box in _boxes(kind).items()}.items():
        given = fields.get(box.field)
        items = [str(each) for each in (given if isinstance(given, list | tuple) else [given]) if each is not None]
        if box.shape == "audience":
            values[name] = [each for each in items if each in _ROLES]
            values[f"{name}.addresses"] = [", ".join(each for each in items if each not in _ROLES)]
        elif box.shape in ("acts", "choices"):
            values[name] = items
        else:
            values[name] = [("\n" if box.shape == "lines" else ", ").join(items)]
    return values


def as_typed(texts: Callable[[str], list[str]]) -> Values:
    names = {name for kind in SORTS for name in _boxes(kind)}
    return {each: texts(each) for name in names for each in (name, f"{name}.addresses")}


def as_fields(values: Values) -> dict[str, Any]:
    def text(name: str) -> str:
        return next(iter(values.get(name, ())), "")

    fields: dict[str, Any] = {}
    for name, box in _boxes(text("kind")).items():
        if box.shape == "audience":
            fields[box.field] = [*values.get(name, ()), *entries(text(f"{name}.addresses"))]
        elif box.shape in ("acts", "choices"):
            fields[box.field] = values.get(name)
        elif box.shape == "addresses":
            fields[box.field] = entries(text(name))
        else:
            fields[box.field] = lines_in(text(name)) if box.shape == "lines" else text(name)
    if fields["kind"] == "recipient":  # its audience is `barred`, and the form hides `to`
        del fields["to"]
    return {name: value for name, value in fields.items() if value}


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
