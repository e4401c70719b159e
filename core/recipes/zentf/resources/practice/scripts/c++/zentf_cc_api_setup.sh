# shellcheck shell=bash
# Source this in the package's folder.
export LD_LIBRARY_PATH=$PWD/lib-tensorflow-plugins${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
