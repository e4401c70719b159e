"""Runs the doctor, pip check, env-doctor and a plain import on the environments of support/environments.sh.

It prints a row of median seconds for each, and keeps what each tool said in build/doctor-benchmark.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MAKER = ROOT / "tests/support/environments.sh"
OUTPUT = ROOT / "build/doctor-benchmark"
ROUNDS = 3
# One environment has an old C++ library on its path, which the app itself must not load.
LOADER = "/lib64/ld-linux-x86-64.so.2 --library-path /none"

TOOLS = {
    "import": "../env/bin/python -c 'import tensorflow'",
    "doctor": f"{LOADER} {ROOT}/build/bin/tfbuild doctor --json --python ../env",
    "pip-check": "../env/bin/python -m pip check",
}
# It must be installed beside TensorFlow, and it asks the internet for its tables.
ENV_DOCTOR = "unshare -rn ../env/bin/python ../env/bin/env-doctor check"


def timed(folder, command):
    started = time.monotonic()
    done = subprocess.run(
        ["bash", "-c", f"source ../settings.sh; {command}"],
        cwd=folder / "work",
        capture_output=True,
        text=True,
    )
    return time.monotonic() - started, done


def measure(folder, name, tools, rounds):
    """The tools take turns, after one round that warms the caches."""
    seconds = {tool: [] for tool in tools}
    for _ in range(rounds + 1):
        for tool, command in tools.items():
            took, done = timed(folder, command)
            seconds[tool].append(took)
            (OUTPUT / f"{name}.{tool}.txt").write_text(
                done.stdout if tool == "doctor" else done.stdout + done.stderr
            )
    return {tool: statistics.median(times[1:]) for tool, times in seconds.items()}


def main():
    OUTPUT.mkdir(exist_ok=True)
    os.environ.setdefault("PIP_CACHE_DIR", str(ROOT / "build/test-downloads/pip"))
    print("environment", "right", *TOOLS, "env-doctor", "doctor/import", sep="\t")
    with tempfile.TemporaryDirectory() as scratch:
        for line in subprocess.check_output([MAKER, "list"], text=True).splitlines():
            name, cause = line.split()
            if sys.argv[1:] and name not in sys.argv[1:]:
                continue
            folder = Path(scratch, name)
            subprocess.run(
                [MAKER, "make", name, folder, Path(scratch, "shared")], check=True, capture_output=True
            )
            seconds = measure(folder, name, TOOLS, ROUNDS)
            answer = json.loads((OUTPUT / f"{name}.doctor.txt").read_text())["cause"] or "none"
            install = [folder / "env/bin/python", "-m", "pip", "install", "env-doctor==0.3.5"]
            (OUTPUT / f"{name}.install.txt").write_bytes(subprocess.run(install, capture_output=True).stdout)
            seconds |= measure(folder, name, {"env-doctor": ENV_DOCTOR}, 1)
            figures = [f"{value:.2f}" for value in (*seconds.values(), seconds["doctor"] / seconds["import"])]
            print(name, answer == cause, *figures, sep="\t", flush=True)
            shutil.rmtree(folder)


main()
