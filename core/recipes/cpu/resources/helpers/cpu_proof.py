"""Show whether TensorFlow computes the right numbers on a processor, which may be an emulated one.

The work is done in a child, because an instruction that the processor lacks ends the whole process.
"""

from __future__ import annotations

import argparse
import resource
import signal
import subprocess
import sys
import traceback

from claims import STOP, imported, one_line, report
from everyday_kernels import KERNELS, TOLERANCE, relative_error


def tensorflow_computes(version: str, without_xla: bool) -> bool:
    tf = imported("tensorflow", version)
    if tf is None:
        return False
    errors = {}
    for name, kernel in KERNELS.items():
        if without_xla and name == "XLA":
            continue
        print(f"Running {name}", flush=True)
        try:
            with tf.device("/CPU:0"):
                errors[name] = relative_error(*kernel(tf))
        except Exception as error:  # TensorFlow has many types of its own.
            traceback.print_exc()
            return report("cpu-numbers", False, f"{name}: {one_line(error)}")
    worst = max(errors, key=lambda name: errors[name])
    detail = (
        f"These ran: {', '.join(errors)}. The largest relative difference from NumPy is"
        f" {errors[worst]:.1e}, in {worst}. The limit is {TOLERANCE:.0e}."
    )
    return report("cpu-numbers", errors[worst] <= TOLERANCE, detail)


def stand_in_computes(version: str) -> bool:
    stand_in = imported("tfbuild_practice_cpu", version)
    if stand_in is None:
        return False
    total = stand_in.sum_of_squares(100)
    return report(
        "cpu-numbers", total == sum(n * n for n in range(100)), f"its sum of squares is {total:.0f}"
    )


def judge_child(command: list[str], processor: str) -> int:
    # The core file of an emulated TensorFlow has gigabytes.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    status = subprocess.run(command, check=False).returncode
    if status == -signal.SIGILL:
        report("instructions", False, f"it died of an illegal instruction on {processor}")
    elif status == 0:
        report("instructions", True, f"it ran to its end on {processor}")
    elif status != STOP:
        report(
            "cpu-numbers", False, f"it ended with {f'signal {-status}' if status < 0 else f'status {status}'}"
        )
    return STOP if status else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensorflow", required=True, help="the version that must be installed")
    parser.add_argument("--stand-in", action="store_true")
    parser.add_argument("--without-xla", action="store_true")
    parser.add_argument("--emulator", help="qemu's program for this family of processors")
    parser.add_argument("--model", help="the processor that it is to be")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()

    if args.child and args.stand_in:
        return 0 if stand_in_computes(args.tensorflow) else STOP
    if args.child:
        return 0 if tensorflow_computes(args.tensorflow, args.without_xla) else STOP
    child = [sys.executable, *sys.argv, "--child"]
    if args.emulator:
        return judge_child([args.emulator, "-cpu", args.model, *child], f"qemu's {args.model}")
    return judge_child(child, "this machine's processor")


if __name__ == "__main__":
    sys.exit(main())
