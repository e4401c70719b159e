"""Download or copy a program, and keep it only if its SHA-256 is right.

Unless it is given, the checksum is read from the same place, with ".sha256" added to the name.
"""

from __future__ import annotations

import argparse
import hashlib
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import BinaryIO


def open_location(location: str) -> BinaryIO:
    if location.startswith("/"):
        return open(location, "rb")
    response: BinaryIO = urllib.request.urlopen(location, timeout=60)
    return response


def published_checksum(location: str) -> str:
    with open_location(f"{location}.sha256") as published:
        return published.read(64).decode(errors="replace").lower()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("location", help="a URL or an absolute path")
    parser.add_argument("--to", type=Path, required=True)
    parser.add_argument("--sha256")
    args = parser.parse_args()

    partial = args.to.with_suffix(".partial")
    partial.parent.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    try:
        expected = args.sha256 or published_checksum(args.location)
        with open_location(args.location) as origin, partial.open("wb") as copy:
            while block := origin.read(1 << 20):
                digest.update(block)
                copy.write(block)
            # Reading by blocks ends quietly when the connection does.
            if missing := getattr(origin, "length", 0):
                raise OSError(f"the connection was closed with {missing} bytes to go")
    except (OSError, HTTPException) as error:
        partial.unlink(missing_ok=True)
        print(f"ERROR: Could not get {args.location} and its checksum: {error}")
        return 1
    if digest.hexdigest() != expected:
        partial.unlink()
        print(
            f"STOP: {args.location} has SHA-256 {digest.hexdigest()}, not {expected}. "
            "The file was discarded. Get it again from the official release."
        )
        return 3
    partial.chmod(0o755)
    partial.replace(args.to)
    print(f"{args.location}: SHA-256 {expected} matches")
    return 0


if __name__ == "__main__":
    sys.exit(main())
