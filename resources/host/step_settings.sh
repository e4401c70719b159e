#!/usr/bin/env bash
# Functions that keep the user's settings and small folders from breaking a step. The driver calls them before each step.

# Only writing shows a quota.
is_full() {
  local file=$1/.tfbuild-trial-$$ status
  ! echo >"$file"
  status=$?
  rm -f -- "$file"
  return $status
} 2>/dev/null

# conda fails unless it can list each new environment in the home folder. This one has links to the user's settings.
use_spare_home() {
  local entry
  rm -rf -- "$1" && mkdir -p -- "$1/.conda" || return
  for entry in "$HOME"/{*,.[!.]*,.conda/{.condarc,condarc*}}; do
    case ${entry#"$HOME"/} in
    .cache | .conda | .keras | .mamba) ;;
    *) [[ ! -e $entry ]] || ln -s -- "$entry" "$1/${entry#"$HOME"/}" ;;
    esac
  done
  export HOME=$1
}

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
  if [[ ! -w $HOME ]] || { [[ -e $caches/.tfbuild-own ]] && is_full "$HOME"; }; then use_spare_home "$1/spare-home"; fi
}
