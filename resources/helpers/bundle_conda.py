"""Solve one conda environment for another machine, and add its packages to a bundle's local channel.

The variables CONDA_SUBDIR and CONDA_OVERRIDE_* describe that machine.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from bundle_download import download
from bundle_folder import Bundle, StopError, parser_for, report_progress, run

Record = dict[str, Any]


def complaint_in(answer: Record) -> str:
    """micromamba logs it, and conda has a field for it."""
    logged = [entry["message"] for entry in answer.get("log_history", []) if entry["level"] != "info"]
    return "\n".join([*logged, answer.get("message", "")]).strip()


def solve(args: argparse.Namespace) -> list[Record]:
    # With no package in the cache, the list of those to fetch is the whole environment.
    scratch = args.solution.parent
    scratch.mkdir(parents=True, exist_ok=True)
    command = [args.program, "create", "--dry-run", "--json", "--yes", "--prefix", str(scratch / "unmade")]
    command += ["--override-channels", *(f"--channel={channel}" for channel in args.channel), *args.packages]
    environment = {**os.environ, "CONDA_PKGS_DIRS": str(scratch / "cache")}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=False)
    try:
        answer = json.loads(done.stdout)
    except ValueError:
        answer = {"message": done.stdout}
    if done.returncode != 0 or "actions" not in answer:
        print(complaint_in(answer))
        raise OSError(f"No environment for {os.environ['CONDA_SUBDIR']} has {' '.join(args.packages)}.")
    records: list[Record] = answer["actions"].get("FETCH", [])
    if len(records) != len(answer["actions"]["LINK"]):
        raise StopError(
            f"{args.program} did not say where each package is. Put micromamba on PATH, then resume."
        )
    return records


def add_to_index(bundle: Bundle, folder: Path, records: list[Record]) -> None:
    file = folder / "repodata.json"
    index: Record = {"info": {"subdir": folder.name}, "packages": {}, "packages.conda": {}}
    if file.exists():
        index = json.loads(file.read_text())
    for record in records:
        # Without these two, conda looks for the package beside the index.
        entry = {key: value for key, value in record.items() if key not in ("url", "channel")}
        index["packages.conda" if record["fn"].endswith(".conda") else "packages"][record["fn"]] = entry
    bundle.write(file, json.dumps(index, indent=1, sort_keys=True))


def add_environment(bundle: Bundle, args: argparse.Namespace) -> None:
    # A resume keeps to the solution whose packages it has begun to fetch.
    if not args.solution.exists():
        draft = args.solution.with_suffix(".partial")
        print(f"Solving for {os.environ['CONDA_SUBDIR']}: {' '.join(args.packages)}", flush=True)
        solution = json.dumps(solve(args))
        draft.write_text(solution)
        draft.replace(args.solution)
    records = json.loads(args.solution.read_text())

    channel = bundle.claim("conda")
    subdirs = ("noarch", os.environ["CONDA_SUBDIR"])
    for done, record in enumerate(records):
        if record["subdir"] not in subdirs or "/" in record["fn"]:
            raise StopError(
                f"{record['url']} is no package for {subdirs[1]}. Check conda's channel settings."
            )
        report_progress(done, len(records), record["fn"])
        download(bundle, record["url"], record.get("sha256", ""), channel / record["subdir"] / record["fn"])
    for subdir in subdirs:
        add_to_index(bundle, channel / subdir, [record for record in records if record["subdir"] == subdir])
    print(f"The channel has all {len(records)} packages of this environment.")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("program", help="micromamba, mamba or conda")
    parser.add_argument("--solution", type=Path, required=True, help="the file to keep it in")
    parser.add_argument("--channel", action="append", required=True)
    parser.add_argument("--packages", nargs="+", required=True)
    run(add_environment, parser.parse_args())


if __name__ == "__main__":
    main()
