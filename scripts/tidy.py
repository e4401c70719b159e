"""Run clang-tidy on the files that the build compiles, and on the C++ in resources/.

Nearly all of its time goes into Qt's headers, so each top folder's files are read as one unit.
Their file-local names must therefore not clash. Arguments limit it to some of the folders.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "tidy"
SHARED_PASSES = {"app": "ui", "wizards": "ui"}
# Its headers are those of a wheel: the version is the newest that the practice workspace supports.
TENSORFLOW = "tensorflow==2.21.0"
HEADERS = r"tensorflow/include/(?!external/|mlir/|llvm|tensorflow/compiler/).*"


def tensorflow_headers() -> Path:
    """Only the headers are unpacked from the wheel, less those of its compilers."""
    headers = WORK / "tensorflow" / "include"
    if not (headers / "absl").exists():
        pip = ROOT / "build" / "lint-tools" / "bin" / "pip"
        subprocess.run([pip, "download", "-q", "--no-deps", "-d", WORK, TENSORFLOW], check=True)
        for wheel in WORK.glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(WORK, [n for n in archive.namelist() if re.match(HEADERS, n)])
            wheel.unlink()
    return headers


def compiled_by_folder() -> dict[str, dict[str, list[str]]]:
    """For each top folder, the flags of each file that the build compiles."""
    folders: dict[str, dict[str, list[str]]] = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        top = Path(entry["file"]).relative_to(ROOT).parts[0]
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = [word for word in words if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC"))]
        folders.setdefault(SHARED_PASSES.get(top, top), {})[entry["file"]] = flags
    del folders["build"]
    against_wheel = ["-std=c++17", f"-isystem{tensorflow_headers()}"]
    for path in ROOT.glob("core/**/resources/**/*.c[cp]*"):
        # A stand-in has headers of its own.
        root = next((folder for folder in path.parents if folder.parent.name == "stand-ins"), None)
        name, flags = ("stand-ins", ["-std=c++20", f"-I{root}"]) if root else ("resources", against_wheel)
        folders.setdefault(name, {})[str(path)] = flags
    return folders


def passes(name: str, files: dict[str, list[str]]) -> bool:
    unit = WORK / f"{name}.cpp"
    # Each program has a main() of its own.
    includes = (f'#define main main{n}\n#include "{path}"\n#undef main\n' for n, path in enumerate(files))
    unit.write_text("".join(includes))
    flags = dict.fromkeys(flag for file_flags in files.values() for flag in file_flags)
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    WORK.mkdir(exist_ok=True)
    folders = compiled_by_folder()
    names = {SHARED_PASSES.get(name, name) for name in sys.argv[1:]} or set(folders)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda name: passes(name, folders[name]), sorted(names)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
