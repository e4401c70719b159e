"""Exercise TensorFlow broadly, and compare each result with NumPy's or with a known value.

It suits Keras 2 and 3. tables/suite.toml has each check's title.
"""

from __future__ import annotations

import argparse
import math
import sys
import tempfile
import time
import traceback
from typing import Any, Callable

from claims import STOP, imported, one_line, report

# Set by main(), once the import has been reported.
tf: Any = None
np: Any = None
CHECKS: list[Callable[[], str]] = []


def check(function: Callable[[], str]) -> Callable[[], str]:
    CHECKS.append(function)
    return function


def require(holds: object, problem: str) -> None:
    # Not assert, which "python -O" would drop.
    if not holds:
        raise ValueError(problem)


def same(result: Any, expected: Any, tolerance: float = 1e-5) -> str:
    """The tolerance is relative to the largest expected value."""
    result, expected = np.asarray(result), np.asarray(expected)
    require(result.shape == expected.shape, f"shape {result.shape}, not {expected.shape}")
    error = float(np.abs(result - expected).max()) / max(1.0, float(np.abs(expected).max()))
    require(error <= tolerance, f"off by {error:.1e} (limit {tolerance:.0e})")
    return f"within {error:.0e} of the right values" if error else "exactly right"


def noise(*shape: int) -> Any:
    return np.random.default_rng(sum(shape)).standard_normal(shape).astype("float32")


def learns(
    model: Any, inputs: Any, targets: Any, epochs: int = 3, batch: int = 16, share: float = 1.0
) -> str:
    model.compile(optimizer="adam", loss="mse")
    losses = model.fit(inputs, targets, epochs=epochs, batch_size=batch, verbose=0).history["loss"]
    summary = f"loss {losses[0]:.3g} to {losses[-1]:.3g} in {epochs} epochs"
    require(len(losses) == epochs and losses[-1] < losses[0] * share, f"it did not learn: {summary}")
    return summary


def network(shape: tuple[int, ...], *layers: Any) -> Any:
    return tf.keras.Sequential([tf.keras.Input(shape), *layers, tf.keras.layers.Dense(1)])


def affine_module() -> Any:
    module = tf.Module()
    module.weights = tf.Variable(noise(4, 3))
    module.run = tf.function(lambda x: x @ module.weights + 1, input_signature=[tf.TensorSpec((2, 4))])
    return module


@check
def shapes() -> str:
    variable = tf.Variable(tf.zeros((2, 3)))
    variable.assign_add(tf.constant([[1.0, 2, 3], [4, 5, 6]]))
    return same(variable, [[1, 2, 3], [4, 5, 6]])


@check
def arithmetic() -> str:
    a, b = tf.constant([1, 2, 3]), tf.constant([4, 5, 6])
    return same([tf.add(a, b), tf.subtract(b, a), tf.multiply(a, b)], [[5, 7, 9], [3, 3, 3], [4, 10, 18]])


@check
def matmul() -> str:
    a = noise(500, 500)
    return same(tf.matmul(a, a), a.astype("float64") @ a)


@check
def reductions() -> str:
    x = tf.range(1.0, 7.0)
    return same([tf.reduce_sum(x), tf.reduce_mean(x), tf.reduce_max(x), tf.reduce_min(x)], [21, 3.5, 6, 1])


@check
def broadcast() -> str:
    return same(tf.reshape(tf.constant([[0], [3], [6]]) + tf.range(3), [9]), range(9))


@check
def slicing() -> str:
    x = noise(5, 6)
    same(tf.constant(x)[2, 3], x[2, 3])
    return same(tf.constant(x)[1:4, ::-2], x[1:4, ::-2])


@check
def casts() -> str:
    whole = tf.cast(tf.constant([1.9, -2.9]), tf.int32)
    wide = tf.cast(whole, tf.float64)
    require((whole.dtype, wide.dtype) == (tf.int32, tf.float64), "wrong types")
    return same(wide, [1, -2])


@check
def mask() -> str:
    return same(tf.boolean_mask(tf.range(6), tf.range(6) % 2 == 1), [1, 3, 5])


@check
def gradient() -> str:
    x = tf.Variable(3.0)
    with tf.GradientTape() as tape:
        y = x**2
    return same(tape.gradient(y, x), 6)


@check
def second_derivative() -> str:
    x = tf.Variable(5.0)
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            y = x**3
        first = inner.gradient(y, x)
    return same([first, outer.gradient(first, x)], [75, 30])


@check
def several_variables() -> str:
    weight, bias = tf.Variable(2.0), tf.Variable(1.0)
    with tf.GradientTape() as tape:
        y = weight * 3 + bias
    return same(tape.gradient(y, [weight, bias]), [3, 1])


@check
def cross_entropy() -> str:
    logits, labels = tf.Variable(noise(4, 4)), np.eye(4, dtype="float32")
    with tf.GradientTape() as tape:
        loss = tf.nn.softmax_cross_entropy_with_logits(labels, logits)
    powers = np.exp(noise(4, 4))
    return same(tape.gradient(loss, logits), powers / powers.sum(axis=1, keepdims=True) - labels)


@check
def sequential() -> str:
    x = noise(256, 10)
    return learns(network((10,), tf.keras.layers.Dense(32, activation="relu")), x, x.sum(axis=1) + 3)


@check
def functional() -> str:
    x, fed = noise(512, 10), tf.keras.Input((10,))
    hidden = tf.keras.layers.Dropout(0.1)(tf.keras.layers.Dense(32, activation="relu")(fed))
    return learns(tf.keras.Model(fed, tf.keras.layers.Dense(1)(hidden)), x, x.sum(axis=1) + 3)


@check
def convolution() -> str:
    x, layers = noise(256, 12, 12, 1), tf.keras.layers
    model = network(
        (12, 12, 1), layers.Conv2D(8, 3, activation="relu"), layers.MaxPooling2D(), layers.Flatten()
    )
    return learns(model, x, x.mean(axis=(1, 2, 3)) + 3)


@check
def lstm() -> str:
    x = noise(256, 6, 4)
    return learns(network((6, 4), tf.keras.layers.LSTM(16)), x, x[:, -1, 0] + 3)


@check
def batch_normalisation() -> str:
    x, layers = noise(512, 10), tf.keras.layers
    return learns(
        network((10,), layers.Dense(32), layers.BatchNormalization(), layers.Dropout(0.1)), x, x.sum(axis=1)
    )


@check
def slices() -> str:
    return same(list(tf.data.Dataset.from_tensor_slices(noise(20, 3))), noise(20, 3))


@check
def pipeline() -> str:
    data = tf.data.Dataset.range(100).filter(lambda x: x % 2 == 0).map(lambda x: x * 3).shuffle(50).batch(10)
    batches = np.array(list(data.as_numpy_iterator()))
    require(batches.shape == (5, 10), f"batches of shape {batches.shape}")
    require((np.diff(batches.ravel()) < 0).any(), "nothing was shuffled")
    return same(np.sort(batches.ravel()), range(0, 300, 6))


@check
def zipped() -> str:
    pairs = tf.data.Dataset.zip((tf.data.Dataset.range(3), tf.data.Dataset.range(10, 13)))
    return same(list(pairs.as_numpy_iterator()), [(0, 10), (1, 11), (2, 12)])


@check
def prefetch() -> str:
    data = tf.data.Dataset.range(100).batch(10).prefetch(tf.data.AUTOTUNE)
    return same(list(data.as_numpy_iterator()), np.arange(100).reshape(10, 10))


@check
def fft() -> str:
    signal = noise(128).astype("complex64")
    spectrum = tf.signal.fft(signal)
    same(tf.signal.ifft(spectrum), signal, 1e-4)
    return same(spectrum, np.fft.fft(signal), 1e-4)


@check
def decompositions() -> str:
    a = noise(20, 20)
    same(tf.linalg.eigvalsh(a + a.T), np.linalg.eigvalsh(a + a.T), 1e-4)
    return same(tf.linalg.svd(a, compute_uv=False), np.linalg.svd(a, compute_uv=False), 1e-4)


@check
def sparse() -> str:
    return same(tf.sparse.to_dense(tf.SparseTensor([[0, 1], [1, 2]], [7, 9], [2, 3])), [[0, 7, 0], [0, 0, 9]])


@check
def activations() -> str:
    x = noise(50)
    gelu = [value * (1 + math.erf(value / math.sqrt(2))) / 2 for value in x]
    return same(
        [tf.nn.relu(x), tf.sigmoid(x), tf.tanh(x), tf.nn.gelu(x)],
        [np.maximum(x, 0), 1 / (1 + np.exp(-x)), np.tanh(x), gelu],
    )


@check
def einsum() -> str:
    a, b = noise(3, 4, 5), noise(5, 6)
    return same([tf.einsum("ijk,kl->ijl", a, b), tf.tensordot(a, b, 1)], [a @ b, a @ b])


@check
def saved_model() -> str:
    with tempfile.TemporaryDirectory() as folder:
        tf.saved_model.save(affine_module(), folder)
        loaded = tf.saved_model.load(folder)
        return same(loaded.run(noise(2, 4)), noise(2, 4) @ noise(4, 3) + 1)


@check
def h5() -> str:
    model, x = network((4,), tf.keras.layers.Dense(8, activation="tanh")), noise(5, 4)
    with tempfile.TemporaryDirectory() as folder:
        model.save(f"{folder}/model.h5")
        return same(tf.keras.models.load_model(f"{folder}/model.h5", compile=False)(x), model(x))


@check
def tflite() -> str:
    module = affine_module()
    converted = tf.lite.TFLiteConverter.from_concrete_functions(
        [module.run.get_concrete_function()], module
    ).convert()
    require(converted[4:8] == b"TFL3", "the result is not a TFLite model")
    interpreter = tf.lite.Interpreter(model_content=converted)
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], noise(2, 4))
    interpreter.invoke()
    return same(
        interpreter.get_tensor(interpreter.get_output_details()[0]["index"]), noise(2, 4) @ noise(4, 3) + 1
    )


@check
def large_matmul() -> str:
    a = noise(5000, 5000)
    start = time.perf_counter()
    product = tf.matmul(a, a).numpy()
    seconds = time.perf_counter() - start
    # Multiplying both sides by a vector tests every element, at a fraction of the cost.
    probe = noise(5000).astype("float64")
    return f"{same(product @ probe, a @ (a @ probe))}, in {seconds:.1f} s"


@check
def convergence() -> str:
    x, layers = noise(1000, 100), tf.keras.layers
    model = network((100,), layers.Dense(256, activation="relu"), layers.Dense(128, activation="relu"))
    return learns(model, x, x @ noise(100) / 10, epochs=20, batch=64, share=0.1)


@check
def distributions() -> str:
    count = [100_000]
    samples = [tf.random.normal(count), tf.random.uniform(count), tf.random.poisson(count, 4.0)]
    same([(np.mean(sample), np.var(sample)) for sample in samples], [(0, 1), (0.5, 1 / 12), (4, 4)], 0.02)
    same(np.mean(samples[1]), 0.5, 0.01)
    return "normal, uniform and Poisson have their mean and variance"


@check
def strings() -> str:
    joined = tf.strings.join(["olá", "mundo"], " ")
    words = [word.decode() for word in tf.strings.split(joined).numpy()]
    require(joined.numpy().decode() == "olá mundo" and words == ["olá", "mundo"], f"got {words}")
    return "joined and split again"


@check
def hash_table() -> str:
    table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["a", "b"], [1, 2]), -1)
    return same(table.lookup(tf.constant(["b", "z"])), [2, -1])


@check
def traced_function() -> str:
    return same(tf.function(lambda a, b: a + b)(tf.constant([1, 2]), tf.constant([10, 20])), [11, 22])


@check
def ragged() -> str:
    rows = tf.ragged.constant([[1, 2, 3], [4], [], [5, 6]])
    return same([rows.row_lengths(), tf.reduce_sum(rows, axis=1)], [[3, 1, 0, 2], [6, 4, 0, 11]])


def passes(function: Callable[[], str]) -> bool:
    claim = f"suite-{function.__name__}"
    try:
        tf.keras.utils.set_random_seed(1)
        return report(claim, True, function())
    except Exception as error:  # TensorFlow has many types of its own.
        traceback.print_exc()
        return report(claim, False, one_line(error))


def main() -> int:
    global tf, np
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensorflow", required=True, help="the version that must be installed")
    tf = imported("tensorflow", parser.parse_args().tensorflow)
    if tf is None:
        return STOP
    np = sys.modules["numpy"]
    # On a GPU it would cost three digits.
    tf.config.experimental.enable_tensor_float_32_execution(False)
    outcomes = [passes(function) for function in CHECKS]
    return 0 if all(outcomes) else STOP


if __name__ == "__main__":
    sys.exit(main())
