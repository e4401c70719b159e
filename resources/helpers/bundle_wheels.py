"""Download into a bundle the wheels that pip would install on another machine."""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from bundle_folder import Bundle, parser_for, run

# pip picks wheels for the Python and platform that it is told, but judges a requirement's conditions, such as
# python_version < "3.11", by the one that it runs on. It has no option for those.
PIP_FOR_ANOTHER_MACHINE = """
import json, runpy, sys
from pip._vendor.packaging import markers
values = {**markers.default_environment(), **json.loads(sys.argv.pop(1))}
markers.default_environment = lambda: dict(values)
runpy.run_module("pip", run_name="__main__")
"""
# The tag that pip likes least, so that it prefers any real wheel of the same version.
PLACEHOLDER_ENDING = "-py30-none-any.whl"


def platform_tags(arch: str, glibc: str) -> list[str]:
    """Newest first, which is pip's order on that machine."""
    older_names = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}
    tags = []
    for minor in range(int(glibc.split(".")[1]), 4, -1):
        tags.append(f"manylinux_2_{minor}_{arch}")
        if minor in older_names:
            tags.append(f"{older_names[minor]}_{arch}")
    return tags


def write_placeholders(solution: Path, folder: Path) -> None:
    """An empty wheel for each Python package that conda installs first. Power9 has no other NumPy."""
    for record in json.loads(solution.read_text()):
        is_for_python = any(need.split()[0] == "python" for need in record["depends"])
        if not is_for_python or not re.fullmatch(r"\d+(\.\d+)*", record["version"]):
            continue
        name, version = re.sub(r"\W", "_", record["name"]), record["version"]
        about = f"{name}-{version}.dist-info"
        with zipfile.ZipFile(folder / f"{name}-{version}{PLACEHOLDER_ENDING}", "w") as wheel:
            wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\n")


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir()
    return path


def pip_download(args: argparse.Namespace, options: list[str]) -> int:
    conditions = {
        "python_version": args.python,
        "python_full_version": f"{args.python}.99",
        "implementation_version": f"{args.python}.99",
        "platform_machine": args.arch,
    }
    command = [sys.executable, "-c", PIP_FOR_ANOTHER_MACHINE, json.dumps(conditions), "download"]
    command += ["--progress-bar=off", "--implementation=cp", f"--python-version={args.python}.99"]
    command += [f"--platform={tag}" for tag in platform_tags(args.arch, args.glibc)]
    # Only building a source package would show what it needs.
    if "--no-deps" not in args.requirements:
        command.append("--only-binary=:all:")
    return subprocess.run([*command, *options, *args.requirements], check=False).returncode


def add_wheels(bundle: Bundle, args: argparse.Namespace) -> None:
    wheels = bundle.claim("wheels")
    wheels.mkdir(exist_ok=True)
    placeholders = empty_folder(bundle.unfinished("placeholders"))
    if args.conda_solution:
        write_placeholders(args.conda_solution, placeholders)
    # pip skips what its folder holds, but may leave half a file there.
    fetched = empty_folder(bundle.unfinished("wheels"))
    for wheel in wheels.iterdir():
        try:
            os.link(wheel, fetched / wheel.name)
        except OSError:
            shutil.copyfile(wheel, fetched / wheel.name)

    if pip_download(args, [f"--dest={fetched}", f"--find-links={placeholders.as_uri()}"]) != 0:
        raise OSError(
            f"pip did not get the wheels for Python {args.python}, {args.arch}, glibc {args.glibc}."
        )
    for wheel in fetched.iterdir():
        if not (placeholders / wheel.name).exists():
            wheel.replace(wheels / wheel.name)
    shutil.rmtree(fetched)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--python", required=True, help="such as 3.12")
    parser.add_argument("--arch", required=True)
    parser.add_argument("--glibc", required=True)
    parser.add_argument("--conda-solution", type=Path, help="of the environment that they go into")
    parser.add_argument("--requirements", nargs=argparse.REMAINDER, required=True, help="as pip takes them")
    run(add_wheels, parser.parse_args())


if __name__ == "__main__":
    main()
