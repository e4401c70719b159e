# shellcheck shell=bash
# Arguments: FROM TO
# Fills the second folder with the wheels of the first, and prints their names.
shopt -s nullglob;
rm -rf "$2" && mkdir -p "$2" &&
  for wheel in "$1"/{,wheel_house/}*.whl; do
    install -m 644 "$wheel" "$2";
  done;
# shellcheck disable=SC2035
cd "$2" && echo *.whl
