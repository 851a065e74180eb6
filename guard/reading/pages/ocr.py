"""Reads a picture's words with RapidOCR, whose models come in its wheel."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageOps

from guard.reading.pages.layout import Line

ILLEGIBLE = "has writing that could not be made out"
LONGEST_SIDE = 2000
_SURE, _PLAUSIBLE = 0.8, 0.5


class Recognised(NamedTuple):
    lines: list[Line]
    legible: bool  # false for handwriting, a very poor scan or a script that the model does not know


class _Box(NamedTuple):
    line: Line
    score: float
    upright: bool
    slope: float


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    threads = min(os.cpu_count() or 1, 4)
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.text_score": 0.0,
            "Global.use_cls": False,  # it turns good lines over; the whole page is turned instead
            "Det.limit_type": "max",
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
    )


def recognise(picture: Image.Image) -> Recognised:
    picture = picture.convert("RGB")
    paper = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    if not (inked := ImageChops.difference(picture, paper).point(lambda value: 255 * (value > 24)).getbbox()):
        return Recognised([], True)
    if picture.height > 3 * picture.width and picture.height > LONGEST_SIDE:
        return _in_slices(picture)
    # The time goes with the area, and a letterhead leaves most of its page blank.
    top, picture = inked[1] * min(1, LONGEST_SIDE / max(picture.size)), picture.crop(inked)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture = ImageOps.expand(picture, 16, paper.getpixel((0, 0)))  # type: ignore[arg-type]
    boxes = _boxes(picture)
    sideways = sum(not box.upright for box in boxes) > len(boxes) / 2
    if sideways or (_quality(boxes) < 0.7 and len(boxes) > 1):
        for angle in (90, 270) if sideways else (180,):
            turned = _boxes(picture.rotate(angle, expand=True))
            if _quality(turned) > _quality(boxes) - 0.05 * sideways:
                boxes, sideways = turned, False
                if _quality(boxes) > 0.9:
                    break
    doubtful = sum(_length(box) for box in boxes if not _is_read(box))
    legible = doubtful < 25 or _quality(boxes) > 0.7
    lines = _lines([box for box in boxes if box.score >= _PLAUSIBLE and box.line.text])
    return Recognised([replace(line, base=line.base + top) for line in lines], legible)


def _in_slices(picture: Image.Image) -> Recognised:
    """A long screenshot or receipt, which would be too small to read if it were shrunk to fit."""
    step = max(picture.width * 2, 1000)
    slices = [
        recognise(picture.crop((0, top, picture.width, min(picture.height, top + step + 80))))
        for top in range(0, picture.height, step)
    ]
    return Recognised([line for each in slices for line in each.lines], all(each.legible for each in slices))


def _boxes(picture: Image.Image) -> list[_Box]:
    result = _engine()(np.asarray(picture)[:, :, ::-1].copy())
    if getattr(result, "txts", None) is None or getattr(result, "boxes", None) is None:
        return []
    boxes = []
    for corners, text, score in zip(result.boxes.tolist(), result.txts, result.scores, strict=True):
        (left, top), (right, top_right), _, (_, bottom) = corners
        line = Line(text.strip(), left, right, bottom, max(1.0, bottom - top))
        boxes.append(_Box(line, float(score), right - left > 0.6 * line.size, (top_right - top) / max(1, right - left)))
    return boxes


def _length(box: _Box) -> float:
    """In heights of its line."""
    sides = sorted((max(1.0, box.line.right - box.line.left), box.line.size))
    return sides[1] / sides[0]


def _is_read(box: _Box) -> bool:
    # In a script that it does not know, the model is sure of a few stray marks and drops the rest.
    return box.score >= _SURE and len(box.line.text) >= 0.6 * _length(box)


def _quality(boxes: list[_Box]) -> float:
    return sum(_length(box) for box in boxes if _is_read(box)) / (sum(map(_length, boxes)) or 1)


def _lines(boxes: list[_Box]) -> list[Line]:
    """Boxes that sit side by side are one line, once the page's tilt is taken out."""
    long = [box for box in boxes if _length(box) > 6] or boxes
    tilt = float(np.median([box.slope for box in long])) if long else 0
    size = float(np.median([box.line.size for box in long])) if long else 0
    rows: list[list[Line]] = []
    for box in boxes:
        box.line.base -= tilt * box.line.left + box.line.size / 2
    for line in sorted((box.line for box in boxes), key=lambda line: line.base):
        if rows and line.base - rows[-1][0].base < 0.45 * min(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    lines = []
    for row in rows:
        row.sort(key=lambda line: line.left)
        # A box's height depends on the letters in it, so only a clear difference is a change of size.
        own = max(line.size for line in row)
        text = " ".join(line.text for line in row)
        lines.append(Line(text, row[0].left, row[-1].right, row[0].base, size if 0.6 < own / size < 1.5 else own))
    return lines
