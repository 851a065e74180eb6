"""Tells new text from quoted history, and says who wrote each earlier message."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from guard.domain.draft import Layer, Passage
from guard.reading.body.banners import Banner, banner_at
from guard.reading.body.lines import Line
from guard.reading.found import tidy
from guard.reading.structure.blocks import Block
from guard.reading.structure.typed import with_typed

HISTORY = "the quoted history"


@dataclass(slots=True)
class _Voice:
    """One message in the thread."""

    depth: int
    author: str | None = None
    spoken: bool = False  # until it has, a second banner is about the same message


def passages_of(lines: Sequence[Line]) -> list[Passage]:
    passages, count = [], 0
    for voice, blocks in list(_by_voice(_mended(lines))):
        for block in blocks:
            text = tidy(block.text)
            if not text.strip("-_=* \u200b\ufeff"):
                continue
            count += not voice.depth
            where, layer = (HISTORY, Layer.QUOTED) if voice.depth else (f"paragraph {count}", Layer.TEXT)
            author = voice.author if voice.depth else None
            passages.append(
                Passage(
                    text,
                    where,
                    layer,
                    author,
                    voice.depth,
                    is_heading=block.is_heading,
                    number=block.number,
                    cells=block.cells,
                )
            )
    return passages


def _mended(lines: Sequence[Line]) -> list[Line]:
    """A mail program that wraps a long quoted line leaves its last words unmarked. They are not a reply."""
    mended = list(lines)
    for at in range(1, len(lines) - 1):
        before, line, after = mended[at - 1 : at + 2]
        spilt = line.text[:1].islower() and len(line.text) < 25 and 60 <= len(before.text) <= 80
        if spilt and line.level < before.level == after.level and before.text.rstrip()[-1:] not in ".?!:":
            mended[at] = line._replace(level=before.level)
    return mended


def _by_voice(lines: Sequence[Line]) -> Iterator[tuple[_Voice, list[Block]]]:
    runs = [(level, list(run)) for level, run in groupby(lines, lambda line: line.level)]
    voices = {0: _Voice(0, spoken=True)}  # who is speaking at each level of quotation
    for index, (level, whole) in enumerate(runs):
        run = [line.text.strip() for line in whole]
        if level not in voices:
            above = max(each for each in voices if each < level)
            silent = voices[above].depth and not voices[above].spoken and above == level - 1 and voices[above].author
            voices[level] = voices[above] if silent else _Voice(voices[above].depth + level - above)
        deeper = runs[index + 1][0] if index + 1 < len(runs) and runs[index + 1][0] > level else None
        last = max((at for at, line in enumerate(run) if line), default=0)
        start = at = 0
        while at < len(run):
            banner = banner_at(run, at)
            above_marks = banner is not None and deeper is not None and at + banner.length > last
            if banner is None or not (banner.certain or above_marks):
                at += 1
                continue
            yield from _said(voices[level], whole[start:at])
            voice = _introduce(voices, level, deeper if above_marks else None, banner)
            heading = run[at : at + banner.length]
            yield voice, [Block(text) for text in ([" ".join(heading)] if banner.introduces else heading)]
            start = at = at + banner.length
        yield from _said(voices[level], whole[start:])


def _said(voice: _Voice, lines: list[Line]) -> Iterator[tuple[_Voice, list[Block]]]:
    if any(line.text.strip() for line in lines):
        voice.spoken = True
        yield voice, list(with_typed([line.block or Block(line.text) for line in lines]))


def _introduce(voices: dict[int, _Voice], level: int, marked: int | None, banner: Banner) -> _Voice:
    current = voices[level]
    for each in [each for each in voices if each > level]:
        del voices[each]
    if current.spoken or (current.author and banner.author != current.author):
        current = _Voice(current.depth + 1)
    current.author = banner.author or current.author
    voices[marked or level] = current
    return current
