"""Put a bare copy of a git repository into a bundle, or bring it up to date.

It has every branch and tag, or with --ref just that commit and no history.
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import time
from pathlib import Path

from bundle_folder import Bundle, parser_for, run

# Later, git must not repack what the checksums describe.
SETTINGS = ["-c", "gc.auto=0", "-c", "maintenance.auto=false", "-c", "fetch.unpackLimit=1"]


def git(mirror: Path, *arguments: str) -> str:
    done = subprocess.run(
        ["git", f"--git-dir={mirror}", *arguments], stdout=subprocess.PIPE, text=True, check=False
    )
    if done.returncode != 0:
        raise OSError(f"git {arguments[0]} failed in {mirror}.")
    return done.stdout.strip()


def contact(mirror: Path, location: str, command: list[str], refs: list[str], capture: bool = False) -> str:
    """Through the script that gives up on a silent server."""
    argv = ["bash", str(Path(__file__).with_name("fetch_with_git.sh")), "git", f"--git-dir={mirror}"]
    argv += [*SETTINGS, *command]
    if location.startswith("/"):
        # It may belong to a colleague.
        argv.append("--upload-pack=git -c safe.directory=\\* upload-pack")
    output = subprocess.PIPE if capture else None
    done = subprocess.run([*argv, "--", location, *refs], stdout=output, text=True, check=False)
    if done.returncode != 0:
        raise OSError(f"git could not fetch from {location}. {done.stdout or ''}")
    return done.stdout or ""


def fetch_all(mirror: Path, location: str) -> None:
    deepen = ["--unshallow"] if (mirror / "shallow").exists() else []
    refs = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]
    contact(mirror, location, ["fetch", "--progress", "--prune", *deepen], refs)
    head = contact(mirror, location, ["ls-remote", "--symref"], ["HEAD"], capture=True)
    if branch := re.search(r"(?m)^ref: (\S+)\tHEAD$", head):
        git(mirror, "symbolic-ref", "HEAD", branch[1])


def fetch_one(mirror: Path, location: str, ref: str, commit: str) -> None:
    contact(mirror, location, ["fetch", "--progress", "--depth=1", "--no-tags"], [commit or ref])
    commit = git(mirror, "rev-parse", "FETCH_HEAD^{commit}")
    git(mirror, "update-ref", "refs/heads/bundled", commit)
    git(mirror, "symbolic-ref", "HEAD", "refs/heads/bundled")
    # As a tag, whatever it was, since the build only looks the name up.
    name = ref if ref.startswith("refs/") else f"refs/tags/{ref}"
    is_name = subprocess.run(["git", "check-ref-format", name], check=False).returncode == 0
    if is_name and ref not in ("HEAD", commit):
        git(mirror, "update-ref", name, commit)


def add_mirror(bundle: Bundle, args: argparse.Namespace) -> None:
    entry = bundle.claim(args.name)
    # A first download that fails must not look like an empty repository.
    mirror = entry if entry.exists() else bundle.unfinished(args.name)
    if mirror != entry:
        shutil.rmtree(mirror, ignore_errors=True)
    git(mirror, "init", "--quiet", "--bare", "--template=")
    # What a git that was killed has left.
    for leftover in [*mirror.rglob("*.lock"), *mirror.glob("objects/pack/tmp_*")]:
        leftover.unlink()
    if args.ref:
        fetch_one(mirror, args.location, args.ref, args.commit)
    else:
        fetch_all(mirror, args.location)
    # It names the address, which may be a private one.
    (mirror / "FETCH_HEAD").unlink(missing_ok=True)
    mirror.replace(entry)
    # The time makes it news to the app, which then reads the source again.
    print(f"Mirrored: {args.name} at {time.time()}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--location", required=True, help="a URL or an absolute path")
    parser.add_argument("--name", required=True, help="of the copy")
    parser.add_argument("--ref", default="")
    parser.add_argument("--commit", default="", help="that the ref stands for, if it is known")
    run(add_mirror, parser.parse_args())


if __name__ == "__main__":
    main()
