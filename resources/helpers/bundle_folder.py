"""The folder of a bundle: opens it for filling, copies things into it, and seals it with checksums.

Its manifest names each entry before that is made, so nothing else in the folder is ever changed.
A problem that only the user can mend is printed as a STOP line, and the exit status is then 3.
"""

from __future__ import annotations

import argparse
import filecmp
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

FORMAT = 1
MANIFEST = "tfbuild-bundle.json"
CHECKSUMS = "tfbuild-bundle.sha256"
UNFINISHED = "tfbuild-bundle.partial"


class StopError(Exception):
    """A problem that only the user can mend."""


def sha256_of(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())


def report_progress(done: int, total: int, subject: str) -> None:
    """In the form of Bazel's, which the app shows as a bar."""
    print(f"[{done} / {total}] {subject}", flush=True)


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def manifest(self) -> dict[str, Any]:
        manifest: dict[str, Any] = json.loads((self.folder / MANIFEST).read_text())
        return manifest

    def unfinished(self, name: str) -> Path:
        """Where a thing lies until it is whole."""
        (self.folder / UNFINISHED).mkdir(exist_ok=True)
        return self.folder / UNFINISHED / name

    def write(self, file: Path, text: str) -> None:
        draft = self.unfinished(file.name)
        draft.write_text(text)
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(file)

    def save_manifest(self, **fields: object) -> None:
        self.write(self.folder / MANIFEST, json.dumps({"format": FORMAT, **fields}, indent=2) + "\n")

    def claim(self, name: str) -> Path:
        """The path of an entry at the top, which from now on is the bundle's."""
        entries = self.manifest()["entries"]
        if name not in entries:
            if os.path.lexists(self.folder / name):
                raise StopError(f"The app did not make {self.folder / name}. Move it away, then resume.")
            self.save_manifest(finished=False, entries=sorted([*entries, name]))
        return self.folder / name


def discard_damaged(bundle: Bundle) -> None:
    """What is gone is fetched again. git would not notice a hole in a mirror, so that goes as a whole."""
    manifest = bundle.manifest()
    checksums = bundle.folder / CHECKSUMS
    mirrors = {name for name in manifest["entries"] if name.endswith(".git")}
    if checksums.is_file() and sha256_of(checksums) == manifest["checksums_sha256"]:
        pinned = {line[66:]: line[:64] for line in checksums.read_text().splitlines()}
        for name in pinned:
            file = bundle.folder / name
            if name.split("/")[0] not in manifest["entries"] or ".." in Path(name).parts:
                raise StopError(f"{checksums} lists {name}, which is not the bundle's. Use an empty folder.")
            if file.is_file() and sha256_of(file) != pinned[name]:
                print(f"{name} is damaged, and is fetched again.")
                file.unlink()
        mirrors &= {name.split("/")[0] for name in pinned if not (bundle.folder / name).is_file()}
    for name in mirrors:
        shutil.rmtree(bundle.folder / name, ignore_errors=True)


def begin(bundle: Bundle, _: argparse.Namespace) -> None:
    bundle.folder.mkdir(parents=True, exist_ok=True)
    entries: list[str] = []
    if (bundle.folder / MANIFEST).exists():
        entries = bundle.manifest()["entries"]
        if any("/" in name or name in ("", ".", "..") for name in entries):
            raise StopError(f"{bundle.folder / MANIFEST} is damaged. Use an empty folder.")
        if bundle.manifest()["finished"]:
            discard_damaged(bundle)
    elif any(entry.name != UNFINISHED for entry in bundle.folder.iterdir()):
        raise StopError(f"{bundle.folder} holds files that the app did not make. Use an empty folder.")
    bundle.save_manifest(finished=False, entries=entries)
    (bundle.folder / CHECKSUMS).unlink(missing_ok=True)
    print(f"Filling {bundle.folder}. What it holds already is kept.")


def keep(bundle: Bundle, args: argparse.Namespace) -> None:
    entry = bundle.claim(args.name)
    files = files_in(args.origin)
    for done, file in enumerate(files, 1):
        copy = entry / file.relative_to(args.origin)
        if not copy.is_file() or not filecmp.cmp(file, copy, shallow=False):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, bundle.unfinished("copy")).replace(copy)
        if done % 100 == 0:
            report_progress(done, len(files), args.name)
    print(f"{args.name}: {len(files)} files")


def seal(bundle: Bundle, args: argparse.Namespace) -> None:
    entries = bundle.manifest()["entries"]
    files = [file for name in entries for file in files_in(bundle.folder / name)]
    lines = []
    for done, file in enumerate(files, 1):
        name = file.relative_to(bundle.folder).as_posix()
        if "\\" in name or not name.isprintable():
            raise StopError(f"The name {name!r} cannot be in a list of checksums. Move it away, then resume.")
        lines.append(f"{sha256_of(file)}  {name}\n")
        if done % 50 == 0:
            report_progress(done, len(files), "Checksums")
    bundle.write(bundle.folder / CHECKSUMS, "".join(lines))
    bundle.save_manifest(
        finished=True,
        entries=entries,
        checksums_sha256=sha256_of(bundle.folder / CHECKSUMS),
        **json.loads(args.description),
    )
    shutil.rmtree(bundle.folder / UNFINISHED)
    print(f"PASS bundle: {len(files)} files, {sum(file.stat().st_size for file in files) / 2**20:,.0f} MiB")


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("bundle", type=Path)
    return parser


def run(action: Callable[[Bundle, argparse.Namespace], None], args: argparse.Namespace) -> None:
    try:
        action(Bundle(args.bundle), args)
    except StopError as problem:
        print(f"STOP: {problem}")
        sys.exit(3)
    except OSError as problem:
        sys.exit(f"ERROR: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


def main() -> None:
    parser = parser_for(__doc__)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("begin").set_defaults(action=begin)
    keeping = commands.add_parser("keep")
    keeping.add_argument("origin", type=Path, help="a file or folder")
    keeping.add_argument("name", help="of its copy in the bundle")
    keeping.set_defaults(action=keep)
    sealing = commands.add_parser("seal")
    sealing.add_argument("description", help="more fields of the manifest, as JSON")
    sealing.set_defaults(action=seal)
    args = parser.parse_args()
    run(args.action, args)


if __name__ == "__main__":
    main()
