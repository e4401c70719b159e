"""Keep zentf away from the graphs that it gets wrong.

A .pth file imports this at Python's start. It does nothing until TensorFlow is imported with zentf switched
on, and from then on it looks at a few kinds of operation as they are added to a graph.
"""

from __future__ import annotations

import os
import sys

# Importing typing would slow the start of every Python program in the environment.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GRAPH_BUILDER = "tensorflow.python.framework.op_def_library"
DO_NOT_FUSE = "_grappler_do_not_remove"
ARRAY_OPERATIONS = "tensorflow.python.ops.gen_array_ops"
IMPORTER = "tensorflow.python.framework.importer"
MATH_OPERATIONS = "tensorflow.python.ops.gen_math_ops"


def producer(value: Any) -> str:
    """The type of the graph's operation that makes a value, or nothing."""
    return str(getattr(getattr(value, "op", None), "type", ""))


def sizes(value: Any) -> list[int | None]:
    try:
        return list(value.shape)
    except (AttributeError, ValueError):  # It is not a tensor, or its rank is not known.
        return []


def guard_batched_products(operations: Any) -> None:
    """zentf raises an error unless both sides have the same one or two batch axes. Attention's differ."""
    plain = operations.batch_mat_mul_v2

    def multiply(x: Any, y: Any, *arguments: Any, **options: Any) -> Any:
        suits_zentf = len(sizes(x)) in (3, 4) and sizes(x)[:-2] == sizes(y)[:-2]
        if suits_zentf or getattr(getattr(x, "dtype", None), "name", "") not in ("float32", "bfloat16"):
            return plain(x, y, *arguments, **options)
        # The same product, under a name that zentf leaves to TensorFlow.
        return operations.batch_mat_mul_v3(x, y, x.dtype, *arguments, **options)

    operations.batch_mat_mul_v2 = multiply


def keep_unfused(tensor: Any) -> None:
    from tensorflow.core.framework.attr_value_pb2 import AttrValue

    tensor.op._set_attr(DO_NOT_FUSE, AttrValue(b=True))


def lacks_fused_kernel(activation: str, given: Any) -> bool:
    """Whether zentf would fuse an activation with what comes before it, and then have no kernel for that."""
    if activation not in ("Tanh", "Elu", "Relu6", "LeakyRelu", "Sigmoid"):
        return False
    if producer(given) == "AddV2":
        return "BiasAdd" in map(producer, given.op.inputs)
    return activation in ("Tanh", "Elu") and producer(given) == "BiasAdd" and len(sizes(given)) == 4


def guard_fusions(builder: Any) -> None:
    plain = builder._apply_op_helper

    def add_operation(op_type_name: str, name: str | None = None, **inputs: Any) -> Any:
        given = inputs.get("x", inputs.get("features"))
        if lacks_fused_kernel(op_type_name, given):
            keep_unfused(given)
        if op_type_name == "IsInf" and producer(given) in ("GatherV2", "SelectV2", "Cast"):
            # zentf takes this for part of a group of embeddings, whose kernel crashes without AVX-512.
            inputs["x"] = sys.modules[ARRAY_OPERATIONS].identity(given)
            keep_unfused(inputs["x"])
        added = plain(op_type_name, name, **inputs)
        if op_type_name == "BiasAdd" and producer(inputs["value"]) == "Reshape":
            # Dense on a sequence. With GELU after it, zentf silently merges the batch and time axes.
            _attributes, _is_stateful, _operation, outputs = added
            keep_unfused(outputs[0])
        return added

    builder._apply_op_helper = add_operation


def guard_loaded_graphs(importer: Any) -> None:
    """A SavedModel or frozen graph was built elsewhere, and may hold Dense on a sequence too."""
    plain = importer._import_graph_def_internal

    def load(graph_def: Any, *arguments: Any, **options: Any) -> Any:
        nodes = getattr(graph_def, "node", [])
        reshaped = {node.name for node in nodes if node.op == "Reshape"}
        for node in nodes:
            if node.op == "BiasAdd" and node.input[0].split(":")[0] in reshaped:
                node.attr[DO_NOT_FUSE].b = True
        return plain(graph_def, *arguments, **options)

    importer._import_graph_def_internal = load


def add_guards() -> None:
    guard_batched_products(sys.modules[MATH_OPERATIONS])
    guard_fusions(sys.modules[GRAPH_BUILDER])
    guard_loaded_graphs(sys.modules[IMPORTER])


class GuardAfterImport:
    """An import hook that finds nothing. It adds the guards once TensorFlow has loaded what they wrap."""

    is_done = False

    def find_spec(self, _name: str, _path: Any = None, _target: Any = None) -> None:
        if self.is_done or not hasattr(sys.modules.get(IMPORTER), "_import_graph_def_internal"):
            return
        if hasattr(sys.modules.get(MATH_OPERATIONS), "batch_mat_mul_v3"):
            self.is_done = True
            if os.environ.get("TF_ENABLE_ZENDNN_OPTS", "0").lower() in ("1", "true"):
                add_guards()


sys.meta_path.insert(0, GuardAfterImport())
