#!/usr/bin/env bash
# Functions that submit the driver's job, follow it and end it. The script sets slurm_folder.
# shellcheck disable=SC2034,SC2154 # The driver's files share their variables.

# squeue and scancel would apply the user's filters even to a job that is named by its id.
ask_slurm() (
  unset "${!SQUEUE_@}" "${!SCANCEL_@}"
  SLURM_TIME_FORMAT=standard exec timeout 60 "${slurm_folder:+$slurm_folder/}$1" ${job_cluster:+"--clusters=$job_cluster"} "${@:2}" 2>&1 9>&-
)

# Sets job_state, which is empty once Slurm has forgotten the job. It fails while Slurm does not answer.
describe_job() {
  local answer has_answered=yes line=$'tfbuild\\|([A-Z_]+)\\|([^|]*)\\|([^|]*)\\|([^\n]*)'
  answer=$(ask_slurm squeue --noheader --states=all --jobs="$job_id" --format='tfbuild|%T|%S|%l|%R') || has_answered=
  if [[ $answer =~ $line ]]; then
    job_state=${BASH_REMATCH[1]} job_start=${BASH_REMATCH[2]} job_limit=${BASH_REMATCH[3]} job_reason=${BASH_REMATCH[4]}
  else
    [[ $has_answered || $answer == *'Invalid job id'* ]] && job_state=
  fi
}

# Sites and releases add waiting states. The final ones are few.
is_job_over() {
  [[ $job_state =~ ^(|BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT)$ ]]
}

# Some sites' sbatch prints a banner around the id, which may end without a line break.
read_job_id() {
  local line
  job_id=
  while IFS= read -r line; do
    [[ ${line%$'\r'} =~ ^(Submitted\ batch\ job\ )?([0-9]+)(\;([^ ]+))?$ ]] &&
      job_id=${BASH_REMATCH[2]} job_cluster=${BASH_REMATCH[4]}
  done <<<"$1"
  [[ -z $job_id && $1 =~ ([0-9]+)(\;([^ ]+))?$ ]] && job_id=${BASH_REMATCH[1]} job_cluster=${BASH_REMATCH[3]}
  [[ $job_id ]]
}

# submit_job SCRIPT SBATCH OPTION...
submit_job() {
  local answer
  # Slurm's own process writes to its output file, so that lies where no sweep takes it for a step's log.
  make_folder "$workspace/slurm"
  rm -f -- "$workspace"/slurm/output-*
  # An interrupt now would lose the id of a job that has been accepted.
  answer=$(trap '' INT && exec "${@:2}" --parsable --job-name=tfbuild --no-requeue --nodes=1 --ntasks=1 \
    --export=ALL --chdir="$workspace/slurm" --output=output-%j --error=output-%j "$1" </dev/null 9>&-) || return
  read_job_id "$answer" || { printf 'tfbuild: sbatch printed no job id:\n%s\n' "$answer" && return 1; }
  job_state=PENDING job_limit='' shown_state='' submitted_at=$SECONDS next_question=0 over_at='' has_job_finished=''
  write_file "$workspace/slurm/id" "$job_id${job_cluster:+;$job_cluster}"
}

show_job_state() {
  local text="$job_state $job_reason"
  [[ $job_state =~ ^(RUNNING|COMPLETING)$ && $shown_state =~ ^(|PENDING|CONFIGURING) ]] && return
  [[ $job_state == PENDING && $job_start =~ ^([0-9-]+)T([0-9]+:[0-9]+) ]] &&
    text+=", expected to start ${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"
  [[ $text == "$shown_state" ]] && return
  shown_state=$text
  end_line
  printf 'tfbuild: Slurm job %s is %s\n' "$job_id" "$text"
}

# All that is left of a job that Slurm has forgotten is its output.
recall_job_end() {
  [[ -z $job_state ]] || return 0
  case $(tail -n 20 -- "$workspace/slurm/output-$job_id" 2>/dev/null) in
  *'DUE TO TIME LIMIT'*) job_state=TIMEOUT ;;
  *'DUE TO PREEMPTION'*) job_state=PREEMPTED ;;
  *'DUE TO NODE FAILURE'*) job_state=NODE_FAIL ;;
  *oom[-_]kill*) job_state=OUT_OF_MEMORY ;;
  *'CANCELLED AT'*) job_state=CANCELLED ;;
  esac
}

# Slurm is asked less and less often, as its administrators wish. What a job wrote before it ended by itself may
# take a minute more to show on NFS.
may_job_say_more() {
  local age=$((SECONDS - submitted_at)) patience=2
  if [[ -z $over_at ]] && ((SECONDS >= next_question)); then
    next_question=$((SECONDS + (age < 300 ? 1 + age / 10 : 30)))
    describe_job || return 0
    if is_job_over; then over_at=$SECONDS; else show_job_state; fi
  fi
  [[ $over_at ]] || return 0
  recall_job_end
  [[ $job_state =~ ^(|COMPLETED|FAILED)$ ]] && patience=150
  ((SECONDS - over_at < patience))
}

# wait_for_job_end SECONDS [COMMAND...], which is repeated meanwhile.
wait_for_job_end() {
  local until=$((SECONDS + $1)) pause=0.1
  until [[ $over_at ]] || { describe_job && is_job_over; }; do
    ((SECONDS < until)) || return 1
    "${@:2}"
    sleep "$pause"
    pause=0.5
  done
  over_at=${over_at:-$SECONDS}
}

explain_job_end() {
  has_job_finished=yes
  wait_for_job_end 90
  # A step that was killed may have been killed by Slurm, whose note is then still on its way.
  while [[ -z $job_state && $status =~ ^(unknown|137|143)$ && -z $is_cancelled ]] && may_job_say_more; do
    sleep 1
    look_afresh
  done
  recall_job_end
  end_line
  local limit=''
  [[ $job_state == TIMEOUT && $job_limit ]] && limit=" with a limit of $job_limit"
  is_job_over && [[ $job_state ]] && printf 'tfbuild: Slurm job %s ended as %s\n' "$job_id" "$job_state$limit"
  tail -n 20 -- "$workspace/slurm/output-$job_id" 2>/dev/null
  end_line
  return 0
}

# The name keeps a reused id from hitting somebody's other job.
cancel_job() { ask_slurm scancel --name=tfbuild "$job_id" >/dev/null; }

# Also ends the job of a driver that has died.
leave_job() {
  [[ $job_id ]] || { [[ -s $workspace/slurm/id ]] && over_at='' && read_job_id "$(<"$workspace/slurm/id")"; } || return 0
  if { [[ $has_job_finished ]] && wait_for_job_end 30; } || wait_for_job_end 60 cancel_job; then
    rm -f -- "$workspace/slurm/id"
  else
    printf 'tfbuild: Slurm has not confirmed the end of job %s. To end it, run: scancel %s\n' "$job_id" "$job_id"
  fi
  job_id='' has_job_finished=''
}
