"""Show whether this Python starts without an error, and write its packages' versions to a file."""

from __future__ import annotations

import importlib.metadata
import platform
import re
import subprocess
import sys
from pathlib import Path

from claims import STOP, report


def installed() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for package in importlib.metadata.distributions():
        if package.metadata["Name"]:
            # The first on the path is the one that is imported.
            versions.setdefault(re.sub(r"[-_.]+", "-", package.metadata["Name"]).lower(), package.version)
    for record in Path(sys.prefix).glob("conda-meta/*-*-*.json"):
        name, version, _build = record.stem.rsplit("-", 2)
        versions.setdefault(name.replace("_", "-").strip("-"), version)
    return versions


def main() -> int:
    versions = installed()
    lines = [f"{name}=={version}" for name, version in sorted(versions.items())]
    Path(sys.argv[1]).write_text("".join(f"{line}\n" for line in lines))
    print("Installed:", *lines)

    # Python goes on after an error in a .pth file or in sitecustomize, and exits with 0.
    errors = subprocess.run(
        [sys.executable, "-c", ""], capture_output=True, text=True, errors="replace"
    ).stderr
    failed = re.search(r"Traceback|^Error (processing|in \w+customize)", errors, re.MULTILINE)
    reason = re.findall(r"\w+(?:Error|Exception)\b.*", errors) or [errors.strip()[:200]]
    detail = reason[-1] if failed else f"Python {versions['python']}, with {len(versions) - 1} packages"
    return 0 if report("start", not failed, detail) else STOP


if __name__ == "__main__":
    sys.exit(main())
