# shellcheck shell=bash disable=SC2086
# Arguments: PKG_CONFIG COMMAND...
# Gives a compiler the flags that pkg-config has for the library.
flags=$("$1" --cflags --libs tensorflowlite_c) &&
  exec "${@:2}" $flags
