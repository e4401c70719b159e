# shellcheck shell=bash
# Part of resources/host/probe.sh, which has the function "tool".
for name in qemu-{x86_64,aarch64}; do tool "$name" "$(type -P "$name" || type -P "$name-static")" & done
for name in aarch64-linux-gnu-{gcc,g++}; do tool "$name" "$(type -P "$name")" -dumpfullversion & done
