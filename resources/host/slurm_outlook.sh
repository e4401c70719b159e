#!/usr/bin/env bash
# Usage: slurm_outlook.sh SBATCH PARTITION OPTION...
#
# The first line is "only-node" if the partition has no node but this machine. The rest is what sbatch says of such a
# job without submitting it, and the exit status is 1 if it would not take it.
unset "${!SINFO_@}"
export SLURM_TIME_FORMAT=standard
nodes=$(timeout 20 "${1%/*}/sinfo" --noheader --Node --format=%n ${2:+"--partition=$2"} 2>/dev/null | sort -u)
here=$(uname -n)
if [[ $nodes == "$here" || $nodes == "${here%%.*}" ]]; then echo only-node; else echo other-nodes; fi
timeout 30 "$1" --test-only "${@:3}" --nodes=1 --ntasks=1 --wrap=true 2>&1 </dev/null || exit 1
