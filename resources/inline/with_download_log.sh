# shellcheck shell=bash
# Arguments: FOLDER BAZEL_COMMAND...
# Has Bazel log its downloads in a new file there. Each call logs only what it fetches itself.
mkdir -p -- "$1" &&
  exec "${@:2}" "--experimental_workspace_rules_log_file=$1/$(date +%s%N).log"
