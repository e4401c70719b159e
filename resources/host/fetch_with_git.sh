#!/usr/bin/env bash
# Usage: fetch_with_git.sh GIT ARGUMENT...
#
# Runs a git command that reports its progress, and ends it once it has said nothing for two minutes. git itself
# would wait for ever on a silent server. The exit status is then 3.
patience=120
[[ ${TFBUILD_GIT_SECONDS:-} =~ ^[1-9][0-9]{0,4}$ ]] && patience=$TFBUILD_GIT_SECONDS
# Nobody is there to type a password.
export GIT_TERMINAL_PROMPT=0

# git leaves its ssh or its helper for https running.
end_family() {
  local file
  kill -STOP "$1"
  grep -ls "^PPid:[[:space:]]*$1\$" /proc/[0-9]*/status | while read -r file; do end_family "${file//[^0-9]/}"; done
  kill -KILL "$1"
} 2>/dev/null

relay() {
  local pid text status
  read -r pid
  while :; do
    # A line of progress ends with a carriage return.
    IFS= read -r -d $'\r' -t "$patience" text
    status=$?
    printf '%s' "$text"
    if ((status == 0)); then
      printf '\r'
    elif ((status <= 128)); then
      return 0
    elif [[ -z $text ]]; then
      end_family "$pid"
      printf '\nSTOP: The git server has said nothing for %s seconds.\n' "$patience"
      return 3
    fi
  done
}

set -o pipefail
{ { echo "$BASHPID" && exec "$@" 2>&1; } | relay; } 2>/dev/null
