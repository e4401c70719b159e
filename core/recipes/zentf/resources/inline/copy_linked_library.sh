# shellcheck shell=bash disable=SC2128
# Arguments: ROOT NAME FOLDER
# Copies a library out of the folders in which Bazel keeps those that it links against.
found=("$1"/_solib_*/*/"$2");
install "$found" "$3"
