# shellcheck shell=bash
# Debian's and Ubuntu's packages. Sourced by scripts/setup.

debs=(
  g++ cmake ninja-build ccache pkg-config git openssh-client ca-certificates curl
  qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
  libgl-dev libfontconfig-dev fonts-dejavu-core
  libarchive-dev libgit2-dev libspdlog-dev libre2-dev libtomlplusplus-dev zlib1g-dev
)
# shellcheck disable=SC2034 # scripts/setup adds these
{
  dev_debs=(clang-format clang-tidy shellcheck python3 python3-venv patch perl default-jdk-headless maven zip unzip
    xz-utils zstd bzip2 g++-powerpc64le-linux-gnu openssh-server tcsh slurmctld slurmd slurm-client munge nginx-light
    procps bsdutils man-db poppler-utils desktop-file-utils dbus-daemon dbus-bin dpkg-dev file mmdebstrap openssl
    xvfb xdotool xxd environment-modules qemu-user)
  full_debs=(g++-aarch64-linux-gnu)
  package_debs=(dpkg-dev file)
  fuzz_debs=(clang libclang-rt-dev xz-utils zstd bzip2)
}
# Which of these exists depends on the release; see ui/CMakeLists.txt.
highlighters=(libkf6syntaxhighlighting-dev libkf5syntaxhighlighting-tools)
# The tests start their own, on loopback. Debian would also start these for the whole network.
declare -A services=([openssh-server]=ssh [slurmctld]=slurmctld [slurmd]=slurmd [munge]=munge [nginx-light]=nginx)

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Nobody is asked for a password unless they have chosen the system's packages.
can_use_apt() {
  type -P apt-get >/dev/null && { ((EUID == 0)) || [[ ${TFBUILD_TOOLCHAIN:-} == system ]] || sudo -n true 2>/dev/null; }
}

is_installed() { [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

missing_debs() {
  local package
  for package in "${debs[@]}"; do is_installed "$package" || echo "$package"; done
}

update_apt_once() { [[ ${apt_is_updated:-} ]] || { as_root apt-get update -qq && apt_is_updated=yes; }; }

apt_has_recent_qt() {
  local version
  is_installed qt6-base-dev || update_apt_once || return
  version=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
  dpkg --compare-versions "${version:-0}" ge 6.4
}

install_with_apt() {
  local package missing new_services=()
  mapfile -t missing < <(missing_debs)
  ((${#missing[@]})) || return 0

  for package in "${missing[@]}"; do
    [[ -z ${services[$package]:-} || -e /etc/init.d/${services[$package]} ]] || new_services+=("${services[$package]}")
  done
  update_apt_once
  for package in "${highlighters[@]}"; do
    if apt-get install --simulate "$package" >/dev/null 2>&1; then
      is_installed "$package" || missing+=("$package")
      break
    fi
  done
  echo "Installing with apt: ${missing[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  if ((${#new_services[@]})) && [[ -d /run/systemd/system ]]; then
    as_root systemctl disable --now "${new_services[@]}" || echo "Switch these off yourself: ${new_services[*]}"
  fi
}
