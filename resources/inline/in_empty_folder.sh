# shellcheck shell=bash
# Arguments: FOLDER COMMAND...
# Deletes the folder, then runs the command.
rm -rf -- "$1" &&
  exec "${@:2}"
