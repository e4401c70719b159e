cmake_minimum_required(VERSION 3.25)
project(tfbuild VERSION 0.1.0 DESCRIPTION "TF Build Assistant" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
    message(FATAL_ERROR "The app needs gcc 12 or later. scripts/setup can provide one without root.")
endif()
add_compile_options(-Wall -Wextra -Wpedantic)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes the contents of an empty std::optional for used.
    add_compile_options(-Wno-maybe-uninitialized)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

option(TFBUILD_GUI "Build the window too, and the tests, which need it" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
if(TFBUILD_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent DBus Svg Widgets)
endif()
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2>=1.5)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
find_package(ZLIB REQUIRED)

# For libraries that hold only data: CMake wants a source in each.
set(EMPTY_SOURCE ${PROJECT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT ${EMPTY_SOURCE} CONTENT "")

include(cmake/recipes.cmake)
list_folders(${PROJECT_SOURCE_DIR}/core/recipes RECIPE_FOLDERS)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
if(TFBUILD_GUI)
    add_subdirectory(ui)
    add_subdirectory(wizards)
endif()
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING AND TFBUILD_GUI)
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
