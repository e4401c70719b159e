#!/usr/bin/env bash
# The part of the driver that does a row of steps in one Slurm job. A copy of the driver performs them on the compute
# node, and the one on the login node relays their output. For a step that downloads, the two change places.
# The script has the functions of slurm.sh, and sets login_steps and script_variables.
# shellcheck disable=SC2034,SC2154 # The driver's files share their variables.

# NFS remembers for a minute that a file was absent, unless this machine changes the folder.
look_afresh() { true >"$relay/look-$$" && rm -f -- "$relay/look-$$"; }

is_login_step() { [[ " ${login_steps[*]} " == *" $step "* ]]; }

### On the compute node

wait_for_login_node() {
  until [[ -e $relay/$step.done ]]; do
    end_if_cancelled
    has_recent_beat "$records" || exit 1
    sleep 0.5
    look_afresh
  done
}

finish_on_node() {
  local exit_status=$?
  close_step
  sweep
  stop_watching
  exit "$exit_status"
}

work_on_node() {
  is_on_node=yes mark=$workspace/slurm swept_logs=$relay separator=$'\n' is_cancelled='' verdict='' watcher=''
  samples=${is_supervised:+$relay/samples}
  trap 'is_cancelled=yes' INT
  trap finish_on_node EXIT
  printf 'tfbuild: Slurm job %s is RUNNING %s\n' "$SLURM_JOB_ID" "$SLURMD_NODENAME" >"$relay/$step.log"
  start_watching
  for (( ; step < job_end; ++step)); do
    end_if_cancelled
    if is_login_step; then
      wait_for_login_node
    else
      log=$relay/$step.log events=$relay/$step.events
      exec >>"$log" 2>&1
      perform_step
    fi
  done
}

### On the login node

# as_job TITLE END SBATCH OPTION...: has this step, and those before END, done in a job. It fails on the node, where
# the step then goes on.
as_job() {
  [[ -z $is_on_node ]] || return 1
  job_end=$2 relay=$records/node-$step forwarded=0
  announce "$1" "${*:3}"
  mkdir -p -- "$relay" || fail
  {
    echo '#!/usr/bin/env bash'
    declare -f
    declare -p workspace output_base records relay is_supervised step job_end login_steps "${script_variables[@]}"
    echo work_on_node
  } >"$relay/job.sh" || fail
  submit_job "$relay/job.sh" "${@:3}" || fail
  relay_step
}

# copy_output SIZE: fails if that much has not arrived yet.
copy_output() {
  local size
  size=$(stat -c %s -- "$relay/$step.log" 2>/dev/null) || size=0
  [[ $1 ]] && ((size > $1)) && size=$1
  if ((size > copied)); then
    dd if="$relay/$step.log" iflag=skip_bytes,count_bytes skip="$copied" count=$((size - copied)) bs=64K status=none
    copied=$size
  fi
  ((copied >= ${1:-0}))
}

forward_samples() {
  local lines line
  [[ $is_supervised && -s $relay/samples ]] || return 0
  mapfile -s "$forwarded" lines <"$relay/samples"
  for line in "${lines[@]}"; do
    [[ $line == *$'\n' ]] && printf '%s' "$line" >>"$events" && ((++forwarded))
  done
}

# Sets "started" and "ended" to the words of the step's events on the node.
read_node_events() {
  local words
  started=() ended=()
  [[ -e $relay/$step.events ]] || return 0
  while read -r -a words; do
    if [[ ${words[0]} == start ]]; then started=("${words[@]}"); else ended=("${words[@]}"); fi
  done <"$relay/$step.events"
}

# A step may name a file that the app reads as soon as it has ended.
has_step_arrived() {
  [[ ${ended[3]} && ($is_announced || -z ${started[3]}) ]] && copy_output "${ended[3]}" || return
  [[ -z $awaited_file || ! ${ended[4]} =~ ^(done|paused)$ || -e $awaited_file ]]
}

relay_step() {
  local copied=0 is_announced='' since=$SECONDS started ended
  verdict=failed status=unknown
  while :; do
    read_node_events
    if [[ ${started[3]} && -z $is_announced ]] && copy_output "${started[3]}"; then
      is_announced=yes
      measure_log
      note_at "${started[1]}" start "$step" "$log_size"
    fi
    forward_samples
    has_step_arrived && break
    [[ $is_announced ]] && copy_output
    end_if_cancelled
    if ! may_job_say_more; then
      explain_job_end
      exit 1
    fi
    if ((SECONDS - since < 5)); then sleep 0.2; else sleep 1; fi
    look_afresh
  done
  take_verdict_of_node
}

take_verdict_of_node() {
  verdict=${ended[4]} status=${ended[5]}
  [[ $verdict =~ ^(done|skipped)$ ]] && ((step + 1 < job_end)) || has_job_finished=yes
  [[ $verdict == failed ]] && explain_job_end && exit 1
  local node_verdict=$verdict
  measure_log
  note_at "${ended[1]}" end "$step" "$log_size" "$verdict" "$status"
  verdict=
  case $node_verdict in
  paused) exit 0 ;;
  stopped) exit 3 ;;
  cancelled) exit 130 ;;
  esac
}

take_step() {
  if [[ -z $job_id ]]; then
    perform_step
  elif is_login_step; then
    perform_step
    true >"$relay/$step.done" || exit 1
  else
    relay_step
  fi
  [[ -z $has_job_finished ]] || leave_job
}
