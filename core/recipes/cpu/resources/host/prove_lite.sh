#!/usr/bin/env bash
# Usage: prove_lite.sh PACKAGE [EMULATOR MODEL [CROSS_COMPILER]]
#
# Runs the package's proof, on an emulated processor if one is named. The cross compiler has the C library for that.
cd "$1/proof" || exit
# Only the package's own library may be found.
unset LD_LIBRARY_PATH LD_PRELOAD
ulimit -c 0

emulator=()
processor="this machine's processor"
[[ -z $2 ]] || emulator=("$2" -cpu "$3") processor="qemu's $3"
if [[ $4 ]]; then
  loader=$(realpath -e -- "$("$4" -print-file-name=ld-linux-aarch64.so.1)") || exit
  emulator+=(-L "${loader%/lib*/*}")
fi

"${emulator[@]}" ./prove
status=$?
case $status in
0) echo "PASS instructions: it ran to its end on $processor" ;;
132) echo "FAIL instructions: it died of an illegal instruction on $processor" ;;
esac
exit "$status"
