"""Time a case with a plug-in and with stock TensorFlow, each repeat in a new process.

Each claim is printed as a PASS or FAIL line. The exit status is 3 if any failed.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

# BF16 keeps about three digits.
BF16_TOLERANCE = 5e-2


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", help="a folder from make_case.py")
    parser.add_argument("--to", type=Path, required=True, help="the JSON file to write")
    parser.add_argument("--name", required=True, help="the plug-in's")
    parser.add_argument("--model", default="", help="the file that the case was made from, if any")
    parser.add_argument("--batch", type=int, help="by default the first size of the case's first input")
    parser.add_argument("--repeats", type=int, required=True)
    parser.add_argument("--precision", choices=["fp32", "bf16"], required=True)
    parser.add_argument("--library", required=True, help="the plug-in's file name")
    parser.add_argument("--op-prefix", required=True, help="how the plug-in's ops are named")
    parser.add_argument("--load", help="the plug-in's path, if it is not installed")
    for side in ("plugin", "stock"):
        parser.add_argument(f"--{side}-python", required=True)
        parser.add_argument(f"--{side}-env", nargs="*", default=[], metavar="NAME=VALUE")
    return parser.parse_args()


def first_size(case: Path) -> int:
    rows = [line.split("\t") for line in (case / "case.tsv").read_text().splitlines()]
    return int(next(row[3] for row in rows if row[0] == "input").split(",")[0] or 1)


def variables(args: argparse.Namespace, side: str) -> dict[str, str]:
    return dict(setting.split("=", 1) for setting in getattr(args, f"{side}_env"))


def take_sample(args: argparse.Namespace, side: str) -> dict[str, Any]:
    worker = Path(__file__).with_name("time_case.py")
    command = [getattr(args, f"{side}_python"), worker, args.case, "--library", args.library]
    if side == "plugin" and args.load:
        command += ["--load", args.load]
    # The plug-in's wheel has put its settings into this process too.
    inherited = {name: value for name, value in os.environ.items() if name not in variables(args, "plugin")}
    done = subprocess.run(
        command, env=inherited | variables(args, side), capture_output=True, text=True, errors="replace"
    )
    lines = [line for line in done.stdout.splitlines() if line.startswith('{"loaded"')]
    if done.returncode != 0 or not lines:
        print(done.stdout + done.stderr, flush=True)
        sys.exit(128 - done.returncode if done.returncode < 0 else 1)
    sample: dict[str, Any] = json.loads(lines[-1])
    return sample


def judge(args: argparse.Namespace, side: str, sample: dict[str, Any]) -> tuple[bool, str]:
    """Whether the sample timed what it was meant to, and what shows that."""
    own = [op for op in sample["ops"] if op.startswith(args.op_prefix)]
    limit = BF16_TOLERANCE if side == "plugin" and args.precision == "bf16" else sample["tolerance"]
    if side == "stock" and (sample["loaded"] or own):
        return False, f"{args.library} is in the process"
    if side == "plugin" and not own:
        return False, f"no {args.op_prefix}* operation ran"
    numbers = f"largest error {sample['error']:.1e} (limit {limit:.0e})"
    return sample["error"] <= limit, f"{', '.join(own) or 'no plug-in loaded'}; {numbers}"


def main() -> int:
    args = parse_arguments()
    args.to.unlink(missing_ok=True)
    args.batch = args.batch or first_size(Path(args.case))
    sides: dict[str, dict[str, Any]] = {
        side: {"settings": variables(args, side), "throughput": [], "latency_ms": []}
        for side in ("plugin", "stock")
    }
    proof = {}
    for repeat in range(1, args.repeats + 1):
        # Neither side is always first, in case the machine warms up or gets busier.
        for side in sorted(sides, reverse=repeat % 2 == 0):
            sample = take_sample(args, side)
            holds, proof[side] = judge(args, side, sample)
            if not holds:
                print(f"FAIL timed-{side}: {proof[side]}")
                return 3
            throughput = sample["runs_per_second"] * args.batch
            sides[side]["throughput"].append(throughput)
            sides[side]["latency_ms"].append(sample["latency_ms"])
            print(
                f"Repeat {repeat}, {side}: {throughput:.1f} samples/s, {sample['latency_ms']:.3f} ms a batch"
            )

    described = {key: getattr(args, key) for key in ("name", "model", "batch", "precision")}
    args.to.write_text(json.dumps({"format": 1, **described, **sides}, indent=2) + "\n")
    for side in sides:
        print(f"PASS timed-{side}: {proof[side]}")
    ours, stock = (statistics.median(side["throughput"]) for side in sides.values())
    print(f"Median throughput with the plug-in: {ours / stock:.2f} times standard TensorFlow's")
    return 0


if __name__ == "__main__":
    sys.exit(main())
