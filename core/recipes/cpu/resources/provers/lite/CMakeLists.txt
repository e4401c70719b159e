cmake_minimum_required(VERSION 3.16)
project(prove C)

find_package(tensorflowlite_c REQUIRED)
add_executable(prove prove.c)
target_link_libraries(prove PRIVATE tensorflowlite_c::tensorflowlite_c m)

# It stays in the package, and finds the library wherever that is moved.
set_target_properties(prove PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/../lib")
