#!/usr/bin/env bash
# Usage: slurm_step.sh WORKSPACE SLURM_BIN cancel
#        slurm_step.sh WORKSPACE SLURM_BIN SBATCH_OPTION... -- COMMAND...
#
# Runs a command as a Slurm job, and behaves as that command would: it prints its output, ends with its exit
# status, and takes it along when it is interrupted.
folder=$1/slurm
slurm=${2:+$2/}
shift 2

# "STATE REASON", or nothing once Slurm has forgotten the job. It fails while Slurm does not answer.
describe() {
  local answer
  answer=$("${slurm}squeue" --noheader --states=all --jobs="$id" --format='%T %R' 2>&1) && echo "$answer" && return
  [[ $answer == *'Invalid job id'* ]]
}

is_over() { [[ ! $1 =~ ^(PENDING|CONFIGURING|RUNNING|COMPLETING|SUSPENDED|STOPPED|REQUEUE|RESIZING|SIGNALING|STAGE_OUT) ]]; }

cancel() {
  [[ -s $folder/id ]] || return 0
  id=$(<"$folder/id")
  # The name keeps a reused id from hitting somebody's other job.
  "${slurm}scancel" --name=tfbuild "$id" 2>/dev/null
  for _ in {1..100}; do
    state=$(describe) && is_over "$state" && break
    sleep 0.25
  done
  rm -f "$folder/id"
}

copy_output() {
  local size
  size=$(stat -c %s "$folder/output" 2>/dev/null) || return 0
  dd if="$folder/output" iflag=skip_bytes,count_bytes skip="$copied" count=$((size - copied)) bs=64K status=none
  copied=$size
}

cancel
[[ $1 == cancel ]] && exit

options=()
while [[ $1 != -- ]]; do options+=("$1") && shift; done
shift
rm -f "$folder/output" "$folder/exit"
# Bazel's actions have sessions of their own, which some clusters lose track of.
{
  printf '#!/usr/bin/env bash\nsweep() { bash %q %q %q; }\n' "$folder/end_processes.sh" "$folder" "${folder%/*}/output"
  printf "trap 'sweep; exit 143' TERM\n"
  printf 'TFBUILD_WORKSPACE=%q ' "$folder"
  printf '%q ' "$@"
  # shellcheck disable=SC2016
  printf '</dev/null &\nwait $!\nstatus=$?\nsweep\necho $status >%q\nexit $status\n' "$folder/exit"
} >"$folder/job.sh"

trap 'cancel; copy_output; exit 130' INT TERM
copied=0
id=$(env -u TFBUILD_WORKSPACE "${slurm}sbatch" --parsable --job-name=tfbuild --no-requeue --nodes=1 --ntasks=1 --export=ALL \
  --chdir="$PWD" --output="$folder/output" "${options[@]}" "$folder/job.sh") || exit
id=${id%%;*}
echo "$id" >"$folder/id"

# Slurm is asked less and less often, as its administrators wish.
shown='' next=0
while :; do
  if [[ -s $folder/exit ]] || ((SECONDS >= next)); then
    next=$((SECONDS + (SECONDS < 300 ? 1 + SECONDS / 10 : 30)))
    if state=$(describe); then
      is_over "$state" && break
      [[ $state == "$shown" || $state == COMPLETING* ]] || printf '\ntfbuild: Slurm job %s is %s\n' "$id" "$state"
      shown=$state
    fi
  fi
  copy_output
  sleep 0.5
done
copy_output
rm -f "$folder/id"
status=$(cat "$folder/exit" 2>/dev/null)
[[ $status == 0 ]] || printf '\ntfbuild: Slurm job %s ended as %s\n' "$id" "${state%% *}"
exit "${status:-1}"
