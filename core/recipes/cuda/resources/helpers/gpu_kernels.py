"""Show whether TensorFlow runs kernels on the GPUs, and gets the processor's results there.

The work is done in a child process, because a GPU compiler's error aborts the process that it is in.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import traceback
from typing import Any, Callable

from claims import STOP, one_line, report

# Relative to a result's largest value. TF32 is switched off, but the order of sums still differs.
TOLERANCE = 1e-3


def kernels() -> dict[str, Callable[[], Any]]:
    """The first two are of the kind that fails in stock wheels on a new card."""
    import numpy as np
    import tensorflow as tf

    random = np.random.default_rng(0)
    matrix, images, filters = (
        random.standard_normal(shape).astype("float32")
        for shape in ((256, 256), (4, 32, 32, 8), (3, 3, 8, 16))
    )

    def convolution_gradient() -> Any:
        weights = tf.identity(filters)
        with tf.GradientTape() as tape:
            tape.watch(weights)
            loss = tf.reduce_sum(tf.square(tf.nn.conv2d(tf.identity(images), weights, 1, "SAME")))
        return tape.gradient(loss, weights)

    def compiled() -> Any:
        return tf.function(lambda x: tf.tanh(x @ x / 16) + x, jit_compile=True)(tf.identity(matrix))

    return {
        "multiply": lambda: tf.multiply(matrix, matrix),
        "cast": lambda: tf.cast(tf.identity(matrix), tf.float64),
        "matmul": lambda: tf.matmul(matrix, matrix),
        "convolution gradient": convolution_gradient,
        "XLA": compiled,
    }


def compare(devices: list[str]) -> bool:
    import numpy as np
    import tensorflow as tf

    tf.config.set_soft_device_placement(False)
    tf.config.experimental.enable_tensor_float_32_execution(False)
    errors = {}
    for name, kernel in kernels().items():
        with tf.device("/CPU:0"):
            expected = kernel().numpy()
        for device in devices:
            print(f"Running {name} on {device}", flush=True)
            try:
                with tf.device(device):
                    result = kernel()
                    # Kernels run in the background, so an error may show only here.
                    values = result.numpy()
            except Exception as error:  # TensorFlow has many types of its own.
                traceback.print_exc()
                return report("gpu-ran", False, f"{name} on {device}: {one_line(error)}")
            if not result.device.endswith(device.lstrip("/")):
                return report("gpu-ran", False, f"{name} ran on {result.device}, not on {device}")
            error_size = float(np.abs(values - expected).max() / np.abs(expected).max())
            errors[name, device] = error_size if np.isfinite(error_size) else np.inf
    report("gpu-ran", True, f"{', '.join(kernels())}, on {', '.join(devices)}")
    worst = max(errors, key=lambda key: errors[key])
    detail = f"The largest relative difference is {errors[worst]:.1e}, in {worst[0]}."
    return report("gpu-numbers", errors[worst] <= TOLERANCE, f"{detail} The limit is {TOLERANCE:.0e}.")


def usable_gpus(cards: list[int]) -> dict[str, str]:
    """Each device's name. Of a machine's several kinds of card, only those that the build is for."""
    import tensorflow as tf

    every, wanted = {}, {}
    for index, gpu in enumerate(tf.config.list_physical_devices("GPU")):
        tf.config.experimental.set_memory_growth(gpu, True)
        details = tf.config.experimental.get_device_details(gpu)
        major, minor = details.get("compute_capability", (0, 0))
        every[f"/GPU:{index}"] = f"{details.get('device_name', gpu.name)} ({major}.{minor})"
        if major * 10 + minor in cards:
            wanted[f"/GPU:{index}"] = every[f"/GPU:{index}"]
    return wanted or every


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="*", default=[], help="capabilities, such as 120")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()

    if not args.child:
        status = subprocess.run([sys.executable, *sys.argv, "--child"], check=False).returncode
        if status not in (0, STOP):
            report(
                "gpu-ran",
                False,
                f"the process ended with {f'signal {-status}' if status < 0 else f'status {status}'}",
            )
        return STOP if status else 0
    gpus = usable_gpus(args.cards)
    detail = ", ".join(gpus.values()) or "the list of GPUs is empty"
    if (devices := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        detail += f', with CUDA_VISIBLE_DEVICES="{devices}"'
    if not report("gpu-visible", bool(gpus), detail):
        return STOP
    return 0 if compare(list(gpus)) else STOP


if __name__ == "__main__":
    sys.exit(main())
