"""flan-t5-base as two ONNX graphs, which mirror `training/writer.py`. Run as a program, this prepares them."""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto
from onnx.helper import make_tensor_value_info
from safetensors.numpy import load_file

from guard.models.graph import Array, Graph
from guard.models.t5_layout import EPSILON, HEADS, LAYERS, MATRICES, WIDTH, position_table


def _takes(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return make_tensor_value_info(name, TensorProto.FLOAT, shape)


class T5Graph(Graph):
    """It takes word vectors and attention biases as input, so that their tables can stay on disk."""

    width, heads, epsilon, has_outliers = WIDTH, HEADS, EPSILON, True

    def weight(self, name: str) -> Array:
        matrix, _, part = name.rpartition(".")
        published = MATRICES.get(matrix, [f"{matrix}.weight"])
        if part == "bias":
            return np.zeros(sum(len(self.base[each]) for each in published), np.float32)
        return np.concatenate([self.base[each] for each in published])

    def norm(self, name: str, x: str) -> str:
        scale = self.weight(f"{name}layer_norm.weight")
        return self.node("SimplifiedLayerNormalization", x, scale, epsilon=EPSILON, axis=-1)

    def columns(self, x: str, start: int, count: int = WIDTH) -> str:
        return self.node("Slice", x, np.array([start]), np.array([start + count]), np.array([1]))

    def attend(self, q: str, k: str, v: str, bias: str | None) -> str:
        scores = self.against(self.by_head(q), k, 1)
        weights = self.node("Softmax", self.node("Add", scores, bias) if bias else scores)
        read = self.node("Transpose", self.node("MatMul", weights, v), perm=[1, 0, 2])
        return self.node("Reshape", read, np.array([-1, WIDTH]))

    def feed(self, name: str, norm: str, x: str) -> str:
        both = self.dense(f"{name}.feed", self.norm(norm, x))
        half = len(self.base[MATRICES[f"{name}.feed"][0]])
        fed = self.node("Mul", self.gelu(self.columns(both, 0, half)), self.columns(both, half, half))
        return self.node("Add", x, self.dense(f"{name}.feed_out", fed))

    def encoder(self) -> onnx.ModelProto:
        """Gives the keys and values that each layer of the decoder looks at."""
        x = "words"
        for n in range(LAYERS):
            name, layer = f"encoder.{n}", f"encoder.block.{n}.layer"
            own = self.dense(f"{name}.own", self.norm(f"{layer}.0.", x))
            q, k, v = (self.columns(own, WIDTH * part) for part in range(3))
            read = self.attend(q, self.by_head(k), self.by_head(v), "bias")
            x = self.feed(name, f"{layer}.1.", self.node("Add", x, self.dense(f"{name}.own_out", read)))
        x = self.norm("encoder.final_", x)
        sources = self.node("Concat", *(self.dense(f"decoder.{n}.source", x) for n in range(LAYERS)), axis=1)
        return self.model([_takes("words", "length", WIDTH), _takes("bias", HEADS, "length", "length")], sources)

    def decoder(self) -> onnx.ModelProto:
        """One more token of each of several forms. Gives the new keys and values, and then the logits."""
        x, kept = "words", []
        inputs = [_takes("words", "new", WIDTH), _takes("bias", HEADS, "new", "all")]
        for n in range(LAYERS):
            name, layer = f"decoder.{n}", f"decoder.block.{n}.layer"
            inputs += [_takes(f"past{2 * n + part}", "old", WIDTH) for part in range(2)]
            inputs += [_takes(f"source{2 * n + part}", HEADS, "length", WIDTH // HEADS) for part in range(2)]
            own = self.dense(f"{name}.own", self.norm(f"{layer}.0.", x))
            q, *new = (self.columns(own, WIDTH * part) for part in range(3))
            k, v = (self.by_head(self.node("Concat", f"past{2 * n + part}", new[part], axis=0)) for part in range(2))
            kept += new
            x = self.node("Add", x, self.dense(f"{name}.own_out", self.attend(q, k, v, "bias")))
            q = self.dense(f"{name}.ask", self.norm(f"{layer}.1.", x))
            read = self.attend(q, f"source{2 * n}", f"source{2 * n + 1}", None)
            x = self.feed(name, f"{layer}.2.", self.node("Add", x, self.dense(f"{name}.ask_out", read)))
        logits = self.dense("lm_head", self.norm("decoder.final_", x))
        return self.model(inputs, self.node("Concat", *kept, logits, axis=1))


def _prepare(folder: Path, weights: str, adapter: str) -> None:
    base, learnt = load_file(weights), load_file(adapter)
    np.save(folder / "words.npy", base["shared.weight"].astype(np.float16))
    for side, build in (("encoder", T5Graph.encoder), ("decoder", T5Graph.decoder)):
        np.save(folder / f"{side}.npy", base[position_table(side)])
        onnx.save(build(T5Graph(base, learnt)), folder / f"{side}.onnx")


if __name__ == "__main__":
    _prepare(Path(sys.argv[1]), *sys.argv[2:])
