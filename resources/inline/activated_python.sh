# shellcheck shell=bash
# Arguments: ACTIVATION_SCRIPT ARGUMENT...
# Runs whichever Python the script makes the active one.
# shellcheck source=/dev/null
source "$1" &&
  exec python "${@:2}"
