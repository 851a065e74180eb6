"""Run the prepared models under ONNX Runtime."""

from __future__ import annotations

import hashlib
import math
import threading
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from guard.models.pieces import Pieces
from guard.models.question import Question

LONGEST_PAIR = 384  # tokens

_LOADING = threading.Lock()
_PIECES: dict[bytes, Pieces] = {}


def session_at(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # for the Windows builds that ignore ORT_DISABLE_TELEMETRY
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the reader runs one question on each core
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def tokenizer_at(path: Path, longest: int) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.enable_truncation(longest)
    return tokenizer


def _pieces_in(folder: Path) -> Pieces:
    """The three judges have the same ones."""
    key = hashlib.sha256((folder / "pieces.json").read_bytes()).digest()
    with _LOADING:
        if key not in _PIECES:
            _PIECES[key] = Pieces(folder)
        return _PIECES[key]


def encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


class OnnxEmbedder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = tokenizer_at(folder / "tokenizer.json", 160)
        self._session = session_at(folder / "network.onnx")

    def __call__(self, text: str) -> NDArray[np.float32]:
        ids = np.array(self._tokenizer.encode(encodable(text)).ids, dtype=np.int64)
        feed = {"tokens": ids, "places": np.arange(len(ids), dtype=np.int64)}
        mean: NDArray[np.float32] = self._session.run(None, feed)[0].mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))


class OnnxJudge:
    def __init__(self, folder: Path) -> None:
        self._pieces = _pieces_in(folder)
        self._session = session_at(folder / "network.onnx")
        self._words = np.load(folder / "words.npy", mmap_mode="r")

    def __call__(self, question: Question) -> float:
        ids = self._pieces.of_pair(encodable(question.passage), encodable(question.statement), LONGEST_PAIR)
        length, steps = len(ids), np.arange(len(ids), dtype=np.int64)
        # DeBERTa tells distances apart exactly up to 128 tokens, and on a log scale beyond.
        distance = np.arange(1 - length, length, dtype=np.int64)
        far = np.ceil(np.log(np.maximum(np.abs(distance), 128) / 128) / math.log(511 / 128) * 127) + 128
        feed = {
            "words": self._words[ids].astype(np.float32),
            "rows": np.where(np.abs(distance) <= 128, distance, far.astype(np.int64) * np.sign(distance)) + 256,
            "offsets": (steps[:, None] - steps[None, :] + length - 1)[None],
        }
        return float(self._session.run(None, feed)[0][0, 0])
