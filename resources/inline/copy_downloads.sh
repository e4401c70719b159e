# shellcheck shell=bash
# Arguments: FOLDER CACHE
# Copies a bundle's downloads into a cache for Bazel, which writes to any cache that it reads.
mkdir -p -- "$2" &&
  cp -RT --reflink=auto --no-preserve=mode -- "$1" "$2"
