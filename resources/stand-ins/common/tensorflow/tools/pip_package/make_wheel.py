"""Usage: make_wheel.py WHEEL FILE...

Puts the files into the package that the wheel's name gives.
"""

from __future__ import annotations

import sys
import zipfile
from pathlib import Path


def main() -> None:
    wheel, *files = map(Path, sys.argv[1:])
    name, version, tag = wheel.stem.split("-", 2)
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(wheel, "w") as archive:
        for file in files:
            archive.writestr(f"{name}/{file.name}", file.read_bytes())
        archive.writestr(
            f"{about}/METADATA",
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nProvides-Extra: and-cuda\n",
        )
        archive.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n")
        archive.writestr(
            f"{about}/RECORD", "".join(f"{path},,\n" for path in [*archive.namelist(), f"{about}/RECORD"])
        )


if __name__ == "__main__":
    main()
