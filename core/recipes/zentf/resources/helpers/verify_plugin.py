"""Show whether a TensorFlow CPU plug-in is loaded, does the work, and gets it right.

Each claim is printed as a PASS or FAIL line. The exit status is 3 if any failed.
The activation line comes from native code, so whoever runs this looks for it in the output.
"""

from __future__ import annotations

import argparse
import os
import sys
import traceback
from pathlib import Path

from claims import one_line, report


def report_settings(demanded: list[str]) -> bool:
    names = [setting.split("=")[0] for setting in demanded]
    found = [f"{name}={os.environ.get(name, '')}" for name in names]
    wrong = [setting for setting in found if setting not in demanded]
    return report("settings", not wrong, ", ".join(wrong or found))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensorflow", required=True, help="the version that must be installed")
    parser.add_argument("--library", required=True, help="the plug-in's file name")
    parser.add_argument("--op-prefix", required=True, help="how the plug-in's ops are named")
    parser.add_argument("--case", type=Path, help="a folder from make_case.py; by default a small network")
    parser.add_argument("--demand", nargs="*", default=[], metavar="NAME=VALUE", help="the safe settings")
    args = parser.parse_args()

    try:
        import cases
        import tensorflow as tf
    except Exception as error:  # A broken plug-in raises TensorFlow's own exception types.
        traceback.print_exc()
        report("tensorflow", False, f"import failed: {one_line(error)}")
        return 3

    library = cases.mapped_library(args.library)
    claims = [
        report("tensorflow", tf.__version__ == args.tensorflow, tf.__version__),
        report("loaded", library is not None, library or f"{args.library} is not in the process"),
    ]
    case = cases.load_case(args.case) if args.case else cases.small_network()
    results, ran = cases.Session(case).trace()
    error_size = case.error_of(results)
    own = [op for op in ran if op.startswith(args.op_prefix)]
    claims += [
        report("ops", bool(own), ", ".join(own) or f"only {', '.join(ran)} ran"),
        report(
            "numbers",
            error_size <= case.tolerance,
            f"The largest difference from {case.reference} is {error_size:.1e}."
            f" The limit is {case.tolerance:.0e}.",
        ),
    ]
    if args.demand:
        claims.append(report_settings(args.demand))
    return 0 if all(claims) else 3


if __name__ == "__main__":
    sys.exit(main())
