"""Build an ONNX graph from base weights and an adapter, with no PyTorch. Matrices are stored in eight bits."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
ADAPTER_SCALE = 2.0
BLOCK = 64
_MIXING = np.array([[(-1) ** (i & j).bit_count() for i in range(BLOCK)] for j in range(BLOCK)], np.float32) / 8


class Graph:
    width: int
    heads: int
    epsilon: float
    has_outliers = False

    def __init__(self, base: Mapping[str, Array], adapter: Mapping[str, Array]) -> None:
        self.base, self.adapter = base, adapter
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
        return self.node("LayerNormalization", x, scale, shift, epsilon=self.epsilon)

    def dense(self, name: str, x: str, *, exact: bool = False) -> str:
        matrix, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        if f"{name}.up" in self.adapter:
            up, down = (self.adapter[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
            matrix = matrix + ADAPTER_SCALE * up @ down
        if exact:
            return self.node("Add", self.node("MatMul", x, np.ascontiguousarray(matrix.T)), bias)
        if self.has_outliers:
            matrix = (matrix.reshape(-1, BLOCK) @ _MIXING).reshape(matrix.shape)
        # Seven bits, because processors without VNNI overflow when they multiply full bytes.
        step = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / 63
        small = np.ascontiguousarray(np.round(matrix / step[:, None]).astype(np.int8).T)
        if not self.has_outliers:
            return self.node("DynamicQuantizeMatMul", x, small, step, "", bias, domain="com.microsoft")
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
            size = self.node("Max", size, np.array(1e-20, np.float32))
            self._evened[x] = self.node("Div", mixed, size), size
        return self._evened[x]

    def gelu(self, x: str) -> str:
        return self.node("Gelu", x, domain="com.microsoft")

    def by_head(self, x: str) -> str:
        return self.node(
            "Transpose", self.node("Reshape", x, np.array([-1, self.heads, self.width // self.heads])), perm=[1, 0, 2]
        )

    def against(self, left: str, right: str, spread: int) -> str:
        return self.node("FusedMatMul", left, right, transB=1, alpha=spread**-0.5, domain="com.microsoft")

    def after_attention(self, layer: str, x: str, scores: str, values: str) -> str:
        read = self.node("Transpose", self.node("MatMul", self.node("Softmax", scores), values), perm=[1, 0, 2])
        read = self.dense(f"{layer}.attention.output.dense", self.node("Reshape", read, np.array([-1, self.width])))
        x = self.norm(f"{layer}.attention.output.LayerNorm", self.node("Add", x, read))
        fed = self.dense(f"{layer}.output.dense", self.gelu(self.dense(f"{layer}.intermediate.dense", x)))
        return self.norm(f"{layer}.output.LayerNorm", self.node("Add", x, fed))

    def model(self, inputs: list[onnx.ValueInfoProto], answer: str) -> onnx.ModelProto:
        output = helper.make_tensor_value_info(answer, TensorProto.FLOAT, None)
        graph = helper.make_graph(self.nodes, "network", inputs, [output], self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)
