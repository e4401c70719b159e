"""Compiles a few samples of a Ninja build, so that what would fail late in it fails now.

It runs their commands itself, since Ninja would first make all the libraries that their targets depend on.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# For the pace: so many files of each language, spread evenly over the build.
TIMED_FILES = 12


@dataclass(frozen=True)
class Compile:
    source: str
    output: str
    words: tuple[str, ...]

    @property
    def flags(self) -> set[str]:
        return {word for word in self.words if word.startswith(("-m", "-f", "-W", "-D", "-std="))}

    @property
    def is_cxx(self) -> bool:
        return self.source.endswith((".cc", ".cpp"))


class SampleFailedError(Exception):
    """With the command and what it printed."""


def ask_ninja(*arguments: str) -> str:
    return subprocess.run(["ninja", "-t", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def compiles_among(commands: set[str]) -> list[Compile]:
    entries = sorted(json.loads(ask_ninja("compdb")), key=lambda entry: entry["output"])
    return [
        Compile(entry["file"], entry["output"], tuple(shlex.split(entry["command"])))
        for entry in entries
        if entry["command"] in commands and entry["output"].endswith(".o")
    ]


def one_for_each_flag(compiles: list[Compile], chosen: list[Compile]) -> list[Compile]:
    """The cheapest, for flags that the chosen ones lack."""
    tried = set().union(*(one.flags for one in chosen))
    samples = []
    for one in sorted(compiles, key=lambda one: (one.is_cxx, os.path.getsize(one.source))):
        if one.flags - tried:
            samples.append(one)
            tried |= one.flags
    return samples


def spread_over(compiles: list[Compile]) -> list[Compile]:
    return compiles[:: max(1, len(compiles) // TIMED_FILES)]


def seconds_to_compile(sample: Compile, generated: set[str]) -> float | None:
    """Nothing if it includes a file that the build has yet to generate."""
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        words = [word.replace(sample.output, f"{scratch}/sample.o") for word in sample.words]
        started = time.monotonic()
        done = subprocess.run(words, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode == 0:
        print(f"Compiled {sample.source}\n", end="", flush=True)
        return time.monotonic() - started
    if generated & set(re.findall(r"([\w.-]+)(?:: No such file|' file not found)", done.stderr)):
        return None
    raise SampleFailedError(f"FAILED: {sample.output}\n{shlex.join(sample.words)}\n{done.stderr}")


def compile_samples(samples: list[Compile], jobs: int) -> dict[Compile, float]:
    generated = {Path(line.split(":")[0]).name for line in ask_ninja("targets", "all").splitlines()}
    with ThreadPoolExecutor(jobs) as pool:
        seconds = list(pool.map(lambda sample: seconds_to_compile(sample, generated), samples))
    return {sample: took for sample, took in zip(samples, seconds) if took is not None}


def estimate(languages: list[list[Compile]], seconds: dict[Compile, float], jobs: int) -> dict[str, float]:
    total = 0.0
    for compiles in languages:
        timed = [seconds[one] for one in spread_over(compiles) if one in seconds]
        total += len(compiles) * statistics.mean(timed or [0])
    at_once = min(jobs, sum(map(len, languages)))
    largest_gib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
    return {"seconds": round(total / at_once), "memory_gib": round(max(0.1, at_once * largest_gib), 1)}


def flags_record(compiles: list[Compile], compiled: list[Compile]) -> dict[str, object]:
    each = [one.flags for one in compiles]
    special = each[0].union(*each) - each[0].intersection(*each)
    left = special.difference(*(one.flags for one in compiled))
    return {"flags": len(special), "flags_tried": len(special - left), "some_flags_left": sorted(left)[:5]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="that CMake has configured")
    parser.add_argument("target")
    parser.add_argument("--jobs", type=int, required=True)
    args = parser.parse_args()

    os.chdir(args.folder)
    commands = set(ask_ninja("commands", args.target).splitlines())
    # Ninja names any source that is missing and that nothing makes.
    subprocess.run(["ninja", "-n", args.target], stdout=subprocess.DEVNULL, check=True)
    compiles = [one for one in compiles_among(commands) if os.path.exists(one.source)]
    if not compiles:
        print(f"ERROR: Ninja lists no file to compile for {args.target}.")
        return 1
    languages = [[one for one in compiles if one.is_cxx == is_cxx] for is_cxx in (False, True)]
    # The target's own files are compiled last, and without some of the others' definitions.
    own = [one for one in compiles if f"/{args.target}.dir/" in one.output]
    samples = own + spread_over(languages[0]) + spread_over(languages[1])
    try:
        seconds = compile_samples(
            list(dict.fromkeys(samples + one_for_each_flag(compiles, samples))), args.jobs
        )
    except SampleFailedError as failure:
        print(failure)
        return 1

    record = {
        "tool": "cmake",
        "actions": len(commands),
        "samples": {"source": Path(next(iter(seconds)).source).name} if seconds else {},
        "kinds_left": ["source", "link"],
        "jobs": args.jobs,
        **flags_record(compiles, list(seconds)),
        **estimate(languages, seconds, args.jobs),
    }
    print(f"Rehearsal record: {json.dumps(record)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
