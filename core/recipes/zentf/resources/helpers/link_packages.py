"""Give this Python the pip packages of another environment of the same Python version, without a download.

Files are hard links where the file system allows. pip replaces a file instead of editing it, so neither
environment can change the other. What this environment has already stays.
"""

from __future__ import annotations

import argparse
import importlib.metadata
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path


def name_of(package: importlib.metadata.Distribution) -> str:
    return re.sub(r"[-.]", "_", package.metadata["Name"] or "").lower()


def link(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def copy_script(source: Path, target: Path, other: Path) -> None:
    """Its first line names the Python that runs it."""
    target.write_bytes(source.read_bytes().replace(os.fsencode(other / "bin"), os.fsencode(target.parent), 1))
    shutil.copymode(source, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other environment's folder")
    parser.add_argument("--without", nargs="*", default=[], metavar="PACKAGE")
    args = parser.parse_args()

    ours = Path(sysconfig.get_path("purelib"))
    theirs = args.other / ours.relative_to(sys.prefix)
    skipped = {*args.without, *map(name_of, importlib.metadata.distributions(path=[str(ours)]))}
    packages = [p for p in importlib.metadata.distributions(path=[str(theirs)]) if name_of(p) not in skipped]
    # conda's need libraries that lie outside their own files.
    for package in [
        p for p in packages if p.read_text("RECORD") is None or "conda" in (p.read_text("INSTALLER") or "")
    ]:
        print(f"Left out {name_of(package)}, which pip did not install.")
        packages.remove(package)
    for package in packages:
        # Its metadata comes last, so that a package that is cut short does not count as installed.
        for file in sorted(package.files or [], key=lambda file: file.name == "METADATA"):
            source, target = theirs / file, Path(os.path.normpath(ours / file))
            if not source.is_file() or not target.is_relative_to(sys.prefix):
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            if target.parent == Path(sys.prefix, "bin"):
                copy_script(source, target, args.other)
            else:
                link(source, target)
    print(f"Took {len(packages)} packages from {args.other}")


if __name__ == "__main__":
    main()
