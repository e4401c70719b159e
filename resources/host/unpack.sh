#!/usr/bin/env bash
# Usage: unpack.sh BATCH TARGET
#
# Stands in for tar, which a build machine need not have. A record is "KIND OFFSET SIZE MODE", a line break,
# a path below the target, a NUL, and SIZE bytes. Unpacking twice does no harm.
set -e
mkdir -p "${2%/*}"
while read -r kind offset size mode && IFS= read -r -d '' path; do
  path=$2$path
  case $kind in
  remove) rm -rf "$path" ;;
  folder) mkdir -p "$path" ;;
  link) rm -rf "$path" && ln -s -- "$(head -c "$size")" "$path" ;;
  sent) head -c "$size" >>"$2.sent" ;;
  file)
    if ((offset)); then truncate -s "$offset" "$path"; elif [[ -e $path || -L $path ]]; then rm -rf "$path"; fi
    head -c "$size" >>"$path"
    [[ $mode == plain ]] || chmod +x "$path"
    ;;
  esac
done <"$1" 2>&1
