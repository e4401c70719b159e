"""Check the includes of the product's C++: none goes upward, forms a cycle or reaches into a recipe.

The one argument, if given, is another tree to check.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A file may include those of its own folder, and of the folders that come before it.
LAYERS = [
    "core/base",
    "core/model",
    "core/log",
    "core/host",
    "core/probe",
    "core/source",
    "core/recipe",
    "core/rules",
    "core/recipe/kit",
    "core/recipe/placement",
    "core/recipes",
    "core/diagnose",
    "core/planning",
    "core/journal",
    "core/runner",
    "core/history",
    "core/report",
    "core/results",
    "core/doctor",
    "ui/theme",
    "ui/widgets",
    "ui/manual",
    "ui/log",
    "ui/report",
    "ui/run",
    "ui/history",
    "ui/doctor",
    "wizards",
    "app",
]
INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+)"', re.MULTILINE)
RECIPE_FOLDER = re.compile(r"(?:core/recipes|wizards)/(\w+)/")


def layer_of(path: str) -> str | None:
    return max((layer for layer in LAYERS if path.startswith(layer + "/")), key=len, default=None)


def recipe_of(path: str) -> str | None:
    match = RECIPE_FOLDER.match(path)
    return match[1] if match else None


def read_includes(root: Path) -> dict[str, list[str]]:
    includes = {}
    for top in ("core", "ui", "wizards", "app"):
        for file in sorted((root / top).rglob("*")):
            path = file.relative_to(root)
            if file.suffix in (".cpp", ".h") and "resources" not in path.parts:
                # Further down, one may be part of a program that the user is shown.
                top_of_file = file.read_text().partition("\nnamespace")[0]
                includes[path.as_posix()] = INCLUDE.findall(top_of_file)
    return includes


def misplaced(path: str, headers: list[str]) -> Iterator[str]:
    layer = layer_of(path)
    if layer is None:
        yield f"{path} is in no layer. Add its folder to scripts/layers.py."
        return
    for header in headers:
        other = layer_of(header)
        if other is None:
            yield f"{path} includes {header}, which is in no layer. Write its path from the top folder."
        elif LAYERS.index(other) > LAYERS.index(layer):
            yield f"{path} includes {header}, but {other} is above {layer}."
        elif recipe_of(header) not in (None, recipe_of(path)):
            yield f"{path} includes {header}, which is for the {recipe_of(header)} recipe alone."


def cycles(includes: dict[str, list[str]]) -> Iterator[str]:
    """A header and its source count as one."""
    uses: dict[str, set[str]] = {}
    for path, headers in includes.items():
        module = path.rpartition(".")[0]
        uses.setdefault(module, set()).update({header.rpartition(".")[0] for header in headers} - {module})
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield "These include each other in a cycle: " + " -> ".join(reversed(error.args[1]))


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    includes = read_includes(root)
    problems = [problem for path, headers in includes.items() for problem in misplaced(path, headers)]
    problems += cycles(includes)
    if not includes:
        problems.append(f"{root} holds no C++ to check.")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
