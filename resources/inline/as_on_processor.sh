# shellcheck shell=bash disable=SC1090,SC2317
# Arguments: ARCHITECTURE SCRIPT ARGUMENT...
# Runs a bash script to which uname names that architecture.
architecture=$1;
uname() { echo "$architecture"; };
source "${@:2}"
