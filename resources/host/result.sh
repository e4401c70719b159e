#!/usr/bin/env bash
# Usage: result.sh seal RESULT_FOLDER PACKAGE_LIST
#        result.sh describe|delete RESULT_FOLDER
#
# "seal" lists the files that the app made, so that deleting the result later spares anything else.
# The other two print what deleting takes: "bytes N", "added PACKAGE" and "kernel FOLDER". "delete" then
# prints "left FOLDER" if the user's own files remain.
folder=$2
[[ -e ${folder%/*}/.tfbuild-own && -d $folder ]] || [[ $1 == seal ]] || exit 0
cd "$folder" || exit

if [[ $1 == seal ]]; then
  cp -- "$3" packages.txt || exit
  # Deepest first, so that folders are empty when their turn comes.
  find . -path ./env -prune -o ! -name '.tfbuild-*' -print0 | sort -rz >.tfbuild-files.part || exit
  mv .tfbuild-files.part .tfbuild-files && echo "The result is in $folder"
  exit
fi

# A file that another result or a workspace shares is not freed.
find . \( -type d -o -links 1 \) -printf '%b\n' | awk '{ sum += $1 } END { printf "bytes %.0f\n", sum * 512 }'
for requested in env/lib/python3.??/site-packages/*.dist-info/REQUESTED; do
  [[ -e .tfbuild-files && $requested -nt .tfbuild-files ]] || continue
  package=${requested%/*}
  package=${package##*/}
  echo "added ${package%%-*}"
done
kernels=()
[[ -e .tfbuild-kernels ]] && mapfile -t kernels < <(sort -u .tfbuild-kernels)
for kernel in "${kernels[@]}"; do
  grep -qsF "$folder/activate.sh" "$kernel/kernel.json" || continue
  echo "kernel $kernel"
  [[ $1 == delete ]] && rm -f -- "$kernel/kernel.json" && rmdir -- "$kernel"
done
[[ $1 == delete ]] || exit 0

if [[ -e .tfbuild-files ]]; then
  rm -rf env || exit
  xargs -0 rm -df -- <.tfbuild-files 2>/dev/null
  rm -f .tfbuild-*
  rmdir -- "$folder" || echo "left $folder"
else
  # It was never handed over.
  rm -rf -- "$folder"
fi
