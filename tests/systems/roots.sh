# shellcheck shell=bash
# Fresh Debian roots for the scripts beside this one, which source it from the project's top folder.
# Exit status 77 means that nothing could be tested, which CTest reports as skipped.

fail() {
  echo "FAIL: $*" >&2
  exit 1
}

skip() {
  echo "Not tested: $*"
  exit 77
}

debian_mirror() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 'Created-By: Packages' | sed -n 1p
}

# Starts the script again with mounts and processes of its own, so that none outlives it, and a folder $scratch.
isolate() {
  if [[ ${TFBUILD_TEST_SCRATCH:-} ]]; then
    scratch=$TFBUILD_TEST_SCRATCH
    return
  fi
  ((EUID == 0)) || skip "only root can enter a fresh system."
  [[ $(debian_mirror) ]] || skip "this system has no Debian mirror."
  scratch=$(mktemp -d /var/tmp/tfbuild-systems.XXXXXX)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
  TFBUILD_TEST_SCRATCH=$scratch unshare --mount --pid --kill-child --mount-proc "$@"
  exit
}

# make_root NAME RELEASE PACKAGES: it reaches the package registries as this machine does, by an administrator's settings.
make_root() {
  root=$scratch/$1
  mmdebstrap --quiet --variant=minbase --include="ca-certificates,$3" "$2" "$root" "deb $(debian_mirror) $2 main"
  cp /etc/{hosts,resolv.conf} "$root/etc"
  apt-config dump | grep -iE '^Acquire::(Check-|https?::Proxy)' >"$root/etc/apt/apt.conf.d/90outside" || true
  cp -R /usr/local/share/ca-certificates/. "$root/usr/local/share/ca-certificates"
  # No service may start, as none would in a container.
  printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" && chmod +x "$root/usr/sbin/policy-rc.d"
  # Bazel's sandbox and the tests' own namespaces want the root to be a mount.
  mount --bind "$root" "$root"
  mount -t proc proc "$root/proc"
  mount -t sysfs -o ro sysfs "$root/sys"
  # slurmd does not start without control groups.
  mount --rbind /sys/fs/cgroup "$root/sys/fs/cgroup"
  mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
  mount -t tmpfs tmpfs "$root/dev/shm"
  chroot "$root" update-ca-certificates >/dev/null
}

add_user() { chroot "$root" useradd --create-home --shell /bin/bash --password '*' "$1"; }

# as_user NAME COMMANDS: in that user's home folder in the latest root, with no variable of ours but proxies and mirrors.
as_user() {
  local home=/home/$1 outside
  [[ $1 == root ]] && home=/root
  mapfile -t outside < <(env | grep -iE '^((https?|no)_proxy|PIP_INDEX_URL|DISPLAY|TFBUILD_MICROMAMBA_MIRROR)=')
  chroot --userspec="$1:$1" "$root" env -i -C "$home" HOME="$home" USER="$1" LANG=C.UTF-8 "${outside[@]}" \
    PATH="$home/.local/bin:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin" bash -euo pipefail -c "$2"
}

# Puts the project, as it is in this folder, at file:///srv/tfbuild.git in the latest root, for that user.
publish_source() {
  local repository=$root/srv/tfbuild.git
  git init --quiet --bare --initial-branch=main "$repository"
  git --git-dir="$repository" --work-tree=. add --all
  git --git-dir="$repository" --work-tree=. -c user.name=Tests -c user.email=tests@example.org commit --quiet -m Source
  chroot "$root" chown -R "$1" /srv/tfbuild.git
}

# Serves the folder $scratch/www at $www.
start_web_server() {
  mkdir -p "$scratch/www"
  python3 -u -m http.server --bind 127.0.0.1 --directory "$scratch/www" 0 >"$scratch/www.log" 2>&1 &
  until www=$(grep -om1 'http://127.0.0.1:[0-9]*' "$scratch/www.log"); do sleep 0.1; done
  export no_proxy=127.0.0.1${no_proxy:+,$no_proxy}
}

# The makers' release of micromamba holds the very file that conda-forge's package does.
mirror_micromamba() {
  local release platform=64
  release=$(sed -n 's/^version=//p' resources/host/fetch_micromamba.sh)
  [[ $(uname -m) == x86_64 ]] || platform=$(uname -m)
  micromamba=$scratch/www/$release/micromamba-linux-$platform
  "$(installed_conda)" create --yes --quiet --prefix "$scratch/micromamba" --override-channels --channel conda-forge \
    "micromamba=${release%-*}=${release#*-}"
  # The installed copy has its folder written into it.
  install -D "$(grep -m1 -oP '"source": "\K[^"]*' "$scratch"/micromamba/conda-meta/micromamba-*.json)/bin/micromamba" "$micromamba"
  export TFBUILD_MICROMAMBA_MIRROR=$www
}

start_display() {
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>"$scratch/display" 2>/dev/null &
  until [[ -s $scratch/display ]]; do sleep 0.1; done
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
}

# open_window USER COMMANDS: returns once the commands have opened the window, and sets $seconds to how long that took.
open_window() {
  local start=$EPOCHREALTIME
  as_user "$1" "$2" &
  app=$!
  until xdotool search --onlyvisible --name '^TF Build Assistant$' windowfocus --sync 2>/dev/null; do
    kill -0 "$app" 2>/dev/null || fail "the app ended without a window."
    sleep 0.2
  done
  # shellcheck disable=SC2034 # the caller prints it
  seconds=$(awk "BEGIN { printf \"%.1f\", $EPOCHREALTIME - $start }")
  # Qt takes up the focus a moment after the X server has given it.
  sleep 1
}

close_window() {
  xdotool key ctrl+q
  wait "$app"
}

# require_verified USER PROGRAM: waits for the user's latest run.
require_verified() {
  as_user "$1" "$2 follow last" >"$scratch/run.log" || true
  [[ $(as_user "$1" "$2 status last --json") =~ \"verified\":\ ?true ]] ||
    fail "the practice build was not verified. $(tail -n 40 "$scratch/run.log")"
}
