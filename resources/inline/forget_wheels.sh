# shellcheck shell=bash
# Arguments: OUTPUT_BASE
# Removes the wheels that earlier builds left in Bazel's read-only folders.
shopt -s nullglob;
for wheel in "$1"/execroot/*/bazel-out/*/bin/tensorflow/tools/pip_package/{,wheel_house/}*.whl; do
  chmod u+w "${wheel%/*}" && rm -f "$wheel" || exit;
done
