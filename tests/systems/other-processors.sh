#!/usr/bin/env bash
# Cross-compiles both programs for aarch64 and ppc64le against Debian's libraries, and runs the command under qemu.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/systems/roots.sh

[[ $(debian_mirror) ]] || skip "this system has no Debian mirror."
scratch=$(mktemp -d /var/tmp/tfbuild-systems.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
export TFBUILD_HOME=$scratch/home
# shellcheck source=/dev/null
release=$(source /etc/os-release && echo "$VERSION_CODENAME")
libraries=qt6-base-dev,qt6-svg-dev,libgl-dev,libfontconfig-dev,libarchive-dev,libgit2-dev,libspdlog-dev,libre2-dev
libraries+=,libtomlplusplus-dev,zlib1g-dev,qt6-tools-dev

# try DEBIAN_ARCHITECTURE TRIPLET PROCESSOR
try() {
  local root=$scratch/$1 build=$scratch/build-$1 link log
  mmdebstrap --quiet --mode=chrootless --variant=extract --skip=check/chrootless,check/qemu --architectures="$1" \
    --include=$libraries "$release" "$root" "deb $(debian_mirror) $release main"
  find "$root" -type l -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
  PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/$2/pkgconfig:$root/usr/share/pkgconfig \
    cmake -S . -B "$build" -G Ninja --log-level=WARNING -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$3" \
    -DCMAKE_CXX_COMPILER="$2-g++" -DCMAKE_SYSROOT="$root" -DQT_HOST_PATH=/usr \
    -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(g++ -print-multiarch)/cmake" \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$root/lib/$2:$root/usr/lib/$2"
  cmake --build "$build" --target tfbuild tfbuild-gui -- --quiet

  # Reading logs handles bytes one by one, and char has no sign on these processors.
  for log in tests/logs/{bazel,cuda}/*.log; do
    cmp <("qemu-$3" -L "$root" "$build/bin/tfbuild" explain "$log" --json) <(build/bin/tfbuild explain "$log" --json) ||
      fail "on $3, $log is explained differently."
  done
  echo "PASS on $3"
  rm -rf "$root" "$build"
}

try arm64 aarch64-linux-gnu aarch64
try ppc64el powerpc64le-linux-gnu ppc64le
