"""How a verify program tells the app what holds: a PASS or FAIL line for each claim."""

from __future__ import annotations

STOP = 3


def report(claim: str, holds: bool, detail: str) -> bool:
    # Native code may have left a line unfinished.
    print(f"\n{'PASS' if holds else 'FAIL'} {claim}: {detail}", flush=True)
    return holds


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split())[:400] or type(error).__name__
