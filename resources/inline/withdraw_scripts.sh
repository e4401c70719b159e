# shellcheck shell=bash
# Arguments: SEAL SCRIPT...
# Removes the scripts, unless the result was sealed after they were written.
[[ $1 -nt $2 ]] || rm -f -- "${@:2}"
