"""Show whether TensorFlow's record of its own build says what was asked for."""

from __future__ import annotations

import argparse
import sys

from claims import STOP, imported, report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--package", default="tensorflow")
    parser.add_argument("--tensorflow", required=True, help="the version that must be installed")
    parser.add_argument("--cuda", help="the toolkit that it must be built with, such as 12.9")
    parser.add_argument("--codes", default="", help="that it must list, such as sm_120,compute_120")
    args = parser.parse_args()

    tf = imported(args.package, args.tensorflow)
    if tf is None:
        return STOP

    info = tf.sysconfig.get_build_info()
    if not info.get("is_cuda_build"):
        report("build-info", False, "it was built without CUDA")
        return STOP
    cuda = str(info.get("cuda_version", ""))
    recorded = list(info.get("cuda_compute_capabilities", []))
    # compute_XY stands for the machine code too.
    listed = set(recorded) | {name.replace("compute", "sm") for name in recorded}
    holds = listed >= set(filter(None, args.codes.split(","))) and (
        not args.cuda or f"{cuda}.".startswith(f"{args.cuda}.")
    )
    detail = f"CUDA {cuda}, cuDNN {info.get('cudnn_version')}, {', '.join(recorded)}"
    return 0 if report("build-info", holds, detail) else STOP


if __name__ == "__main__":
    sys.exit(main())
