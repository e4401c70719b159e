"""Describes the environment that it runs in, as one line of JSON. core/doctor makes sense of it."""

from __future__ import annotations

import importlib.util
import json
import os
import platform
import shutil
import signal
import sys
import sysconfig
from pathlib import Path
from typing import Any

import doctor_trial

VARIABLES = ["LD_LIBRARY_PATH", "LD_PRELOAD", "PYTHONPATH", "KERAS_BACKEND", "CUDA_VISIBLE_DEVICES"]


def conda_tool(prefix: Path) -> str:
    """The one that made the environment, by its own history."""
    history = prefix / "conda-meta/history"
    lines = history.read_text(errors="replace").splitlines() if history.exists() else []
    commands = [line.split()[2] for line in lines if line.startswith("# cmd: ")]
    return next(filter(None, map(shutil.which, [*commands, "conda", "mamba", "micromamba"])), "conda")


def unusual_build() -> str:
    """What makes this a Python for which TensorFlow has no wheels, whatever its version."""
    if platform.python_implementation() != "CPython":
        return platform.python_implementation()
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "free-threaded"
    if sys.maxsize < 2**32:
        return "32-bit"
    return "musl" if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")) else ""


def describe_python(wanted_pythons: list[str]) -> dict[str, Any]:
    prefix = Path(sys.prefix)
    is_venv = sys.prefix != sys.base_prefix
    is_conda = (prefix / "conda-meta").is_dir()
    is_protected = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists()
    config = prefix / "pyvenv.cfg"
    return {
        "version": platform.python_version(),
        "prefix": sys.prefix,
        "kind": "venv" if is_venv else "conda" if is_conda else "system" if is_protected else "plain",
        "unusual": unusual_build(),
        "has_pip": importlib.util.find_spec("pip") is not None,
        "made_by_uv": config.exists() and "\nuv = " in config.read_text(errors="replace"),
        "conda": conda_tool(prefix) if is_conda else "",
        "own_libstdcxx": str(library) if (library := prefix / "lib/libstdc++.so.6").exists() else "",
        # A shim of pyenv's is there even if its Python is not switched on.
        "other": next(
            (path for name in wanted_pythons if (path := shutil.which(name)) and "/shims/" not in path), ""
        ),
    }


def shadows_in(folders: list[str], names: set[str]) -> list[dict[str, Any]]:
    """The files that Python would take instead of these modules."""
    found = []
    for folder in map(Path, dict.fromkeys(folders)):
        is_checkout = any((folder / name).exists() for name in ("WORKSPACE", "configure.py"))
        for name in sorted(names):
            for path, marker in ((folder / name, "__init__.py"), (folder / f"{name}.py", "")):
                if os.path.isfile(path / marker):
                    found.append(
                        {"module": name, "path": str(path), "in_checkout": is_checkout and bool(marker)}
                    )
    return found


def main(settings_text: str, loose_folders: list[str], out_of_reach: set[str]) -> None:
    settings = json.loads(settings_text)
    variables = {
        name: value for name, value in os.environ.items() if name in VARIABLES or name.startswith("TF_")
    }
    has_tensorflow = getattr(importlib.util.find_spec("tensorflow"), "origin", None) is not None
    trial = (
        doctor_trial.Trial(settings["seconds"], settings["extras"], loose_folders) if has_tensorflow else None
    )

    # This takes a moment, which the import is using anyway.
    import doctor_packages

    packages = doctor_packages.Packages()
    record: dict[str, Any] = {
        "python": describe_python(settings["pythons"]),
        "folder": os.getcwd(),
        "variables": variables,
        **packages.describe(settings["limits"]),
    }
    imported = {"tensorflow"}
    if trial:
        outcome = record["trial"] = trial.outcome()
        imported = set(outcome.pop("modules", ["tensorflow"]))
        outcome["packages"] = packages.owners_of(outcome.pop("files", []))
        if outcome["signal"] == signal.SIGILL:
            record["processor_features"] = doctor_trial.processor_features()
    if not trial or record["trial"]["stage"] != "done":
        record["damaged"] = packages.damaged()
    record["shadows"] = shadows_in(loose_folders, imported - out_of_reach)
    print("\nTFBUILD-DOCTOR", json.dumps(record), flush=True)
    # A broken package may have left something that hangs at exit.
    os._exit(0)
