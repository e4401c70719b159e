cmake_minimum_required(VERSION 3.16)
project(flatc C)

file(WRITE "${CMAKE_BINARY_DIR}/flatc.c" "int main(void) { return 0; }\n")
add_executable(flatc "${CMAKE_BINARY_DIR}/flatc.c")
set_target_properties(flatc PROPERTIES RUNTIME_OUTPUT_DIRECTORY flatbuffers-flatc/bin)
add_custom_target(flatbuffers-flatc DEPENDS flatc)
