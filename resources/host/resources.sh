#!/usr/bin/env bash
# Functions that print what changes during a build, in sections that start with "@@ name". They go before probe.sh,
# and into the driver.

section() { printf '\n@@ %s\n' "$*"; }

# A limit may be set at any level above this process's control group.
each_cgroup() {
  local controllers path root
  while IFS=: read -r _ controllers path; do
    root=/sys/fs/cgroup${controllers:+/$controllers}
    while :; do
      "$1" "$root$path"
      [[ $path == /* ]] || break
      path=${path%/*}
    done
  done </proc/self/cgroup
}

memory_limit() {
  local limit name value used=
  read -r limit <"$1/memory.max" || read -r limit <"$1/memory.limit_in_bytes" || return
  while read -r name value; do
    [[ $name == anon || $name == total_rss ]] && used=$value
  done <"$1/memory.stat"
  echo "$limit $used"
}

# print_resources FOLDER
print_resources() {
  local name value
  section meminfo
  while read -r name value; do [[ $name =~ ^Mem(Total|Available): ]] && echo "$name $value"; done </proc/meminfo
  section memory-limits
  each_cgroup memory_limit
  section memory-kills
  while read -r name value; do [[ $name == oom_kill ]] && echo "$value"; done </proc/vmstat
  section cpu-time
  read -r value </proc/stat && echo "$value"
  section disk
  LC_ALL=C timeout 10 df -Pk -- "$1"
} 2>/dev/null
