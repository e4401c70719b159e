#!/usr/bin/env bash
# Usage: shared_size.sh FOLDER...
#
# Prints the bytes of the files in the folders that have several names, counting each file once.
find "$@" -type f -links +1 -printf '%D:%i %b\n' 2>/dev/null | awk '!seen[$1]++ { sum += $2 } END { printf "%.0f\n", sum * 512 }'
