#!/usr/bin/env bash
# Cross-compiles both programs for aarch64 and ppc64le against Debian's libraries, and runs the command under qemu.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/systems/roots.sh

[[ $(debian_mirror) ]] || skip "this system has no Debian mirror."
scratch=$(mktemp -d /var/tmp/tfbuild-systems.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
export TFBUILD_HOME=$scratch/home
# Advice depends on the machine, so both programs are told of the same one.
build/bin/tfbuild probe --json >"$scratch/facts.json"
# shellcheck source=/dev/null
release=$(source /etc/os-release && echo "$VERSION_CODENAME")
libraries=qt6-base-dev,qt6-svg-dev,libgl-dev,libfontconfig-dev,libarchive-dev,libgit2-dev,libspdlog-dev,libre2-dev
libraries+=,libtomlplusplus-dev,zlib1g-dev
host_packages=/usr/lib/$(g++ -print-multiarch)/cmake

# try DEBIAN_ARCHITECTURE TRIPLET PROCESSOR
try() {
  local root=$scratch/$1 build=$scratch/build-$1 link log explain
  mmdebstrap --quiet --mode=chrootless --variant=extract --skip=check/chrootless,check/qemu --architectures="$1" \
    --include=$libraries "$release" "$root" "deb $(debian_mirror) $release main"
  find "$root" -type l -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
  # Joining the files saves time, and makes gcc take each for a header in one of its warnings.
  CXXFLAGS=-Wno-subobject-linkage PKG_CONFIG_SYSROOT_DIR=$root \
    PKG_CONFIG_LIBDIR=$root/usr/lib/$2/pkgconfig:$root/usr/share/pkgconfig \
    cmake -S . -B "$build" -G Ninja --log-level=WARNING -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$3" \
    -DCMAKE_CXX_COMPILER="$2-g++" -DCMAKE_SYSROOT="$root" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DQT_HOST_PATH=/usr \
    -DQT_HOST_PATH_CMAKE_DIR="$host_packages" -DQt6LinguistTools_DIR="$host_packages/Qt6LinguistTools" \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$root/lib/$2:$root/usr/lib/$2"
  cmake --build "$build" --target tfbuild tfbuild-gui -- --quiet -k 0

  # Reading logs handles bytes one by one, and char has no sign on these processors.
  for log in tests/logs/{bazel,cuda}/*.log; do
    explain=(explain "$log" --json --facts "$scratch/facts.json")
    diff <("qemu-$3" -L "$root" "$build/bin/tfbuild" "${explain[@]}") <(build/bin/tfbuild "${explain[@]}") ||
      fail "on $3, $log is explained differently."
  done
  echo "PASS on $3"
  rm -rf "$root" "$build"
}

try arm64 aarch64-linux-gnu aarch64
try ppc64el powerpc64le-linux-gnu ppc64le
