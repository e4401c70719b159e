#!/usr/bin/env bash
# A function that keeps the user's settings and small folders from breaking a step. It goes before each step, and into
# each exported script.

# adapt_settings FOLDER WORKSPACE_ROOT
adapt_settings() {
  # pip unpacks the CUDA wheels of TensorFlow into about 7 GiB.
  local needed_kib=$((10 << 20)) temporary=${TMPDIR:-/tmp} free_kib caches=$2/package-cache
  free_kib=$(df -k --output=avail -- "$temporary" 2>/dev/null)
  free_kib=${free_kib//[^0-9]/}
  if [[ $temporary != /* || ! -d $temporary || ! -w $temporary ]] || ((${free_kib:-0} < needed_kib)); then
    mkdir -p -- "$1/tmp" && export {TMPDIR,TMP,TEMP}="$1/tmp"
  fi

  # A variable wins over pip.conf.
  export PIP_REQUIRE_VIRTUALENV=0 PIP_USER=0 PIP_DRY_RUN=0 PIP_NO_DEPS=0

  # The plan makes this folder when the workspace is outside the home folder, which is often small.
  if [[ -e $caches/.tfbuild-own ]]; then
    export PIP_CACHE_DIR=${PIP_CACHE_DIR:-$caches/pip} CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$caches/conda}
  fi
}
