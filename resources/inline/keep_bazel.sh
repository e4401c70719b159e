# shellcheck shell=bash
# Arguments: BUILD_FOLDER PROGRAM
# Puts the new Bazel in place in one move, since another workspace may be using it.
install -D "$1/src/output/bazel" "$2.$$" &&
  mv -f "$2.$$" "$2" &&
  rm -rf "$1"
