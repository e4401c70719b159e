# shellcheck shell=bash
# Arguments: FROM TO
# Copies a package, with hard links if it can, but for the files that are made anew.
rm -rf "$2" && {
  cp -al "$1" "$2" 2>/dev/null ||
    cp -aT --remove-destination "$1" "$2";
} &&
  rm -rf "$2"/{activate.sh,README.txt,proof/everyday}
