#!/usr/bin/env bash
# Usage: result_sizes.sh RESULTS_FOLDER
#
# Lists the results in the app's folder of results as "BYTES LAST_CHANGE RUN". As in result.sh, a file that another
# result or a workspace shares does not count.
[[ -e $1/.tfbuild-own ]] && cd "$1" || exit 0
find . -mindepth 1 \( -type d -o -links 1 \) -printf '%b %Ts %y %P\n' 2>/dev/null | awk '
  { run = $0; sub(/^[^ ]+ [^ ]+ . /, "", run); isTop = !sub(/\/.*/, "", run); blocks[run] += $1 }
  isTop && $3 == "d" { changed[run] = $2 }
  END { for (run in changed) printf "%.0f %s %s\n", blocks[run] * 512, changed[run], run }'
