# shellcheck shell=bash
# Arguments: FOLDER COMMAND...
# Runs the command, and passes even if that fails, once the folder is there.
"${@:2}" || [[ -d $1 ]]
