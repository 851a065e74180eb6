"""The networks, as ONNX graphs that mirror those in `training/`.

Each reads one text at a time, so that a score never depends on what else was in a batch.
Run as a program, this prepares one in a folder.
"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto
from onnx.helper import make_tensor_value_info as takes
from safetensors.numpy import load_file

from guard.models.graph import Array, Graph
from guard.models.pieces import set_apart


class JudgeGraph(Graph):
    """DeBERTa-v3, of any size. It takes word vectors as input, so that their large table can stay on disk."""

    epsilon = 1e-7
    has_outliers = True

    def __init__(self, base: Mapping[str, Array], adapter: Mapping[str, Array]) -> None:
        super().__init__(base, adapter)
        self.width = base["classifier.weight"].shape[1]
        self.heads = self.width // 64
        self.layers = sum(name.endswith("query_proj.weight") for name in base)

    def positions(self, name: str) -> str:
        table = self.weight("encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + 1e-7)
        table = table * self.weight("encoder.LayerNorm.weight") + self.weight("encoder.LayerNorm.bias")
        projected = table @ self.weight(f"{name}.weight").T + self.weight(f"{name}.bias")
        by_head = np.ascontiguousarray(projected.reshape(-1, self.heads, 64).transpose(1, 0, 2))
        return self.node("Gather", by_head.astype(np.float32), "rows", axis=1)

    def first(self, x: str, axis: int) -> str:
        return self.node("Slice", x, np.array([0]), np.array([1]), np.array([axis]))

    def layer(self, n: int, x: str, offsets: str, offsets_turned: str) -> str:
        name, last = f"encoder.layer.{n}", n == self.layers - 1
        asking, offsets = (self.first(x, 0), self.first(offsets, 1)) if last else (x, offsets)
        q, k, v = (
            self.by_head(self.dense(f"{name}.attention.self.{part}_proj", source))
            for part, source in (("query", asking), ("key", x), ("value", x))
        )
        at_key = self.against(q, self.positions(f"{name}.attention.self.key_proj"), 64 * 3)
        at_query = self.against(k, self.positions(f"{name}.attention.self.query_proj"), 64 * 3)
        turned = self.first(offsets_turned, 2) if last else offsets_turned
        scores = self.node(
            "Sum",
            self.against(q, k, 64 * 3),
            self.node("GatherElements", at_key, offsets, axis=2),
            self.node("Transpose", self.node("GatherElements", at_query, turned, axis=2), perm=[0, 2, 1]),
        )
        return self.after_attention(name, asking, scores, v)

    def write(self, folder: Path) -> None:
        np.save(folder / "words.npy", self.base["deberta.embeddings.word_embeddings.weight"])
        x = self.norm("embeddings.LayerNorm", "words")
        offsets = self.node("Tile", "offsets", np.array([self.heads, 1, 1]))
        offsets_turned = self.node("Transpose", offsets, perm=[0, 2, 1])
        for n in range(self.layers):
            x = self.layer(n, x, offsets, offsets_turned)
        pooled = self.gelu(self.dense("pooler.dense", x, exact=True))
        matrix, bias = (
            self.adapter.get(name, self.base[name]).astype(np.float32)
            for name in ("classifier.weight", "classifier.bias")
        )
        inputs = [
            takes("words", TensorProto.FLOAT, ["length", self.width]),
            takes("rows", TensorProto.INT64, ["distances"]),
            takes("offsets", TensorProto.INT64, [1, "length", "length"]),
        ]
        answer = self.node("Softmax", self.node("Gemm", pooled, matrix, bias, transB=1))
        _save(self.model(inputs, answer), folder)
        set_apart(folder)


class ShortlistGraph(Graph):
    """MiniLM, which is a small BERT."""

    layers, width, heads, epsilon = 6, 384, 12, 1e-12

    def write(self, folder: Path) -> None:
        places = (
            self.weight("embeddings.position_embeddings.weight")
            + self.weight("embeddings.token_type_embeddings.weight")[0]
        )
        words = self.node("Gather", self.weight("embeddings.word_embeddings.weight"), "tokens")
        x = self.norm("embeddings.LayerNorm", self.node("Add", words, self.node("Gather", places, "places")))
        for name in (f"encoder.layer.{n}" for n in range(self.layers)):
            q, k, v = (
                self.by_head(self.dense(f"{name}.attention.self.{part}", x)) for part in ("query", "key", "value")
            )
            x = self.after_attention(name, x, self.against(q, k, self.width // self.heads), v)
        inputs = [takes(name, TensorProto.INT64, ["length"]) for name in ("tokens", "places")]
        _save(self.model(inputs, x), folder)


def _save(model: onnx.ModelProto, folder: Path) -> None:
    """With the weights in a file of their own, which ONNX Runtime maps into memory and need not parse or copy."""
    onnx.save(model, folder / "network.onnx", save_as_external_data=True, location="weights.bin")
    shutil.copymode(folder / "network.onnx", folder / "weights.bin")  # or only its maker could read it


def _prepare(folder: str, weights: str, adapter: str) -> None:
    base = load_file(weights)
    graph = JudgeGraph if "classifier.weight" in base else ShortlistGraph
    graph(base, load_file(adapter) if adapter else {}).write(Path(folder))


if __name__ == "__main__":
    _prepare(*sys.argv[1:])
