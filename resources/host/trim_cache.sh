#!/usr/bin/env bash
# Usage: trim_cache.sh DISK_CACHE MOST_BYTES
#
# Deletes the entries that Bazel has used least lately, until the rest fit.
cd "$1" && [[ -e .tfbuild-own ]] || exit 0
find ac cas -type f -printf '%T@ %s %p\n' 2>/dev/null | sort -rn |
  awk -v most="$2" '(sum += $2) > most { print $3 }' | xargs -r rm -f --
