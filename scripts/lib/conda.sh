# shellcheck shell=bash
# Private environments from conda-forge, which need no root. Sourced after paths.sh.
: "${tools:?}"

# shellcheck source=resources/host/network_settings.sh
source resources/host/network_settings.sh

fail() {
  echo "$*" >&2
  exit 1
}

conda_platform() {
  case $(uname -m) in
  x86_64) echo linux-64 ;;
  aarch64 | ppc64le) echo "linux-$(uname -m)" ;;
  *) fail "conda-forge has no packages for $(uname -m). Install the libraries in docs/install.md with your system's tools." ;;
  esac
}

# It looks where the app does.
installed_conda() {
  local name conda=${CONDA_EXE:-} mamba=${MAMBA_EXE:-}
  local path=$PATH:${conda%/*}:${mamba%/*}:$HOME/.local/bin:$tools/micromamba
  for name in miniforge3 mambaforge miniconda3 anaconda3; do path+=:$HOME/$name/bin; done
  for name in micromamba mamba conda; do PATH=$path type -P $name && return; done
  return 1
}

with_network() (
  mkdir -p "$tools"
  share_network_settings "$tools"
  "$@"
)

provide_conda() {
  installed_conda >/dev/null && return
  echo "This machine has no micromamba, mamba or conda. TFBUILD_MICROMAMBA_MIRROR can name another place to get it from."
  with_network bash resources/host/fetch_micromamba.sh "$tools/micromamba/micromamba"
}

# provide_environment NAME DESCRIPTION PACKAGE...
provide_environment() {
  local prefix=$tools/$1 description=$2 wanted=("${@:3}")
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "${wanted[*]}" ]] && return
  [[ $tools =~ ^[A-Za-z0-9_./+@-]+$ ]] ||
    fail "conda's packages do not work in $tools. Set TFBUILD_TOOLS to a folder whose path has only ASCII letters, digits and _ . + @ -"
  [[ ! -e $prefix || -e $prefix.started ]] ||
    fail "$prefix was not made by this script, so it is left alone. Set TFBUILD_TOOLS to an empty folder."
  provide_conda
  echo "Downloading $description from conda-forge into $prefix."
  echo "Deleting $tools removes it again. No shell start-up file is changed."
  mkdir -p "$tools" && touch "$prefix.started"
  rm -rf "$prefix"
  # Beside the environment, the packages cost no more disk, and none of the home folder's.
  CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$tools/packages} CONDA_OVERRIDE_GLIBC=2.28 with_network "$(installed_conda)" create \
    --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${wanted[@]}" ||
    fail "The download failed; its messages are above. Behind a proxy, set https_proxy, and SSL_CERT_FILE for its certificate."
  echo "${wanted[*]}" >"$prefix/.packages"
}

require_glibc_2_28() {
  local found
  found=$(getconf GNU_LIBC_VERSION 2>/dev/null) || fail "This system has no glibc, which conda-forge's packages need."
  printf '%s\n' 2.28 "${found#glibc }" | sort -VC || fail "This system has $found, and the app needs 2.28 or later."
}

provide_toolchain() {
  local platform prefix=$tools/toolchain
  platform=$(conda_platform)
  require_glibc_2_28
  # The other build of libarchive links a library under the GPL, which scripts/package must not ship.
  provide_environment toolchain "a compiler, CMake, Qt and the other libraries (350 MB, and 2.5 GB once unpacked)" \
    "gxx_$platform=14" "sysroot_$platform=2.28" cmake ninja pkg-config \
    qt6-main=6.9 libgl-devel fontconfig 'libarchive=*=lgpl*' libgit2=1.9 re2 spdlog tomlplusplus zlib

  # Only these go on PATH: the rest of the environment would hide the system's own programs.
  mkdir -p "$prefix/build-tools"
  ln -sf ../bin/{cmake,ctest,ninja} ../lib/qt6/bin/lupdate "$prefix/build-tools"
  [[ -e $prefix/toolchain.cmake ]] || cp cmake/conda-toolchain.cmake "$prefix/toolchain.cmake"
}

provide_test_tools() {
  # vim brings xxd.
  provide_environment test-tools "the programs that the tests use (150 MB)" \
    python=3.12 git patch perl zip unzip xz zstd bzip2 openssh openssl tcsh procps-ng util-linux dbus poppler xdotool vim
}
