# shellcheck shell=bash disable=SC2128
# Arguments: EXTRA COMMAND...
# Gives the command the one wheel in this folder, with an extra such as [gpu].
wheel=(./*.whl);
exec "${@:2}" "$wheel$1"
