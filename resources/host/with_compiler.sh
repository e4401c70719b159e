#!/usr/bin/env bash
# Usage: with_compiler.sh COMPILER... -- BAZEL START_UP_OPTION... build ARGUMENT...
#
# Bazel knows a compiler only by its path, so after an upgrade in place its caches would serve the old one's
# objects. This makes the compilers' contents part of what it looks up.
programs=()
while [[ $1 != -- ]]; do
  if compiler=$(type -P "$1"); then
    programs+=("$compiler")
    for part in cc1 cc1plus as ld; do
      path=$(type -P "$("$compiler" -print-prog-name=$part 2>/dev/null)") && programs+=("$path")
    done
    [[ $described ]] || { described=$("$compiler" --version 2>/dev/null) && echo "Compiler: ${described%%$'\n'*}"; }
  fi
  shift
done
shift
# The version covers a wrapper script, whose own text stays the same.
identity=$({ echo "$described" && cat -- "${programs[@]}"; } </dev/null | cksum)

command=()
while (($#)) && [[ $1 != build ]]; do command+=("$1") && shift; done
exec "${command[@]}" build {--action_env,--host_action_env}"=TFBUILD_COMPILER=${identity// /-}" "${@:2}"
