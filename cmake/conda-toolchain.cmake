# scripts/setup copies this file into its conda-forge environment, which then builds the app without being activated.
set(prefix ${CMAKE_CURRENT_LIST_DIR})
set(triplet ${CMAKE_HOST_SYSTEM_PROCESSOR}-conda-linux-gnu)
string(REPLACE ppc64le powerpc64le triplet ${triplet})

set(CMAKE_CXX_COMPILER ${prefix}/bin/${triplet}-g++)
set(PKG_CONFIG_EXECUTABLE ${prefix}/bin/pkg-config)

# The system's libraries were built against another glibc and another Qt.
set(CMAKE_PREFIX_PATH ${prefix})
set(CMAKE_FIND_ROOT_PATH ${prefix} ${prefix}/${triplet}/sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# The older kind of search path wins over LD_LIBRARY_PATH, where a cluster's modules put their own libstdc++.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--disable-new-dtags -Wl,--as-needed -Wl,-rpath-link,${prefix}/lib")
set(CMAKE_INSTALL_RPATH ${prefix}/lib)
