"""Write a conda-build recipe that packages a wheel, with a copy of the wheel beside it."""

from __future__ import annotations

import argparse
import hashlib
import json
import shutil
from pathlib import Path

BUILD_SCRIPT = """\
"$PREFIX/bin/python" -m pip install --no-deps --no-index ./*.whl
# The wheel may load the system's C++ library first, which is too old for conda's NumPy.
cd "$("$PREFIX/bin/python" -c 'import site; print(site.getsitepackages()[0])')"
echo "import ctypes, sys; ctypes.CDLL(sys.prefix + '/lib/libstdc++.so.6')" >"$PKG_NAME-libstdcxx.pth"
"""


def entry(field: tuple[str, object]) -> str:
    """A JSON value is YAML too, but conda-build takes [...] at the end of a line for a selector."""
    key, value = field
    if isinstance(value, list):
        return f"  {key}:\n" + "".join(f"    - {json.dumps(item)}\n" for item in value)
    return f"  {key}: {json.dumps(value)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheels", type=Path, help="the folder that holds the wheel")
    parser.add_argument("recipe", type=Path, help="the folder to write")
    parser.add_argument("--name", required=True)
    parser.add_argument("--module", required=True, help="that the package's test imports")
    parser.add_argument("--python", required=True)
    parser.add_argument("--run", nargs="*", default=[], help="what it needs from conda")
    args = parser.parse_args()

    (wheel,) = args.wheels.glob("*.whl")
    python = f"python {args.python}.*"
    recipe: dict[str, dict[str, object]] = {
        "package": {"name": args.name, "version": wheel.name.split("-")[1]},
        "source": {"path": "wheel"},
        # The wheel's libraries find one another as they are.
        "build": {
            "number": 0,
            "binary_relocation": False,
            "detect_binary_files_with_prefix": False,
            "missing_dso_whitelist": ["*"],
        },
        "requirements": {"host": [python, "pip"], "run": [python, *args.run]},
        "test": {"imports": [args.module]},
        "about": {
            "license": "Apache-2.0",
            "summary": f"{wheel.name}, SHA-256 {hashlib.sha256(wheel.read_bytes()).hexdigest()}",
        },
    }
    shutil.rmtree(args.recipe, ignore_errors=True)
    (args.recipe / "wheel").mkdir(parents=True)
    shutil.copy(wheel, args.recipe / "wheel")
    (args.recipe / "build.sh").write_text(BUILD_SCRIPT)
    lines = [f"{section}:\n" + "".join(map(entry, fields.items())) for section, fields in recipe.items()]
    (args.recipe / "meta.yaml").write_text("\n".join(lines))
    print((args.recipe / "meta.yaml").read_text())


if __name__ == "__main__":
    main()
