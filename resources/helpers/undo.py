"""Keep this Python's packages as they are, so that a failed, cancelled or killed pip can be undone.

    undo.py NAME save              takes the snapshot, after going back to one that was left
    undo.py NAME restore           goes back to it
    undo.py NAME keep              drops it
    undo.py NAME run COMMAND...    all three: the command's changes stay only if it succeeds

A snapshot is hard links, in a folder of this name inside the environment.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path


def watched_folders() -> dict[str, Path]:
    real = {Path(sysconfig.get_path(kind)).resolve(): kind for kind in ("scripts", "platlib", "purelib")}
    return {kind: folder for folder, kind in real.items()}


def link(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, target, follow_symlinks=False)


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def remove(path: Path) -> None:
    if is_folder(path):
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def is_unchanged(saved: Path, live: Path) -> bool:
    if saved.is_symlink() or live.is_symlink():
        return saved.is_symlink() and live.is_symlink() and saved.readlink() == live.readlink()
    before, now = saved.stat(), live.stat() if live.is_file() else None
    return now is not None and (before.st_size, before.st_mtime_ns) == (now.st_size, now.st_mtime_ns)


def put_back(saved: Path, live: Path) -> None:
    if not is_folder(saved):
        if not is_unchanged(saved, live):
            remove(live)
            link(saved, live)
        return
    if not is_folder(live):
        remove(live)
        live.mkdir()
    names = set(os.listdir(saved))
    for name in set(os.listdir(live)) - names:
        remove(live / name)
    for name in names:
        put_back(saved / name, live / name)


def unfinished(snapshot: Path) -> Path:
    """A snapshot has its own name only while it is whole."""
    return snapshot.with_name(f"{snapshot.name}.part")


def keep(snapshot: Path) -> None:
    remove(unfinished(snapshot))
    if snapshot.exists():
        shutil.rmtree(snapshot.rename(unfinished(snapshot)))


def restore(snapshot: Path) -> None:
    if snapshot.exists():
        for kind, folder in watched_folders().items():
            put_back(snapshot / kind, folder)
        print(f"The packages of {sys.prefix} are as they were before.", flush=True)
    keep(snapshot)


def save(snapshot: Path) -> None:
    restore(snapshot)
    for kind, folder in watched_folders().items():
        shutil.copytree(folder, unfinished(snapshot) / kind, symlinks=True, copy_function=link)
    unfinished(snapshot).rename(snapshot)


def run(snapshot: Path, command: list[str]) -> int:
    save(snapshot)
    # The command gets the interrupt too, and must have ended before anything is put back.
    signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.call(command)
    (keep if status == 0 else restore)(snapshot)
    return 128 - status if status < 0 else status


def main() -> int:
    name, action, *command = sys.argv[1:]
    snapshot = Path(sys.prefix, name)
    if action == "run":
        return run(snapshot, command)
    {"save": save, "restore": restore, "keep": keep}[action](snapshot)
    return 0


if __name__ == "__main__":
    sys.exit(main())
