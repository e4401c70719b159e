"""Usage: borrow_packages.py PYTHON PACKAGE

Let this Python import all that another one can, but for one package. It uses symbolic links, so that the
libraries of conda's packages still find theirs.
"""

from __future__ import annotations

import importlib.metadata
import subprocess
import sys
import sysconfig
from pathlib import Path


def main() -> None:
    python, name = sys.argv[1:]
    question = "import sysconfig; print(sysconfig.get_path('purelib'))"
    theirs = Path(subprocess.check_output([python, "-c", question], text=True).splitlines()[-1])
    # That hook is for the plug-in's sake.
    left_out = {"tfbuild-libstdcxx.pth", "__pycache__"}
    for package in importlib.metadata.distributions(name=name, path=[str(theirs)]):
        left_out |= {file.parts[0] for file in package.files or []}
    for entry in theirs.iterdir():
        link = Path(sysconfig.get_path("purelib"), entry.name)
        if entry.name not in left_out and not link.is_symlink():
            link.symlink_to(entry)
    print(f"Borrowed the packages in {theirs}, but for {name}")


if __name__ == "__main__":
    main()
