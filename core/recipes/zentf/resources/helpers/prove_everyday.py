"""Show whether everyday work gives the same results with a CPU plug-in as with TensorFlow's own kernels.

Each claim is printed as a PASS or FAIL line. The exit status is 3 if any failed.
"""

from __future__ import annotations

import argparse
import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from claims import STOP, report

# The largest difference allowed, as a share of the largest right value. Rounding adds up in training.
TOLERANCES = {"weights": 1e-4, "shapes": 1e-4, "training": 1e-3, "checkpoints": 1e-4, "saving": 1e-4}


def work_both_ways(kinds: list[str], switch: str) -> list[Any]:
    """What everyday_work.py stores with the plug-in, and with it switched off."""
    worker = Path(__file__).with_name("everyday_work.py")
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("plugin", "stock")]
        changes = [{}, {switch: "0", "TF_CPP_MIN_LOG_LEVEL": "3", "OMP_WAIT_POLICY": "PASSIVE"}]
        children = [
            subprocess.Popen(
                [sys.executable, worker, file, "--kinds", *kinds, "--tasks", *TOLERANCES],
                env=os.environ | change,
            )
            for file, change in zip(files, changes)
        ]
        for status in [child.wait() for child in children]:
            if status != 0:
                sys.exit(128 - status if status < 0 else 1)
        return [pickle.loads(file.read_bytes()) for file in files]


def difference(result: Any, right: Any) -> float:
    if result.shape != right.shape:
        return float("inf")
    return float(np.nan_to_num(np.max(np.abs(result - right)) / np.max(np.abs(right)), nan=np.inf))


def report_operations(ours: dict[str, set[str]], stock: dict[str, set[str]], prefix: str) -> bool:
    def own(operations: dict[str, set[str]]) -> list[str]:
        return sorted({name for names in operations.values() for name in names if name.startswith(prefix)})

    if own(stock):
        return report("everyday-ops", False, "the plug-in cannot be switched off, so nothing was compared")
    return report("everyday-ops", bool(own(ours)), ", ".join(own(ours)) or f"no {prefix}* operation ran")


def report_task(task: str, kinds: list[str], ours: dict[Any, Any], stock: dict[Any, Any]) -> bool:
    differences = []
    for kind in kinds:
        for outcome in (ours[kind, task], stock[kind, task]):
            if isinstance(outcome, str):
                return report(task, False, f"the {kind} model raised an error: {outcome}")
        differences += [(difference(*pair), kind) for pair in zip(ours[kind, task], stock[kind, task])]
    largest, kind = max(differences)
    limit = TOLERANCES[task]
    where = f"{len(differences)} results" if largest <= limit else f"the {kind} model"
    detail = f"In {where}, the largest difference from standard TensorFlow is {largest:.1e}."
    return report(task, largest <= limit, f"{detail} The limit is {limit:.0e}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", required=True, help="the models of everyday_models.py to use")
    parser.add_argument("--op-prefix", required=True, help="how the plug-in's ops are named")
    parser.add_argument(
        "--switch", required=True, help="the variable that turns the plug-in off when it is 0"
    )
    args = parser.parse_args()

    (our_operations, ours), (stock_operations, stock) = work_both_ways(args.kinds, args.switch)
    claims = [report_operations(our_operations, stock_operations, args.op_prefix)]
    claims += [report_task(task, args.kinds, ours, stock) for task in TOLERANCES]
    return 0 if all(claims) else STOP


if __name__ == "__main__":
    sys.exit(main())
