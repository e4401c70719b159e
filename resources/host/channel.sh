#!/usr/bin/env bash
# The first thing that the bash at the other end of an ssh connection reads. Each later line calls one of
# these functions, and gets one line back: "@@", its output in base64, and its exit status.

# What a login would set up: PATH, proxies, modules. Folders that ssh itself was told to add stay first.
given_path=$PATH
eval "$(timeout -k 1 20 bash -lc 'export -p >&3' 3>&1 >/dev/null 2>&1 </dev/null)" 2>/dev/null
PATH=${given_path%%/usr/*}:$PATH:$given_path
PATH=${PATH#:}
unset BASH_ENV TMOUT

reply() {
  printf @@
  "$@" 2>/dev/null | base64 -w 0
  echo " ${PIPESTATUS[0]}"
}

# run SECONDS SCRIPT ARGUMENT...
# No request is sent before the last has its reply, so a line that comes meanwhile means "stop".
run() {
  local script listener status
  LC_ALL=C timeout -k 2 "$1" bash -c "$2" tfbuild "${@:3}" </dev/null &
  script=$!
  { read -r _ && kill "$script"; } <&0 >/dev/null &
  listener=$!
  wait "$script"
  status=$?
  kill -KILL "$listener"
  wait "$listener"
  return "$status"
}

# get PATH OFFSET LIMIT
get() { [[ -r $1 ]] && dd if="$1" iflag=skip_bytes,count_bytes skip="$2" count="$3" bs=64K </dev/null; }

# put PATH SIZE MODE, followed by that many bytes. They are read to their end even if writing fails.
put() {
  head -c "$2" | {
    mkdir -p "${1%/*}" && cat >"$1" && chmod "$3" "$1"
    status=$?
    cat >/dev/null
    exit $status
  } 2>&1
}

# With job control on, the script can be interrupted, and has a process group of its own.
start() {
  set -m
  if type -P setsid >/dev/null; then
    setsid bash "$1" </dev/null >/dev/null 2>&1 &
  else
    nohup bash "$1" </dev/null >/dev/null 2>&1 &
  fi
}

printf '\n@@ready\n'
