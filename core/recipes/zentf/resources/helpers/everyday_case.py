"""A case (see cases.py) that does everyday work inside one graph, for the provers in C++ and Java."""

from __future__ import annotations

from typing import Any

import cases
import numpy as np
import tensorflow as tf

v1 = tf.compat.v1

SHAPES = {
    "filters": (3, 3, 3, 8),
    "filter_bias": (8,),
    "depthwise": (3, 3, 8, 1),
    "mixer": (1, 1, 8, 8),
    "dense": (8, 32),
    "dense_bias": (32,),
    "head": (32, 10),
}
# The batch size and the image size of each turn.
TURNS = [(8, 12), (8, 12), (8, 12), (1, 12), (5, 9), (8, 12), (8, 12), (8, 12)]


def network(images: Any, weights: dict[str, Any]) -> Any:
    hidden = tf.nn.conv2d(images, weights["filters"], 1, "SAME")
    hidden = tf.nn.max_pool2d(tf.nn.relu(tf.nn.bias_add(hidden, weights["filter_bias"])), 2, 2, "VALID")
    hidden = tf.nn.depthwise_conv2d(hidden, weights["depthwise"], [1, 1, 1, 1], "SAME")
    hidden = tf.nn.avg_pool2d(tf.nn.conv2d(hidden, weights["mixer"], 1, "SAME"), 2, 2, "VALID")
    sequence = tf.reshape(hidden, (images.shape[0], -1, 8))
    attended = tf.matmul(tf.nn.softmax(tf.matmul(sequence, sequence, transpose_b=True) * 0.25), sequence)
    hidden = tf.nn.bias_add(tf.matmul(tf.reduce_mean(attended, 1), weights["dense"]), weights["dense_bias"])
    return tf.matmul(tf.nn.relu(hidden), weights["head"])


def everyday_case() -> cases.Case:
    """Each turn runs the network, and then gives it new weights, changes them in place, or trains them."""
    random = np.random.default_rng(7)

    def drawn(shape: tuple[int, ...]) -> Any:
        return random.normal(scale=float(np.prod(shape[:-1])) ** -0.5, size=shape).astype(np.float32)

    inputs, outputs = {}, []
    with tf.Graph().as_default() as graph:
        variables = {name: tf.Variable(drawn(shape), name=name) for name, shape in SHAPES.items()}
        changes = [variable.initializer for variable in variables.values()]
        for turn, (batch, size) in enumerate(TURNS):
            images = v1.placeholder(tf.float32, (batch, size, size, 3), name=f"images{turn}")
            inputs[images.name] = random.normal(size=images.shape).astype(np.float32)
            # Only the reads wait, since a plug-in fuses no operation that has to.
            with tf.control_dependencies(changes):
                weights = {name: variable.read_value() for name, variable in variables.items()}
            scores = tf.identity(network(images, weights), name=f"scores{turn}")
            outputs.append(scores.name)
            if turn % 3 == 2:
                steps = [
                    -0.02 * slope for slope in tf.gradients(tf.reduce_mean(scores**2), [*weights.values()])
                ]
            else:
                steps = [tf.constant(drawn(shape) / 2) for shape in SHAPES.values()]
            with tf.control_dependencies([scores, *steps]):
                changes = [
                    (variable.assign if turn == 4 else variable.assign_add)(step, read_value=False)
                    for variable, step in zip(variables.values(), steps)
                ]
    return cases.with_stock_results(graph.as_graph_def(), inputs, outputs)
