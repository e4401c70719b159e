# shellcheck shell=bash
# Arguments: WORKSPACE_ROOT
# Probes the node into a file that is named by its content, so that another node gives another fact.
bash slurm/probe.sh "$1" >slurm/node 2>/dev/null;
name=$PWD/slurm/node-$(sha256sum <slurm/node | head -c 10);
mv slurm/node "$name" && echo "Described in $name"
