"""Usage: pack_result.py RESULT_FOLDER INSTALL_SCRIPT ARCHIVE TOP_FOLDER

Packs a result as a gzipped tar file. The install script writes the activation scripts on the other machine.
"""

from __future__ import annotations

import sys
import tarfile
from pathlib import Path

# conda's records and pip's settings may name a private channel with its token.
LEFT_OUT = {"conda-meta", "pip.conf", ".condarc", "__pycache__", ".tfbuild-kernels", ".tfbuild-files"}


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return None if Path(entry.name).name in LEFT_OUT else entry


def main() -> None:
    result, script, target, top = sys.argv[1:]
    # Files that the user has put beside the result's own are not part of it.
    made = [name for name in Path(result, ".tfbuild-files").read_text().split("\0") if name not in ("", ".")]
    with tarfile.open(target, "w:gz", compresslevel=1) as archive:
        archive.add(script, f"{top}/install.sh", filter=without_owner)
        for name in [*made, "env"]:
            path = Path(result, name)
            if path.exists() and path.name != "activate.sh":
                archive.add(path, str(Path(top, name)), recursive=name == "env", filter=without_owner)


if __name__ == "__main__":
    main()
