"""Copy a plug-in's wheel, with what it needs to be right wherever it is installed.

The copy sets variables when Python starts, takes any newer NumPy than the one that the original pins, and
installs under any Python 3, since a plug-in links only to TensorFlow.
"""

from __future__ import annotations

import argparse
import base64
import hashlib
import re
import shutil
import zipfile
from pathlib import Path


def start_up_lines(settings: list[str], modules: list[str]) -> str:
    # A variable that the user has set stays, so that they can switch the plug-in off.
    pairs = [setting.split("=", 1) for setting in settings]
    lines = [f"import os; os.environ.setdefault({name!r}, {value!r})" for name, value in pairs]
    return "".join(f"{line}\n" for line in lines + [f"import {module}" for module in modules])


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder that holds one wheel")
    parser.add_argument("target", type=Path, help="the folder to make")
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=VALUE")
    parser.add_argument("--guard", type=Path, help="a module to add, and to import when Python starts")
    args = parser.parse_args()

    (original,) = args.source.glob("*.whl")
    with zipfile.ZipFile(original) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        files = {entry.filename: archive.read(entry) for entry in entries}
        modes = {entry.filename: entry.external_attr for entry in entries}
    (about,) = {name.split("/")[0] for name in files if name.split("/")[0].endswith(".dist-info")}

    modules = [f"tfbuild_{args.guard.stem}"] if args.guard else []
    files.update({f"{module}.py": args.guard.read_bytes() for module in modules})
    files[f"{about.split('-')[0]}-settings.pth"] = start_up_lines(args.set, modules).encode()
    files[f"{about}/METADATA"] = re.sub(
        rb"(?mi)^(Requires-Dist: numpy[ (]*)==", rb"\1>=", files[f"{about}/METADATA"]
    )
    name = original.name
    if not any(".cpython-" in path and path.endswith(".so") for path in files):
        name = re.sub(r"-cp\d+-cp\d+-", "-py3-none-", name)
        files[f"{about}/WHEEL"] = re.sub(rb"Tag: cp\d+-cp\d+-", b"Tag: py3-none-", files[f"{about}/WHEEL"])
    files.pop(f"{about}/RECORD", None)
    record = "".join(record_line(*file) for file in files.items()) + f"{about}/RECORD,,\n"
    files[f"{about}/RECORD"] = record.encode()

    shutil.rmtree(args.target, ignore_errors=True)
    args.target.mkdir(parents=True)
    with zipfile.ZipFile(args.target / name, "w") as archive:
        for path, content in files.items():
            # With no date, the same wheel gives the same bytes, which results can then share.
            entry = zipfile.ZipInfo(path)
            entry.external_attr = modes.get(path, 0o100644 << 16)
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    print(f"Wrote {args.target / name}")


if __name__ == "__main__":
    main()
