add_executable(tfbuild cli/console.cpp cli/main.cpp cli/planning_commands.cpp cli/run_commands.cpp)
target_link_libraries(tfbuild PRIVATE tfbuild_core)
