#!/usr/bin/env bash
# Usage, after a function "probe" that is probe.sh: describe_node.sh WORKSPACE_ROOT [FILE]
#
# Adds the section "likeness" to the probe's. That is equal on two machines for which the same build would be checked
# and planned. With a file, the description goes there, and only the likeness is printed.

decisive_lines() {
  local line name=''
  while IFS= read -r line; do
    [[ $line == '@@ '* ]] && name=${line#@@ }
    case $name in
    uname) echo "$name ${line##* }" ;;
    cpuinfo) [[ $line =~ ^(model\ name|flags|cpu[[:blank:]]*:) ]] && echo "$name $line" ;;
    os-release | glibc | cores | nvidia-* | java-home | bazel-install-base | tool\ * | codes\ *) echo "$name $line" ;;
    esac
  done
}

description=$(export LC_ALL=C && probe "$1" 2>/dev/null) || exit
likeness=$(decisive_lines <<<"$description" | LC_ALL=C sort -u | sha256sum | head -c 10)
description+=$'\n@@ likeness\n'$likeness
[[ $2 ]] || { printf '%s\n' "$description" && exit; }
printf '%s\n' "$description" >"$2" && echo "Kind of node: $likeness"
