"""Show whether a TensorFlow CPU plug-in is loaded, does the work, and gets it right.

Each claim is printed as a PASS or FAIL line. The exit status is 3 if any failed.
The activation line comes from native code, so whoever runs this looks for it in the output.
"""

from __future__ import annotations

import argparse
import re
import sys
import traceback
from pathlib import Path
from typing import Any

# FP32 sums in another order differ by about 1e-6; BF16 or a wrong kernel by far more.
TOLERANCE = 1e-4


def report(claim: str, holds: bool, detail: str) -> bool:
    # Native code may have left a line unfinished.
    print(f"\n{'PASS' if holds else 'FAIL'} {claim}: {detail}", flush=True)
    return holds


def mapped_library(name: str) -> str | None:
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        if line.endswith(f"/{name}"):
            return line[line.index("/") :]
    return None


def run_network(tf: Any, np: Any) -> tuple[list[str], float]:
    """The op types that ran, and the largest difference from NumPy.

    Plug-ins leave a lone op alone, so this is a two-layer network.
    """
    random = np.random.default_rng(7)
    batch, weights1, bias1, weights2 = (
        random.normal(scale=0.3, size=shape).astype(np.float32)
        for shape in ((32, 96), (96, 64), (64,), (64, 10))
    )
    v1 = tf.compat.v1
    with tf.Graph().as_default(), tf.device("/CPU:0"):
        fed = v1.placeholder(tf.float32, batch.shape)
        logits = tf.matmul(tf.nn.relu(tf.nn.bias_add(tf.matmul(fed, weights1), bias1)), weights2)
        outputs = [tf.identity(logits), tf.identity(tf.nn.softmax(logits))]
        trace = v1.RunMetadata()
        options = v1.RunOptions(trace_level=v1.RunOptions.SOFTWARE_TRACE)
        with v1.Session(config=v1.ConfigProto(device_count={"GPU": 0})) as session:
            results = session.run(outputs, {fed: batch}, options=options, run_metadata=trace)

    labels = (node.timeline_label for cpu in trace.step_stats.dev_stats for node in cpu.node_stats)
    ran = {match[1] for label in labels if (match := re.search(r"= (\w+)\(", label))}
    right_logits = np.maximum(batch.astype(np.float64) @ weights1 + bias1, 0) @ weights2
    powers = np.exp(right_logits)
    expected = [right_logits, powers / powers.sum(axis=1, keepdims=True)]
    # np.max, unlike max, lets a NaN through.
    errors = [np.max(np.abs(results[i] - right)) for i, right in enumerate(expected)]
    return sorted(ran), float(np.max(errors))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensorflow", required=True, help="the version that must be installed")
    parser.add_argument("--library", required=True, help="the plug-in's file name")
    parser.add_argument("--op-prefix", required=True, help="how the plug-in's ops are named")
    args = parser.parse_args()

    try:
        import numpy as np
        import tensorflow as tf
    except Exception as error:  # A broken plug-in raises TensorFlow's own exception types.
        traceback.print_exc()
        report("tensorflow", False, f"import failed: {' '.join(str(error).split())[:400]}")
        return 3

    library = mapped_library(args.library)
    claims = [
        report("tensorflow", tf.__version__ == args.tensorflow, tf.__version__),
        report("loaded", library is not None, library or f"{args.library} is not in the process"),
    ]
    ran, error_size = run_network(tf, np)
    own = [op for op in ran if op.startswith(args.op_prefix)]
    claims += [
        report("ops", bool(own), ", ".join(own) or f"only {', '.join(ran)} ran"),
        report(
            "numbers",
            error_size <= TOLERANCE,
            f"largest difference from NumPy {error_size:.1e} (limit {TOLERANCE:.0e})",
        ),
    ]
    return 0 if all(claims) else 3


if __name__ == "__main__":
    sys.exit(main())
