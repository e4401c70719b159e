# shellcheck shell=bash
# Where scripts/setup has put the tools that the system lacks. Sourced from the project's top folder.

tools=${TFBUILD_TOOLS:-$PWD/build/tools}
[[ $tools == /* ]] || tools=$PWD/$tools

# "system" or "conda", once scripts/setup has chosen.
chosen_toolchain() { cat build/toolchain 2>/dev/null || true; }

# Last, so that a conda of the user's own is preferred.
offer_micromamba() { [[ ! -x $tools/micromamba/micromamba ]] || PATH=$PATH:$tools/micromamba; }

use_conda_toolchain() {
  PATH=$tools/toolchain/build-tools:$PATH
  export CMAKE_TOOLCHAIN_FILE=$tools/toolchain/toolchain.cmake
  # What a cluster's modules set would mix their headers and libraries with the toolchain's.
  unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH CPLUS_INCLUDE_PATH LIBRARY_PATH PKG_CONFIG_PATH CMAKE_PREFIX_PATH
}

use_tools() {
  offer_micromamba
  [[ ! -d $tools/test-tools/bin ]] || PATH=$tools/test-tools/bin:$PATH
  [[ $(chosen_toolchain) != conda ]] || use_conda_toolchain
  # A login node has a hundred cores, and other users.
  local cores
  cores=$(nproc)
  export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$((cores < 8 ? cores : 8))}
}
