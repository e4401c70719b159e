"""Compiles a few samples of a Ninja build, so that what would fail late in it fails now. The build keeps them."""

from __future__ import annotations

import argparse
import json
import os
import resource
import shlex
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# For the pace: so many files of each language, spread evenly over the build.
TIMED_FILES = 12


@dataclass(frozen=True)
class Compile:
    output: str
    source: str
    flags: frozenset[str]

    @property
    def is_cxx(self) -> bool:
        return self.source.endswith((".cc", ".cpp"))

    @property
    def cost(self) -> tuple[bool, int]:
        """A file that is yet to be generated counts as large."""
        return self.is_cxx, os.path.getsize(self.source) if os.path.exists(self.source) else sys.maxsize


def ask_ninja(*arguments: str) -> str:
    return subprocess.run(["ninja", "-t", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def compiles_among(commands: set[str]) -> list[Compile]:
    compiles = []
    for entry in json.loads(ask_ninja("compdb")):
        if entry["command"] in commands and entry["output"].endswith(".o"):
            words = shlex.split(entry["command"])
            flags = frozenset(word for word in words if word.startswith(("-m", "-f", "-W", "-D", "-std=")))
            compiles.append(Compile(entry["output"], entry["file"], flags))
    return sorted(compiles, key=lambda one: one.output)


def one_for_each_flag(compiles: list[Compile], chosen: list[Compile]) -> list[Compile]:
    """The cheapest, for flags that the chosen ones lack."""
    tried = set().union(*(one.flags for one in chosen))
    samples = []
    for one in sorted(compiles, key=lambda one: one.cost):
        if one.flags - tried:
            samples.append(one)
            tried |= one.flags
    return samples


def spread_over(compiles: list[Compile]) -> list[Compile]:
    return compiles[:: max(1, len(compiles) // TIMED_FILES)]


def seconds_by_output() -> dict[str, float]:
    rows = [line.split("\t") for line in Path(".ninja_log").read_text().splitlines()[1:]]
    return {row[3]: (int(row[1]) - int(row[0])) / 1000 for row in rows if len(row) > 3}


def estimate(languages: list[list[Compile]], jobs: int) -> dict[str, float]:
    seconds = seconds_by_output()
    total = 0.0
    for compiles in languages:
        timed = [seconds[one.output] for one in spread_over(compiles) if one.output in seconds]
        total += len(compiles) * statistics.mean(timed or [0])
    at_once = min(jobs, sum(map(len, languages)))
    largest_gib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
    return {"seconds": round(total / at_once), "memory_gib": round(max(0.1, at_once * largest_gib), 1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="that CMake has configured")
    parser.add_argument("target")
    parser.add_argument("--jobs", type=int, required=True)
    args = parser.parse_args()

    os.chdir(args.folder)
    commands = set(ask_ninja("commands", args.target).splitlines())
    compiles = compiles_among(commands)
    if not compiles:
        print(f"ERROR: Ninja lists no file to compile for {args.target}.")
        return 1
    languages = [[one for one in compiles if one.is_cxx == is_cxx] for is_cxx in (False, True)]
    # The target's own files are compiled last, and without some of the others' definitions.
    own = [one for one in compiles if f"/{args.target}.dir/" in one.output]
    samples = own + spread_over(languages[0]) + spread_over(languages[1])
    outputs = dict.fromkeys(one.output for one in samples + one_for_each_flag(compiles, samples))
    print(f"Compiling {len(outputs)} of {len(compiles)} files", flush=True)
    status = subprocess.run(["ninja", f"-j{args.jobs}", *outputs], check=False).returncode
    if status != 0:
        return status

    flags = [one.flags for one in compiles]
    special = len(frozenset.union(*flags) - frozenset.intersection(*flags))
    record = {
        "tool": "cmake",
        "actions": len(commands),
        "samples": {"source": Path(samples[0].source).name},
        "kinds_left": ["link"],
        "flags": special,
        "flags_tried": special,
        "jobs": args.jobs,
        **estimate(languages, args.jobs),
    }
    print(f"Rehearsal record: {json.dumps(record)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
