"""For the doctor: what TensorFlow makes of NVIDIA's cards."""

from __future__ import annotations

import contextlib
import ctypes
import glob
import io
import os
import re
import sys
from pathlib import Path
from typing import Any, Callable

import gpu_kernels
from gpu_build_info import header_record

# TensorFlow registers no GPU unless it can load each of these.
LIBRARIES = ["cudart", "cublas", "cublasLt", "cufft", "cusolver", "cusparse", "cudnn"]


def libraries() -> list[dict[str, str]]:
    """Where each was loaded from, and where pip has put it."""
    mapped = re.findall(r" (/.*)", Path("/proc/self/maps").read_text(errors="replace"))
    by_pip = [path for entry in sys.path for path in glob.glob(glob.escape(entry) + "/nvidia/*/lib/lib*.so*")]

    def folder_among(paths: list[str], name: str) -> str:
        return next(
            (os.path.realpath(os.path.dirname(path)) for path in paths if f"/lib{name}.so" in path), ""
        )

    return [
        {"name": f"lib{name}", "loaded": folder_among(mapped, name), "by_pip": folder_among(by_pip, name)}
        for name in LIBRARIES
    ]


def lacking_driver_libraries() -> list[str]:
    """Without the second, TensorFlow 2.21 registers no GPU and says nothing."""
    lacking = []
    for name in ("libcuda.so.1", "libnvidia-ml.so.1"):
        try:
            ctypes.CDLL(name)
        except OSError:
            lacking.append(name)
    return lacking


def look(tf: Any, note: Callable[..., None]) -> None:
    note(built_with_cuda=tf.test.is_built_with_cuda())
    if not tf.test.is_built_with_cuda():
        return
    info = tf.sysconfig.get_build_info() if hasattr(tf.sysconfig, "get_build_info") else {}
    header = header_record(Path(tf.__file__).parent)
    devices = [f"/GPU:{index}" for index in range(len(tf.config.list_physical_devices("GPU")))]
    note(
        toolkit=str(info.get("cuda_version") or header["cuda_version"]),
        codes=list(info.get("cuda_compute_capabilities", [])),
        devices=devices,
        libraries=libraries(),
    )
    if not devices:
        note(lacking_driver_libraries=lacking_driver_libraries())
        return
    with contextlib.redirect_stdout(io.StringIO()) as claims:
        works = gpu_kernels.compare(devices)
    print(claims.getvalue())
    note(works=works, verdict=re.findall(r"^(?:PASS|FAIL) \S+ (.*)", claims.getvalue(), re.MULTILINE)[-1])
