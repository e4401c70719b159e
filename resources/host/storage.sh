#!/usr/bin/env bash
# Usage, after ownership.sh: storage.sh WORKSPACE_ROOT [NAME [PATH_TO_SPARE...]]
#
# Lists the app's caches and workspaces in the folder as "BYTES LAST_USE free|busy NAME", or deletes one of those.
# Results, and anything that is the user's, are neither listed nor deleted.
cd "$1" 2>/dev/null || exit 0
shopt -s nullglob
spared=("${@:3}")
make_private "$1"

is_busy() {
  has_driver "$1" || { [[ -e $1/lock ]] && type -P flock >/dev/null && ! flock -n "$1/lock" true; }
}

# The first release kept its results inside workspaces, so those are spared.
remove() {
  local path entry
  for path in "${spared[@]}"; do
    [[ $path == "$1" ]] && return
  done
  for path in "${spared[@]}"; do
    [[ $path == "$1"/* && -e $path ]] || continue
    for entry in "$1"/*; do
      [[ $entry =~ /(owner|lock)$ ]] || remove "$entry" || return
    done
    return
  done
  # Bazel leaves read-only folders. Files keep their modes, as results share them.
  rm -rf -- "$1" 2>/dev/null || { find "$1" -type d -exec chmod u+rwx {} \; && rm -rf -- "$1"; }
}

# A file that a result shares is not freed by deleting the workspace.
own_bytes() {
  find "$@" \( -type d -o -links 1 \) -printf '%b\n' 2>/dev/null | awk '{ sum += $1 } END { printf "%.0f", sum * 512 }'
}

any=free
for owner in */owner; do is_busy "${owner%/owner}" && any=busy; done

for name in */; do
  name=${name%/}
  targets=("$1/$name")
  if is_workspace "$1/$name"; then
    state=free used=$name/owner
    is_busy "$name" && state=busy
  elif [[ $name =~ ^(disk-cache|repository-cache|package-cache|sent-.*)$ ]] && is_ours "$1/$name"; then
    state=$any used=$name
  elif [[ $name == tools ]]; then
    state=$any used=$name targets=("$1"/tools/bazel-*/.tfbuild-stam[p])
    targets=("${targets[@]%/*}")
    ((${#targets[@]})) || continue
  else
    continue
  fi
  [[ -z $2 || $2 == "$name" ]] || continue
  bytes=$(own_bytes "${targets[@]}") used=$(stat -c %Y -- "$used")
  if [[ $2 && $state == free ]]; then
    for target in "${targets[@]}"; do remove "$target" || exit; done
    bytes=$((bytes - $(own_bytes "${targets[@]}")))
  fi
  echo "$bytes $used $state $name"
done
exit 0
