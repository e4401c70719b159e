"""Write a case (see cases.py) for a generated network or a frozen graph. Run it with plug-ins off."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

import cases
import numpy as np
import tensorflow as tf

WIDE_DEEP_COLUMNS = 26


class UnusableModelError(Exception):
    pass


def made_up_input(name: str, kind: Any, shape: list[int]) -> Any:
    random = np.random.default_rng(7)
    if name == "new_categorical_placeholder:0":
        # Wide & Deep takes pairs of a column and a category.
        pairs = [np.arange(shape[0]) % WIDE_DEEP_COLUMNS, random.integers(1000, size=shape[0])]
        values = np.stack(pairs, axis=1)
    elif kind.is_floating:
        values = random.random(shape)
    else:
        # Integers are often indices or masks, for which larger ones would be out of range.
        values = random.integers(2, size=shape)
    return np.asarray(values, kind.as_numpy_dtype)


def frozen_graph(path: Path, inputs: list[list[str]], outputs: list[str]) -> cases.Case:
    with tf.Graph().as_default() as graph:
        tf.import_graph_def(cases.v1.GraphDef.FromString(path.read_bytes()), name="")
        fed = {
            name: made_up_input(
                name, graph.get_tensor_by_name(name).dtype, [int(size) for size in shape.split("x") if size]
            )
            for name, shape in inputs
        }
        tensors = [graph.get_tensor_by_name(name) for name in outputs]
        # A class number flips on the smallest rounding error, so scores are preferred.
        tensors = [tensor for tensor in tensors if tensor.dtype.is_floating] or tensors
        # An op that is fetched is never rewritten, so each output gets one more.
        names = [tf.identity(tf.cast(tensor, tf.float32), name="tfbuild_output").name for tensor in tensors]

    serialised = graph.as_graph_def()
    for node in serialised.node:
        node.device = ""  # It may have been frozen on a GPU.
    case = cases.Case(
        serialised.SerializeToString(),
        fed,
        dict.fromkeys(names),
        {},
        "stock TensorFlow",
        cases.DEEP_TOLERANCE,
    )
    session = cases.Session(case)
    case.outputs = dict(zip(names, map(np.asarray, session.run())))
    if not all(np.isfinite(value).all() for value in case.outputs.values()):
        raise UnusableModelError("its results for random input are not finite, so they cannot be compared")
    case.scales = {name: float(np.max(np.abs(value), initial=1e-6)) for name, value in case.outputs.items()}
    if case.error_of(session.run()) > case.tolerance:
        raise UnusableModelError(
            "its results differ from run to run. Freeze it for inference, without dropout"
        )
    return case


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", type=Path, help="a frozen GraphDef")
    parser.add_argument("--input", nargs=2, action="append", default=[], metavar=("TENSOR", "SHAPE"))
    parser.add_argument("--output", action="append", default=[], metavar="TENSOR")
    parser.add_argument("--large", type=int, metavar="BATCH", help="a generated network that is worth timing")
    args = parser.parse_args()

    if args.model:
        try:
            case = frozen_graph(args.model, args.input, args.output)
        except Exception as error:  # TensorFlow, protobuf and NumPy each have their own types.
            print(f"\nSTOP: {' '.join(str(getattr(error, 'message', error)).split())[:400]}")
            return 3
    elif args.large:
        case = cases.dense_network((args.large, 1024), [1024, 1024, 1024, 1000], cases.DEEP_TOLERANCE)
    else:
        case = cases.small_network()
    case.save(args.folder)
    print(f"Wrote {args.folder}, with the results of {case.reference}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
