"""Select the config for the installed TensorFlow. The output has the form of zentf's."""

import os
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path


def bazel_version_for_tf(tf_minor: int) -> str:
    if tf_minor <= 20:
        return "7.4.1"
    return "7.7.0"


def main() -> None:
    root = Path(__file__).resolve().parent
    minor = int(metadata.version("tensorflow").split(".")[1])
    config = root / "version_configs" / f"tf_2.{max(minor, 19)}"
    print(f"Configuring build for TensorFlow 2.{minor} (config: {config.name})")
    shutil.copyfile(config / "workspace.bzl", root / "tensorflow_plugin" / "workspace.bzl")
    (root / ".bazelversion").write_text(f"{bazel_version_for_tf(minor)}\n")
    print(f"  Set .bazelversion to {bazel_version_for_tf(minor)}")

    packages = os.environ.get("PYTHON_LIB_PATH") or sysconfig.get_path("purelib")
    lines = [f'build --repo_env=TF_PACKAGE_DIR="{packages}/tensorflow"']
    lines += [f"build:opt --copt={flag}" for flag in os.environ.get("CC_OPT_FLAGS", "-O2").split()]
    (root / ".tf_plugin_configure.bazelrc").write_text("\n".join(lines) + "\n")
    print(f"Version configuration complete for TensorFlow 2.{minor}")
    if shutil.which("bazel") is None:
        sys.exit("Cannot find bazel on PATH.")


if __name__ == "__main__":
    main()
