"""The judges' tokenizer, without the third of a second that the library takes to index all 128,000 of its pieces.

A word can be cut only into pieces that are in it, so the library is given just those, and the tokens are the same.
"""

from __future__ import annotations

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from tokenizers.models import Unigram

_START, _END, _UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
_WORDS_KEPT, _LONGEST_KEPT = 50_000, 64


def set_apart(folder: Path) -> None:
    """Takes the pieces out of a model's tokenizer.json. What is left of it cuts a text into words."""
    whole = json.loads((folder / "tokenizer.json").read_bytes())
    pieces, scores = zip(*whole["model"]["vocab"], strict=True)
    marks = {each["content"]: each["id"] for each in whole["added_tokens"]}
    about = {"pieces": pieces, "marks": marks, "longest": max(map(len, pieces))}
    (folder / "pieces.json").write_text(json.dumps(about), "ascii")
    np.save(folder / "scores.npy", np.array(scores))
    whole["model"]["vocab"] = whole["model"]["vocab"][: whole["model"]["unk_id"] + 1]
    (folder / "tokenizer.json").write_text(json.dumps(whole), "ascii")


class Pieces:
    def __init__(self, folder: Path) -> None:
        about = json.loads((folder / "pieces.json").read_bytes())
        self._marks: dict[str, int] = about["marks"]
        self._ids = {piece: at for at, piece in enumerate(about["pieces"])}
        self._longest: int = about["longest"]
        self._scores = np.load(folder / "scores.npy")
        self._lowest = float(self._scores.min())  # what an unknown letter costs is reckoned from this
        self._words = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._kept = lru_cache(_WORDS_KEPT)(self._of_word)

    def of_pair(self, first: str, second: str, most: int) -> list[int]:
        """If there are too many, the longer text loses its end first."""
        room, ours, theirs = most - 3, self._of_text(first, most), self._of_text(second, most)
        for_shorter = min(len(ours), len(theirs), room // 2)
        for_first = for_shorter if len(ours) <= len(theirs) else room - for_shorter
        start, end = self._marks[_START], self._marks[_END]
        return [start, *ours[:for_first], end, *theirs[: room - for_first], end]

    def _of_text(self, text: str, enough: int) -> list[int]:
        ids: list[int] = []
        for word in self._words.encode(text, add_special_tokens=False).tokens:
            ids += self._kept(word) if len(word) <= _LONGEST_KEPT else self._of_word(word)
            if len(ids) >= enough:
                break
        return ids

    def _of_word(self, word: str) -> tuple[int, ...]:
        if word in self._marks:
            return (self._marks[word],)
        parts = {word[at : at + n] for n in range(1, min(len(word), self._longest) + 1) for at in range(len(word))}
        known = [(each, float(self._scores[self._ids[each]])) for each in parts & self._ids.keys()]
        model = Unigram([("", self._lowest), *known], 0, False)
        return tuple(self._ids.get(each.value, self._marks[_UNKNOWN]) for each in model.tokenize(word))
