#!/usr/bin/env bash
# Usage: check_package.sh FOLDER [FILE_PATTERN | LINK=TARGET]...
#
# Prints a PASS or FAIL line for a package's files and one for its links. Exits with 3 on a FAIL.
folder=$1
shift
files=0 links=0 missing=() repairs=()
for entry in "$@"; do
  path=$folder/${entry%%=*}
  if [[ $entry != *=* ]]; then
    ((++files))
    # shellcheck disable=SC2206 # the pattern is meant to expand
    matches=("$folder"/$entry)
    [[ -s ${matches[0]} ]] || missing+=("$entry")
    continue
  fi
  ((++links))
  target=${path%/*}/${entry#*=}
  # A copy that followed the links works too. Some archivers leave a short text file instead.
  if [[ -e $target && ! $path -ef $target && $(stat -Lc %s "$path" 2>/dev/null) != $(stat -Lc %s "$target") ]]; then
    repairs+=("$(printf 'ln -sf %q %q;' "${entry#*=}" "$path")")
  fi
done

if ((${#missing[@]})); then
  echo "FAIL files: ${missing[*]}"
  exit 3
fi
echo "PASS files: all $files are in $folder"
if ((${#repairs[@]})); then
  repair=${repairs[*]}
  echo "FAIL links: ${repair%;}"
  exit 3
fi
echo "PASS links: $links of $links lead to their libraries"
