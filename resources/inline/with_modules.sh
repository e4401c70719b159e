# shellcheck shell=bash
# Arguments: "MODULE..." COMMAND...
# Loads the modules. The step's own PATH stays first, since its environment's programs are there.
path=$PATH;
# shellcheck source=/dev/null
type module &>/dev/null || source /etc/profile >/dev/null;
for name in $1; do
  module load "$name" || exit;
done;
PATH=$path:$PATH;
exec "${@:2}"
