#!/usr/bin/env bash
# All below the first empty line goes into each exported script, which sets this first:
workspace=

stop() {
  printf 'STOP: %s\n' "$1" >&2
  exit 3
}

claim_workspace() {
  local job=$workspace/job foreign
  if ! foreign=$(claim_folders "${workspace%/*}" "$workspace" "$@"); then
    [[ $foreign ]] || exit 1
    stop "$foreign holds files that the app did not make. Move it, or choose another workspace folder."
  fi
  exec 9>>"$workspace/lock" || exit 1
  if { type -P flock >/dev/null && ! flock -n 9; } ||
    { [[ -s $job/pid ]] && grep -qsF "$job/job.sh" "/proc/$(<"$job/pid")/cmdline"; }; then
    stop "The workspace $workspace is in use by another run ($(<"$workspace/owner"))."
  fi
  write_file "$workspace/owner" "an exported script"
}

write_file() { mkdir -p "${1%/*}" && printf '%s' "$2" >"$1" || exit 1; }
stamped() { [[ -f $1 && $(<"$1") == "$2" ]]; }

begin() {
  title=$1 missing=
  printf '\n==> %s\n' "$title"
  mkdir -p "$2" && cd "$2" || exit 1
}

# Bazel's server would inherit the lock and keep it.
plain() {
  "$@" </dev/null 9>&-
  status=$?
}

watched() {
  "$@" </dev/null 9>&- 2>&1 | tee "$workspace/step.log"
  status=${PIPESTATUS[0]}
}

printed() { [[ $1 ]] && grep -qaE -- "$1" "$workspace/step.log"; }

refuted() { [[ $2 ]] && grep -aE -- "$2" "$workspace/step.log" | grep -qavE -- "$1"; }

# require PATTERN CONTRARY MESSAGE: a line must match the pattern, and no other line the contrary.
require() {
  printed "$1" && ! refuted "$1" "$2" && return
  missing=${missing:-$3}
  if ((status == 0)) || refuted "$1" "$2"; then stop "$missing"; fi
}

alarm() {
  if ((status != 0)) && printed "$1"; then stop "${2:-See above.}"; fi
}

end() {
  ((status == 0)) && return
  printf 'The step "%s" failed with exit status %s.\n' "$title" "$status" >&2
  exit 1
}
