#!/usr/bin/env bash
# Usage: storage.sh WORKSPACE_ROOT [NAME]
#
# Lists what the app keeps in the folder as "BYTES LAST_USE free|busy NAME", or deletes one of those.
# Anything else in the folder is the user's, and is neither listed nor deleted.
cd "$1" 2>/dev/null || exit 0
shopt -s nullglob

is_busy() {
  { [[ -s $1/job/pid ]] && grep -qsF "$1/job/job.sh" "/proc/$(<"$1/job/pid")/cmdline"; } ||
    { [[ -e $1/lock ]] && type -P flock >/dev/null && ! flock -n "$1/lock" true; }
}

any=free
for owner in */owner; do is_busy "${owner%/owner}" && any=busy; done

for name in */; do
  name=${name%/}
  if [[ $name =~ ^(zentf|cuda|power9|practice|verify)(-|$) && -e $name/owner ]]; then
    state=free used=$name/owner
    is_busy "$name" && state=busy
  elif [[ $name =~ ^(disk-cache|repository-cache|sent-[0-9a-f]{10})$ ]] || { [[ $name == tools ]] && compgen -G 'tools/bazel-*/.tfbuild-stamp' >/dev/null; }; then
    state=$any used=$name
  else
    continue
  fi
  [[ -z $2 || $2 == "$name" ]] || continue
  read -r bytes _ < <(du -s -B 1 -- "$name")
  echo "$bytes $(stat -c %Y -- "$used") $state $name"
  if [[ $2 && $state == free ]]; then
    targets=("$name")
    [[ $name == tools ]] && targets=(tools/bazel-*)
    # Bazel leaves read-only folders.
    chmod -R u+w -- "${targets[@]}"
    rm -rf -- "${targets[@]}" || exit
  fi
done
exit 0
