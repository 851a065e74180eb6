"""Multiply by a frozen matrix in eight bits, forwards and backwards.

It is the arithmetic that the guard itself uses, and on a processor it is twice as fast as PyTorch's floats.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import onnxruntime
import torch
from onnx import TensorProto
from onnx.helper import make_tensor_value_info
from torch import Tensor

from guard.models.graph import Graph


class _Product:
    def __init__(self, matrix: Tensor, bias: Tensor) -> None:
        graph = Graph({"m.weight": matrix.contiguous().numpy(), "m.bias": bias.numpy()}, {})
        graph.has_outliers = True
        answer = graph.dense("m", "x")
        model = graph.model([make_tensor_value_info("x", TensorProto.FLOAT, ["rows", matrix.shape[1]])], answer)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # an arena for each of 200 matrices would take gigabytes
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def __call__(self, x: Tensor) -> Tensor:
        rows = np.ascontiguousarray(x.detach().reshape(-1, x.shape[-1]).numpy())
        return torch.from_numpy(self._session.run(None, {"x": rows})[0].reshape(*x.shape[:-1], -1))


class Frozen:
    def __init__(self, matrix: Tensor, bias: Tensor, *, passes_gradients: bool) -> None:
        self.forwards = _Product(matrix, bias)
        self.backwards = _Product(matrix.T, torch.zeros(matrix.shape[1])) if passes_gradients else None

    def __call__(self, x: Tensor) -> Tensor:
        return _Multiply.apply(x, self)


class _Multiply(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, frozen: Frozen) -> Tensor:
        context.frozen = frozen
        return frozen.forwards(x)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.frozen.backwards(gradient), None
