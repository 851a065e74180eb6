"""Build the judging model as an ONNX graph from the base weights and our adapter, with no PyTorch.

It mirrors `training/network.py`. The graph reads one pair at a time, so that a score never depends on
what else was in a batch, and takes word vectors as input, so that their 200 MB table can stay on disk.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
LAYERS, HEADS, WIDTH, ADAPTER_SCALE = 12, 12, 768, 2.0
BLOCK = 64
_MIXING = np.array([[(-1) ** (i & j).bit_count() for i in range(BLOCK)] for j in range(BLOCK)], np.float32) / 8


class _Builder:
    def __init__(self, base: Mapping[str, Array], adapter: Mapping[str, Array], *, exact: bool) -> None:
        self.base, self.adapter, self.exact = base, adapter, exact
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._evened: dict[str, tuple[str, str]] = {}

    def weight(self, name: str) -> Array:
        return (self.base[name] if name in self.base else self.base[f"deberta.{name}"]).astype(np.float32)

    def node(self, op: str, *inputs: str | Array, **attributes: Any) -> str:
        names = []
        for each in inputs:
            if not isinstance(each, str):
                self.constants.append(numpy_helper.from_array(each, f"c{len(self.constants)}"))
            names.append(each if isinstance(each, str) else self.constants[-1].name)
        self.nodes.append(helper.make_node(op, names, [f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def norm(self, name: str, x: str) -> str:
        scale, shift = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", x, scale, shift, epsilon=1e-7)

    def dense(self, name: str, x: str, *, exact: bool = False) -> str:
        matrix, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        if f"{name}.up" in self.adapter:
            up, down = (self.adapter[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
            matrix = matrix + ADAPTER_SCALE * up @ down
        if exact or self.exact:
            return self.node("Add", self.node("MatMul", x, np.ascontiguousarray(matrix.T)), bias)
        matrix = (matrix.reshape(-1, BLOCK) @ _MIXING).reshape(matrix.shape)
        # Seven bits, because processors without VNNI overflow when they multiply full bytes.
        step = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / 63
        small = np.ascontiguousarray(np.round(matrix / step[:, None]).astype(np.int8).T)
        evened, size = self.evened(x, matrix.shape[1])
        product = self.node("DynamicQuantizeMatMul", evened, small, step, domain="com.microsoft")
        return self.node("Add", self.node("Mul", product, size), bias)

    def evened(self, x: str, width: int) -> tuple[str, str]:
        """DeBERTa has a few huge activations, and in plain eight bits they drown the rest and change its answers.

        An orthogonal mix, undone in the weights, spreads them out; then each token is scaled by its own size.
        """
        if x not in self._evened:
            mixed = self.node("MatMul", self.node("Reshape", x, np.array([-1, BLOCK])), _MIXING)
            mixed = self.node("Reshape", mixed, np.array([-1, width]))
            size = self.node("ReduceMax", self.node("Abs", mixed), axes=[1])
            self._evened[x] = self.node("Div", mixed, size), size
        return self._evened[x]

    def gelu(self, x: str) -> str:
        return self.node("Gelu", x, domain="com.microsoft")

    def by_head(self, x: str) -> str:
        return self.node("Transpose", self.node("Reshape", x, np.array([-1, HEADS, 64])), perm=[1, 0, 2])

    def positions(self, name: str) -> str:
        table = self.weight("encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + 1e-7)
        table = table * self.weight("encoder.LayerNorm.weight") + self.weight("encoder.LayerNorm.bias")
        projected = table @ self.weight(f"{name}.weight").T + self.weight(f"{name}.bias")
        by_head = np.ascontiguousarray(projected.reshape(-1, HEADS, 64).transpose(1, 0, 2))
        return self.node("Gather", by_head.astype(np.float32), "rows", axis=1)

    def against(self, left: str, right: str) -> str:
        return self.node("FusedMatMul", left, right, transB=1, alpha=1 / math.sqrt(64 * 3), domain="com.microsoft")

    def first(self, x: str, axis: int) -> str:
        return self.node("Slice", x, np.array([0]), np.array([1]), np.array([axis]))

    def layer(self, n: int, x: str, offsets_turned: str) -> str:
        name, last = f"encoder.layer.{n}", n == LAYERS - 1
        asking, offsets = (self.first(x, 0), self.first("offsets", 1)) if last else (x, "offsets")
        q, k, v = (
            self.by_head(self.dense(f"{name}.attention.self.{part}_proj", source))
            for part, source in (("query", asking), ("key", x), ("value", x))
        )
        at_key = self.against(q, self.positions(f"{name}.attention.self.key_proj"))
        at_query = self.against(k, self.positions(f"{name}.attention.self.query_proj"))
        turned = self.first(offsets_turned, 2) if last else offsets_turned
        scores = self.node(
            "Sum",
            self.against(q, k),
            self.node("GatherElements", at_key, offsets, axis=2),
            self.node("Transpose", self.node("GatherElements", at_query, turned, axis=2), perm=[0, 2, 1]),
        )
        read = self.node("Transpose", self.node("MatMul", self.node("Softmax", scores), v), perm=[1, 0, 2])
        read = self.dense(f"{name}.attention.output.dense", self.node("Reshape", read, np.array([-1, WIDTH])))
        x = self.norm(f"{name}.attention.output.LayerNorm", self.node("Add", asking, read))
        fed = self.dense(f"{name}.output.dense", self.gelu(self.dense(f"{name}.intermediate.dense", x)))
        return self.norm(f"{name}.output.LayerNorm", self.node("Add", x, fed))


def write_graph(base: Mapping[str, Array], adapter: Mapping[str, Array], path: Path, *, exact: bool = False) -> None:
    build = _Builder(base, adapter, exact=exact)
    x = build.norm("embeddings.LayerNorm", "words")
    offsets_turned = build.node("Transpose", "offsets", perm=[0, 2, 1])
    for n in range(LAYERS):
        x = build.layer(n, x, offsets_turned)
    pooled = build.gelu(build.dense("pooler.dense", x, exact=True))
    matrix, bias = (
        adapter.get(name, base[name]).astype(np.float32) for name in ("classifier.weight", "classifier.bias")
    )
    answer = build.node("Softmax", build.node("Gemm", pooled, matrix, bias, transB=1))
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, ["length", WIDTH]),
        helper.make_tensor_value_info("rows", TensorProto.INT64, ["distances"]),
        helper.make_tensor_value_info("offsets", TensorProto.INT64, [HEADS, "length", "length"]),
    ]
    output = helper.make_tensor_value_info(answer, TensorProto.FLOAT, [1, 2])
    graph = helper.make_graph(build.nodes, "judge", inputs, [output], build.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), path)
