# shellcheck shell=bash
# Source this to switch the practice plug-in on.
export TFBUILD_PRACTICE_OPTS=1 TF_ENABLE_ONEDNN_OPTS=0
