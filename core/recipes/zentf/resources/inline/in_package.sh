# shellcheck shell=bash
# Arguments: COMMAND...
# Runs it after the package's activate.sh, with nothing else on the library path.
unset LD_LIBRARY_PATH;
# shellcheck source=/dev/null
source ./activate.sh && exec "$@"
