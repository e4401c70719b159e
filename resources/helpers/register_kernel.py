"""Register a Jupyter kernel that starts a result's Python through its activation script.

Run it with the result's Python. Its last line is KERNEL and the kernel's folder.
"""

from __future__ import annotations

import argparse
import importlib.metadata
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def kernels_folder() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    return Path(os.environ.get("JUPYTER_DATA_DIR") or Path(data, "jupyter"), "kernels").absolute()


def install_ipykernel(options: list[str]) -> None:
    """It adds packages, and changes none of those that were proven."""
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as pins:
        for package in importlib.metadata.distributions():
            print(f"{package.metadata['Name']}=={package.version}", file=pins, flush=True)
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--constraint", pins.name, *options]
        if subprocess.call([*command, "ipykernel"]) != 0:
            sys.exit("pip could not add ipykernel to the result.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path, help="the result's folder")
    parser.add_argument("--title", required=True, help="what Jupyter shows")
    parser.add_argument("--option", action="append", default=[], help="for pip install")
    args = parser.parse_args()

    if importlib.util.find_spec("ipykernel") is None:
        install_ipykernel(args.option)
    launcher = ["bash", "-c", 'source "$0" && exec python "$@"', str(args.result / "activate.sh")]
    subprocess.run([*launcher, "-c", "import ipykernel.kernelapp"], check=True)

    folder = kernels_folder() / f"tfbuild-{args.result.name}"
    folder.mkdir(parents=True, exist_ok=True)
    kernel = {
        "argv": [*launcher, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": args.title,
        "language": "python",
        "metadata": {"debugger": True},
    }
    (folder / "kernel.json").write_text(json.dumps(kernel, indent=2) + "\n")
    # Deleting the result takes its kernels along.
    with (args.result / ".tfbuild-kernels").open("a") as kernels:
        print(folder, file=kernels)
    print("KERNEL", folder)


if __name__ == "__main__":
    main()
