"""Some everyday work for TensorFlow, with NumPy's answers. It is small enough for an emulator."""

from __future__ import annotations

from typing import Any, Callable

# Relative to a result's largest value.
TOLERANCE = 1e-4


def noise(*shape: int) -> Any:
    import numpy as np

    return np.random.default_rng(sum(shape)).standard_normal(shape).astype("float32")


def product(tf: Any) -> tuple[Any, Any]:
    matrix = noise(64, 64)
    return tf.matmul(matrix, matrix), matrix @ matrix


def convolution(tf: Any) -> tuple[Any, Any]:
    images, filters = noise(2, 10, 10, 4), noise(3, 3, 4, 8)
    shifted = (images[:, y : y + 8, x : x + 8] @ filters[y, x] for y in range(3) for x in range(3))
    return tf.nn.conv2d(images, filters, 1, "VALID"), sum(shifted)


def gradient(tf: Any) -> tuple[Any, Any]:
    inputs, weights = noise(16, 8), tf.Variable(noise(8, 4))
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.square(tf.matmul(inputs, weights)))
    return tape.gradient(loss, weights), 2 * inputs.T @ inputs @ weights.numpy()


def keras_layer(tf: Any) -> tuple[Any, Any]:
    inputs, layer = noise(16, 8), tf.keras.layers.Dense(4, activation="relu")
    result = layer(tf.constant(inputs))
    return result, (inputs @ layer.get_weights()[0]).clip(0)


def compiled(tf: Any) -> tuple[Any, Any]:
    matrix = noise(32, 32)
    function = tf.function(lambda x: tf.matmul(x, x) + x, jit_compile=True, autograph=False)
    return function(tf.constant(matrix)), matrix @ matrix + matrix


KERNELS: dict[str, Callable[[Any], tuple[Any, Any]]] = {
    "a matrix product": product,
    "a convolution": convolution,
    "a gradient": gradient,
    "a Keras layer": keras_layer,
    "XLA": compiled,
}


def relative_error(result: Any, expected: Any) -> float:
    """Infinite for another shape, or for what is not a number."""
    import numpy as np

    values = np.asarray(result)
    if values.shape != expected.shape or not np.isfinite(values).all():
        return float("inf")
    return float(np.abs(values - expected).max() / np.abs(expected).max())
