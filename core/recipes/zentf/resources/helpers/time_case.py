"""Time a case in this process, and print one line of JSON. benchmark.py starts it for each repeat."""

from __future__ import annotations

import argparse
import json
import statistics
import time
from pathlib import Path

import cases
from tensorflow.python.framework.load_library import load_pluggable_device_library

WARM_UP_SECONDS = 1.0
TIMED_SECONDS = 2.0
FEWEST_RUNS = 3


def run_for(session: cases.Session, seconds: float) -> list[float]:
    times: list[float] = []
    end = time.perf_counter() + seconds
    while len(times) < FEWEST_RUNS or time.perf_counter() < end:
        start = time.perf_counter()
        session.run()
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", type=Path)
    parser.add_argument("--library", required=True, help="the plug-in's file name")
    parser.add_argument("--load", help="a plug-in that is not installed, to load first")
    args = parser.parse_args()

    if args.load:
        load_pluggable_device_library(args.load)
    case = cases.load_case(args.case)
    session = cases.Session(case)
    results, ran = session.trace()
    run_for(session, WARM_UP_SECONDS)
    times = run_for(session, TIMED_SECONDS)
    sample = {
        "loaded": cases.mapped_library(args.library) is not None,
        "ops": ran,
        "error": case.error_of(results),
        "tolerance": case.tolerance,
        "runs_per_second": len(times) / sum(times),
        "latency_ms": 1000 * statistics.median(times),
    }
    print(f"\n{json.dumps(sample)}")


if __name__ == "__main__":
    main()
