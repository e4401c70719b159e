"""Freeze a Keras file or a SavedModel into a graph that every language's prover can run."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import cases
import tensorflow as tf
import zentf_guard
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2


def keras_function(path: Path) -> tuple[Any, list[Any]]:
    import keras

    # The graph must be the one that a program in the result's Python would build.
    zentf_guard.add_guards()
    model = keras.saving.load_model(path, compile=False)
    if not getattr(model, "inputs", None):
        raise cases.UnusableModelError(
            "it does not record its inputs. Give the folder of model.export instead"
        )
    specs = [tf.TensorSpec(tensor.shape, tensor.dtype, tensor.name) for tensor in model.inputs]
    structure = getattr(model, "input", None) if len(specs) > 1 else None

    def call(*values: Any) -> Any:
        return model(
            values[0] if structure is None else keras.tree.pack_sequence_as(structure, values), training=False
        )

    return call, specs


def served_function(path: Path) -> tuple[Any, list[Any]]:
    model = tf.saved_model.load(str(path if path.is_dir() else path.parent))
    if not model.signatures:
        raise cases.UnusableModelError("it has no signature. Save it with one, or with model.export")
    name = "serving_default" if "serving_default" in model.signatures else next(iter(model.signatures))
    named = dict(sorted(model.signatures[name].structured_input_signature[1].items()))

    def call(*values: Any) -> Any:
        return model.signatures[name](**dict(zip(named, values)))

    return call, [tf.TensorSpec(spec.shape, spec.dtype, key) for key, spec in named.items()]


def fixed_spec(spec: Any, given: dict[str, list[int]], batch: int) -> Any:
    declared: list[Any] = spec.shape.as_list() if spec.shape.rank is not None else [None, None]
    shape = given.get(spec.name) or declared
    if shape and shape[0] in (None, -1):
        shape = [batch, *shape[1:]]
    if None in shape or -1 in shape:
        example = "x".join(str(size) if size and size > 0 else "64" for size in shape)
        raise cases.UnusableModelError(
            f"the shape of its input is not fixed. Give it, as in {spec.name}={example}"
        )
    if not spec.shape.is_compatible_with(shape):
        raise cases.UnusableModelError(f"its input {spec.name} has the shape {spec.shape}, not {shape}")
    if spec.dtype == tf.string:
        raise cases.UnusableModelError(f"its input {spec.name} takes text, which the app cannot make up")
    if tf.TensorShape(shape).num_elements() > 200e6:
        raise cases.UnusableModelError(f"its input {spec.name} would hold more than 200 million values")
    return tf.TensorSpec(shape, spec.dtype, spec.name)


def freeze(
    path: Path, given: dict[str, list[int]], batch: int
) -> tuple[Any, dict[str, list[int]], list[str]]:
    """The graph, the shape of each tensor to feed, and the tensors to read."""
    is_served = path.is_dir() or path.name == "saved_model.pb"
    call, specs = served_function(path) if is_served else keras_function(path)
    names = [spec.name for spec in specs]
    for name in given.keys() - set(names):
        raise cases.UnusableModelError(f"it has no input called {name}. Its inputs are: {', '.join(names)}")
    function = tf.function(lambda *values: tf.nest.flatten(call(*values)), autograph=False)
    frozen = convert_variables_to_constants_v2(
        function.get_concrete_function(*[fixed_spec(spec, given, batch) for spec in specs])
    )
    inputs = {tensor.name: tensor.shape.as_list() for tensor in frozen.inputs}
    return frozen.graph.as_graph_def(), inputs, [tensor.name for tensor in frozen.outputs]
