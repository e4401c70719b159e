#!/usr/bin/env bash
# Usage: find_pythons.sh FOLDER
#
# Lists the user's Python environments without starting any. A line has these fields, with tabs between them:
# KIND, PYTHON, its TENSORFLOW's version if that can be seen, and a NAME. The folder is that of the user's work.
shopt -s nullglob
folder=${1:-$HOME}
[[ $folder == /* ]] || folder=$HOME/${folder#[~]/}

list() {
  local prefix=${2%/bin/*} records version=''
  [[ -f $2 && -x $2 ]] || return 0
  records=("$prefix"/lib/python3*/site-packages/{tensorflow,tensorflow_cpu,tensorflow_gpu,tf_nightly}-[0-9]*.dist-info)
  version=${records[0]%.dist-info}
  printf '%s\t%s\t%s\t%s\n' "$1" "$2" "${version##*-}" "${3:-${prefix##*/}}"
}

on_path=$(type -P python || type -P python3)
[[ -z $VIRTUAL_ENV$CONDA_PREFIX ]] || list active "$on_path"
for prefix in "$folder"/{.venv,venv,env} "$HOME"/{.venv,venv,.virtualenvs/*,.pyenv/versions/*/envs/*}; do
  [[ -e $prefix/pyvenv.cfg ]] && list venv "$prefix/bin/python"
done

roots=("$HOME"/{miniforge3,mambaforge,miniconda3,anaconda3,micromamba,.conda,.local/share/mamba})
[[ -z $MAMBA_ROOT_PREFIX ]] || roots+=("$MAMBA_ROOT_PREFIX")
[[ -z $CONDA_EXE ]] || roots+=("${CONDA_EXE%/bin/*}")
prefixes=()
[[ -r $HOME/.conda/environments.txt ]] && mapfile -t prefixes <"$HOME/.conda/environments.txt"
for root in "${roots[@]}"; do prefixes+=("$root" "$root"/envs/*); done
for prefix in "${prefixes[@]}"; do
  # The app's own build environments are registered too, and are of no use to anybody.
  [[ -d $prefix/conda-meta && $prefix != */workspaces/*/@(envs|tools)/* ]] && list conda "$prefix/bin/python"
done

IFS=: read -ra jupyter_folders <<<"$JUPYTER_PATH"
jupyter_folders+=("${JUPYTER_DATA_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/jupyter}" /usr/{local/,}share/jupyter)
for jupyter in "${jupyter_folders[@]}"; do
  for kernel in "$jupyter"/kernels/*/kernel.json; do
    [[ -r $kernel && $(<"$kernel") =~ \"(/[^\"]*/bin/python[0-9.]*)\" ]] || continue
    kernel=${kernel%/*}
    list kernel "${BASH_REMATCH[1]}" "${kernel##*/}"
  done
done

list path "$on_path" "${on_path##*/}"
exit 0
