"""A case is a graph, values to feed it, and the results that it must give.

On disk it is a folder that the C++ and Java provers read too: model.pb, raw arrays, and case.tsv with

    format     1
    reference  WHO COMPUTED THE RESULTS
    tolerance  LARGEST ERROR
    input      TENSOR  DATA TYPE  COMMA-SEPARATED SHAPE  FILE
    output     TENSOR  SCALE  FILE

Outputs are float32, and an error is a difference divided by its output's scale.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

v1 = tf.compat.v1

# FP32 sums in another order differ by about 1e-6; BF16 or a wrong kernel by far more.
SMALL_TOLERANCE = 1e-4
# Rounding adds up through a deep model.
DEEP_TOLERANCE = 1e-3


class UnusableModelError(Exception):
    pass


@dataclass
class Case:
    graph: bytes
    inputs: dict[str, Any]
    outputs: dict[str, Any]
    scales: dict[str, float]
    reference: str
    tolerance: float

    def error_of(self, results: list[Any]) -> float:
        errors = []
        for (name, right), result in zip(self.outputs.items(), results):
            if np.size(result) != right.size:
                return float("inf")
            errors.append(np.max(np.abs(np.ravel(result) - right.ravel()), initial=0) / self.scales[name])
        # np.max, unlike max, lets a NaN through.
        return float(np.max(errors))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.pb").write_bytes(self.graph)
        rows: list[list[Any]] = [["format", 1], ["reference", self.reference], ["tolerance", self.tolerance]]
        for number, (name, value) in enumerate(self.inputs.items()):
            value.tofile(folder / f"input{number}.bin")
            kind, shape = tf.as_dtype(value.dtype).as_datatype_enum, ",".join(map(str, value.shape))
            rows.append(["input", name, kind, shape, f"input{number}.bin"])
        for number, (name, value) in enumerate(self.outputs.items()):
            value.astype(np.float32).tofile(folder / f"output{number}.bin")
            rows.append(["output", name, self.scales[name], f"output{number}.bin"])
        (folder / "case.tsv").write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))


def load_case(folder: Path) -> Case:
    case = Case((folder / "model.pb").read_bytes(), {}, {}, {}, "", 0)
    for line in (folder / "case.tsv").read_text().splitlines():
        key, name, *rest = line.split("\t")
        if key == "reference":
            case.reference = name
        elif key == "tolerance":
            case.tolerance = float(name)
        elif key == "input":
            values = np.fromfile(folder / rest[2], tf.as_dtype(int(rest[0])).as_numpy_dtype)
            case.inputs[name] = values.reshape([int(size) for size in rest[1].split(",") if size])
        elif key == "output":
            case.scales[name] = float(rest[0])
            case.outputs[name] = np.fromfile(folder / rest[1], np.float32)
    return case


def dense_network(shape: tuple[int, ...], widths: list[int], tolerance: float) -> Case:
    """Dense layers and a softmax, with NumPy's results. Plug-ins leave a lone op alone."""
    random = np.random.default_rng(7)
    batch = random.normal(size=shape).astype(np.float32)
    right = batch.reshape(shape[0], -1).astype(np.float64)
    with tf.Graph().as_default() as graph:
        layer = tf.reshape(v1.placeholder(tf.float32, shape, name="input"), right.shape)
        for number, width in enumerate(widths, 1):
            fan_in = right.shape[1]
            weights = random.normal(scale=fan_in**-0.5, size=(fan_in, width)).astype(np.float32)
            layer, right = tf.matmul(layer, weights), right @ weights
            if number < len(widths):
                bias = random.normal(scale=0.3, size=width).astype(np.float32)
                layer, right = tf.nn.relu(tf.nn.bias_add(layer, bias)), np.maximum(right + bias, 0)
        tf.identity(layer, name="logits")
        tf.identity(tf.nn.softmax(layer), name="output")
    outputs = {"logits:0": right, "output:0": np.exp(right) / np.exp(right).sum(axis=1, keepdims=True)}
    serialised = graph.as_graph_def().SerializeToString()
    return Case(serialised, {"input:0": batch}, outputs, dict.fromkeys(outputs, 1.0), "NumPy", tolerance)


def small_network() -> Case:
    # Its input has the shape of a batch of images, as zentf's own example demands.
    return dense_network((32, 4, 8, 3), [64, 10], SMALL_TOLERANCE)


class Session:
    """A case's graph, ready to run on the processor."""

    def __init__(self, case: Case) -> None:
        self.case = case
        with tf.Graph().as_default():
            tf.import_graph_def(v1.GraphDef.FromString(case.graph), name="")
            self.session = v1.Session(config=v1.ConfigProto(device_count={"GPU": 0}))

    def run(self) -> list[Any]:
        results: list[Any] = self.session.run(list(self.case.outputs), self.case.inputs)
        return results

    def trace(self) -> tuple[list[Any], list[str]]:
        """The results, and the types of the ops that ran."""
        trace = v1.RunMetadata()
        options = v1.RunOptions(trace_level=v1.RunOptions.SOFTWARE_TRACE)
        results = self.session.run(list(self.case.outputs), self.case.inputs, options, trace)
        labels = (node.timeline_label for cpu in trace.step_stats.dev_stats for node in cpu.node_stats)
        return results, sorted({match[1] for label in labels if (match := re.search(r"= (\w+)\(", label))})


def with_stock_results(graph: Any, inputs: dict[str, Any], outputs: list[str]) -> Case:
    """A case whose right results are those of this process, in which plug-ins must be off."""
    for node in graph.node:
        node.device = ""  # It may have been frozen on a GPU.
    case = Case(
        graph.SerializeToString(), inputs, dict.fromkeys(outputs), {}, "standard TensorFlow", DEEP_TOLERANCE
    )
    session = Session(case)
    case.outputs = dict(zip(outputs, map(np.asarray, session.run())))
    if not all(np.isfinite(value).all() for value in case.outputs.values()):
        raise UnusableModelError("its results for random input are not finite, so they cannot be compared")
    case.scales = {name: float(np.max(np.abs(value), initial=1e-6)) for name, value in case.outputs.items()}
    if case.error_of(session.run()) > case.tolerance:
        raise UnusableModelError(
            "its results differ from run to run. Freeze it for inference, without dropout"
        )
    return case


def mapped_library(name: str) -> str | None:
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        if line.endswith(f"/{name}"):
            return line[line.index("/") :]
    return None
