# shellcheck shell=bash
# Arguments: "MODULE..." FOLDER COMMAND...
# Loads the modules. Only the folder, which has the programs of the step's own environment, stays before theirs on PATH.
# One that a login has loaded is loaded anew, since the step's PATH has lost its folders.
path=$PATH;
# shellcheck source=/dev/null
type module &>/dev/null || { source /etc/profile >/dev/null; PATH=$path:$PATH; };
for name in $1; do
  module unload "$name" &>/dev/null;
  module load "$name" || exit;
done;
PATH=${2:+$2:}$PATH;
exec "${@:3}"
