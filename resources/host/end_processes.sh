#!/usr/bin/env bash
# Functions that end what a build has left running. They go into the driver, and the app calls them if that has died.

# Bazel's server and each of its actions have their own session, so no signal to a process group reaches them.
# A process is ours if it carries the mark, or an action's while it is in Bazel's folder; if its errors go to a
# step's log or to Bazel (some get a clean environment); or if its parent is ours. A shell or editor that the user
# merely opened in the workspace is none of these.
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
      [[ $variable == "TFBUILD_WORKSPACE=$our_mark" ]] && ours[pid]=1
      [[ $variable == TFBUILD_ACTION=1 && $(readlink "$folder/cwd") == "$bazel_folder"/* ]] && ours[pid]=1
    done
  done
  while read -r line; do
    [[ $line =~ /proc/([0-9]+)/fd/2\ -\>\ ("$log_folder"|"$bazel_folder")/ ]] && ours[BASH_REMATCH[1]]=1
  done < <(QUOTING_STYLE=literal ls -l /proc/[0-9]*/fd/2)
  for pid in "${spared[@]}"; do unset "ours[$pid]" "parents[$pid]"; done
  while ((grown)); do
    grown=0
    for pid in "${!parents[@]}"; do
      [[ -z ${ours[pid]} && ${ours[${parents[$pid]}]} ]] && ours[pid]=1 && grown=1
    done
  done
}

# end_processes MARK LOG_FOLDER BAZEL_OUTPUT_BASE [PROCESS_TO_SPARE...]
end_processes() {
  local our_mark=$1 spared=($$ "$BASHPID" "${@:4}") log_folder bazel_folder signal ours
  log_folder=$(realpath -m -- "$2") && bazel_folder=$(realpath -m -- "${3:-$2}") || return
  for signal in TERM KILL KILL; do
    find_ours
    ((${#ours[@]})) || return 0
    kill "-$signal" "${!ours[@]}"
    for _ in {1..50}; do
      kill -0 "${!ours[@]}" || break
      sleep 0.1
    done
    # A child whose parent has just ended would no longer be recognised.
    kill -KILL "${!ours[@]}"
  done
  return 1
} 2>/dev/null
