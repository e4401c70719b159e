# shellcheck shell=bash
# Arguments: BUILD_FOLDER COMMAND...
# CMake would keep an option that the command no longer has. What is compiled stays.
rm -f -- "$1/CMakeCache.txt" &&
  exec "${@:2}"
