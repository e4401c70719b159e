"""Download a file into a bundle, with a .sha256 file beside it.

Unless it is given, the checksum is read from the same place, with ".sha256" added to the name.
"""

from __future__ import annotations

import argparse
import re
import shutil
import time
import urllib.error
import urllib.request
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path

from bundle_folder import Bundle, StopError, parser_for, run, sha256_of

TRIES = 3


def url_of(location: str) -> str:
    return Path(location).as_uri() if location.startswith("/") else location


def download_rest(location: str, partial: Path) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    headers = {"User-Agent": "tfbuild", **({"Range": f"bytes={have}-"} if have else {})}
    request = urllib.request.Request(url_of(location), headers=headers)
    with urllib.request.urlopen(request, timeout=60) as response:
        with partial.open("ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb") as copy:
            shutil.copyfileobj(response, copy)
        # Reading by blocks ends quietly when the connection does.
        if missing := getattr(response, "length", 0):
            raise OSError(f"the connection was closed with {missing} bytes to go")


def download(bundle: Bundle, location: str, sha256: str, target: Path) -> None:
    """Goes on from what an earlier attempt has left, and keeps the file only if its SHA-256 is right."""
    if target.is_file() and sha256_of(target) == sha256:
        return
    if not re.fullmatch("[0-9a-f]{64}", sha256):
        raise StopError(f"No SHA-256 is published for {location}. Use a mirror that has one.")
    partial = bundle.unfinished(sha256)
    for tries_left in reversed(range(TRIES)):
        try:
            download_rest(location, partial)
        except (OSError, HTTPException) as error:
            # The server refuses a range that starts at the end of the file.
            if isinstance(error, urllib.error.HTTPError):
                partial.unlink(missing_ok=True)
            if not tries_left:
                raise OSError(f"Could not get {location}: {error}") from error
            time.sleep(0.5)
            continue
        if (found := sha256_of(partial)) == sha256:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.replace(target)
            return
        partial.unlink()
    raise StopError(
        f"{location} has SHA-256 {found}, not {sha256}. The file was discarded. "
        "Check your proxy or mirror, then resume."
    )


def published_checksum(location: str) -> str:
    try:
        with urllib.request.urlopen(url_of(f"{location}.sha256"), timeout=60) as response:
            return bytes(response.read(64)).decode(errors="replace").lower()
    except (OSError, HTTPException) as error:
        raise OSError(f"Could not get {location}.sha256: {error}") from error


def add_file(bundle: Bundle, args: argparse.Namespace) -> None:
    name = args.location.rsplit("/", 1)[-1]
    sha256 = args.sha256 or published_checksum(args.location)
    download(bundle, args.location, sha256, bundle.claim(name))
    bundle.write(bundle.claim(f"{name}.sha256"), f"{sha256}  {name}\n")
    print(f"{name}: SHA-256 {sha256} matches")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("location", help="a URL or an absolute path")
    parser.add_argument("--sha256")
    run(add_file, parser.parse_args())


if __name__ == "__main__":
    main()
