#!/usr/bin/env bash
# Usage, from the workspace's root: build_pip_package DESTINATION
set -euo pipefail

staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
contents=$staging/wheel
info=$contents/tfbuild_practice-1.0.dist-info
mkdir -p "$contents/tensorflow-plugins" "$info" "$1"
# TensorFlow loads every library in site-packages/tensorflow-plugins when it is imported.
install -m 755 bazel-bin/tensorflow_plugin/libpractice_plugin.so "$contents/tensorflow-plugins"
printf '%s\n' 'Metadata-Version: 2.1' 'Name: tfbuild-practice' 'Version: 1.0' >"$info/METADATA"
printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: false' "Tag: py3-none-linux_$(uname -m)" >"$info/WHEEL"
"${PYTHON_BIN_PATH:-python3}" -m wheel pack "$contents" --dest-dir "$1"
