"""Show whether the Power9 stand-in imports, and whether its compiled code computes."""

from __future__ import annotations

import argparse
import sys

from claims import STOP, imported, report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensorflow", required=True, help="the version that it stands in for")
    module = imported("tfbuild_practice_power9", parser.parse_args().tensorflow)
    if module is None:
        return STOP
    total = module.total([1.5, 2.5, 38])
    return 0 if report("numbers", total == 42, f"the sum of 1.5, 2.5 and 38 is {total}") else STOP


if __name__ == "__main__":
    sys.exit(main())
