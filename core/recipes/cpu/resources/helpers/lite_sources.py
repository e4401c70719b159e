"""Copy TensorFlow Lite's dependencies into a folder. Of a git clone, it takes the pinned commit."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

STOP = 3
PIN = re.compile(r"^\s*GIT_TAG\s+(\S+)|^[^#\n]*/archive/([\w.]+?)\.(?:zip|tar\.gz)", re.MULTILINE)


def pin_of(name: str, source: Path, copies: Path) -> str:
    """Empty if no file that the app knows of names one."""
    lite = source / "tensorflow/lite"
    files = [lite / f"tools/cmake/modules/{name}.cmake"]
    for folder in (lite / "cmake", copies / "xnnpack/cmake"):
        files += [file for file in folder.glob("*.cmake") if file.stem.lower() == f"download{name}"]
    for file in filter(Path.exists, files):
        if match := PIN.search(file.read_text(errors="replace")):
            return match[1] or match[2]
    return ""


def git_folder_of(origin: Path) -> Path | None:
    return next((folder for folder in (origin / ".git", origin) if (folder / "objects").is_dir()), None)


def export(git_folder: Path, commit: str, copy: Path) -> bool:
    """Its files get the commit's date, so that Ninja does not compile them again after the next export."""
    git = ["git", "-c", "core.autocrlf=false", "--git-dir", str(git_folder)]
    archive = subprocess.run([*git, "archive", commit], stdout=subprocess.PIPE, check=False)
    if archive.returncode != 0:
        return False
    copy.mkdir(parents=True)
    subprocess.run(["tar", "-x", "--no-same-owner", "-C", copy], input=archive.stdout, check=True)
    return True


def copy_folder(origin: Path, copy: Path) -> None:
    shutil.copytree(origin, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    subprocess.run(["chmod", "-R", "u+w", copy], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="TensorFlow's")
    parser.add_argument("copies", type=Path, help="the folder to fill")
    parser.add_argument("origins", nargs="+", metavar="NAME=FOLDER")
    parser.add_argument("--as-they-are", action="store_true", help="CMake has checked them out already")
    args = parser.parse_args()

    shutil.rmtree(args.copies, ignore_errors=True)
    # XNNPACK goes first, since it pins some of the others.
    for entry in sorted(args.origins, key=lambda entry: not entry.startswith("xnnpack=")):
        name, origin = entry.split("=", 1)
        if not os.path.isdir(origin):
            print(f"STOP: There is no folder {origin}, which should hold {name}.")
            return STOP
        git_folder = None if args.as_they_are else git_folder_of(Path(origin))
        if git_folder is None:
            copy_folder(Path(origin), args.copies / name)
            print(f"{name}: the files in {origin}")
            continue
        commit = pin_of(name, args.source, args.copies) or "HEAD"
        if not export(git_folder, commit, args.copies / name):
            advice = (
                "Fetch it into that clone, or put a folder without .git in its place, which is used as it is."
            )
            print(f"STOP: The source pins {name} at {commit}, which {origin} does not have. {advice}")
            return STOP
        print(f"{name}: {commit} of {origin}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
