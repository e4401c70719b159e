# shellcheck shell=bash
# Arguments: FOLDER PATH...
# Copies into the folder, with hard links where the file system has them.
mkdir -p "$1" && {
  cp -alf "${@:2}" "$1" 2>/dev/null ||
    cp -a --remove-destination "${@:2}" "$1";
}
