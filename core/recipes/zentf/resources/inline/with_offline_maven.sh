# shellcheck shell=bash
# Arguments: OFFLINE_REPOSITORY REPOSITORY COMMAND...
# Copies what is new in the first Maven repository into the second, then runs the command.
cp -RuT --no-preserve=mode "$1" "$2" &&
  exec "${@:3}"
