#!/usr/bin/env bash
# Usage: end_processes.sh WORKSPACE [BAZEL_OUTPUT_BASE]
#
# Bazel's server and each of its actions have their own session, so no signal to a process group
# reaches them. A process is ours if it carries the workspace's mark, or an action's while it is in Bazel's
# folder; if its errors go to a job's log or to Bazel (some get a clean environment); or if its parent is ours.
# A shell or editor that the user merely opened in the workspace is none of these.
workspace=$1
job=$(realpath -m -- "$1/job") || exit
output_base=$(realpath -m -- "${2:-$job}") || exit

find_ours() {
  local -A parents=()
  local folder pid status variable variables line grown=1
  ours=()
  for folder in /proc/[0-9]*; do
    [[ -O $folder ]] || continue
    read -r status <"$folder/stat" || continue
    pid=${folder#/proc/}
    status=${status##*) }
    [[ $status == Z* ]] && continue
    status=${status#* }
    parents[$pid]=${status%% *}
    mapfile -d '' variables <"$folder/environ" || continue
    for variable in "${variables[@]}"; do
      [[ $variable == "TFBUILD_WORKSPACE=$workspace" ]] && ours[pid]=1
      [[ $variable == TFBUILD_ACTION=1 && $(readlink "$folder/cwd") == "$output_base"/* ]] && ours[pid]=1
    done
  done
  while read -r line; do
    [[ $line =~ /proc/([0-9]+)/fd/2\ -\>\ ("$job"|"$output_base")/ ]] && ours[BASH_REMATCH[1]]=1
  done < <(QUOTING_STYLE=literal ls -l /proc/[0-9]*/fd/2)
  while ((grown)); do
    grown=0
    for pid in "${!parents[@]}"; do
      [[ -z ${ours[pid]} && ${ours[${parents[$pid]}]} ]] && ours[pid]=1 && grown=1
    done
  done
} 2>/dev/null

for signal in TERM KILL KILL; do
  find_ours
  ((${#ours[@]})) || exit 0
  kill "-$signal" "${!ours[@]}" 2>/dev/null
  for _ in {1..50}; do
    kill -0 "${!ours[@]}" 2>/dev/null || break
    sleep 0.1
  done
  # A child whose parent has just ended would no longer be recognised.
  kill -KILL "${!ours[@]}" 2>/dev/null
done
exit 1
