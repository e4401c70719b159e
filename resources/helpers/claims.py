"""How a verify program tells the app what holds: a PASS or FAIL line for each claim."""

from __future__ import annotations

import importlib
import traceback
from types import ModuleType

STOP = 3


def report(claim: str, holds: bool, detail: str) -> bool:
    # Native code may have left a line unfinished.
    print(f"\n{'PASS' if holds else 'FAIL'} {claim}: {detail}", flush=True)
    return holds


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split())[:400] or type(error).__name__


def imported(package: str, version: str) -> ModuleType | None:
    """Reports the claim "tensorflow": that the package imports, and has this version."""
    try:
        module = importlib.import_module(package)
    except Exception as error:  # A broken library raises TensorFlow's own exception types.
        traceback.print_exc()
        report("tensorflow", False, f"import failed: {one_line(error)}")
        return None
    # A build from source may add a suffix such as -dev0+selfbuilt.
    release = module.__version__.split("-")[0].split("+")[0]
    return module if report("tensorflow", release == version, module.__version__) else None
