"""Run clang-tidy on the files that the build compiles, and on the practice plug-in.

A file that passed is not read again until it, a header of the project or the settings change.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "tidy"
# Its headers are those of a wheel: the version is the newest that the practice workspace supports.
TENSORFLOW = "tensorflow==2.21.0"


def tensorflow_headers() -> Path:
    """Only the C API's headers are unpacked from the wheel."""
    headers = WORK / "tensorflow" / "include"
    if not headers.exists():
        pip = ROOT / "build" / "lint-tools" / "bin" / "pip"
        subprocess.run([pip, "download", "-q", "--no-deps", "-d", WORK, TENSORFLOW], check=True)
        for wheel in WORK.glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                wanted = r"tensorflow/include/(tensorflow/(c|core/platform)|tsl|xla/tsl)/.*\.h"
                archive.extractall(WORK, [n for n in archive.namelist() if re.match(wanted, n)])
            wheel.unlink()
    return headers


def compile_commands() -> list[dict[str, str]]:
    entries = json.loads((ROOT / "build" / "compile_commands.json").read_text())
    ours = [entry for entry in entries if not Path(entry["file"]).is_relative_to(ROOT / "build")]
    for entry in ours:
        # clang cannot read gcc's precompiled headers.
        entry["command"] = re.sub(r"-Winvalid-pch -include \S+", "", entry["command"])
    for source in sorted(ROOT.glob("resources/practice/**/*.cc")):
        command = f"c++ -std=c++17 -isystem '{tensorflow_headers()}' -c '{source}'"
        ours.append({"directory": str(ROOT), "file": str(source), "command": command})
    return ours


def with_headers(path: Path, found: dict[Path, str]) -> dict[Path, str]:
    if path not in found and path.is_file():
        found[path] = path.read_text()
        for name in re.findall(r'^#include "(.+)"', found[path], re.MULTILINE):
            with_headers(ROOT / name, found)
    return found


def passes(entry: dict[str, str]) -> bool:
    source = Path(entry["file"])
    settings = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    texts = [path.read_text() for path in settings if path.exists()]
    inputs = [entry["command"], *texts, *with_headers(source, {}).values()]
    receipt = WORK / hashlib.sha256("\0".join(inputs).encode()).hexdigest()
    if receipt.exists():
        return True
    done = subprocess.run(
        ["clang-tidy", "--quiet", "-p", WORK, source], capture_output=True, text=True, check=False
    )
    if done.returncode == 0:
        receipt.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    WORK.mkdir(exist_ok=True)
    entries = compile_commands()
    (WORK / "compile_commands.json").write_text(json.dumps(entries))
    if chosen := {str(Path(name).resolve()) for name in sys.argv[1:]}:
        entries = [entry for entry in entries if entry["file"] in chosen]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(passes, entries))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
