"""Replace a folder's files by hard links to equal files of earlier results, so that they take room once.

Shared files become read-only, as an edit in place would change every result that has them.
"""

from __future__ import annotations

import argparse
import filecmp
import os
import stat
from pathlib import Path

# Smaller ones are mostly scripts and settings, which people do edit. Installed packages are shared whole.
LEAST_BYTES = 1 << 20


def may_share(path: Path) -> bool:
    status = path.lstat()
    in_package = "site-packages" in path.parts[:-2]
    return stat.S_ISREG(status.st_mode) and (in_package or status.st_size >= LEAST_BYTES)


def replace_by_link(path: Path, twin: Path) -> None:
    link = path.with_name(f".{path.name}.link")
    link.unlink(missing_ok=True)
    os.link(twin, link)
    link.replace(path)
    link.unlink(missing_ok=True)


def share(path: Path, twin: Path) -> bool:
    """Whether the two are one file afterwards."""
    try:
        if path.samefile(twin):
            return True
        if twin.is_symlink() or not filecmp.cmp(path, twin, shallow=False):
            return False
        replace_by_link(path, twin)
        if path.suffix == ".py":
            # Compiled code is valid only for the date of its source, which is now the twin's.
            for compiled in twin.parent.glob(f"__pycache__/{twin.stem}.*.pyc"):
                (path.parent / "__pycache__").mkdir(exist_ok=True)
                replace_by_link(path.parent / "__pycache__" / compiled.name, compiled)
        return True
    except OSError:  # There is no such twin, or this file system has no hard links.
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("results", type=Path, help="the folder that holds all results")
    parser.add_argument("--like", default=".", help="the part of a result that the folder corresponds to")
    args = parser.parse_args()

    others = [seal.parent / args.like for seal in sorted(args.results.glob("*/.tfbuild-files"), reverse=True)]
    others = [other for other in others if other != args.folder]
    shared = 0
    for parent, _folders, names in os.walk(args.folder):
        inside = Path(parent).relative_to(args.folder)
        twins = [other / inside for other in others if (other / inside).is_dir()]
        for path in filter(may_share, (Path(parent, name) for name in names)):
            if any(share(path, twin / path.name) for twin in twins):
                shared += path.stat().st_size
            if path.stat().st_nlink > 1 and "site-packages" in path.parts:
                path.chmod(path.stat().st_mode & ~0o222)
    print(f"{shared / 2**20:.0f} MiB are shared with earlier results.")


if __name__ == "__main__":
    main()
