#!/usr/bin/env bash
# The part of the driver that works beside a step: it shows that the driver lives, samples memory and disk, and
# carries out a cancel.
# shellcheck disable=SC2034,SC2154 # The driver's files share their variables.

take_sample() {
  [[ $samples ]] || return 0
  sample=$(print_resources "$workspace")
  events=$samples note use "${sample//$'\n'/$'\t'}"
}

# A shortage may last a moment only, so near one the samples come faster.
is_near_shortage() {
  local low_disk_kib=$((2 << 20)) busy_percent=85 line
  [[ $sample =~ ([0-9]+)\ +([0-9]+%|-)\ / ]] && ((BASH_REMATCH[1] < low_disk_kib)) && return
  [[ $sample =~ MemTotal:\ ([0-9]+).*MemAvailable:\ ([0-9]+) ]] &&
    ((100 * (BASH_REMATCH[1] - BASH_REMATCH[2]) > busy_percent * BASH_REMATCH[1])) && return
  while read -r line; do
    [[ $line =~ ^([0-9]{1,16})\ ([0-9]+)$ ]] && ((100 * BASH_REMATCH[2] > busy_percent * BASH_REMATCH[1])) && return
  done <<<"$sample"
  return 1
}

# The app cancels by deleting a file, which works on a full disk and from another login node. It is opened, since
# NFS would go on saying that it exists.
is_cancel_wanted() { [[ $is_supervised && ($is_on_node || ! -e $records/ending) ]] && ! { true <"$records/go-on"; }; }

# watch_over DRIVER [beat]
watch_over() {
  # Bazel ends its actions within a second of an interrupt; pip may be in the middle of a file.
  local patience=10 tick sweep_at='' sample=''
  trap '' INT
  cd / || return
  for ((tick = 0; ; ++tick)); do
    identify_process $$ && [[ $identity == "$1" ]] || return
    [[ $2 ]] && ((tick % 10 == 0)) && true >"$records/beat"
    if ((tick % 10 == 0)) || is_near_shortage; then take_sample; fi
    if is_cancel_wanted; then
      [[ $sweep_at ]] || kill -INT -- -$$
      ((SECONDS < ${sweep_at:=$((SECONDS + patience))})) || sweep
    fi
    sleep 0.5
  done
}

# start_watching [beat]
start_watching() {
  identify_process $$
  watch_over "$identity" "$1" </dev/null >/dev/null 2>&1 9>&- &
  watcher=$!
}

stop_watching() {
  [[ $watcher ]] && kill "$watcher" && wait "$watcher"
} 2>/dev/null
