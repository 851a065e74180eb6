"""Run the prepared model that reads instructions, and search for its likeliest forms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from guard.language.terms import folded
from guard.models.notation import NO_INSTRUCTION, in_full, prompt
from guard.models.onnx_models import encodable, session_at, tokenizer_at
from guard.models.protocols import Written
from guard.models.spelling import Spelling
from guard.models.t5_layout import HEADS, LAYERS, WIDTH, buckets

LONGEST_WORDS, LONGEST_FORMS = 384, 128  # tokens
BEAMS, CHOICES = 5, 8
FAINT = 0.02  # a form with less than this share of the best one's chance is given up
UNSEEN = 0.25  # the forms that were given up are mostly other wordings, so they count against the rest only so far
WORTH_WRITING = 0.3  # mail with less chance than this of holding an instruction is not read on
_END, _UNKNOWN = 1, 2
_WORDING = re.compile(r":[^|•]*")
_SIGNS = {"<": " less than ", "≤": " at most ", "≥": " at least ", "₹": "INR ", "¥": "JPY ", "~": "about "}


@dataclass(frozen=True, slots=True)
class _Beam:
    tokens: tuple[int, ...]
    rows: tuple[int, ...]  # where the keys and values of its tokens are kept
    chance: float
    outline: str = ""  # its kinds and fields, without their wording


class OnnxWriter:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = tokenizer_at(folder / "tokenizer.json", LONGEST_WORDS)
        self._encoder, self._decoder = (session_at(folder / f"{side}.onnx") for side in ("encoder", "decoder"))
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._positions = {side: np.load(folder / f"{side}.npy").T for side in ("encoder", "decoder")}
        self._nothing = self._tokenizer.encode(NO_INSTRUCTION).ids[0]

    def __call__(self, words: str, recorded: Sequence[str] | None) -> list[Written]:
        spelt = {word: self._spelt(word) for word in re.findall(r"\w+|[^\w\s]", encodable(words))}
        words = re.sub(r"\w+|[^\w\s]", lambda found: spelt[found[0]], encodable(words))
        as_given = {plain: word for word, plain in spelt.items() if plain.isalnum()}
        tokens = self._tokenizer.encode(encodable(prompt(words, recorded))).ids
        nothing, found = self._search(tokens, Spelling(words), is_mail=recorded is not None)
        seen = sum(each.chance for each in found) ** (1 - UNSEEN)
        texts = (re.sub(r"\w+", lambda word: as_given.get(word[0], word[0]), self._text(e.tokens)) for e in found)
        chances = ((1 - nothing) * each.chance / seen for each in found)
        written = [Written(in_full(text, recorded), chance) for text, chance in zip(texts, chances, strict=True)]
        return sorted(written + [Written(NO_INSTRUCTION, nothing)] * bool(nothing), key=lambda each: -each.chance)

    def _spelt(self, word: str) -> str:
        """In letters that the model has: it could not copy "Łukasz"."""
        if _UNKNOWN not in self._tokenizer.encode(word).ids:
            return word
        plain = folded(word).capitalize() if word[0].isupper() else folded(word)
        return _SIGNS.get(word, plain)

    def _text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def _sources(self, tokens: list[int]) -> dict[str, NDArray[np.float32]]:
        bias = np.ascontiguousarray(self._positions["encoder"][:, buckets(len(tokens), "encoder")])
        read = self._encoder.run(None, {"words": self._words[tokens].astype(np.float32), "bias": bias})[0]
        by_head = np.ascontiguousarray(read.reshape(len(tokens), 2 * LAYERS, HEADS, -1).transpose(1, 2, 0, 3))
        return {f"source{n}": each for n, each in enumerate(by_head)}

    def _search(self, tokens: list[int], spelling: Spelling, *, is_mail: bool) -> tuple[float, list[_Beam]]:
        """A beam search. The beams share one store of keys and values, in which each sees only its own past.

        For mail, the first token gives the chance that there is no instruction, and the search supposes that there is
        one. Otherwise "none", which has one spelling, would outweigh an instruction that has many.
        """
        sources, used, nothing = self._sources(tokens), 0, 0.0
        past = np.empty((2 * LAYERS, BEAMS * LONGEST_FORMS, WIDTH), np.float32)
        distances = buckets(LONGEST_FORMS, "decoder")
        beams, whole = [_Beam((0,), (), 1.0)], list[_Beam]()
        for step in range(LONGEST_FORMS):
            beams = [replace(each, rows=(*each.rows, used + n)) for n, each in enumerate(beams)]
            bias = np.full((HEADS, len(beams), used + len(beams)), -1e9, np.float32)
            for n, each in enumerate(beams):
                bias[:, n, each.rows] = self._positions["decoder"][:, distances[step, : step + 1]]
            feed = {"words": self._words[[each.tokens[-1] for each in beams]].astype(np.float32), "bias": bias}
            answer = self._decoder.run(None, feed | sources | {f"past{n}": e[:used] for n, e in enumerate(past)})[0]
            kept, logits = np.split(answer, [2 * LAYERS * WIDTH], axis=1)
            past[:, used : used + len(beams)] = kept.reshape(len(beams), -1, WIDTH).transpose(1, 0, 2)
            used += len(beams)
            if is_mail and not step:
                if (nothing := float(_chances(logits[0])[self._nothing])) > 1 - WORTH_WRITING:
                    break
                logits[0, self._nothing] = -np.inf
            if not step:  # the chance of an opening that the words rule out passes to the others
                likeliest = np.argpartition(logits[0], -CHOICES)[-CHOICES:].tolist()
                logits[0, [e for e in likeliest if not spelling.allows(self._text([e]), is_whole=False)]] = -np.inf
            longer = [more for pair in zip(beams, logits, strict=True) for more in self._longer(*pair, spelling)]
            whole = _likeliest(whole + [each for each in longer if each.tokens[-1] == _END], 2 * BEAMS)
            beams = _likeliest([each for each in longer if each.tokens[-1] != _END], BEAMS)
            if not (beams := [each for each in beams if not whole or each.chance > FAINT * whole[0].chance]):
                break
        return nothing, whole

    def _longer(self, beam: _Beam, logits: NDArray[np.float32], spelling: Spelling) -> list[_Beam]:
        chances, found = _chances(logits), list[_Beam]()
        for token in sorted(np.argpartition(chances, -CHOICES)[-CHOICES:].tolist(), key=lambda each: -chances[each]):
            tokens, chance = (*beam.tokens, token), beam.chance * float(chances[token])
            if found and chance < FAINT * found[0].chance:
                break
            if token not in {0, _UNKNOWN} and spelling.allows(text := self._text(tokens), is_whole=token == _END):
                found.append(_Beam(tokens, beam.rows, chance, _WORDING.sub(":", text) + "." * (token == _END)))
        return _in_place_of(found, beam.chance) if beam.outline.endswith(":") else found


def _chances(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    weights: NDArray[np.float32] = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights


def _likeliest(beams: list[_Beam], most: int) -> list[_Beam]:
    ranked = sorted(beams, key=lambda each: -each.chance)
    kept = [each for each in ranked[:most] if each.chance > FAINT * ranked[0].chance]
    totals = {one.outline: sum(each.chance for each in beams if each.outline == one.outline) for one in kept}
    alike = (_in_place_of([e for e in kept if e.outline == outline], total) for outline, total in totals.items())
    return sorted(chain.from_iterable(alike), key=lambda each: -each.chance)


def _in_place_of(kept: list[_Beam], total: float) -> list[_Beam]:
    """They take over most of the chance of the other wordings, which were given up.

    Otherwise a faint form with one spelling, such as "privilege", outweighs a likely statement that has a hundred.
    """
    own = sum(each.chance for each in kept)
    return [replace(each, chance=each.chance * (total / own) ** (1 - UNSEEN)) for each in kept if own]
