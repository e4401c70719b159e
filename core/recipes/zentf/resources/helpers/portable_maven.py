"""Usage: portable_maven.py REPOSITORY COPY

Copies what Maven has downloaded, so that a Maven with other settings can use it offline.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

ORIGINS = "_remote.repositories"


def left_out(folder: str, names: list[str]) -> list[str]:
    # What was built here has no origin. It has native code, so the build machine must make its own.
    if ORIGINS in names and ">=\n" in Path(folder, ORIGINS).read_text():
        return names
    # Maven would refuse a file whose origin is a mirror that it does not know, and remembers failures.
    notes = (ORIGINS, "resolver-status.properties", "maven-metadata-local.xml")
    return [name for name in names if name in notes or name.endswith(".lastUpdated")]


def main() -> None:
    repository, copy = sys.argv[1:]
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(repository, copy, ignore=left_out)


if __name__ == "__main__":
    main()
