"""Imports TensorFlow and computes, in a child process, so that a crash or a hang is only a finding."""

from __future__ import annotations

import faulthandler
import importlib
import json
import os
import signal
import sys
import tempfile
import time
import traceback
from typing import IO, Any, Callable

from everyday_kernels import KERNELS, TOLERANCE, relative_error

LONGEST_LOG = 48_000


def in_child(work: Callable[[], object], log: IO[bytes]) -> int:
    """Starts it, and returns its process id."""
    child = os.fork()
    if child == 0:
        try:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            work()
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    return child


def modules_from_elsewhere(loose_folders: list[str]) -> list[str]:
    """Those that were imported from a file, and so can be hidden by another."""
    names = []
    for name, module in list(sys.modules.items()):
        spec = vars(module).get("__spec__") if "." not in name and hasattr(module, "__dict__") else None
        if spec and spec.has_location:
            folder = os.path.dirname(spec.origin.replace("/__init__.py", ""))
            names += [] if folder in loose_folders else [name]
    return names


def wrong_kernel(tf: Any) -> str:
    """The first kind of work whose result is wrong, or nothing."""
    with tf.device("/CPU:0"):
        for name, kernel in KERNELS.items():
            # XLA would take as long as the import, and Keras may be set to use another backend.
            if name == "XLA" or ("Keras" in name and tf.keras.backend.backend() != "tensorflow"):
                continue
            if relative_error(*kernel(tf)) > TOLERANCE:
                return name
    return ""


class Trial:
    """It starts at once. Each of the extras names a recipe's module, which tries more."""

    def __init__(self, seconds: int, extras: list[str], loose_folders: list[str]) -> None:
        self.deadline = time.monotonic() + seconds
        # They have no name, so nothing is left of them.
        self.log, self.notes = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        self.child = in_child(lambda: self.work(extras, loose_folders), self.log)

    def note(self, **facts: Any) -> None:
        os.write(self.notes.fileno(), json.dumps(facts).encode() + b"\n")

    def work(self, extras: list[str], loose_folders: list[str]) -> None:
        faulthandler.enable()
        faulthandler.register(signal.SIGUSR1)
        # Somebody may be training on the GPU.
        os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"
        # Its warnings say why it uses no GPU.
        os.environ["TF_CPP_MIN_LOG_LEVEL"] = "0"
        # Keras would write its first settings file.
        if not os.path.exists(os.path.expanduser("~/.keras/keras.json")):
            os.environ.setdefault("KERAS_HOME", os.devnull + "/keras")
        try:
            self.try_tensorflow(extras)
        except BaseException as error:  # A package may even call exit().
            traceback.print_exc()
            self.note_error(error)
        self.note(modules=["tensorflow", *modules_from_elsewhere(loose_folders)])

    def try_tensorflow(self, extras: list[str]) -> None:
        self.note(stage="import")
        tf = importlib.import_module("tensorflow")
        self.note(stage="compute", version=tf.__version__, location=os.path.dirname(tf.__file__ or ""))
        # TensorFlow 1 would need other code.
        if tf.executing_eagerly():
            self.note(computed=True, wrong=wrong_kernel(tf))
        for name in extras:
            self.note(stage=name)
            importlib.import_module(f"doctor_{name}").look(
                tf, lambda name=name, **facts: self.note(extra=name, **facts)
            )
        self.note(stage="done")

    def note_error(self, error: BaseException) -> None:
        # TensorFlow wraps the loader's error in a page of advice.
        while (
            isinstance(error, ImportError)
            and isinstance(error.__context__, ImportError)
            and "\n" in str(error)
        ):
            error = error.__context__
        files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        message = " ".join(str(error).split())[:400]
        self.note(
            error=f"{type(error).__name__}: {message}", files=[*files, getattr(error, "path", None) or ""]
        )

    def wait(self) -> int | None:
        """The child's status, or nothing if it had to be ended."""
        while time.monotonic() < self.deadline:
            ended, status = os.waitpid(self.child, os.WNOHANG)
            if ended:
                return status
            time.sleep(0.01)
        # It prints where it is stuck. One that is stuck in a driver may never end, so nobody waits for it.
        os.kill(self.child, signal.SIGUSR1)
        time.sleep(0.3)
        os.kill(self.child, signal.SIGKILL)
        return None

    def outcome(self) -> dict[str, Any]:
        status = self.wait()
        facts: dict[str, Any] = {"stage": "import", "extras": {}, "timed_out": status is None}
        facts["signal"] = os.WTERMSIG(status) if status and os.WIFSIGNALED(status) else 0
        self.notes.seek(0)
        for note in map(json.loads, self.notes):
            (facts["extras"].setdefault(note.pop("extra"), {}) if "extra" in note else facts).update(note)
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - LONGEST_LOG))
        return {**facts, "log": self.log.read().decode(errors="replace")}


def processor_features() -> list[str] | None:
    """As a program finds them. In an emulator, /proc/cpuinfo describes another processor."""

    def print_them() -> None:
        importlib.import_module("numpy")
        core = sys.modules.get("numpy._core._multiarray_umath") or sys.modules["numpy.core._multiarray_umath"]
        print("\nFEATURES", *(name for name, has in core.__cpu_features__.items() if has), flush=True)

    with tempfile.TemporaryFile() as output:
        os.waitpid(in_child(print_them, output), 0)
        output.seek(0)
        _, found, names = output.read().decode(errors="replace").partition("\nFEATURES")
    return names.lower().replace("sse42", "sse4_2").split() if found else None
