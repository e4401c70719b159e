#!/usr/bin/env bash
# Usage: examine.sh PYTHON FOLDER PROGRAM ARGUMENT...
#
# Runs the text of a Python program in the folder, with its environment activated as the user would have it.
python=$1
prefix=${python%/bin/*}
folder=${2:-$HOME}
[[ $folder == /* ]] || folder=$HOME/${folder#[~]/}
cd -- "$folder" || exit 1

# People put LD_LIBRARY_PATH and the like into these scripts.
# shellcheck source=/dev/null
activate() {
  if [[ -e ${prefix%/env}/.tfbuild-files && -r ${prefix%/env}/activate.sh ]]; then
    source "${prefix%/env}/activate.sh"
  elif [[ $prefix -ef $VIRTUAL_ENV || $prefix -ef $CONDA_PREFIX ]]; then
    return
  elif [[ -d $prefix/conda-meta ]]; then
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
    for script in "$prefix"/etc/conda/activate.d/*.sh; do [[ -r $script ]] && source "$script"; done
  elif [[ -e $prefix/pyvenv.cfg && -r $prefix/bin/activate ]]; then
    source "$prefix/bin/activate"
  fi
}
activate >/dev/null 2>&1

ulimit -c 0
export LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
"$python" -c "${@:3}" 2>&1 </dev/null
exit 0
