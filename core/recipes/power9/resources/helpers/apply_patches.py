"""Apply patches to a folder, and say of each what became of it.

The patches are a JSON list. Each has an id, and either a unified "diff" or "edits" as
resources/tables/power9-patches.toml describes them. A patch is applied whole or not at all.
"""

from __future__ import annotations

import argparse
import ast
import difflib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from claims import STOP, report

SWITCHED_OFF = "# Not on Power9: "


class Mismatch(Exception):
    pass


def loosely(text: str) -> str:
    """A pattern for the text, however its lines are broken and indented."""
    pattern = r"\s+".join(map(re.escape, text.split()))
    return (
        (r"\b" if re.match(r"\s*\w", text) else "") + pattern + (r"\b" if re.search(r"\w\s*$", text) else "")
    )


def replaced(text: str, find: str, replace: str) -> str | None:
    # The longer is tried first, since either may hold the other.
    forms = sorted([("old", find), ("new", replace)], key=lambda form: -len(" ".join(form[1].split())))
    either = re.compile("|".join(f"(?P<{name}>{loosely(words)})" for name, words in forms))
    result, count = either.subn(lambda match: match["new"] or replace.strip(), text)
    return result if count else None


def commented_out(text: str, words: list[str]) -> str | None:
    """Starlark parses as Python, which gives each top-level statement's lines."""
    lines = text.split("\n")
    try:
        statements = ast.parse(text).body
    except SyntaxError:
        return None
    for statement in statements:
        if any(word in ast.dump(statement) for word in words):
            for index in range(statement.lineno - 1, statement.end_lineno or statement.lineno):
                lines[index] = SWITCHED_OFF + lines[index]
    result = "\n".join(lines)
    return result if SWITCHED_OFF in result else None


def edited(text: str, edit: dict[str, Any]) -> str | None:
    """None if the text holds neither the old form nor the new."""
    if "find" in edit:
        return replaced(text, edit["find"], edit["replace"])
    if "comment_out" in edit:
        return commented_out(text, edit["comment_out"])
    head, tail = edit.get("prepend", ""), edit.get("append", "")
    return text if head in text and tail in text else head + text + tail


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="surrogateescape")


def apply_edits(root: Path, edits: list[dict[str, Any]]) -> str:
    texts: dict[Path, str] = {}
    for edit in edits:
        paths = sorted(path for path in root.glob(edit["file"]) if path.is_file())
        if not paths:
            raise Mismatch(f"there is no {edit['file']}")
        chosen = [path for path in paths if re.search(edit.get("containing", ""), read(path))]
        results = {path: edited(texts.get(path) or read(path), edit) for path in chosen}
        if all(result is None for result in results.values()):
            wanted = " ".join(edit.get("find", "what it edits").split())
            raise Mismatch(f"{edit['file']} does not hold: {wanted[:200]}")
        texts.update({path: result for path, result in results.items() if result is not None})
    diff = ""
    for path, text in texts.items():
        before, name = read(path), path.relative_to(root)
        if text != before:
            diff += "".join(
                difflib.unified_diff(before.splitlines(True), text.splitlines(True), f"a/{name}", f"b/{name}")
            )
            # In Bazel's folders a file may be a link to somebody's original.
            mode = path.stat().st_mode
            path.unlink()
            path.write_text(text, encoding="utf-8", errors="surrogateescape")
            path.chmod(mode | 0o200)
    return diff


def apply_diff(root: Path, diff: str) -> str:
    def git_apply(*options: str) -> subprocess.CompletedProcess[str]:
        # Inside some other repository, git would skip the files and report success.
        outside = {**os.environ, "GIT_CEILING_DIRECTORIES": str(root.resolve().parent)}
        command = ["git", "apply", "--ignore-whitespace", "--whitespace=nowarn", *options]
        return subprocess.run(
            command, input=diff, cwd=root, env=outside, capture_output=True, text=True, check=False
        )

    # Made by git, or by diff -u in the top folder.
    depth = "-p1" if re.search(r"^(--- a|\+\+\+ b)/", diff, re.MULTILINE) else "-p0"
    if git_apply(depth, "--reverse", "--check").returncode == 0:
        return ""
    done = git_apply(depth)
    if done.returncode != 0:
        raise Mismatch(" ".join(done.stderr.split())[:300])
    return diff


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patches", type=Path)
    parser.add_argument("root", type=Path)
    parser.add_argument("--only", nargs="*", help="the ids to apply; by default all")
    parser.add_argument("--in-place", action="store_true", help="fail for any that still had to be applied")
    args = parser.parse_args()

    outcomes = []
    for patch in json.loads(read(args.patches)):
        claim = f"patch-{patch['id']}"
        if args.only is not None and patch["id"] not in args.only:
            continue
        if patch.get("not_needed"):
            report(claim, True, f"not needed ({patch['not_needed']})")
            continue
        try:
            diff = (
                apply_diff(args.root, patch["diff"])
                if "diff" in patch
                else apply_edits(args.root, patch["edits"])
            )
        except Mismatch as mismatch:
            outcomes.append(report(claim, False, f"did not match: {mismatch}"))
            continue
        # Indented, so that no line of a file can pass for a claim.
        print("".join(f"  {line}\n" for line in diff.encode(errors="replace").decode().splitlines()), end="")
        lost = bool(diff) and args.in_place
        outcomes.append(
            report(claim, not lost, "had been lost" if lost else "applied" if diff else "already applied")
        )
    return 0 if all(outcomes) else STOP


if __name__ == "__main__":
    sys.exit(main())
