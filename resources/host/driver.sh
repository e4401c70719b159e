#!/usr/bin/env bash
# The driver, which goes through a plan's steps. All below the first empty line goes into each exported script, and
# into the script that the app starts on a build machine. core/runner/driver_script.cpp adds the functions step_N,
# clean_up and export_shared_variables, and sets workspace, output_base, records, first_step, step_count and, where
# they apply, is_supervised, uses_slurm and separator.
# shellcheck disable=SC2034,SC2154 # The driver's files share their variables.

# Under supervision, the app reads the files "log" and "events" in the folder $records. An event is a line:
#   start TIME STEP LOG_SIZE
#   end TIME STEP LOG_SIZE skipped|done|paused|failed|stopped|cancelled EXIT_STATUS
#   use TIME SAMPLE
#   over TIME
note_at() { [[ -z $events ]] || printf '%s\n' "$2 $1 ${*:3}" >>"$events"; }

note() {
  local microseconds=${EPOCHREALTIME//[^0-9]/}
  [[ $microseconds ]] || microseconds=$(date +%s%6N)
  note_at "${microseconds%???}" "$@"
}

# An interrupt may end the first try.
measure_log() {
  log_size=0
  [[ -z $events ]] || log_size=$(stat -c %s -- "$log") || log_size=$(stat -c %s -- "$log")
}

end_line() { [[ -z $events || -z $(tail -c 1 -- "$log") ]] || echo; }

# The app has its own words for these.
complain() { [[ $is_supervised ]] || printf '%s\n' "$1" >&2; }

stop() {
  verdict=stopped
  complain "STOP: $1"
  exit 3
}

fail() {
  verdict=failed status=1
  exit 1
}

claim_workspace() {
  local foreign
  if ! foreign=$(claim_folders "${workspace%/*}" "$workspace" "$@"); then
    [[ $foreign ]] || exit 1
    stop "$foreign holds files that the app did not make. Move it, or choose another workspace folder."
  fi
  exec 9>>"$workspace/lock" || exit 1
  if { type -P flock >/dev/null && ! flock -n 9; } || has_driver "$workspace"; then
    stop "The workspace $workspace is in use by another run ($(<"$workspace/owner"))."
  fi
  write_file "$workspace/owner" "an exported script"
  rm -rf -- "$records"
  mkdir -p -- "$records" || exit 1
}

make_folder() { [[ -d $1 ]] || mkdir -p -- "$1" || fail; }

write_file() {
  make_folder "${1%/*}"
  printf '%s' "$2" >"$1" || fail
}

stamped() { [[ -f $1 && $(<"$1") == "$2" ]]; }

# announce TITLE [COMMAND]
announce() {
  title=$1 verdict=failed status=unknown
  printf '%s==> %s\n' "$separator" "$1"
  [[ -z $2 ]] || printf '$ %s\n' "$2"
  separator=$'\n'
  measure_log
  output_start=$log_size
  note start "$step" "$log_size"
}

# begin TITLE FOLDER [COMMAND]
begin() {
  announce "$1" "$3"
  missing=
  make_folder "$2"
  cd -- "$2" || fail
}

# launch SETTINGS [NAME=VALUE...] COMMAND..., in a subshell. Bazel's server would inherit the lock and keep it.
launch() {
  exec </dev/null 9>&-
  "$1"
  shift
  export TFBUILD_WORKSPACE=$mark
  export_shared_variables
  while [[ $1 =~ ^[A-Za-z_][A-Za-z0-9_]*= ]]; do export "${1?}" && shift; done
  exec "$@"
}

end_if_cancelled() { [[ -z $is_cancelled ]] || exit 130; }

plain() {
  end_if_cancelled
  (launch "$@")
  status=$?
  # Some programs answer an interrupt with exit status 0.
  end_if_cancelled
}

watched() {
  if [[ $events ]]; then
    plain "$@"
  else
    launch "$@" 2>&1 | tee "$log"
    status=${PIPESTATUS[0]}
    end_if_cancelled
  fi
}

lines_matching() { tail -c "+$((output_start + 1))" -- "$log" | LC_ALL=C grep -aE -- "$1"; }
printed() { [[ $1 ]] && lines_matching "$1" >/dev/null; }
refuted() { [[ $2 ]] && lines_matching "$2" | LC_ALL=C grep -avE -- "$1" >/dev/null; }

# require PATTERN CONTRARY MESSAGE: a line must match the pattern, and no other line the contrary.
require() {
  printed "$1" && ! refuted "$1" "$2" && return
  missing=${missing:-$3}
  if ((status == 0)) || refuted "$1" "$2"; then stop "$missing"; fi
}

alarm() {
  if ((status != 0)) && printed "$1"; then stop "${2:-See above.}"; fi
}

end() {
  ((status == 0)) && verdict='done' && return
  complain "The step \"$title\" failed with exit status $status."
  exit 1
}

# assume PATTERN VALUE: if the step has printed another value, the rest of the plan must be made anew.
assume() {
  [[ $(lines_matching "$1" | tail -n 1) =~ $1 && ${BASH_REMATCH[1]} != "$2" ]] || return 0
  verdict=paused
  exit 0
}

close_step() {
  [[ $verdict ]] || return 0
  [[ $is_cancelled && $verdict =~ ^(failed|stopped)$ ]] && verdict=cancelled
  # A shortage may be over by the next regular sample.
  [[ $verdict == failed ]] && take_sample
  [[ $verdict == skipped ]] || end_line
  measure_log
  note end "$step" "$log_size" "$verdict" "$status"
  verdict=
}

perform_step() {
  verdict=skipped status=0
  "step_$step"
  close_step
}

# tidy TITLE FOLDER COMMAND_TEXT SETTINGS [NAME=VALUE...] COMMAND...: a step of the clean-up, whatever its result.
tidy() {
  [[ -z $is_supervised ]] || printf '\n==> %s\n$ %s\n' "$1" "$3"
  cd -- "$2" && (launch "${@:4}")
}

sweep() { end_processes "$mark" "$swept_logs" "$output_base" ${watcher:+"$watcher"}; }

# A script that submits to Slurm replaces these two.
take_step() { perform_step; }
leave_job() { :; }

finish() {
  local exit_status=$?
  trap '' INT
  true >"$records/ending"
  close_step
  # The app may first add its notes on a failure to the log.
  [[ -z $is_supervised ]] || exec >>"$records/clean-up" 2>&1
  leave_job
  clean_up
  sweep
  stop_watching
  note over
  rm -f -- "$records/beat"
  exit "$exit_status"
}

# Records that the app has read, and those of the first release, are of no more use.
forget_earlier_drivers() {
  local mark_of_reading
  for mark_of_reading in "$workspace"/job/*/read; do
    [[ ! -e $mark_of_reading ]] || rm -rf -- "${mark_of_reading%/*}"
  done
  rm -f -- "$workspace"/job/{job.sh,started,pid,log,exit}
}

drive() {
  log=$records/log events='' mark=$workspace swept_logs=$workspace/job
  is_cancelled='' verdict='' watcher='' samples=''
  trap 'is_cancelled=yes' INT
  if [[ $is_supervised ]]; then
    # Over a failing link, it may be started twice.
    (set -C && : >"$records/started") || exit
    events=$records/events
    # On a cluster, the figures that matter are the compute node's.
    [[ $uses_slurm ]] || samples=$events
    exec >>"$log" 2>&1
  fi
  identify_process $$ && true >"$records/go-on" && true >"$records/beat" && echo "$identity" >"$records/driver" || exit 1
  trap finish EXIT
  sweep
  leave_job
  forget_earlier_drivers
  start_watching beat
  for ((step = first_step; step < step_count; ++step)); do
    end_if_cancelled
    take_step
  done
}
