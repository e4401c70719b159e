"""Put TensorFlow Lite's C library in a movable folder, with headers and files for CMake and pkg-config.

The source has no rule that installs it.
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

from claims import STOP, report

LIBRARY = "libtensorflowlite_c.so"
PUBLIC_HEADERS = [
    "builtin_ops.h",
    "c/builtin_op_data.h",
    "c/c_api.h",
    "c/c_api_experimental.h",
    "c/c_api_opaque.h",
    "c/c_api_types.h",
    "c/common.h",
    "delegates/xnnpack/xnnpack_delegate.h",
]

PKG_CONFIG = """prefix=${pcfiledir}/../..
libdir=${prefix}/lib
includedir=${prefix}/include

Name: tensorflowlite_c
Description: The C API of TensorFlow Lite
Version: @VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -Wl,-rpath,${libdir} -ltensorflowlite_c
"""

CMAKE_CONFIG = """set(tensorflowlite_c_VERSION @VERSION@)
get_filename_component(tensorflowlite_c_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET tensorflowlite_c::tensorflowlite_c)
  add_library(tensorflowlite_c::tensorflowlite_c SHARED IMPORTED)
  set_target_properties(tensorflowlite_c::tensorflowlite_c PROPERTIES
    IMPORTED_LOCATION "${tensorflowlite_c_PREFIX}/lib/libtensorflowlite_c.so"
    INTERFACE_INCLUDE_DIRECTORIES "${tensorflowlite_c_PREFIX}/include")
endif()
"""

CMAKE_VERSION = """set(PACKAGE_VERSION @VERSION@)
if(PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
"""

TEXTS = {
    "lib/pkgconfig/tensorflowlite_c.pc": PKG_CONFIG,
    "lib/cmake/tensorflowlite_c/tensorflowlite_c-config.cmake": CMAKE_CONFIG,
    "lib/cmake/tensorflowlite_c/tensorflowlite_c-config-version.cmake": CMAKE_VERSION,
    "versions.txt": "tensorflow-lite==@VERSION@\n",
}


def headers_in(source: Path, compiler: str) -> list[str]:
    """The public ones, and all that the compiler says they include. Some lie outside tensorflow/lite."""
    public = [f"tensorflow/lite/{name}" for name in PUBLIC_HEADERS]
    command = [compiler, "-x", "c++", "-MM", "-I.", *(name for name in public if (source / name).exists())]
    rules = subprocess.run(command, cwd=source, stdout=subprocess.PIPE, text=True, check=True).stdout
    return sorted({word for word in rules.split() if word.endswith(".h")})


def newest_glibc_in(library: Path) -> str:
    minors = re.findall(rb"GLIBC_2\.(\d+)", library.read_bytes())
    return f"2.{max(map(int, minors), default=0)}"


def place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--source", "--build", "--package"):
        parser.add_argument(name, type=Path, required=True)
    parser.add_argument("--compiler", required=True)
    parser.add_argument("--version", required=True)
    args = parser.parse_args()

    library = args.build / LIBRARY
    if not library.exists():
        report("library", False, f"there is no {library}")
        return STOP
    shutil.copy(library, place(args.package / "lib" / LIBRARY))
    headers = headers_in(args.source, args.compiler)
    for header in headers:
        shutil.copyfile(args.source / header, place(args.package / "include" / header))
    for name, text in TEXTS.items():
        place(args.package / name).write_text(text.replace("@VERSION@", args.version))
    if (args.source / "LICENSE").exists():
        shutil.copyfile(args.source / "LICENSE", args.package / "LICENSE")
    size = f"{library.stat().st_size / 2**20:.1f} MiB"
    report(
        "library",
        True,
        f"{LIBRARY} ({size}) and {len(headers)} headers; it needs glibc {newest_glibc_in(library)}",
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
