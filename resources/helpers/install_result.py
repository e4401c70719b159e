"""Install a result into the environment of this Python, or list what that would change.

A refusal is a line that starts with STOP, and the exit status 3.
"""

from __future__ import annotations

import argparse
import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

OTHER_TENSORFLOWS = ("tf-nightly", "tf-nightly-cpu", "intel-tensorflow", "tensorflow-rocm", "tensorflow-gpu")


class RefusalError(Exception):
    pass


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def installed() -> dict[str, str]:
    packages = reversed(list(importlib.metadata.distributions()))
    return {normalised(package.metadata["Name"] or ""): package.version for package in packages}


def release(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version.split("+")[0])[:3]]


class Installer:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.before = installed()
        self.packages = Path(sysconfig.get_path("purelib"))
        self.wheels = [str(wheel) for wheel in sorted(args.result.glob("wheels/*.whl"))]
        # The result's pip does the work, since an environment that uv made has none.
        self.pip = [str(args.result / "env/bin/python"), "-m", "pip", "--python", sys.executable]

    def require_changeable(self) -> None:
        is_managed = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists()
        if sys.prefix == sys.base_prefix and (is_managed or sys.prefix == "/usr"):
            raise RefusalError("This Python belongs to the system. Make a venv with it, and name that.")
        if not (os.access(self.packages, os.W_OK) and os.access(sys.prefix, os.W_OK)):
            raise RefusalError(f"You cannot write in {sys.prefix}. Name an environment of your own.")
        for name in self.before.keys() & {*OTHER_TENSORFLOWS, "tensorflow-cpu"} - {self.tensorflow_name()}:
            raise RefusalError(
                f"It has {name}, whose files TensorFlow would overwrite. Uninstall that first."
            )

    def tensorflow_name(self) -> str:
        """A plug-in works with tensorflow-cpu too."""
        suits = self.args.plugin and "tensorflow-cpu" in self.before and "tensorflow" not in self.before
        return "tensorflow-cpu" if suits else "tensorflow"

    def resolve(self, requirements: list[str]) -> dict[str, str]:
        command = [*self.pip, "install", "--dry-run", "--quiet", "--report", "-", *self.args.option]
        done = subprocess.run(command + requirements, capture_output=True, text=True, errors="replace")
        if done.returncode != 0:
            raise RefusalError(f"pip cannot install the result there. {' '.join(done.stderr.split())[-600:]}")
        entries = [entry["metadata"] for entry in json.loads(done.stdout)["install"]]
        changes = {normalised(entry["name"]): entry["version"] for entry in entries}
        # pip would skip a wheel whose version is installed, though it is another build.
        for wheel in self.wheels:
            name, version = Path(wheel).name.split("-")[:2]
            changes[normalised(name)] = version
        return changes

    def plan(self) -> tuple[list[str], dict[str, str]]:
        """What to ask of pip, and the new version of each package that it then installs."""
        self.require_changeable()
        requirements = [wheel + self.args.extra for wheel in self.wheels]
        requirements += [
            name.replace("tensorflow==", f"{self.tensorflow_name()}==") for name in self.args.require
        ]
        changes = self.resolve(requirements)
        after = self.before | changes
        first = self.args.keras_for_numpy_2
        if release(after.get("numpy", "2")) < [2] and release(after.get("keras", "0")) >= release(first):
            # Together they cannot save a model. What the user has already is left alone if possible.
            keeps_numpy = "keras" in changes or "numpy" in changes
            requirements.append(f"keras<{first}" if keeps_numpy else "numpy>=2")
            changes = self.resolve(requirements)
        return requirements, changes

    def conflicts(self) -> set[str]:
        lines = subprocess.run([*self.pip, "check"], capture_output=True, text=True).stdout.splitlines()
        return {line for line in lines if " has requirement " in line or " requires " in line}

    def add_compiler_library(self) -> None:
        """A wheel from conda's gcc needs a C++ library that is at least as new as that gcc's."""
        library = "lib/libstdc++.so.6"
        system = [*Path("/usr/lib").glob("*/libstdc++.so.6"), Path("/usr/lib64/libstdc++.so.6")]
        own, results = Path(sys.prefix, library), self.args.result / "env" / library
        found = [path for path in (*system, own, results) if path.exists()]
        newest = max(found, key=lambda path: release(path.resolve().name))
        if newest == results:
            own = self.packages / "tfbuild-libstdc++.so.6"
            own.unlink(missing_ok=True)
            shutil.copy(results, own)
        if newest not in system:
            hook = self.packages / "tfbuild-libstdcxx.pth"
            hook.unlink(missing_ok=True)
            hook.write_text(f"import ctypes; ctypes.CDLL({str(own)!a})\n")

    def install(self) -> None:
        requirements, _changes = self.plan()
        known = {line.split(", but ")[0] for line in self.conflicts()}
        command = [*self.pip, "install", "--progress-bar=off", "--no-warn-script-location", *self.args.option]
        if self.wheels:
            subprocess.run([*command, "--force-reinstall", "--no-deps", *self.wheels], check=True)
        subprocess.run(command + requirements, check=True)
        for conflict in self.conflicts():
            if conflict.split(", but ")[0] not in known:
                raise RefusalError(conflict)
        if any(self.args.result.glob("env/lib/python*/site-packages/tfbuild-libstdcxx.pth")):
            self.add_compiler_library()

    def preview(self) -> None:
        for name, version in sorted(self.plan()[1].items()):
            print("CHANGE", name, self.before.get(name, "-"), version)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path, help="the result's folder")
    parser.add_argument("--preview", action="store_true", help="print CHANGE NAME OLD NEW lines, and stop")
    parser.add_argument("--plugin", action="store_true", help="the result's wheel is not TensorFlow itself")
    parser.add_argument("--require", action="append", default=[], help="a package to install with the wheel")
    parser.add_argument("--extra", default="", help="of the wheel, such as [and-cuda]")
    parser.add_argument("--option", action="append", default=[], help="for pip install")
    parser.add_argument("--keras-for-numpy-2", required=True, help="the first Keras that needs NumPy 2")
    args = parser.parse_args()
    installer = Installer(args)
    try:
        (installer.preview if args.preview else installer.install)()
    except RefusalError as refusal:
        print(f"\nSTOP: {refusal}")
        return 3
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
