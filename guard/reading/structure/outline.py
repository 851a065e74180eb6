"""Gives each passage its heading, number, lead-in and response. It goes by layout, and knows no format."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from guard.domain.draft import Layer, Passage
from guard.reading.structure.answers import Part, exchanges, shortened
from guard.reading.structure.blocks import in_capitals
from guard.reading.structure.labels import answer_within, label_of
from guard.reading.structure.lists import Lists
from guard.reading.structure.numbers import typed_number

_COUNTED = re.compile(r"(?:paragraph|page|row) \d+$")
_MAIL_FIELD = re.compile(r"(?:from|to|b?cc|sent|date|subject): ", re.I)
_GREETING = re.compile(r"(?:dear|hi|hello)\b.{0,40}$|.{1,30},$", re.I)


def outlined(passages: Sequence[Passage]) -> list[Passage]:
    """Each voice is read apart: a footnote, a deletion or a quoted line does not break into the text around it."""
    voices: defaultdict[Hashable, list[int]] = defaultdict(list)
    for at, each in enumerate(passages):
        if each.layer is not Layer.PROPERTIES and not each.running:
            voices[each.layer, each.author, each.depth, _COUNTED.sub("", each.where)].append(at)
    result = list(passages)
    for places in voices.values():
        for at, passage in zip(places, _one_voice([passages[at] for at in places]), strict=True):
            result[at] = passage
    return result


def _one_voice(run: list[Passage]) -> Iterator[Passage]:
    parts = list(_parts(run))
    responses, requests = dict[int, str](), set[int]()
    for request, answer in exchanges(parts):
        responses |= dict.fromkeys(request, shortened(" ".join(parts[at].text for at in answer)))
        requests.add(request.start)
    lists, section, labelled, table = Lists(), "", "", None
    for at, (passage, (text, label, is_heading, number)) in enumerate(zip(run, parts, strict=True)):
        if at in requests or (label and not label.answers):
            labelled = ""
        heading, lead_in = labelled or section, ""
        if passage.cells:
            table = lists.introduction() if table is None else table
            lead_in = passage.lead_in or table
        elif is_heading and label:
            labelled = text
            lists.paragraph("")
        elif is_heading:
            section, labelled = text, ""
            lists.close()
            lists.paragraph(text if text.endswith(":") else "")
        elif number and not label:
            lead_in = lists.item(number, text)
        else:
            lists.paragraph("" if _MAIL_FIELD.match(text) or _GREETING.match(text) else text)
        if not passage.cells:
            table = None
        response = responses.get(at) or ("" if label and label.answers else shortened(answer_within(text)))
        if heading or number or lead_in or response or is_heading != passage.is_heading:
            yield replace(
                passage, is_heading=is_heading, heading=heading, number=number, lead_in=lead_in, response=response
            )
        else:
            yield passage


def _parts(run: list[Passage]) -> Iterator[Part]:
    asked = ""  # the first letter of the label of a request that waits for its answer
    awaited = False  # the passage above was a label and no more
    for at, passage in enumerate(run):
        text = passage.text
        number, rest = ("", text) if passage.cells else typed_number(text)
        label = None if passage.cells and passage.is_heading else label_of(text) or (label_of(rest) if number else None)
        if label and label.answers and not label.certain:
            lettered = text[0] == "A" and not text[1:2].isalpha()
            after_item = at > 0 and label.alone and bool(run[at - 1].number or typed_number(run[at - 1].text)[0])
            label = label if (asked == "Q" if lettered else asked or after_item) else None
        if label:
            asked = "" if label.answers else text[0].upper()
            is_heading = label.alone and not passage.cells
            number = label.number or (number if number[:1].isdigit() else "")
        elif passage.cells:
            is_heading = passage.is_heading
        else:
            # "DENIED" under "RESPONSE:" is the answer, and an item in capitals is an item.
            capitals = at + 1 < len(run) and in_capitals(text) and (not number or number[0].isalnum())
            is_heading = (passage.is_heading or capitals) and not awaited
        awaited = bool(label and label.alone)
        yield Part(text, label, is_heading, passage.number or number)
