"""Write a case (see cases.py) for a generated network or a model. Run it with plug-ins off."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

import cases
import numpy as np
import saved_models
import tensorflow as tf
from everyday_case import everyday_case

WIDE_DEEP_COLUMNS = 26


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


def case_of_graph(frozen: Any, inputs: dict[str, list[int]], outputs: list[str]) -> cases.Case:
    with tf.Graph().as_default() as graph:
        tf.import_graph_def(frozen, name="")
        fed = {
            name: made_up_input(name, graph.get_tensor_by_name(name).dtype, shape)
            for name, shape in inputs.items()
        }
        tensors = [graph.get_tensor_by_name(name) for name in outputs]
        # A class number flips on the smallest rounding error, so scores are preferred.
        tensors = [tensor for tensor in tensors if tensor.dtype.is_floating] or tensors
        # An op that is fetched is never rewritten, so each output gets one more.
        names = [tf.identity(tf.cast(tensor, tf.float32), name="tfbuild_output").name for tensor in tensors]
    return cases.with_stock_results(graph.as_graph_def(), fed, names)


def case_of_model(args: argparse.Namespace) -> cases.Case:
    shapes = {
        name: [-1 if size == "?" else int(size) for size in shape.split("x") if size]
        for name, shape in args.input
    }
    if args.batch:
        return case_of_graph(*saved_models.freeze(args.model, shapes, args.batch))
    return case_of_graph(cases.v1.GraphDef.FromString(args.model.read_bytes()), shapes, args.output)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", type=Path, help="a frozen GraphDef, a Keras file or a SavedModel")
    parser.add_argument(
        "--batch", type=int, help="marks a model that is not frozen, and fills its first axis"
    )
    parser.add_argument("--everyday", action="store_true", help="a generated network whose weights change")
    parser.add_argument("--input", nargs=2, action="append", default=[], metavar=("TENSOR", "SHAPE"))
    parser.add_argument("--output", action="append", default=[], metavar="TENSOR")
    parser.add_argument("--large", type=int, metavar="BATCH", help="a generated network that is worth timing")
    args = parser.parse_args()

    if args.model:
        try:
            case = case_of_model(args)
        except Exception as error:  # TensorFlow, protobuf and NumPy each have their own types.
            print(f"\nSTOP: {' '.join(str(getattr(error, 'message', error)).split())[:400]}")
            return 3
    elif args.everyday:
        case = everyday_case()
    elif args.large:
        case = cases.dense_network((args.large, 1024), [1024, 1024, 1024, 1000], cases.DEEP_TOLERANCE)
    else:
        case = cases.small_network()
    case.save(args.folder)
    print(f"Wrote {args.folder}, with the results of {case.reference}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
