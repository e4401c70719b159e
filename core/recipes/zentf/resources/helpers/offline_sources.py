"""Turn a folder of archives, unpacked sources and git mirrors into what Bazel and git can use.

The user's folder is only read. A problem is printed as a STOP line and the exit status is 3.
"""

from __future__ import annotations

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path


class StopError(Exception):
    """A problem that only the user can mend."""


def git(repository: Path, *arguments: str) -> str | None:
    """The command's output, or None if it failed."""
    done = subprocess.run(
        ["git", "-C", str(repository), *arguments], capture_output=True, text=True, check=False
    )
    return done.stdout.strip() if done.returncode == 0 else None


def has_commit(mirror: Path, ref: str) -> bool:
    return git(mirror, "rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}") is not None


def link_archive(args: argparse.Namespace) -> None:
    """Bazel finds an archive only under the last part of its URL, and ignores a wrong one."""
    digest = hashlib.sha256()
    with args.archive.open("rb") as archive:
        while block := archive.read(1 << 20):
            digest.update(block)
    if args.sha256 and digest.hexdigest() != args.sha256:
        raise StopError(
            f"{args.archive} has SHA-256 {digest.hexdigest()}, but the source pins {args.sha256}. "
            f"Download it again from {args.url}, or unpack it there to use it unchecked."
        )
    args.to.parent.mkdir(parents=True, exist_ok=True)
    args.to.unlink(missing_ok=True)
    args.to.symlink_to(args.archive)
    print(f"{args.archive.name}: SHA-256 matches")


def export_commit(mirror: Path, ref: str, url: str, target: Path) -> None:
    if not has_commit(mirror, ref):
        raise StopError(f"The git mirror {mirror} lacks {ref}. Update it, or download {url}")
    target.mkdir(parents=True)
    with subprocess.Popen(["git", "-C", str(mirror), "archive", ref], stdout=subprocess.PIPE) as tar:
        subprocess.run(["tar", "-x", "-C", str(target)], stdin=tar.stdout, check=True)
    if tar.returncode != 0:
        raise StopError(f"git could not read {ref} from {mirror}. Clone the mirror again.")


def make_override(args: argparse.Namespace) -> None:
    """Do to a copy what the source's repository rule does after its download."""
    shutil.rmtree(args.to, ignore_errors=True)
    if args.ref:
        export_commit(args.source, args.ref, args.url, args.to)
    else:
        shutil.copytree(args.source, args.to, symlinks=True, ignore=shutil.ignore_patterns(".git"))
        subprocess.run(["chmod", "-R", "u+w", str(args.to)], check=True)
    for patch in args.patch:
        command = ["patch", "--batch", "--forward", "-p1", "-d", str(args.to), "-i", str(patch)]
        if subprocess.run(command, check=False).returncode != 0:
            raise StopError(f"{patch.name} does not fit {args.source}. Get the pinned {args.url}")
    for origin, name in args.add:
        added = args.to / name
        added.parent.mkdir(parents=True, exist_ok=True)
        added.unlink(missing_ok=True)
        shutil.copyfile(origin, added)
    (args.to / "WORKSPACE").touch()
    print(f"{args.to.name}: taken from {args.source}, not checked against the pinned SHA-256")


def repository_name(location: str) -> str:
    return re.sub(r"\.git$", "", location.rstrip("/").rsplit("/", 1)[-1]).lower()


def find_mirror(mirrors: list[Path], url: str, ref: str) -> Path:
    for mirror in mirrors:
        if repository_name(str(mirror)) == repository_name(url):
            if has_commit(mirror, ref):
                return mirror
            raise StopError(f"The git mirror {mirror} lacks {ref}. Update it from {url}")
    raise StopError(f"The offline sources lack a git mirror. Add it with: git clone --mirror {url}")


def submodules(mirror: Path, ref: str) -> list[tuple[str, str, str]]:
    """Each submodule's name, URL and pinned commit."""
    blob = f"--blob={ref}:.gitmodules"
    found = []
    for line in (git(mirror, "config", blob, "--get-regexp", r"\.url$") or "").splitlines():
        key, url = line.split(" ", 1)
        name = key[len("submodule.") : -len(".url")]
        path = git(mirror, "config", blob, f"submodule.{name}.path")
        found.append((name, url, git(mirror, "rev-parse", f"{ref}:{path}") or "HEAD"))
    return found


def redirect_clones(args: argparse.Namespace) -> None:
    """Write a git configuration that sends CMake's clones to the mirrors."""
    pins = dict(re.findall(r'^\s*set\((\w+)\s+"([^"]+)"', args.pins.read_text(), re.MULTILINE))
    # Mirrors on a cluster often belong to another user.
    settings = [("protocol.file.allow", "always"), ("safe.directory", "*")]
    problems = []
    clones = [
        (pins[f"{name}_GIT_REPO"], pins[f"{name}_GIT_TAG"])
        for name in args.clone
        if f"{name}_GIT_REPO" in pins and f"{name}_GIT_TAG" in pins
    ]
    for url, ref in clones:
        try:
            mirror = find_mirror(args.mirror, url, ref)
        except StopError as problem:
            problems.append(str(problem))
            continue
        print(f"{url} at {ref}: {mirror}")
        settings.append((f"url.{mirror}.insteadOf", url))
        for name, child_url, commit in submodules(mirror, ref):
            if repository_name(child_url) in args.submodule:
                clones.append((child_url, commit))
            else:
                settings.append((f"submodule.{name}.update", "none"))
    if problems:
        raise StopError("\nSTOP: ".join(problems))
    args.to.parent.mkdir(parents=True, exist_ok=True)
    args.to.unlink(missing_ok=True)
    for key, value in settings:
        subprocess.run(["git", "config", "--file", str(args.to), "--add", key, value], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)

    archive = commands.add_parser("archive")
    archive.add_argument("archive", type=Path)
    archive.add_argument("--sha256")
    archive.set_defaults(action=link_archive)

    folder = commands.add_parser("folder")
    folder.add_argument("source", type=Path)
    folder.add_argument("--ref")
    folder.add_argument("--patch", type=Path, action="append", default=[])
    folder.add_argument("--add", nargs=2, action="append", default=[])
    folder.set_defaults(action=make_override)

    clones = commands.add_parser("clones")
    clones.add_argument("pins", type=Path)
    clones.add_argument("--clone", action="append", default=[])
    clones.add_argument("--submodule", action="append", default=[])
    clones.add_argument("--mirror", type=Path, action="append", default=[])
    clones.set_defaults(action=redirect_clones)

    for command in (archive, folder):
        command.add_argument("--url", default="")
    for command in (archive, folder, clones):
        command.add_argument("--to", type=Path, required=True)
    args = parser.parse_args()
    try:
        args.action(args)
    except StopError as problem:
        print(f"STOP: {problem}")
        return 3
    return 0


if __name__ == "__main__":
    sys.exit(main())
