#!/usr/bin/env bash
# Functions that tell the app's folders in a workspace root from anyone else's, and whether a build is at work in
# one. They go before storage.sh and the app's own short scripts, and into the driver.

# A workspace has had an owner and a lock since the first release, but one that is used over ssh may have only the
# app's mark in place of the lock. The app fills in the prefixes.
is_workspace() {
  [[ ${1##*/} =~ ^(WORKSPACE_PREFIXES)(-|$) && (-f $1/lock || -e $1/.tfbuild-own) && -f $1/owner &&
    $(head -c 99 -- "$1/owner" 2>/dev/null) =~ ^([0-9]{8}-[0-9]{6}|an\ exported\ script) ]]
}

# The first release did not mark its caches. One is its own if it lies beside an unmarked workspace, and holds
# only what Bazel puts there.
is_unmarked_cache() {
  local entry
  [[ ${1##*/} =~ ^(disk|repository)-cache$ && -d $1 ]] || return
  for entry in "$1"/*; do
    [[ ! -e $entry || ${entry##*/} =~ ^(ac|cas|tmp|gc|content_addressable)$ ]] || return
  done
  for entry in "${1%/*}"/*; do
    is_workspace "$entry" && [[ ! -e $entry/.tfbuild-own ]] && return
  done
  return 1
}

is_ours() {
  [[ -e $1/.tfbuild-own || ${1##*/} =~ ^sent-[0-9a-f]{10}$ ]] || is_workspace "$1" || is_unmarked_cache "$1"
}

# A lock alone is what a run leaves that is killed as it claims a workspace.
is_foreign() {
  local contents
  [[ -e $1 ]] && ! is_ours "$1" || return
  contents=$(ls -A -- "$1" 2>/dev/null) || return 0
  [[ $contents && $contents != lock ]]
}

# Bazel's server log holds the environment, so nobody else may look into these.
mark_as_ours() { mkdir -p -- "$1" && chmod 700 -- "$1" && : >>"$1/.tfbuild-own"; }

# make_private ROOT: does so to all that earlier runs left. Caches go first, as a marked workspace vouches for none.
make_private() {
  local folder
  for folder in "$1"/*-cache "$1"/*; do
    if [[ -d $folder && -O $folder ]] && is_ours "$folder"; then mark_as_ours "$folder"; fi
  done
}

# claim_folders ROOT FOLDER...: prints the first that is somebody else's and fails, or makes them all ours.
claim_folders() {
  local folder
  for folder in "${@:2}"; do
    if is_foreign "$folder"; then echo "$folder" && return 1; fi
  done
  make_private "$1"
  for folder in "${@:2}"; do mark_as_ours "$folder" || return; done
}

# identify_process ID: sets "identity" to what tells a live process from a later one, or another node's, with that id.
identify_process() {
  local node status fields
  read -r node </proc/sys/kernel/hostname && read -r status <"/proc/$1/stat" || return 1
  read -r -a fields <<<"${status##*) }"
  identity="$node $1 ${fields[19]}"
  [[ ${fields[0]} != Z ]]
} 2>/dev/null

# A driver touches this file every few seconds. NFS may show that a minute late.
has_recent_beat() {
  local touched now
  [[ -e $1/beat ]] || return 1
  touched=$(stat -c %Y -- "$1/beat") || { [[ -e $1/beat ]] && return 2; } || return 1
  printf -v now '%(%s)T' -1
  ((now - touched < 180))
}

# is_driving RECORDS: one login name often leads to several nodes, which share only their files.
is_driving() {
  local node pid start here identity
  [[ -s $1/driver ]] || return 1
  read -r node pid start <"$1/driver" && read -r here </proc/sys/kernel/hostname || return 2
  [[ $node == "$here" ]] || { has_recent_beat "$1"; return; }
  identify_process "$pid" && [[ $identity == "$node $pid $start" ]]
}

has_driver() {
  local folder
  for folder in "$1"/job/*/; do
    is_driving "${folder%/}" && return
  done
  return 1
}
