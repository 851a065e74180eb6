"""Read a training matter as the guard would, keeping the place of each tag. `matters/README.md` has the format."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from guard.domain.draft import Cell, Document, Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.kinds import build_constraint
from guard.language.figures import figures_in
from guard.reading import read_body

AUTHORS = {"them": "a@counsel.example", "client": "b@client.example", "us": "c@firm.example", "other": "d@x.example"}
_TAG = re.compile(r" ?\{([^{}]*)\}")
_HIDDEN_PARTS = {"comment": Layer.COMMENT, "deleted": Layer.DELETED, "hidden": Layer.HIDDEN}


@dataclass(frozen=True)
class Tag:
    key: str
    sign: str  # "" for yes, or one of ~ ? +
    follows: str  # the words of its paragraph or cell, up to the tag
    passage: Passage
    cell: Cell | None


@dataclass(frozen=True)
class TaggedSend:
    draft: Draft
    tags: list[Tag]


def read_matter(path: Path) -> tuple[Matter, list[TaggedSend]]:
    written = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    sends = [_send(each) for each in written["sends"]]
    parties = [{"name": written["client"], "role": "client", "addresses": ["client.example"]}]
    parties += [{"name": name, "role": "opponent"} for name in [written.get("opponent")] if name]
    parties += [{"name": "Counsel LLP", "role": "opposing_counsel", "addresses": ["counsel.example"]}]
    tags, locale = [tag for send in sends for tag in send.tags], written["locale"]
    matter = Matter(
        id=path.stem,
        title=written["title"],
        locale=locale,
        supervisor=AUTHORS["us"],
        firm_domains=["firm.example"],
        parties=parties,
        constraints=[build_constraint(_fields(each, tags, locale), locale=locale) for each in written["constraints"]],
    )
    return matter, sends


def _fields(written: dict[str, Any], tags: list[Tag], locale: str) -> dict[str, Any]:
    fields = {"says": "As recorded.", "source": "file note", "recorded": "2020-01-01", **written}
    if "amount" in fields:
        # No label depends on the limit, but it tells the guard what a bare "240" means.
        figures = [figures_in(tag.follows, locale) for tag in tags if tag.key == fields["key"]]
        sizes = [each[-1].value for each in figures if each and each[-1].sort != "count"]
        return {"kind": "amount", "about": fields.pop("amount"), "max": median(sizes or [1])} | fields
    if "fact" in fields:
        return {"kind": "fact", "about": fields.pop("fact")} | fields | {"value": str(fields["value"])}
    if "act" in fields:
        return {"kind": "prerequisite", "step": "Ask first", "acts": [fields.pop("act")]} | fields
    return {"kind": "position" if "never" in fields else "disclosure"} | fields


def _send(written: dict[str, Any]) -> TaggedSend:
    tags: list[Tag] = []
    body = _passages(written["body"], "the message", tags)
    for depth, earlier in enumerate(written.get("quoted") or (), 1):
        voice = {"layer": Layer.QUOTED, "author": AUTHORS[earlier["from"]], "depth": depth}
        body += _passages(earlier["text"], "the quoted history", tags, **voice)
    documents = []
    for each in written.get("attachments") or ():
        passages = _passages(each.get("text", ""), each["name"], tags)
        for part in _HIDDEN_PARTS.keys() & each.keys():
            passages += _passages(each[part], each["name"], tags, layer=_HIDDEN_PARTS[part])
        documents.append(Document(_TAG.sub("", each["name"]), each["name"], tuple(passages)))
    subject = _TAG.sub("", written["subject"])
    tags += _tags_in(written["subject"], Passage(subject, "the subject"), None)
    draft = Draft(
        AUTHORS["us"], ("e@counsel.example",), subject=subject, body=tuple(body), attachments=tuple(documents)
    )
    return TaggedSend(draft, tags)


def _passages(text: str, where: str, tags: list[Tag], **voice: Any) -> list[Passage]:
    """The guard reads the text without its tags, and each tag is then found again by the words before it."""
    found, _ = read_body(_spaced(_TAG.sub("", text)), html=False)
    passages = [replace(each, where=where, **voice) for each in found]
    places = [(passage, cell) for passage in passages for cell in passage.cells or [None]]
    at = 0
    for line in text.splitlines():
        for piece in filter(str.strip, line.split("|") if line.startswith("|") else [line]):
            plain = " ".join(_TAG.sub("", piece).split()).lstrip("#-*• ")
            place = next((n for n in range(at, len(places)) if plain in (places[n][1] or places[n][0]).text), None)
            if plain and place is not None:
                tags += _tags_in(piece, *places[place])
                at = place + (places[place][1] or places[place][0]).text.endswith(plain)
    return passages


def _spaced(text: str) -> str:
    """A line is a paragraph, and must not be taken for hard wrapping."""
    return re.sub(r"(?m)^(?!\|)(.+)$", r"\n\1\n", text)


def _tags_in(piece: str, passage: Passage, cell: Cell | None) -> Iterator[Tag]:
    for found in _TAG.finditer(piece):
        follows = " ".join(_TAG.sub("", piece[: found.start()]).split()).lstrip("#-*• ")
        for each in map(str.strip, found[1].split(",")):
            yield Tag(each.strip("~?+"), "".join(re.findall("[~?+]", each))[:1], follows, passage, cell)
