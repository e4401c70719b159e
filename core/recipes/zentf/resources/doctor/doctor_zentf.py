"""For the doctor: whether an installed zentf does any of the work."""

from __future__ import annotations

import importlib.util
import os
import sys
from typing import Any, Callable


def look(_tf: Any, note: Callable[..., None]) -> None:
    if importlib.util.find_spec("zentf") is None:
        return
    import cases

    case = cases.small_network()
    results, operations = cases.Session(case).trace()
    note(
        operations=operations,
        is_right=case.error_of(results) <= case.tolerance,
        settings={name: value for name, value in os.environ.items() if "ZENDNN" in name or "ONEDNN" in name},
        guards=[name for name in sys.modules if name.endswith("_guard")],
    )
